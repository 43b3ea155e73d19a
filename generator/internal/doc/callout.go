package doc

import (
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/base/lists"
)

// A calloutKind is numbered only if its id starts with its prefix.
type calloutKind struct {
	name, prefix string
	word         Word
}

var calloutKinds = []*calloutKind{
	{"note", "nte", Word("Note")},
	{"tip", "tip", Word("Tip")},
	{"important", "imp", Word("Important")},
	{"warning", "wrn", Word("Warning")},
	{"caution", "cau", Word("Caution")},
}

func calloutKindOf(n *div) *calloutKind {
	kind := lists.Find(calloutKinds, func(k *calloutKind) bool { return n.attributes.Has("callout-" + k.name) })
	if kind == nil && n.attributes.Has("callout") {
		return calloutKinds[0]
	}
	return kind
}

// A callout is a remark in a box: Quarto's ::: {.callout-note}, or GitHub's > [!NOTE].
type callout struct {
	kind        *calloutKind
	label       *Label
	anchor      string
	title, body Nodes
	// collapse is "true" for one that starts folded, and "false" for one that can be folded.
	collapse string
}

func (r *Reading) callout(n *div, kind *calloutKind) Node {
	id, collapse := n.attributes.ID(), n.attributes.Get("collapse")
	c := &callout{kind: kind, anchor: id.Value, title: r.divTitle(n), collapse: strings.ToLower(collapse.Value)}
	switch c.collapse {
	case "true":
		c.anchor = r.divAnchor(n)
	case "false", "":
	default:
		r.Problems.Warnf(collapse.Pos, "collapse must be true or false, not %q", collapse.Value)
	}
	if id.Present() {
		c.label = r.Declare(Label{Pos: r.At(n.Pos()), ID: id, Series: kind.word, Unnumbered: n.prefix() != kind.prefix})
	}
	c.body = r.Children(n)
	return c
}

func (c *callout) head(findings Findings) Node {
	switch numbered := c.label != nil && !c.label.Unnumbered; {
	case numbered && c.title != nil:
		return Nodes{Literal(c.label.Name(findings) + ": "), c.title}
	case numbered:
		return Literal(c.label.Name(findings))
	case c.title != nil:
		return c.title
	}
	return c.kind.word
}

func (c *callout) HTML(w HTML) {
	class := "callout callout-" + c.kind.name
	if c.collapse != "" && !w.Paged {
		writeFolded(w, class, c.anchor, c.collapse != "true", Styled{"span", "callout-title", c.head(w)}, c.body)
		return
	}
	w.Boxed = true
	w.Element("div", Nodes{Styled{"p", "callout-title", c.head(w)}, c.body}, "id", c.anchor, "class", class, "role", "note")
	w.Raw("\n")
}

func (c *callout) Plain(w *Plain) {
	if c.anchor == "" {
		Nodes{&Element{paragraph, c.title}, c.body}.Plain(w)
	} else {
		w.Aside(c.anchor, PlainText(c.head(w), w.Findings), c.body)
	}
}

// alertSyntax is GitHub's. It takes over the conversion of quotations.
var alertSyntax = Syntax{
	Form: NoteForm, Parsers: []parser.Option{parser.WithParagraphTransformers(util.Prioritized(alertTransformer{}, 50))},
	Converters: map[ast.NodeKind]Converter{ast.KindBlockquote: (*Reading).quotation},
}

// alertTransformer takes the line [!NOTE] off the start of a quotation, and leaves a callout on it.
type alertTransformer struct{}

var alertLine = regexp.MustCompile(`^\s*\[!(\w+)\](?:\s+(.*?))?\s*$`)

func (alertTransformer) Transform(n *ast.Paragraph, _ text.Reader, pc parser.Context) {
	quote, lines := n.Parent(), n.Lines()
	if quote.Kind() != ast.KindBlockquote || n.PreviousSibling() != nil || lines.Len() == 0 {
		return
	}
	r, line := ReadingOf(pc), lines.At(0)
	match := alertLine.FindSubmatchIndex(r.Source[line.Start:line.Stop])
	if match == nil || Attached[*callout](quote) != nil {
		return
	}
	typed := input.Text{Value: string(r.Source[line.Start:line.Stop]), Pos: r.At(line.Start)}
	name := typed.Value[match[2]:match[3]]
	c := &callout{kind: lists.Find(calloutKinds, func(k *calloutKind) bool { return strings.EqualFold(k.name, name) })}
	if c.kind == nil {
		r.Problems.Warnf(typed.Pos, "[!%s] stays text; write [!NOTE], [!TIP], [!IMPORTANT], [!WARNING] or [!CAUTION]", name)
		return
	}
	if match[4] >= 0 {
		r.takeTally(quote)
		c.title = r.Inline(typed.Slice(match[4], match[5]))
	}
	Attach(quote, c)
	if lines.SetSliced(1, lines.Len()); lines.Len() == 0 {
		quote.RemoveChild(quote, n)
	}
}

func (r *Reading) quotation(n ast.Node) Node {
	if c := Attached[*callout](n); c != nil {
		c.body = r.Children(n)
		return c
	}
	return &Element{quotation, r.Children(n)}
}
