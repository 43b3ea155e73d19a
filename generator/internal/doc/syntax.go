package doc

import (
	"maps"
	"slices"

	"alcuin/generator/internal/lang/figure"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
)

// syntaxes lists the kinds of node that every book has. Package block lists the rest.
var syntaxes = append(commonMark,
	codeSyntax,
	headingSyntax,
	linkSyntax,
	footnoteSyntax,
	formulaSyntax,
	displaySyntax,
	citationSyntax,
	spanSyntax,
	definitionListSyntax,
	marksSyntax,
	taskSyntax,
	commentSyntax,
	rawSyntax,
	imageSyntax,
	divSyntax,
	alertSyntax,
)

// A Form is how much of Markdown a text may use.
type Form int

// Each form allows all that the one before it does.
const (
	InlineForm  Form = iota // one run of text
	NoteForm                // paragraphs, lists and quotations
	ChapterForm             // everything
)

// A Syntax says how one kind of node is read.
type Syntax struct {
	// Form is the first that allows it.
	Form Form
	// Parsers go to goldmark. One for an inline comes from inlineReaders.
	Parsers []parser.Option
	// Converters turn goldmark's nodes into ours, or into nil to drop them.
	Converters map[ast.NodeKind]Converter
	// Fence is the fenced block that it draws, if any.
	Fence *BlockKind
}

// A Converter makes our node from one of goldmark's.
type Converter func(*Reading, ast.Node) Node

// A Dialect is the Markdown of one book. It is safe for concurrent use.
type Dialect struct {
	// Numbers is the style of the book's numbers. Set it before anything is read.
	Numbers figure.Style

	parsers    [ChapterForm + 1]parser.Parser
	converters map[ast.NodeKind]Converter
	fences     []*BlockKind
	smart      bool
}

// NewDialect adds more syntaxes to our own. With smart, straight quotes become
// curly and -- and --- become dashes.
func NewDialect(smart bool, more ...Syntax) *Dialect {
	d := &Dialect{converters: map[ast.NodeKind]Converter{}, smart: smart}
	for form := range d.parsers {
		d.parsers[form] = parser.NewParser()
	}
	all := slices.Concat(syntaxes, more)
	if smart {
		all = append(all, punctuationSyntax)
	}
	for _, syntax := range all {
		for _, p := range d.parsers[syntax.Form:] {
			p.AddOptions(syntax.Parsers...)
		}
		maps.Copy(d.converters, syntax.Converters)
		if syntax.Fence != nil {
			d.fences = append(d.fences, syntax.Fence)
		}
	}
	return d
}
