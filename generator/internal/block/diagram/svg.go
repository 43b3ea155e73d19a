package diagram

import (
	"cmp"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"alcuin/generator/internal/base/lists"
)

// A point is a place or a step on the canvas, with y downwards.
type point struct{ x, y float64 }

func (p point) plus(q point) point               { return point{p.x + q.x, p.y + q.y} }
func (p point) minus(q point) point              { return point{p.x - q.x, p.y - q.y} }
func (p point) times(k float64) point            { return point{p.x * k, p.y * k} }
func (p point) length() float64                  { return math.Hypot(p.x, p.y) }
func (p point) unit() point                      { return p.times(1 / max(p.length(), 1e-9)) }
func (p point) towards(q point, t float64) point { return p.plus(q.minus(p).times(t)) }
func (p point) String() string                   { return num(p.x) + " " + num(p.y) }

// turned rotates clockwise.
func (p point) turned(degrees float64) point {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return point{p.x*cos - p.y*sin, p.x*sin + p.y*cos}
}

// num writes a coordinate. The nudge keeps halves from rounding differently on
// processors that fuse multiplication and addition.
func num(x float64) string {
	return strconv.FormatFloat(math.Floor(x*10+0.500001)/10, 'f', -1, 64)
}

// A canvas collects shapes, and grows to hold what is covered.
type canvas struct {
	shapes    []Shape
	low, high point
	isUsed    bool
	// smallestText is 0 if there is none.
	smallestText float64
}

// cover extends the canvas over the box that reaches half either way from centre.
func (c *canvas) cover(centre, half point) {
	low, high := centre.minus(half), centre.plus(half)
	if !c.isUsed {
		c.low, c.high, c.isUsed = low, high, true
	}
	c.low = point{min(c.low.x, low.x), min(c.low.y, low.y)}
	c.high = point{max(c.high.x, high.x), max(c.high.y, high.y)}
}

func (c *canvas) add(tag string, attributes ...string) {
	c.shapes = append(c.shapes, NewShape(tag, attributes...))
}

// write adds words, and leaves their place and size to the attributes.
func (c *canvas) write(words string, attributes ...string) {
	c.add("text", attributes...)
	c.shapes[len(c.shapes)-1].Text = words
}

func (c *canvas) path(class, data string) {
	if data != "" {
		c.add("path", "class", class, "d", data)
	}
}

func (c *canvas) circle(class string, at point, radius float64) {
	c.cover(at, point{radius, radius})
	c.add("circle", "class", class, "cx", num(at.x), "cy", num(at.y), "r", num(radius))
}

func (c *canvas) box(class string, centre, half point, rounding float64) {
	c.cover(centre, half)
	c.add("rect", "class", class, "x", num(centre.x-half.x), "y", num(centre.y-half.y), "width", num(2*half.x), "height", num(2*half.y), "rx", num(rounding))
}

// text centres words on a point.
func (c *canvas) text(class string, at point, size float64, words string) {
	c.cover(at, point{textWidth(words, size) / 2, size * 0.6})
	if words != "" {
		c.smallestText = min(cmp.Or(c.smallestText, size), size)
	}
	c.write(words, "class", class, "x", num(at.x), "y", num(at.y+size*0.34), "font-size", num(size))
}

// textWidth estimates generously, since the page chooses the font.
func textWidth(words string, size float64) float64 {
	return 0.55 * size * float64(utf8.RuneCountInString(words))
}

// fitted returns the size, at most largest, at which words fit a width.
func fitted(words string, width, largest float64) float64 {
	return min(largest, width/max(textWidth(words, 1), 0.1))
}

// svg returns the drawing, at zoom pixels to a unit or as many as its text needs.
// One that a phone would shrink too far gives the style sheet its least width.
func (c *canvas) svg(class, description string, zoom float64) Shape {
	const margin, legible, mostZoom, phone = 3, 9, 1.5, 280
	low, size := c.low.minus(point{margin, margin}), c.high.minus(c.low).plus(point{2 * margin, 2 * margin})
	var style []string
	if c.smallestText > 0 {
		least := min(legible/c.smallestText, mostZoom)
		if zoom = max(zoom, least); size.x*least > phone {
			style = []string{"style", "--dg-least:" + num(size.x*least) + "px"}
		}
	}
	return NewShape("svg", append([]string{"xmlns", Namespace, "class", "dg " + class, "role", "img", "aria-label", description,
		"viewBox", low.String() + " " + size.String(), "width", num(size.x * zoom), "height", num(size.y * zoom)}, style...)...).Holding(c.shapes...)
}

func polyline(points ...point) string {
	if len(points) == 0 {
		return ""
	}
	return "M" + strings.Join(lists.Map(points, point.String), "L")
}

func polygon(points ...point) string { return polyline(points...) + "Z" }
