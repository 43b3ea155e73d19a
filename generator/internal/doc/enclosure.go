package doc

import (
	"slices"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
)

// An enclosure is an inline that holds Markdown. What it holds stays part of the paragraph, as
// under emphasis, so the scan for numbers and a span's neighbours read straight through it.
type enclosure struct {
	ast.BaseInline
	wrap func(Node) Node
	// typed is what it holds, for a heading's id.
	typed string
	// Until it closes, opening stands in the tree, and bottom is the last mark of emphasis before it.
	opening, bottom ast.Node
	closer, end     int
}

var kindEnclosure = ast.NewNodeKind("Enclosure")

func (*enclosure) Kind() ast.NodeKind              { return kindEnclosure }
func (n *enclosure) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }

// enclose answers for an inlineReader whose node runs from at to end, and holds the text from inside
// to closer. The character at closer must be among the reader's triggers. wrap makes the node.
func (r *Reading) enclose(at, inside, closer, end int, wrap func(Node) Node) (ast.Node, int) {
	t := &r.inline
	opening, length := shownAs(t.text[at:inside], inside-at)
	t.enclosures = append(t.enclosures, &enclosure{
		wrap: wrap, typed: t.text[inside:closer], opening: opening, bottom: r.context.LastDelimiter(), closer: closer, end: end,
	})
	return opening, length
}

// closeEnclosure is the inlineReader that every other comes after. An enclosure whose
// end was taken for part of something else never closes, and is shown as typed.
func (r *Reading) closeEnclosure(at int) (ast.Node, int) {
	t := &r.inline
	t.enclosures = slices.DeleteFunc(t.enclosures, func(n *enclosure) bool { return n.closer < at })
	last := len(t.enclosures) - 1
	if last < 0 || t.enclosures[last].closer != at || t.enclosures[last].opening.Parent() != t.block {
		return nil, 0
	}
	n := t.enclosures[last]
	parser.ProcessDelimiters(n.bottom, r.context)
	for n.opening.NextSibling() != nil {
		n.AppendChild(n, n.opening.NextSibling())
	}
	n.SetPos(n.opening.Pos())
	t.block.RemoveChild(t.block, n.opening)
	return n, n.end - at
}
