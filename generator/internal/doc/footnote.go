package doc

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	extast "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// A footnote stands at the foot of its page. If it holds only paragraphs it is
// repeated after its first mark, where the style sheet shows it in any margin.
type footnote struct {
	number string
	body   Nodes
	marks  []*noteMark
	// definition is nil for one that is written at its only mark.
	definition *extast.Footnote
	// isMarked is set by any mark, and isShown by one that a reader sees.
	isMarked, isShown bool
}

// A noteMark refers to a footnote.
type noteMark struct {
	note *footnote
	// repeat is "" for a note's first mark, and then counts from 1.
	repeat string
}

func (m *noteMark) id() string { return "fnref" + m.repeat + ":" + m.note.number }

// footnoteList ends a chapter, or a part of it that folds.
type footnoteList []*footnote

func (m *noteMark) HTML(w HTML) {
	if w.InLink && !w.Anchored { // a heading, repeated in the contents
		return
	}
	note := m.note
	w.marks = append(w.marks, m)
	w.Open("sup", "id", m.id())
	w.Link(w.Here("fn:"+note.number), Text(note.number), "class", "footnote-ref", "role", "doc-noteref")
	w.Raw("</sup>")
	if w.Boxed || w.Paged || m != note.marks[0] || slices.ContainsFunc(note.body, func(n Node) bool { return paragraphOf(n) == nil }) {
		return
	}
	w.inMargin[note], w.Anchored, w.Boxed = true, false, true
	aside := Nodes{Styled{"span", "sidenote-number", Text(note.number)}}
	for i, node := range note.body {
		if i > 0 {
			aside = append(aside, Text("\n"))
		}
		aside = append(aside, Styled{"span", "sidenote-paragraph", paragraphOf(node).Children})
	}
	w.Element("span", aside, "class", "sidenote", "role", "note")
}

func (*noteMark) Plain(*Plain) {}

// withOwnNotes ends a body with the notes that are marked nowhere else, so that they fold away with it.
type withOwnNotes struct{ Node }

func (b withOwnNotes) HTML(w HTML) {
	from := len(w.marks)
	b.Node.HTML(w)
	for done := from; done < len(w.marks); { // a note may mark another
		var own footnoteList
		isOutside := func(m *noteMark) bool { return !slices.Contains(w.marks[from:], m) }
		for _, mark := range w.marks[done:] {
			if !slices.Contains(own, mark.note) && !slices.ContainsFunc(mark.note.marks, isOutside) {
				own = append(own, mark.note)
			}
		}
		done = len(w.marks)
		own.HTML(w)
	}
}

func (list footnoteList) HTML(w HTML) {
	if !slices.ContainsFunc(list, func(note *footnote) bool { return !w.listed[note] }) {
		return
	}
	w.Boxed = true
	w.Raw("<div class=\"footnotes\" role=\"doc-endnotes\">\n<hr />\n<ol>\n")
	for _, note := range list {
		if w.listed[note] {
			continue
		}
		w.listed[note] = true
		value, class := note.number, "" // a note that is hidden is not counted, so each states its number
		if w.Paged {
			value = ""
		} else if w.inMargin[note] {
			class = "in-margin"
		}
		w.Open("li", "id", "fn:"+note.number, "value", value, "class", class)
		w.Raw("\n")
		note.writeWithWaysBack(w)
		w.Raw("</li>\n")
	}
	w.Raw("</ol>\n</div>\n")
}

// writeWithWaysBack puts a link to each mark at the end of the last paragraph.
func (note *footnote) writeWithWaysBack(w HTML) {
	body, last := cutLastParagraph(note.body)
	if body.HTML(w); len(body) < len(note.body) {
		w.Raw(paragraph.open)
		last.HTML(w)
		defer w.Raw(paragraph.close)
	}
	for _, mark := range note.marks {
		w.Raw("&#160;")
		w.Link(w.Here(mark.id()), Picture("&#x21a9;&#xfe0e;"), "class", "footnote-backref", "role", "doc-backlink")
	}
}

func (list footnoteList) Plain(w *Plain) {
	for _, note := range list {
		w.Begin("fn:"+note.number, Literal(w.Words().Say("Note {1}", note.number)))
		note.body.Plain(w)
	}
}

var footnoteSyntax = Syntax{Form: ChapterForm, Parsers: []parser.Option{
	blockParser(definitionParser{extension.NewFootnoteBlockParser()}, 999),
	inlineReaders("![", 130, (*Reading).footnoteMark),
	inlineReaders("^", 130, (*Reading).inlineNote),
}}

// notes holds a chapter's footnotes while it is read.
type notes struct {
	defined []*footnote
	byName  map[string]*footnote
	marks   []*noteMark
}

// definitionParser is goldmark's, and lists what it reads.
type definitionParser struct{ parser.BlockParser }

func (p definitionParser) Close(node ast.Node, reader text.Reader, pc parser.Context) {
	notes, note := &ReadingOf(pc).notes, &footnote{definition: node.(*extast.Footnote)}
	if notes.byName == nil {
		notes.byName = map[string]*footnote{}
	}
	name := string(note.definition.Ref)
	notes.defined, notes.byName[name] = append(notes.defined, note), cmp.Or(notes.byName[name], note)
	Attach(node, note)
	// Goldmark starts its list of notes where the first one closes. Inside another, the list would hold itself.
	for outer := node.Parent(); outer != nil; outer = outer.Parent() {
		if outer.Kind() == extast.KindFootnote {
			outer.Parent().InsertBefore(outer.Parent(), outer, node)
		}
	}
	p.BlockParser.Close(node, reader, pc)
}

var (
	typedMark = regexp.MustCompile(`^(!?)\[\^((?:[^\[\]\\]|\\.)+)\]`)
	usualName = regexp.MustCompile(`^[\w-]+$`)
)

func (r *Reading) footnoteMark(at int) (ast.Node, int) {
	match := typedMark.FindStringSubmatch(r.inline.line(at))
	if match == nil {
		return nil, 0
	}
	note := r.notes.byName[match[2]]
	switch {
	case note == nil:
		if usualName.MatchString(match[2]) {
			r.Problems.Warnf(r.placeOf(at), "there is no footnote [^%s]: …, so this mark stays text", match[2])
		}
		return nil, 0
	case match[1] != "":
		return exclamation()
	}
	return carry(r.mark(note), ""), len(match[0])
}

// inlineNote reads a footnote that is written in its place: ^[like this].
func (r *Reading) inlineNote(at int) (ast.Node, int) {
	t := &r.inline
	if !strings.HasPrefix(t.text[at:], "^[") || strings.HasPrefix(t.text[at:], "^[^") {
		return nil, 0
	}
	closer, ok := t.closer(at + 1)
	if !ok || strings.HasPrefix(t.text[closer:], "](") || strings.HasPrefix(t.text[closer:], "]{") { // a raised link or span
		return nil, 0
	}
	note := &footnote{body: Nodes{&Element{paragraph, r.Inline(r.slice(at+2, closer))}}}
	return carry(r.mark(note), ""), closer + 1 - at
}

// mark makes one more mark for a note.
func (r *Reading) mark(note *footnote) *noteMark {
	mark := &noteMark{note: note}
	note.isMarked, r.notes.marks = true, append(r.notes.marks, mark)
	return mark
}

// footnotes numbers and converts the notes whose marks are shown. It reports the rest, unless a div may have hidden their marks.
func (r *Reading) footnotes() Nodes {
	for _, note := range r.notes.defined {
		if !note.isMarked || !note.isShown && r.formerlyText() {
			r.Problems.Warnf(r.At(note.definition.Pos()), "nothing refers to the footnote [^%s], so it is not shown", note.definition.Ref)
		}
	}
	var shown footnoteList
	for _, mark := range r.notes.marks {
		note := mark.note
		if note.marks == nil {
			shown = append(shown, note)
			note.number = strconv.Itoa(len(shown))
		} else {
			mark.repeat = strconv.Itoa(len(note.marks))
		}
		note.marks = append(note.marks, mark)
	}
	for _, note := range shown {
		if note.definition != nil {
			note.body = r.Children(note.definition)
		}
	}
	if len(shown) == 0 {
		return nil
	}
	return Nodes{shown}
}
