package play

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"alcuin/generator/internal/base/lists"
	"alcuin/generator/internal/base/words"
	"alcuin/generator/internal/block/diagram"
)

// side is the width of a square, here and in the book's diagrams.
const side = 40

// layout mirrors play.Layout in the computations.
type layout struct {
	Grid          string
	Rows, Cols    whole
	Places        []place
	Width, Height whole
	Lines         [][2]whole
	Labels        []label
}

type place struct {
	Name string `json:"name"`
	X    whole  `json:"x"`
	Y    whole  `json:"y"`
}

type label struct {
	Text string
	X, Y whole
}

// A scene is all of a board that never changes.
type scene struct {
	// View is the left, top, width and height of the picture, and Pixels its width on a wide screen.
	View   [4]whole        `json:"view"`
	Pixels whole           `json:"pixels"`
	Class  string          `json:"class"`
	Under  []diagram.Shape `json:"under"`
	Over   []diagram.Shape `json:"over"`
	Places []place         `json:"places"`
	Width  whole           `json:"width"`
	Height whole           `json:"height"`
}

func (l *layout) scene(own *words.Words) (scene, error) {
	if len(l.Places) == 0 || l.Width < 1 || l.Height < 1 {
		return scene{}, errors.New("the layout needs places, with a width and a height")
	}
	s := scene{Class: "dg dg-figure", Over: []diagram.Shape{}, Places: l.Places, Width: l.Width, Height: l.Height}
	s.frame(l.Labels)
	var err error
	if l.Grid == "" {
		s.Under, err = l.dotsAndLines()
	} else {
		var grid diagram.Shape
		grid, err = diagram.Sketch{Rows: int(l.Rows), Columns: int(l.Cols), Grid: l.Grid}.Draw(own)
		s.Under, s.Class = grid.Children, grid.Attribute("class")
	}
	s.Over = append(s.Over, lists.Map(l.Labels, l.draw)...)
	return s, err
}

// frame fits the picture round the places and labels, and chooses its size.
func (s *scene) frame(labels []label) {
	const margin, labelReach, largestZoom, widest, tallest = 3, 9, 2.0, 540.0, 330.0
	left, top, right, bottom := s.Places[0].X, s.Places[0].Y, s.Places[0].X, s.Places[0].Y
	cover := func(x, y, across, down whole) {
		left, top, right, bottom = min(left, x-across), min(top, y-down), max(right, x+across), max(bottom, y+down)
	}
	for _, p := range s.Places {
		cover(p.X, p.Y, s.Width/2+margin, s.Height/2+margin)
	}
	for _, l := range labels {
		cover(l.X, l.Y, labelReach, labelReach)
	}
	s.View = [4]whole{left, top, right - left, bottom - top}
	width, height := float64(right-left), float64(bottom-top)
	zoom := min(largestZoom, widest/width, max(1.15, tallest/max(width, height)))
	s.Pixels = whole(width * zoom)
}

func (l *layout) dotsAndLines() ([]diagram.Shape, error) {
	var lines strings.Builder
	for _, line := range l.Lines {
		if err := cmp.Or(l.checkPlace(line[0]), l.checkPlace(line[1])); err != nil {
			return nil, err
		}
		from, to := l.Places[line[0]], l.Places[line[1]]
		fmt.Fprintf(&lines, "M%d %dL%d %d", from.X, from.Y, to.X, to.Y)
	}
	shapes, class, radius := []diagram.Shape{diagram.NewShape("path", "class", "dg-edge", "d", lines.String())}, "dg-ink", "3.5"
	if len(l.Lines) == 0 {
		shapes, class, radius = nil, "dg-gap", "1.5"
	}
	for _, p := range l.Places {
		shapes = append(shapes, diagram.NewShape("circle", "class", class, "cx", fmt.Sprint(p.X), "cy", fmt.Sprint(p.Y), "r", radius))
	}
	return shapes, nil
}

func (l *layout) checkPlace(number whole) error {
	if number < 0 || int(number) >= len(l.Places) {
		return fmt.Errorf("the layout has no place %d", number)
	}
	return nil
}

// draw writes a label large on a place, and small beside one.
func (l *layout) draw(label label) diagram.Shape {
	class, size := "dg-muted", whole(11)
	for _, p := range l.Places {
		if p.X == label.X && p.Y == label.Y {
			class, size = "dg-text", 18
		}
	}
	text := diagram.NewShape("text", "class", class, "x", fmt.Sprint(label.X), "y", fmt.Sprint(label.Y+size/3), "font-size", fmt.Sprint(size))
	text.Text = label.Text
	return text
}

// still draws the board once and for all, with pieces between its layers.
func (s *scene) still(description string, pieces []diagram.Shape) string {
	svg := diagram.NewShape("svg", "xmlns", diagram.Namespace, "class", s.Class, "role", "img", "aria-label", description,
		"viewBox", strings.Trim(fmt.Sprint(s.View), "[]"),
		"width", fmt.Sprint(s.Pixels), "height", fmt.Sprint(s.Pixels*s.View[3]/s.View[2]))
	return svg.Holding(slices.Concat(s.Under, pieces, s.Over)...).Markup()
}
