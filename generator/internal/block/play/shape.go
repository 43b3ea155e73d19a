package play

import (
	"fmt"

	"alcuin/generator/internal/block/diagram"
)

// box is a rounded rectangle about the origin.
func box(width, height, rounding int, attributes ...string) diagram.Shape {
	return diagram.NewShape("rect", append(attributes, "x", fmt.Sprint(-width/2), "y", fmt.Sprint(-height/2),
		"width", fmt.Sprint(width), "height", fmt.Sprint(height), "rx", fmt.Sprint(rounding))...)
}

func moved(x, y whole, shapes ...diagram.Shape) diagram.Shape {
	return diagram.NewShape("g", "transform", fmt.Sprintf("translate(%d %d)", x, y)).Holding(shapes...)
}
