package doc

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/util"
)

// An Element is a part of CommonMark that is only a tag around other nodes.
type Element struct {
	*tag
	Children Nodes
}

// A tag is the markup around an element. One that ends a line ends a paragraph of plain text too.
type tag struct{ open, close string }

var (
	paragraph   = &tag{"<p>", "</p>\n"}
	quotation   = &tag{"<blockquote>\n", "</blockquote>\n"}
	bullets     = &tag{"<ul>\n", "</ul>\n"}
	numbers     = &tag{"<ol>\n", "</ol>\n"}
	tightItem   = &tag{"<li>", "</li>\n"}
	looseItem   = &tag{"<li>\n", "</li>\n"}
	rule        = &tag{"<hr />\n", ""}
	emphasis    = &tag{"<em>", "</em>"}
	strong      = &tag{"<strong>", "</strong>"}
	codeElement = &tag{"<code>", "</code>"}
)

// HTML implements Node.
func (e *Element) HTML(w HTML) {
	w.Raw(e.open)
	e.Children.HTML(w)
	w.Raw(e.close)
}

// Plain implements Node.
func (e *Element) Plain(w *Plain) {
	if e.tag == tightItem || e.tag == looseItem {
		w.Break()
	}
	if e.Children.Plain(w); strings.HasSuffix(e.close, "\n") {
		w.Break()
	}
}

// FirstParagraph finds the first paragraph, however deep it stands, or else returns nil.
func (nodes Nodes) FirstParagraph() Nodes {
	for _, node := range nodes {
		if e, ok := node.(*Element); ok && e.tag == paragraph {
			return e.Children
		} else if ok {
			if found := e.Children.FirstParagraph(); found != nil {
				return found
			}
		}
	}
	return nil
}

// paragraphOf returns nil for a node that is no paragraph.
func paragraphOf(node Node) *Element {
	if e, ok := node.(*Element); ok && e.tag == paragraph {
		return e
	}
	return nil
}

// cutLastParagraph takes off the paragraph with which a body ends, if any, and gives its contents.
func cutLastParagraph(body Nodes) (rest, last Nodes) {
	if end := len(body) - 1; end >= 0 && paragraphOf(body[end]) != nil {
		return body[:end:end], paragraphOf(body[end]).Children
	}
	return slices.Clip(body), nil
}

// as converts a node to a tag round its children.
func as(t *tag) Converter {
	return func(r *Reading, n ast.Node) Node { return &Element{t, r.Children(n)} }
}

// commonMark leaves out the two HTML parsers, so raw HTML stays text.
var commonMark = []Syntax{{
	Parsers: []parser.Option{
		blockParser(paragraphParser{parser.NewParagraphParser()}, 1000),
		inlineParser(parser.NewCodeSpanParser(), 100),
		inlineParser(parser.NewEmphasisParser(), 500),
	},
	Converters: map[ast.NodeKind]Converter{
		ast.KindParagraph: (*Reading).paragraph, ast.KindEmphasis: (*Reading).emphasis, ast.KindCodeSpan: (*Reading).codeSpan,
	},
}, {
	Form: NoteForm,
	Parsers: []parser.Option{
		blockParser(parser.NewListParser(), 300),
		blockParser(parser.NewListItemParser(), 400),
		blockParser(parser.NewFencedCodeBlockParser(), 700),
		blockParser(parser.NewBlockquoteParser(), 800),
	},
	Converters: map[ast.NodeKind]Converter{
		ast.KindList: (*Reading).list, ast.KindListItem: (*Reading).item, ast.KindTextBlock: (*Reading).itemText,
	},
}, {
	Form: ChapterForm,
	Parsers: []parser.Option{
		blockParser(parser.NewThematicBreakParser(), 200),
		parser.WithParagraphTransformers(util.Prioritized(parser.LinkReferenceParagraphTransformer, 100)),
	},
	Converters: map[ast.NodeKind]Converter{ast.KindThematicBreak: (*Reading).rule},
}}

func (r *Reading) paragraph(n ast.Node) Node {
	switch {
	case r.showsNothing(n):
		return nil
	case r.form != InlineForm:
		return paragraphsAround(r.Children(n))
	case n.NextSibling() != nil:
		return append(r.Children(n), Text(" "))
	}
	return r.Children(n)
}

// showsNothing reports whether a paragraph held only comments and definitions.
func (r *Reading) showsNothing(paragraph ast.Node) bool {
	for n := paragraph.FirstChild(); n != nil; n = n.NextSibling() {
		if t, is := n.(*ast.Text); !isText(n) || is && !util.IsBlank(t.Value(r.Source)) || !is && len(n.(*ast.String).Value) > 0 {
			return false
		}
	}
	return true
}

func (r *Reading) emphasis(n ast.Node) Node {
	if n.(*ast.Emphasis).Level == 2 {
		return &Element{strong, r.Children(n)}
	}
	return &Element{emphasis, r.Children(n)}
}

func (r *Reading) codeSpan(n ast.Node) Node {
	var code []byte
	for line := n.FirstChild(); line != nil; line = line.NextSibling() {
		code = append(code, line.(*ast.Text).Value(r.Source)...)
	}
	if len(code) > 2 && (code[0] == '{' || code[1] == ' ') && (inlineCode.Match(code) || !r.formerlyText() && code[0] == 'r') {
		r.warnRaw(n.Pos(), "`"+string(code)+"`", "is not run, and is shown as code", inlineCodeAdvice)
	}
	return &Element{codeElement, Nodes{Text(bytes.ReplaceAll(code, []byte("\n"), []byte(" ")))}}
}

func (r *Reading) list(n ast.Node) Node {
	t := bullets
	if list := n.(*ast.List); list.IsOrdered() && list.Start == 1 {
		t = numbers
	} else if list.IsOrdered() {
		t = &tag{`<ol start="` + strconv.Itoa(list.Start) + "\">\n", numbers.close}
	}
	return &Element{t, r.Children(n)}
}

func (r *Reading) item(n ast.Node) Node {
	if first := n.FirstChild(); first != nil && first.Kind() != ast.KindTextBlock {
		return &Element{looseItem, r.Children(n)}
	}
	return &Element{tightItem, r.Children(n)}
}

// itemText is a paragraph in a tight list.
func (r *Reading) itemText(n ast.Node) Node {
	if n.HasChildren() && n.NextSibling() != nil {
		return append(r.Children(n), Text("\n"))
	}
	return r.Children(n)
}
