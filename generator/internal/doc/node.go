// Package doc holds the tree that a chapter or a note is read into. The tree
// lasts from load to render, and nothing changes it: what later stages find out
// about a node reaches its writer as Findings.
//
// Each kind of node has a file, with its syntax, its checks and its two writers.
package doc

import (
	"alcuin/generator/internal/base/words"
)

// A Node is a piece of a text.
type Node interface {
	HTML(HTML)
	Plain(*Plain)
}

// Nodes follow one another.
type Nodes []Node

// HTML implements Node.
func (nodes Nodes) HTML(w HTML) {
	for _, node := range nodes {
		node.HTML(w)
	}
}

// Plain implements Node.
func (nodes Nodes) Plain(w *Plain) {
	for _, node := range nodes {
		node.Plain(w)
	}
}

// Findings are what resolving and computing found. A node that they could make
// nothing of gets the zero value.
type Findings interface {
	Destination(*Link) Destination
	Source(*Cited) Source
	Figure(*Span) Figure
	Drawing(*Block) Drawing
	// Number is "2" or "4.2", or "" for a label that has none.
	Number(*Label) string
	Target(*Reference) *Target
	// Trial says for what cases a theorem was checked.
	Trial(*Theorem) Node
	// Words are the book's own, or nil for English.
	Words() *words.Words
}

// NoFindings stands in for the stages that have yet to run.
type NoFindings struct{}

func (NoFindings) Destination(*Link) Destination { return Destination{} }
func (NoFindings) Source(*Cited) Source          { return Source{} }
func (NoFindings) Figure(*Span) Figure           { return Figure{} }
func (NoFindings) Trial(*Theorem) Node           { return nil }
func (NoFindings) Words() *words.Words           { return nil }
func (NoFindings) Drawing(*Block) Drawing        { return Drawing{} }
func (NoFindings) Number(*Label) string          { return "" }
func (NoFindings) Target(*Reference) *Target     { return nil }

// A Literal is text that was never Markdown, such as a title or a name.
type Literal string

// HTML implements Node.
func (l Literal) HTML(w HTML) { w.Text(string(l)) }

// Plain implements Node.
func (l Literal) Plain(w *Plain) { w.Text(string(l)) }

// A Picture is markup that we drew ourselves, with no ids, links or words to search.
type Picture string

// HTML implements Node.
func (p Picture) HTML(w HTML) { w.Raw(string(p)) }

// Plain implements Node.
func (Picture) Plain(*Plain) {}

// Styled is a node in a tag, with a class or none.
type Styled struct {
	Tag, Class string
	Node
}

// HTML implements Node.
func (s Styled) HTML(w HTML) { w.Element(s.Tag, s.Node, "class", s.Class) }

// attributed puts a node in a span. attributes alternate names and values.
func attributed(node Node, attributes ...string) Node { return inSpanTag{node, attributes} }

type inSpanTag struct {
	Node
	attributes []string
}

func (s inSpanTag) HTML(w HTML) { w.Element("span", s.Node, s.attributes...) }

// landing is an id with nothing in it, to which a link can lead.
func landing(id string) Node { return attributed(Nodes{}, "id", id) }

// repeated is a node that is shown away from its own page, and so without ids.
type repeated struct{ Node }

// HTML implements Node.
func (r repeated) HTML(w HTML) {
	w.Anchored = false
	r.Node.HTML(w)
}

// Unsearched is a node whose words are no part of the text.
type Unsearched struct{ Node }

// Plain implements Node.
func (Unsearched) Plain(*Plain) {}
