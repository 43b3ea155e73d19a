package doc

import (
	"bytes"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/base/problem"
)

// A Heading is a section's title.
type Heading struct {
	Pos     problem.Position
	Level   int
	ID      string
	Text    string
	Content Nodes
	Label   *Label
	// RawID is the id that it would have, were its attributes read as text. Older books link to that.
	RawID string
}

// HTML implements Node.
func (h *Heading) HTML(w HTML) {
	w.Element("h"+strconv.Itoa(h.Level), h.Title(), "id", h.ID)
	w.Raw("\n")
}

// Title is what stands between its tags.
func (h *Heading) Title() Node { return boxed{sectionTitle{h}} }

// Numbered is its words, after any number.
func (h *Heading) Numbered() Node { return sectionTitle{h} }

// Line is Numbered, for a place that takes no markup.
func (h *Heading) Line(findings Findings) string {
	return WithScripts(PlainText(h.Numbered(), findings))
}

type sectionTitle struct{ *Heading }

func (t sectionTitle) HTML(w HTML)    { Numbered(w.Number(t.Label), t.Content).HTML(w) }
func (t sectionTitle) Plain(w *Plain) { Numbered(w.Number(t.Label), t.Content).Plain(w) }

// Numbered puts a number, if there is one, before the title of a chapter or a section.
func Numbered(number string, title Node) Node {
	if number == "" {
		return title
	}
	return Nodes{Styled{"span", "section-number", Text(number)}, Text(" "), title}
}

type boxed struct{ Node }

func (b boxed) HTML(w HTML) {
	w.Boxed = true
	b.Node.HTML(w)
}

// Plain implements Node.
func (h *Heading) Plain(w *Plain) { w.Begin(h.ID, h.Numbered()) }

var headingSyntax = Syntax{
	Form: ChapterForm, Converters: map[ast.NodeKind]Converter{ast.KindHeading: (*Reading).heading},
	Parsers: []parser.Option{
		blockParser(headingParser{parser.NewSetextHeadingParser()}, 100), blockParser(headingParser{parser.NewATXHeadingParser()}, 600),
	},
}

// headingParser is goldmark's, and takes the attributes off the end of a heading.
type headingParser struct{ parser.BlockParser }

// headingEnd is what it took.
type headingEnd struct {
	Attributes
	typed string
}

func (p headingParser) Close(node ast.Node, reader text.Reader, pc parser.Context) {
	p.BlockParser.Close(node, reader, pc)
	r, last := ReadingOf(pc), node.Lines().Len()-1
	if last < 0 {
		return
	}
	line := node.Lines().At(last)
	typed := r.Source[line.Start:line.Stop]
	if bytes.IndexByte(typed, '}') < 0 {
		return
	}
	if rest, attributes := r.CutAttributes(input.Text{Value: string(typed), Pos: r.At(line.Start)}); attributes != nil {
		node.Lines().Set(last, line.WithStop(line.Start+len(rest.Value)))
		Attach(node, headingEnd{attributes, string(bytes.TrimRight(typed[len(rest.Value):], " \t\n"))})
		r.reserveID(attributes.ID().Value)
	}
}

func (r *Reading) heading(n ast.Node) Node {
	h := &Heading{Pos: r.At(n.Pos()), Level: n.(*ast.Heading).Level, Text: r.headingText(n), Content: r.Children(n)}
	typed, end := strings.TrimSpace(r.typed(n)), Attached[headingEnd](n)
	h.Label = r.Declare(Label{Pos: h.Pos, ID: end.ID(), Series: WordSection, Unnumbered: end.Has("unnumbered"), Title: h.Text})
	if h.ID = h.Label.ID.Value; h.ID == "" {
		h.ID = r.uniqueID(Slug(typed))
		if r.Flavour == Bookdown { // it lets any chapter refer to any heading
			h.Label.ID = input.Text{Value: h.ID, Pos: h.Pos}
		}
	}
	if end.typed != "" {
		h.RawID = Slug(typed + end.typed)
	}
	r.Headings = append(r.Headings, h)
	return h
}
