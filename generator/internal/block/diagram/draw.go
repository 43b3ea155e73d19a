package diagram

import (
	"math"
	"strconv"
)

// side is the width of a square on the canvas.
const side = 40

var halfSquare = point{side / 2, side / 2}

// layOut gives the cells of a grid their places on the canvas.
func (b *board) layOut() {
	b.step = point{side, side}
	switch {
	case b.kind == figure:
		return
	case b.kind == hex:
		b.step = point{hexWidth, hexWidth * math.Sqrt(3) / 2}
	case b.kind == dots && b.has(across, down):
		b.step = point{26, 26}
	case b.kind == dots:
		b.step = point{48, 48}
	case b.kind == pits:
		b.step = point{46, 46}
	case b.kind == heaps && b.counter == "match":
		b.step = point{22, 54}
	case b.kind == heaps && b.counter == "pin":
		b.step = point{28, 54}
	case b.kind == heaps:
		b.step = point{32, 36}
	}
	for _, p := range b.places {
		p.at = b.centre(p.row, p.column)
	}
}

// centre works for rows and columns just off the grid too.
func (b *board) centre(row, column int) point {
	at := point{float64(column-1) * b.step.x, float64(row-1) * b.step.y}
	if b.kind == hex {
		at.x += float64(row-1) * b.step.x / 2
	}
	return at
}

// zoom chooses the natural size: a board fills a phone's width, and one of several about half of it unless it is a strip.
func (b *board) zoom(isOneOfSeveral bool) float64 {
	var extent canvas
	for _, p := range b.places {
		extent.cover(p.at, halfSquare)
	}
	size := extent.high.minus(extent.low)
	longest := max(size.x, size.y)
	switch {
	case b.kind == figure && isOneOfSeveral:
		return b.scale * min(0.85, 640/longest)
	case b.kind == figure:
		return b.scale * min(1.1, 640/longest)
	case isOneOfSeveral:
		return b.scale * min(0.8, max(0.5, 156/math.Sqrt(size.x*size.y)), 480/longest)
	}
	return b.scale * min(1.1, max(0.55, 420/longest), 640/longest)
}

func (b *board) linesLieUnder() bool { return b.kind == figure || b.kind == dots }

// noteSize is the size of text beside the places, which stays legible at any zoom.
func noteSize(zoom float64) float64 { return min(26, max(14, 12.5/zoom)) }

func (b *board) draw(zoom float64) *canvas {
	c := &canvas{}
	b.drawGround(c)
	b.drawCoordinates(c, noteSize(zoom))
	drawLines := func() {
		for _, l := range b.lines {
			b.drawLine(c, l)
		}
	}
	for _, jump := range b.jumps {
		if offset := (point{3, 5}); jump[0].number < jump[1].number {
			drawLadder(c, jump[0].at.plus(offset), jump[1].at.plus(offset))
		} else {
			drawSnake(c, jump[0].at.plus(offset), jump[1].at.plus(offset))
		}
	}
	if b.linesLieUnder() {
		drawLines()
	}
	for _, layer := range []func(*canvas, *place){b.drawStroke, b.drawPiece, b.drawMark} {
		for _, p := range b.places {
			layer(c, p)
		}
	}
	if !b.linesLieUnder() {
		drawLines()
	}
	b.drawNumbers(c)
	b.drawNotes(c, noteSize(zoom))
	return c
}

func (b *board) drawNotes(c *canvas, size float64) {
	for _, l := range b.lines {
		if l.label != "" {
			l.drawLabel(c, size)
		}
	}
	for _, p := range b.places {
		for _, n := range p.notes {
			gap := p.reach().plus(point{5 + textWidth(n.text, size)/2, 4 + size/2})
			c.text("dg-halo", p.at.plus(point{n.side.x * gap.x, n.side.y * gap.y}), size, n.text)
		}
	}
}

// drawNumbers centres the numbers on a bare board, and otherwise tucks them into corners.
func (b *board) drawNumbers(c *canvas) {
	if b.numbers == "" {
		return
	}
	isBare := b.lines == nil && b.jumps == nil
	for _, p := range b.places {
		isBare = isBare && (p.piece == empty || p.piece == missing) && !p.isMarked
	}
	for _, p := range b.places {
		number := strconv.Itoa(p.number)
		switch {
		case p.piece == missing:
		case isBare:
			c.text(p.textClass(), p.at, fitted(number, 30, 16), number)
		case p.isHeated:
			c.text(p.textClass(), p.at.plus(point{textWidth(number, 11)/2 - 18, -12.5}), 11, number)
		default:
			c.text("dg-halo", p.at.plus(point{textWidth(number, 12)/2 - 17.5, -11.5}), 12, number)
		}
	}
}

func (b *board) drawCoordinates(c *canvas, size float64) {
	if b.coordinates == "" {
		return
	}
	gap := 25.0
	if b.kind == hex || b.kind == holes || b.kind == pits {
		gap = 31
	}
	for row := 1; row <= b.rows; row++ {
		name := strconv.Itoa(row)
		if b.coordinates == "letters" {
			name = strconv.Itoa(b.rows + 1 - row)
		}
		at := b.centre(row, 1).minus(point{gap + textWidth(name, size)/2, 0})
		if b.stores != nil {
			at.x -= b.step.x
		}
		c.text("dg-muted", at, size, name)
	}
	for column := 1; column <= b.columns; column++ {
		name, from, to := strconv.Itoa(column), b.centre(1, column), b.centre(0, column)
		if b.coordinates == "letters" {
			name, from, to = columnName(column), b.centre(b.rows, column), b.centre(b.rows+1, column)
		}
		c.text("dg-muted", from.towards(to, (gap+size/2)/b.step.y), size, name)
	}
}
