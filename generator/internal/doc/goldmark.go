package doc

import (
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

func inlineParser(p parser.InlineParser, priority int) parser.Option {
	return parser.WithInlineParsers(util.Prioritized(p, priority))
}

func blockParser(p parser.BlockParser, priority int) parser.Option {
	return parser.WithBlockParsers(util.Prioritized(holding{p}, priority))
}

// startsWith is the first character of a kind of block. A parser embeds it, and adds Open and Continue.
type startsWith byte

func (c startsWith) Trigger() []byte                           { return []byte{byte(c)} }
func (startsWith) CanInterruptParagraph() bool                 { return true }
func (startsWith) CanAcceptIndentedLine() bool                 { return false }
func (startsWith) Close(ast.Node, text.Reader, parser.Context) {}

// A blockUntil is a block whose end, an offset in the source, is known when it opens.
type blockUntil struct {
	ast.BaseBlock
	kind ast.NodeKind
	end  int
}

func (n *blockUntil) Kind() ast.NodeKind            { return n.kind }
func (n *blockUntil) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }

// A carrier stands in goldmark's tree for a node of ours.
type carrier struct {
	ast.BaseInline
	node Node
	// typed is what it contributes to a heading's id or an image's description.
	typed string
}

var kindCarrier = ast.NewNodeKind("Carrier")

func (*carrier) Kind() ast.NodeKind              { return kindCarrier }
func (n *carrier) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }

// carry wraps a node for an inlineReader to return.
func carry(node Node, typed string) ast.Node { return &carrier{node: node, typed: typed} }

// carried returns the node of that type that n carries, or nil.
func carried[T any](n ast.Node) (node *T) {
	if c, ok := n.(*carrier); ok {
		node, _ = any(c.node).(*T)
	}
	return node
}

// Attach leaves one thing that a parser found on goldmark's node, for its converter.
func Attach[T any](n ast.Node, found T) { n.SetAttributeString("attached", found) }

// Attached returns that thing, or the zero value.
func Attached[T any](n ast.Node) T {
	stored, _ := n.AttributeString("attached")
	found, _ := stored.(T)
	return found
}

// walk visits one of goldmark's nodes and, where visit returns true, what it holds.
func walk(n ast.Node, visit func(ast.Node) bool) {
	if visit(n) {
		for child := n.FirstChild(); child != nil; child = child.NextSibling() {
			walk(child, visit)
		}
	}
}
