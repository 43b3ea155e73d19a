package doc

import (
	"cmp"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/base/problem"
	"alcuin/generator/internal/doc/tex"
	"alcuin/generator/internal/lang/figure"
)

// A Document reads the texts of one chapter, or of one entry's notes, and lists
// the nodes in them that later stages must look at.
type Document struct {
	Spans     []*Span
	Citations []*Citation
	Links     []*Link
	Blocks    []*Block
	Headings  []*Heading
	// Labels is in the order of the text.
	Labels     []*Label
	References []*Reference
	// Tested holds the theorems that have holds.
	Tested []*Theorem
	// Unchecked holds the numbers that stand outside any span.
	Unchecked []Number
	// Formulas holds the formulas that stand outside any span.
	Formulas []Formula
	Problems *problem.List
	// Typeset holds the titles that have formulas, by their plain text.
	Typeset map[string]Node
	Flavour Flavour
	// Include reads a file that a chapter from another tool includes.
	Include func(name input.Text) (input.Text, bool)
	// Macros starts as the book's, and gains the document's own.
	Macros tex.Macros
	// Numbers is the style in which numbers are typed. Spans and Formulas hold theirs in the usual one.
	Numbers figure.Style

	dialect *Dialect
	ids     map[string]bool
	repeats map[string]int
	// anchoredDivs counts the divs to which we have given an id.
	anchoredDivs int
	// unknownClasses holds those of divs that have had their warning.
	unknownClasses []string

	isChapter, ownsMacros bool
	// outer is set for the inside of a span.
	outer *Document
	// nesting counts the texts being read, one inside another.
	nesting  int
	splice   *splice
	openTags map[string]bool
}

// NewDocument starts a document.
func (d *Dialect) NewDocument(problems *problem.List) *Document {
	return &Document{dialect: d, Problems: problems, Numbers: d.Numbers}
}

// whole is the document that has the macros and labels: itself, unless it is the inside of a span.
func (d *Document) whole() *Document { return cmp.Or(d.outer, d) }

// Chapter reads a chapter's body.
func (d *Document) Chapter(source input.Text) Nodes {
	if d.isChapter = true; d.Flavour != Markdown {
		source = d.spliced(source)
	}
	body := d.read(source, ChapterForm)
	d.readBlocks()
	d.checkLabels()
	return body
}

// Note reads a few paragraphs. A note is shown on several pages, so it has no
// headings, footnotes or blocks.
func (d *Document) Note(source input.Text) Nodes { return d.read(source, NoteForm) }

// Inline reads a caption or the like, with no paragraph around it.
func (d *Document) Inline(source input.Text) Nodes { return d.read(source, InlineForm) }

func (d *Document) read(source input.Text, form Form) Nodes {
	if source.Value == "" {
		return nil
	}
	d.nesting++
	defer func() { d.nesting-- }()
	if d.nesting > maxNesting {
		d.Problems.Errorf(source.Pos, "the text passes the limit of %d levels of nesting", maxNesting)
		return nil
	}
	r := d.reading(source, form)
	return append(r.Children(r.parse()), r.footnotes()...)
}

// A Reading is the state of one parse.
type Reading struct {
	*Document
	Source []byte
	// typedSource is Source as a string.
	typedSource string
	form        Form
	index       *input.Index
	context     parser.Context
	// inSpan is set for the text between a span's brackets.
	inSpan bool
	// depth counts the nodes being converted.
	depth int
	held  held
	// commentsEnded is set once no --> is left.
	commentsEnded bool
	inline        inlineText
	run           run
	notes         notes
	tallies       []tally
	// formulasBeforeDiv holds the length of Formulas at the start of each div that the reader sees as one.
	formulasBeforeDiv []int
}

var readingKey = parser.NewContextKey()

// ReadingOf gives a goldmark parser the reading that it serves.
func ReadingOf(pc parser.Context) *Reading { return pc.Get(readingKey).(*Reading) }

// At is the place of an offset in the source.
func (r *Reading) At(offset int) problem.Position {
	if r.splice != nil && r.form == ChapterForm {
		return r.splice.place(r.index.At(offset))
	}
	return r.index.At(offset)
}

// Errorf reports an error at an offset in the source.
func (r *Reading) Errorf(offset int, format string, args ...any) {
	r.Problems.Errorf(r.At(offset), format, args...)
}

func (d *Document) reading(source input.Text, form Form) *Reading {
	return &Reading{Document: d, form: form, Source: []byte(source.Value), typedSource: source.Value, index: input.NewIndex(source)}
}

func (r *Reading) parse() ast.Node {
	if !r.withinLimits() {
		return ast.NewDocument()
	}
	r.context = parser.NewContext()
	r.context.Set(readingKey, r)
	defer r.forgetHidden()
	return r.dialect.parsers[r.form].Parse(text.NewReader(r.Source), parser.WithContext(r.context))
}

// Children converts what a node holds, and scans its words for numbers.
func (r *Reading) Children(parent ast.Node) (nodes Nodes) {
	r.depth++
	defer func() { r.depth-- }()
	if r.depth > 2*maxNesting+1 { // a list takes two nodes a level
		r.Errorf(parent.Pos(), "the text passes the limit of %d levels of nesting", maxNesting)
		return nil
	}
	if first := parent.FirstChild(); first != nil && parent.Type() == ast.TypeBlock && first.Type() == ast.TypeInline {
		r.scan(parent)
		r.warnOfLines(parent)
	}
	for n := parent.FirstChild(); n != nil; n = n.NextSibling() {
		var node Node
		if c, ok := n.(*carrier); ok {
			node = c.node
		} else if e, ok := n.(*enclosure); ok {
			node = e.wrap(r.Children(e))
		} else if isText(n) {
			node, n = r.text(n)
		} else if convert := r.dialect.converters[n.Kind()]; convert != nil {
			node = convert(r, n)
		}
		if several, ok := node.(Nodes); ok {
			nodes = append(nodes, several...)
		} else if node != nil {
			nodes = append(nodes, node)
		}
	}
	return nodes
}
