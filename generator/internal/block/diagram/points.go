package diagram

import (
	"strconv"
	"strings"

	"alcuin/generator/internal/base/input"
)

// pointSpacing is the length on the canvas of 1 in a point's coordinates.
const pointSpacing = 60

// A note is text beside a point.
type note struct {
	side point
	text string
}

var sides = map[string]point{"above": {0, -1}, "below": {0, 1}, "left": {-1, 0}, "right": {1, 0}}

func (r *reader) points(b *board, f *boardFields) {
	if len(f.Points) > maxPoints {
		r.errorf(f.At, "a figure has at most %d points", maxPoints)
		return
	}
	if b.coordinates != "" || b.numbers != "" || b.kind != "" {
		r.errorf(f.At, "grid, coordinates and numbers do not go with points")
	}
	b.kind, b.named = figure, map[string]*place{}
	for i, field := range f.Points {
		name := field.Key.Value
		if strings.ContainsAny(name, `-<> "=`) {
			r.errorf(field.Key.Pos, `a point's name cannot hold a space or any of - < > " =`)
		}
		p := r.point(r.scalar(field))
		p.name, p.number = name, i+1
		b.places, b.named[name] = append(b.places, p), p
	}
}

func (r *reader) point(field input.Text) *place {
	at, rest, ok := coordinates(wordsIn(field, true))
	if !ok {
		r.errorf(field.Pos, "a point starts with x and y, as in 1 0.5, or radius@degrees, as in 2@45; none may pass 1,000")
	}
	p, hasCell := &place{at: at.times(pointSpacing)}, false
	for _, w := range rest {
		name, text, _ := strings.Cut(w.text, "=")
		if side, isNote := sides[name]; isNote && text != "" {
			p.notes = append(p.notes, note{side, unquote(text)})
		} else if hasCell {
			r.errorf(w.pos(), `a point holds one cell, then above=, below=, left= or right=; put text with spaces in double quotes`)
		} else if p.cell, hasCell = parseCell(w.text, nil), true; p.piece.needsNeighbours() {
			p.piece, p.label = lettering, w.text[:1]
		}
	}
	return p
}

func coordinates(parts []word) (at point, rest []word, ok bool) {
	const farthest = 1000
	pair := func(first, second string) (point, bool) {
		x, errX := strconv.ParseFloat(strings.TrimSuffix(first, ","), 64)
		y, errY := strconv.ParseFloat(second, 64)
		return point{x, y}, errX == nil && errY == nil && within(x, -farthest, farthest) && within(y, -farthest, farthest)
	}
	if len(parts) == 0 {
		return point{}, nil, false
	}
	if radius, angle, isPolar := strings.Cut(parts[0].text, "@"); isPolar {
		polar, ok := pair(radius, angle)
		return point{0, -polar.x}.turned(polar.y), parts[1:], ok
	}
	if len(parts) < 2 {
		return point{}, nil, false
	}
	at, ok = pair(parts[0].text, parts[1].text)
	return at, parts[2:], ok
}
