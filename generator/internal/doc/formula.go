package doc

import (
	"bytes"
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	extension "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/base/problem"
	"alcuin/generator/internal/doc/tex"
)

// A formula is TeX, typeset.
type formula struct {
	source  input.Text
	display bool
	tex.Formula
	slots []*slot
	// number is that of the whole formula, or nil.
	number *slot
}

func (f *formula) HTML(w HTML) {
	if f.number != nil && f.MathML != "" {
		f.writeNumbered(w)
		return
	}
	if f.display {
		w.Raw(`<span class="display">`)
		defer w.Raw("</span>")
	}
	if f.MathML == "" {
		w.Element("code", Literal(f.source.Value))
	}
	f.writeMathML(w, f.MathML)
}

// Plain gives an equation with an id a section too, which is its card.
func (f *formula) Plain(w *Plain) {
	if (unlabelled{f}).Plain(w); f.slots == nil && f.number == nil {
		return
	}
	for _, s := range append(slices.Clip(f.slots), f.number) {
		if s != nil && s.id() != "" {
			w.Aside(s.id(), s.label.Name(w), unlabelled{f})
		}
	}
}

type unlabelled struct{ *formula }

func (f unlabelled) Plain(w *Plain) {
	tex.Fill(f.Formula.Plain, w.Text, func(index int) { w.Text(f.slots[index].plain(w)) })
	if f.number != nil {
		w.Text(" " + f.number.plain(w) + " ")
	}
}

var formulaSyntax = Syntax{Parsers: []parser.Option{inlineReaders("$", 110, (*Reading).formula)}}

var displaySyntax = Syntax{
	Form: NoteForm, Parsers: []parser.Option{blockParser(displayMathParser{'$'}, 650)},
	Converters: map[ast.NodeKind]Converter{kindDisplayMath: (*Reading).paragraph},
}

var textGroup = regexp.MustCompile(`^\\(?:text[a-z]*|mbox)\{[^{}]*\}`)

// formulaAt reads the formula with which s starts, by Pandoc's rule: no space
// after the opening $, none before the closing one, and no digit after it. It
// returns the length of one delimiter and of the whole, or zeros.
func formulaAt(s string) (delimiter, length int) {
	delimiter = 1
	if strings.HasPrefix(s, "$$") {
		delimiter = 2
	} else if len(s) < 3 || util.IsSpace(s[1]) {
		return 0, 0
	}
	for at := delimiter; at < len(s); at++ {
		switch {
		case strings.HasPrefix(s[at:], `\text`), strings.HasPrefix(s[at:], `\mbox`):
			at += max(1, len(textGroup.FindString(s[at:]))-1)
		case s[at] == '\\':
			at++
		case s[at] == '`' && delimiter == 1:
			return 0, 0
		case s[at] != '$':
		case delimiter == 2:
			if strings.HasPrefix(s[at:], "$$") && at > 2 {
				return 2, at + 2
			}
		case util.IsSpace(s[at-1]), at+1 < len(s) && util.IsNumeric(s[at+1]):
			return 0, 0
		default:
			return 1, at + 1
		}
	}
	return 0, 0
}

// typeset reads a formula, and keeps its definitions. With lenient, a fault only warns.
func (r *Reading) typeset(source input.Text, options tex.Options, lenient bool) *formula {
	options.Macros = r.whole().Macros
	typeset, err := options.Typeset(source.Value)
	if err != nil && lenient {
		r.Problems.Warnf(placeOfFault(source, err), "in a formula, which is shown as typed: %v", err)
	} else if err != nil {
		r.Problems.Errorf(placeOfFault(source, err), "in a formula: %v", err)
	}
	if at := strings.Index(source.Value, "`r "); at >= 0 {
		r.Problems.Warnf(source.At(at), "R code in a formula is not run; %s", inlineCodeAdvice)
	}
	r.whole().define(typeset.Defined)
	f := &formula{source: source, display: options.Display, Formula: typeset}
	for _, found := range typeset.Slots {
		f.slots = append(f.slots, r.newSlot(f, found))
	}
	if typeset.Number != nil {
		f.number = r.newSlot(f, *typeset.Number)
	}
	return f
}

func placeOfFault(source input.Text, err error) problem.Position {
	if fault, ok := errors.AsType[*tex.Error](err); ok {
		return source.At(fault.Offset)
	}
	return source.Pos
}

// carried is what an inlineReader returns for the formula.
func (f *formula) carried(length int) (ast.Node, int) {
	if f.OnlyDefines {
		return skipped(length)
	}
	return carry(f, f.WrittenOut), length
}

// untilBlankLine is as much of s as one formula may take.
func untilBlankLine(s string) string {
	s, _, _ = strings.Cut(s[:min(len(s), tex.MaxLength)], "\n\n")
	return s
}

const unclosedDisplay = "this $$ has no closing $$ before a blank line, so it stays text"

func (r *Reading) formula(at int) (ast.Node, int) {
	t := &r.inline
	delimiter, length := formulaAt(t.text[at:])
	if length == 0 {
		if rest := t.text[at:]; strings.HasPrefix(rest, "$$") && !strings.HasPrefix(rest, "$$$") && !strings.HasSuffix(t.text[:at], "$") {
			r.Problems.Warnf(r.placeOf(at), unclosedDisplay)
		}
		return nil, 0
	}
	source := r.slice(at+delimiter, at+length-delimiter)
	if t.block.Kind() == extension.KindTableCell {
		source.Value = strings.ReplaceAll(source.Value, `\|`, "|")
	}
	f := r.typeset(source, tex.Options{Display: delimiter == 2}, false)
	if f.display {
		r.warnOfMystLabel(at + length)
	}
	return f.carried(r.equationID(f, at+length) - at)
}

// displayMathParser makes a paragraph of a formula that has lines to itself.
type displayMathParser struct{ startsWith }

var kindDisplayMath = ast.NewNodeKind("DisplayMath")

func (displayMathParser) Open(_ ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	line, segment := reader.PeekLine()
	if !bytes.HasPrefix(line[max(0, pc.BlockOffset()):], []byte("$$")) || bytes.Count(line, []byte("$$")) > 1 || insideFormula(reader.Source(), pc) {
		return nil, parser.NoChildren
	}
	inside, after, closed := bytes.Cut(reader.Source()[segment.Stop:], []byte("$$"))
	trailing, _, _ := bytes.Cut(after, []byte("\n"))
	start := segment.Start + bytes.Index(reader.Source()[segment.Start:], []byte("$$")) + 2
	if !closed || bytes.Contains(reader.Source()[start:segment.Stop+len(inside)], []byte("\n\n")) || !util.IsBlank(trailing) || bytes.HasPrefix(bytes.TrimSpace(after[:min(len(after), 10)]), []byte("{#")) {
		return nil, parser.NoChildren
	}
	node := &blockUntil{kind: kindDisplayMath, end: segment.Stop + len(inside) + 2}
	node.Lines().Append(text.NewSegment(start-2, segment.Stop))
	reader.AdvanceToEOL()
	return node, parser.NoChildren
}

// insideFormula reports whether the open paragraph has a $$ that is yet to be closed.
func insideFormula(source []byte, pc parser.Context) bool {
	open := pc.LastOpenedBlock().Node
	return ast.IsParagraph(open) && bytes.Count(open.Lines().Value(source), []byte("$$"))%2 == 1
}

func (displayMathParser) Continue(node ast.Node, reader text.Reader, _ parser.Context) parser.State {
	_, segment := reader.PeekLine()
	end := node.(*blockUntil).end
	node.Lines().Append(text.NewSegment(segment.Start, max(segment.Start, min(segment.Stop, end))))
	reader.AdvanceToEOL()
	if segment.Stop >= end {
		return parser.Close
	}
	return parser.Continue | parser.NoChildren
}
