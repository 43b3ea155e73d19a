package doc

import (
	"bytes"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/util"
)

// Text is words, with their backslashes and character references resolved.
type Text string

var textEscapes = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&quot;")

// HTML implements Node.
func (t Text) HTML(w HTML) { _, _ = textEscapes.WriteString(&w.out, string(t)) } // a builder cannot fail

// Plain implements Node.
func (t Text) Plain(w *Plain) { w.Text(string(t)) }

func isText(n ast.Node) bool {
	return n != nil && (n.Kind() == ast.KindText || n.Kind() == ast.KindString)
}

// text joins n to the pieces of text that follow it, and returns the last of them too.
func (r *Reading) text(n ast.Node) (Node, ast.Node) {
	joined := r.run.text[:0]
	for ; ; n = n.NextSibling() {
		if piece, ok := n.(*ast.Text); !ok {
			joined = append(joined, n.(*ast.String).Value...)
		} else if joined = append(joined, unescape(piece.Value(r.Source))...); piece.HardLineBreak() {
			return Nodes{Text(joined), Picture("<br />"), Text("\n")}, n
		} else if piece.SoftLineBreak() {
			joined = append(joined, '\n')
		}
		if !isText(n.NextSibling()) {
			return Text(joined), n
		}
	}
}

var escape = regexp.MustCompile(`\\[[:punct:]]|&#?\w+;`)

func hasEscapes(b []byte) bool { return bytes.IndexByte(b, '\\') >= 0 || bytes.IndexByte(b, '&') >= 0 }

// unescape resolves backslashes and character references.
func unescape(b []byte) []byte {
	if !hasEscapes(b) {
		return b
	}
	return escape.ReplaceAllFunc(b, func(one []byte) []byte {
		switch {
		case one[0] == '\\':
			return one[1:]
		case one[1] == '#':
			return util.ResolveNumericReferences(leadingZeros.ReplaceAll(one, []byte("&#$1")))
		}
		return util.ResolveEntityNames(one)
	})
}

// leadingZeros would make goldmark read a decimal reference as octal.
var leadingZeros = regexp.MustCompile(`^&#0+(\d)`)

// typed is a node's words without their markup, and with each span, citation and formula as typed.
func (r *Reading) typed(node ast.Node) string {
	return r.typedWith(node, func(n *carrier) string { return n.typed })
}

func (r *Reading) typedWith(node ast.Node, spell func(*carrier) string) string {
	var out strings.Builder
	walk(node, func(n ast.Node) bool {
		switch n := n.(type) {
		case *carrier:
			out.WriteString(spell(n))
		case *enclosure:
			out.WriteString(n.typed)
			return false
		case *ast.String:
			out.Write(n.Value)
		case *ast.AutoLink:
			out.Write(n.Label(r.Source))
		case *ast.Text:
			if n.IsRaw() {
				out.Write(n.Value(r.Source))
			} else {
				out.Write(unescape(n.Value(r.Source)))
			}
			if n.SoftLineBreak() || n.HardLineBreak() {
				out.WriteByte(' ')
			}
		}
		return true
	})
	return out.String()
}
