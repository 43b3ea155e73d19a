package diagram

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"alcuin/generator/internal/lang/value"
)

const (
	plotWidth, plotHeight = 520, 250
	// axisText is the size of labels on a phone, where the style sheet enlarges them.
	axisText = 17
	// slantedText is the same for slanted labels, which are harder to read, where they have room.
	slantedText = 21
)

// A plot is a chart's canvas, with its origin at the top left of the axes.
type plot struct {
	canvas
	*chart
	width float64
}

func (c *chart) plot(alt string) string {
	p := &plot{chart: c}
	p.drawValueAxis()
	if c.kind == "bars" {
		p.drawBars()
	} else {
		p.drawCurves()
	}
	return p.svg("dg-plot", cmp.Or(alt, c.describe()), 1.1).Markup()
}

func (p *plot) height(at float64) float64 { return plotHeight * (1 - p.y.share(at)) }

func (p *plot) drawValueAxis() {
	ticks, margin := p.y.ticks(mostValueTicks+2, p.format), 0.0
	for _, t := range ticks {
		margin = max(margin, textWidth(t.label, axisText)+8)
	}
	p.width = plotWidth - min(margin, plotWidth/2)
	p.cover(point{p.width / 2, plotHeight / 2}, point{p.width/2 + 4, plotHeight/2 + 8})
	p.cover(point{-margin, 0}, point{})
	var rules string
	for _, t := range ticks {
		y := p.height(t.at)
		rules += polyline(point{0, y}, point{p.width, y})
		p.label("dg-muted dg-end", point{-8, y + 5}, t.label)
	}
	p.path("dg-gridline", rules)
	if p.yHead != "" {
		p.cover(point{-margin, -34}, point{})
		p.cover(point{textWidth(p.yHead, axisText)*0.85 - margin, 0}, point{})
		p.label("dg-text dg-start", point{-margin, -19}, p.yHead)
	}
}

// label writes text whose size and anchor are left to its class.
func (p *plot) label(class string, baseline point, words string) {
	p.write(words, "class", class, "x", num(baseline.x), "y", num(baseline.y))
}

// drawBaseline draws the x axis, with ticks at distances along it. Labels that are slanted may be long.
func (p *plot) drawBaseline(ticks []tick, areSlanted bool) {
	marks, depth := polyline(point{0, plotHeight}, point{p.width, plotHeight}), 22.0
	for _, t := range ticks {
		marks += polyline(point{t.at, plotHeight}, point{t.at, plotHeight + 5})
		width := textWidth(t.label, axisText)
		if class := "dg-muted dg-end"; areSlanted {
			if p.width/float64(len(ticks)) > slantedText {
				class, width = class+" dg-slanted", textWidth(t.label, slantedText)*0.9
			}
			depth = max(depth, 18+width*0.65)
			p.cover(point{t.at - width*0.65, plotHeight}, point{})
			p.write(t.label, "class", class, "transform", fmt.Sprintf("translate(%s) rotate(-45)", point{t.at + 4, plotHeight + 16}))
		} else {
			p.cover(point{t.at, plotHeight}, point{width / 2, 0})
			p.label("dg-muted", point{t.at, plotHeight + 22}, t.label)
		}
	}
	p.path("dg-ruling dg-strong", marks)
	p.cover(point{p.width / 2, plotHeight + depth + 22}, point{textWidth(p.xHead, axisText) * 0.43, 5})
	p.label("dg-text", point{p.width / 2, plotHeight + depth + 22}, p.xHead)
}

func (p *plot) drawBars() {
	slot := p.width / float64(len(p.xs))
	width := min(slot*0.78/float64(len(p.series)), 44)
	base := p.height(p.y.low)
	if !p.y.isLog {
		base = p.height(min(max(0, p.y.low), p.y.high))
	}
	for i, s := range p.series {
		var bars [][2]point
		for row, n := range s.numbers {
			if n != nil {
				x := slot*(float64(row)+0.5) + width*(float64(i)-float64(len(p.series)-1)/2)
				bars = append(bars, [2]point{{x, base}, {x, p.height(p.y.measure(n.Rat))}})
			}
		}
		drawBarSeries(&p.canvas, i, bars, width-min(1.5, width/5)*min(1, float64(len(p.series)-1)))
	}
	if base != plotHeight {
		p.path("dg-ruling dg-strong", polyline(point{0, base}, point{p.width, base}))
	}
	p.drawBaseline(p.barTicks(slot))
}

// drawBarSeries draws bars from their feet to their tops. Stripes are a dashed line as wide as the bar.
func drawBarSeries(c *canvas, index int, bars [][2]point, width float64) {
	var outlines, spines strings.Builder
	half := point{max(width/2, 0.1), 0}
	for _, bar := range bars {
		outlines.WriteString(polygon(bar[0].minus(half), bar[1].minus(half), bar[1].plus(half), bar[0].plus(half)))
		spines.WriteString(polyline(bar[0], bar[1]))
	}
	c.path(fmt.Sprintf("dg-bar dg-s%d", index+1), outlines.String())
	if index > 1 && len(bars) > 0 {
		c.add("path", "class", fmt.Sprintf("dg-stripes dg-s%d", index+1), "stroke-width", num(width), "d", spines.String())
	}
}

// barTicks labels every bar, slanting words that do not fit, or thins a long run to round numbers.
func (p *plot) barTicks(slot float64) (ticks []tick, areSlanted bool) {
	widest, areNumbers := 0.0, true
	for row, x := range p.xs {
		_, isNumber := x.(value.Number)
		widest, areNumbers = max(widest, textWidth(p.xLabel(row), axisText)), areNumbers && isNumber
	}
	if areSlanted = !areNumbers && widest*0.9 > slot; areSlanted {
		widest = axisText / 2
	}
	every, first := 1, 0
	if widest*0.9 > slot || areNumbers && widest+4 > slot {
		multiple, exponent := axis{high: (widest + 10) / slot, isWhole: true}.step(1)
		every = multiple * int(math.Pow10(exponent))
	}
	for row, x := range p.xs[:min(every, len(p.xs))] {
		if n, isNumber := x.(value.Number); isNumber && math.Mod(toFloat(n.Rat), float64(every)) == 0 {
			first = row
			break
		}
	}
	for row := first; row < len(p.xs); row += every {
		ticks = append(ticks, tick{slot * (float64(row) + 0.5), p.xLabel(row)})
	}
	return ticks, areSlanted
}

func (p *plot) drawCurves() {
	x, widest := emptyAxis(false), 0.0
	for _, v := range p.xs {
		x.include(v.(value.Number))
	}
	x.widen()
	const inset = 8
	along := func(at float64) float64 { return inset + x.share(at)*(p.width-2*inset) }
	for _, t := range x.ticks(10, numberFormat{style: p.format.style}) {
		widest = max(widest, textWidth(t.label, axisText))
	}
	ticks := x.ticks(min(12, max(2, int(p.width/(widest+14)))), numberFormat{style: p.format.style})
	for i := range ticks {
		ticks[i].at = along(ticks[i].at)
	}
	p.drawBaseline(ticks, false)
	for i, s := range p.series {
		runs := [][]point{nil}
		for row, n := range s.numbers {
			if last := len(runs) - 1; n != nil {
				at := point{along(toFloat(p.xs[row].(value.Number).Rat)), p.height(p.y.measure(n.Rat))}
				runs[last] = append(runs[last], at)
			} else {
				runs = append(runs, nil)
			}
		}
		p.drawCurveSeries(&p.canvas, i, runs)
	}
}

// markers are a disc, a square, a triangle, a diamond, an inverted triangle and a cross.
var markers = [maxSeries]string{
	"m-3 0a3 3 0 0 0 6 0a3 3 0 0 0-6 0z", "m-2.8-2.8h5.6v5.6h-5.6z", "m0-3.8l3.5 6.2h-7z",
	"m0-4l4 4l-4 4l-4-4z", "m0 3.8l3.5-6.2h-7z", "m-3-3l6 6m0-6l-6 6",
}

// drawCurveSeries draws unbroken runs of points. A long line goes without markers.
func (c *chart) drawCurveSeries(on *canvas, index int, runs [][]point) {
	const mostMarked = 32
	var strokes, marks strings.Builder
	for _, run := range runs {
		if c.kind == "lines" {
			strokes.WriteString(polyline(run...))
		}
		if c.kind == "points" || len(c.xs) <= mostMarked || len(run) == 1 {
			for _, at := range run {
				marks.WriteString("M" + at.String() + markers[index])
			}
		}
	}
	on.path(fmt.Sprintf("dg-curve dg-s%d", index+1), strokes.String())
	on.path(fmt.Sprintf("dg-marker dg-s%d", index+1), marks.String())
}

// legend is HTML, so that it wraps.
func (c *chart) legend() string {
	if len(c.series) == 1 && c.yHead == c.series[0].head {
		return ""
	}
	var items string
	for i, s := range c.series {
		var key canvas
		if c.kind == "bars" {
			drawBarSeries(&key, i, [][2]point{{{18, 13}, {18, 1}}}, 20)
		} else {
			if c.kind == "lines" {
				key.path(fmt.Sprintf("dg-curve dg-s%d", i+1), "M1 7H35")
			}
			c.drawCurveSeries(&key, i, [][]point{{{18, 7}, {18, 7}}})
		}
		svg := NewShape("svg", "xmlns", Namespace, "class", "dg", "aria-hidden", "true", "viewBox", "0 0 36 14", "width", "36", "height", "14")
		items += "<li>" + svg.Holding(key.shapes...).Markup() + escape(s.head) + "</li>"
	}
	return `<ul class="dg-legend">` + items + "</ul>"
}
