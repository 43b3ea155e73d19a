package diagram

import (
	"cmp"
	"math/big"

	"alcuin/generator/internal/base/problem"
)

func drawHeat(c *canvas, outline string, heat float64) {
	c.add("path", "class", "dg-heat", "fill-opacity", num(4+heat*96)+"%", "d", outline)
}

func (r *reader) heatMap(c *chart, f *chartFields, at problem.Position) string {
	if !f.Size.Present() && !f.Position.Present() {
		r.errorf(at, "a heat map needs the size of its board, such as size: 10x10")
		return ""
	}
	b := r.board(&boardFields{gridFields: f.gridFields, At: at})
	if r.failed {
		return ""
	}
	short := numberFormat{digits: min(c.format.digits, 3), isPercent: c.format.isPercent, style: c.format.style}
	for row, n := range c.series[0].numbers {
		p := r.computedPlace(b, c.xs[row], f.X.Is.Pos)
		switch {
		case p == nil:
			return ""
		case n == nil || p.piece == missing:
			continue
		case p.isHeated:
			r.errorf(f.X.Is.Pos, "two rows give a value for the place %s", brief(c.xs[row]))
			return ""
		}
		p.heat, p.isHeated = min(1, max(0, c.y.shareOf(n.Rat))), true
		if f.Values && p.piece == empty {
			p.piece, p.label = lettering, short.of(n.Rat)
		}
	}
	zoom := b.zoom(false)
	drawing := b.draw(zoom)
	c.drawKey(drawing, short, noteSize(zoom))
	return drawing.svg("dg-"+b.kind, cmp.Or(f.Alt.Value, c.describe()), zoom).Markup()
}

// drawKey sets a strip of the shades under the board, with the least and greatest values at its ends.
func (c *chart) drawKey(on *canvas, format numberFormat, size float64) {
	const shades, width = 10, 14
	s := c.series[0]
	least, greatest := s.extremes()
	ends := [2]*big.Rat{s.numbers[least].Rat, s.numbers[greatest].Rat}
	from, to := c.y.shareOf(ends[0]), c.y.shareOf(ends[1])
	middle := point{(on.low.x + on.high.x) / 2, on.high.y + 22}
	for i := range shades {
		corner := middle.plus(point{width * (float64(i) - shades/2), -6})
		drawHeat(on, "M"+corner.String()+"h14v12h-14Z", from+(to-from)*float64(i)/(shades-1))
	}
	for i, end := range ends {
		label := format.of(end)
		on.text("dg-muted", middle.plus(point{float64(2*i-1) * (shades*width/2 + 7 + textWidth(label, size)/2), 0}), size, label)
	}
	head := c.yHead
	if c.y.isLog {
		head = c.Say("{1} (log scale)", head)
	}
	on.text("dg-muted", middle.plus(point{0, 10 + size}), size, head)
}
