package diagram

import (
	"html"
	"slices"
	"strings"
	"unicode"
)

// Namespace is that of SVG.
const Namespace = "http://www.w3.org/2000/svg"

// A Shape is an SVG element. A script gets shapes as data, and never parses markup.
type Shape struct {
	Tag        string      `json:"tag"`
	Attributes [][2]string `json:"attributes,omitempty"`
	Text       string      `json:"text,omitempty"`
	Children   []Shape     `json:"children,omitempty"`
}

// NewShape takes attributes as alternate names and values.
func NewShape(tag string, attributes ...string) Shape {
	s := Shape{Tag: tag}
	for pair := range slices.Chunk(attributes, 2) {
		s.Attributes = append(s.Attributes, [2]string(pair))
	}
	return s
}

// Holding returns the shape with others inside it.
func (s Shape) Holding(children ...Shape) Shape {
	s.Children = children
	return s
}

// Attribute returns the value of one, or "".
func (s Shape) Attribute(name string) string {
	for _, a := range s.Attributes {
		if a[0] == name {
			return a[1]
		}
	}
	return ""
}

// Markup is both HTML and XML.
func (s Shape) Markup() string {
	var out strings.Builder
	out.WriteString("<" + s.Tag)
	for _, a := range s.Attributes {
		out.WriteString(" " + a[0] + `="` + escape(a[1]) + `"`)
	}
	if s.Tag != "text" && s.Tag != "svg" && s.Children == nil {
		return out.String() + "/>"
	}
	out.WriteString(">" + escape(s.Text))
	for _, child := range s.Children {
		out.WriteString(child.Markup())
	}
	return out.String() + "</" + s.Tag + ">"
}

// escape makes text safe in HTML and XML, which allows no control characters.
func escape(text string) string {
	return html.EscapeString(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || r == 0xFFFE || r == 0xFFFF {
			return ' '
		}
		return r
	}, text))
}
