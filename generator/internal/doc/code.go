package doc

import (
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"

	"alcuin/generator/internal/doc/highlight"
)

// Code is a fenced block that is shown as typed, and highlighted if its language is known.
type Code struct{ Language, Text string }

// HTML implements Node.
func (c Code) HTML(w HTML) {
	class := ""
	if c.Language != "" {
		class = "language-" + c.Language
	}
	w.Raw(`<pre tabindex="0">`)
	w.Element("code", Picture(highlight.HTML(c.Text, c.Language)), "class", class)
	w.Raw("</pre>")
}

// Plain implements Node.
func (c Code) Plain(w *Plain) {
	w.Text(c.Text)
	w.Break()
}

func (c Code) asBlock() Nodes { return Nodes{c, Text("\n")} }

var indentedCode = &tag{"<pre><code>", "</code></pre>\n"}

var codeSyntax = Syntax{
	Form: ChapterForm, Parsers: []parser.Option{blockParser(parser.NewCodeBlockParser(), 500)},
	Converters: map[ast.NodeKind]Converter{
		ast.KindFencedCodeBlock: (*Reading).fence,
		ast.KindCodeBlock: func(r *Reading, n ast.Node) Node {
			return &Element{indentedCode, Nodes{Text(n.Lines().Value(r.Source))}}
		},
	},
}

func (r *Reading) fence(node ast.Node) Node {
	n := node.(*ast.FencedCodeBlock)
	code := Code{string(unescape(n.Language(r.Source))), string(n.Lines().Value(r.Source))}
	language, attributes := r.fenceAttributes(n)
	if strings.HasPrefix(code.Language, "{") && attributes == nil {
		if node, is := r.chunk(n, code); is {
			return node
		}
	}
	if kind := r.fenceKind(n, code); kind != nil {
		return r.fencedBlock(n, kind, code.Text)
	}
	if attributes != nil {
		return r.listing(n, Code{language, code.Text}, attributes)
	}
	return code.asBlock()
}
