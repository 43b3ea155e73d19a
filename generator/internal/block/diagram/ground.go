package diagram

import (
	"slices"
	"strings"
)

const (
	hexWidth  = 44
	hexRadius = hexWidth / 1.7320508075688772
)

// drawGround draws the empty board, with its shading.
func (b *board) drawGround(c *canvas) {
	for _, p := range b.places {
		if b.kind == figure || b.kind == dots {
			c.cover(p.at, point{8, 8})
		} else {
			c.cover(p.at, b.step.times(0.5))
		}
	}
	everyPlace := func(*place) bool { return true }
	switch b.kind {
	case chequered:
		c.path("dg-wood", b.outlines(everyPlace))
		c.path("dg-dark", b.outlines(func(p *place) bool { return (b.rows-p.row+p.column)%2 == 1 }))
	case goban, hex:
		c.path("dg-wood", b.outlines(everyPlace))
	case holes:
		c.path("dg-wood", b.outlines(everyPlace))
		b.drawHoles(c, 16)
	case pits:
		b.drawTray(c)
		b.drawHoles(c, 19)
	}
	for _, p := range b.places {
		if p.isHeated {
			drawHeat(c, b.outline(p), p.heat)
		}
	}
	c.path("dg-shade", b.outlines(func(p *place) bool { return p.isShaded }))
	inner, outer := b.borders()
	switch b.kind {
	case squares:
		c.path("dg-ruling", inner)
		c.path("dg-frame", outer)
	case open:
		c.path("dg-frame", inner)
	case chequered, holes:
		c.path("dg-frame", outer)
	case goban:
		b.drawGoLines(c)
	case hex:
		c.path("dg-ruling", b.outlines(everyPlace))
		b.drawHexSides(c)
	}
}

// hexCorner counts clockwise from the top.
func hexCorner(centre point, n int) point {
	return centre.plus(point{0, -hexRadius}.turned(60 * float64(n)))
}

func (b *board) outline(p *place) string {
	half := b.step.times(0.5)
	switch {
	case b.kind == hex:
		corners := make([]point, 6)
		for n := range corners {
			corners[n] = hexCorner(p.at, n)
		}
		return polygon(corners...)
	case b.kind == figure || b.kind == pits:
		return "M" + p.at.minus(point{0, 19}).String() + "a19 19 0 0 0 0 38a19 19 0 0 0 0-38Z"
	case b.kind == dots && b.has(across, down):
		half = b.step
	}
	return "M" + p.at.minus(half).String() + "h" + num(2*half.x) + "v" + num(2*half.y) + "h" + num(-2*half.x) + "Z"
}

// outlines joins the outlines of the chosen places that are on the board.
func (b *board) outlines(chosen func(*place) bool) string {
	var data strings.Builder
	for _, p := range b.places {
		if p.piece != missing && chosen(p) {
			data.WriteString(b.outline(p))
		}
	}
	return data.String()
}

// borders returns the lines between two squares, and those between a square and nothing.
func (b *board) borders() (inner, outer string) {
	// paths is indexed by the number of squares beside the line.
	var paths [3]strings.Builder
	trace := func(lines, length int, cell func(line, along int) (row, column int)) {
		for line := 1; line <= lines+1; line++ {
			beside := func(along int) (n int) {
				for _, l := range []int{line - 1, line} {
					if b.pieceAt(cell(l, along)) != missing {
						n++
					}
				}
				return n
			}
			for start, end := 1, 2; start <= length; end++ {
				if end > length || beside(end) != beside(start) {
					from, to := b.centre(cell(line, start)), b.centre(cell(line, end))
					paths[beside(start)].WriteString(polyline(from.minus(halfSquare), to.minus(halfSquare)))
					start = end
				}
			}
		}
	}
	trace(b.rows, b.columns, func(line, along int) (int, int) { return line, along })
	trace(b.columns, b.rows, func(line, along int) (int, int) { return along, line })
	return paths[2].String(), paths[1].String()
}

func (b *board) drawHoles(c *canvas, radius float64) {
	for _, p := range b.places {
		if p.piece != missing {
			c.circle("dg-hole", p.at, radius)
		}
	}
}

func (b *board) drawTray(c *canvas) {
	middle := b.centre(b.rows, b.columns).times(0.5)
	half := middle.plus(point{27, 27})
	if b.stores != nil {
		half.x += b.step.x
	}
	c.box("dg-wood", middle, half, 27)
	c.box("dg-frame", middle, half, 27)
	for i, seeds := range b.stores {
		at := point{b.centre(1, i*(b.columns+1)).x, middle.y}
		c.box("dg-hole", at, point{19, middle.y + 19}, 19)
		c.text("dg-text", at, fitted(seeds, 30, 20), seeds)
	}
}

func (b *board) drawGoLines(c *canvas) {
	var data strings.Builder
	for _, p := range b.places {
		for _, next := range []*place{b.at(p.row, p.column+1), b.at(p.row+1, p.column)} {
			if next != nil && p.piece != missing && next.piece != missing {
				data.WriteString(polyline(p.at, next.at))
			}
		}
	}
	c.path("dg-ruling dg-strong", data.String())
	stars := map[int][]int{9: {3, 7}, 13: {4, 10}, 19: {4, 10, 16}}[b.rows]
	for _, p := range b.places {
		isStar := slices.Contains(stars, p.row) && slices.Contains(stars, p.column) || 2*p.row == b.rows+1 && p.row == p.column
		if b.rows == b.columns && stars != nil && isStar && p.piece == empty {
			c.circle("dg-ink", p.at, 3.5)
		}
	}
}

// drawHexSides bands the top and bottom in black, and the other sides in white.
func (b *board) drawHexSides(c *canvas) {
	var top, bottom, left, right []point
	for column := 1; column <= b.columns; column++ {
		first, last := b.centre(1, column), b.centre(b.rows, column)
		top = append(top, hexCorner(first, 5), hexCorner(first, 0), hexCorner(first, 1))
		bottom = append(bottom, hexCorner(last, 4), hexCorner(last, 3), hexCorner(last, 2))
	}
	for row := 1; row <= b.rows; row++ {
		first, last := b.centre(row, 1), b.centre(row, b.columns)
		left = append(left, hexCorner(first, 5), hexCorner(first, 4), hexCorner(first, 3))
		right = append(right, hexCorner(last, 0), hexCorner(last, 1), hexCorner(last, 2))
	}
	// The two cells at the blunt corners share an edge between two sides.
	topRight, bottomLeft := right[0].towards(right[1], 0.5), bottom[0].towards(bottom[1], 0.5)
	top[len(top)-1], right[0], bottom[0], left[len(left)-1] = topRight, topRight, bottomLeft, bottomLeft
	for _, band := range [][]point{left, right, top, bottom} {
		for _, corner := range band {
			c.cover(corner, point{4, 4})
		}
		c.path("dg-band", polyline(band...))
	}
	c.path("dg-band dg-band-white", polyline(left...)+polyline(right...))
	c.path("dg-band dg-band-black", polyline(top...)+polyline(bottom...))
}
