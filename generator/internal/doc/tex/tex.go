// Package tex converts TeX formulas to MathML Core, and to plain text.
package tex

import (
	"fmt"
	"strings"
	"sync"
)

// Limits on one formula.
const (
	// MaxLength is the size of the source, in bytes.
	MaxLength = 64 << 10
	// maxDepth is the nesting of groups, arguments and environments.
	maxDepth = 100
	// maxExpansion is the number of tokens that macros may add.
	maxExpansion = 100_000
	// maxColumns is the width of an array.
	maxColumns = 200
	// maxCells is the size of all its arrays together.
	maxCells = 50_000
)

// An Error is a fault in a formula, at a byte offset in its source.
type Error struct {
	Offset  int
	Message string
}

func (e *Error) Error() string { return e.Message }

// fail abandons the formula; Typeset recovers.
func fail(at token, format string, args ...any) {
	panic(&Error{Offset: at.offset, Message: fmt.Sprintf(format, args...)})
}

var parsers = sync.Pool{New: func() any { return new(parser) }}

// A Formula is typeset TeX.
type Formula struct {
	// MathML is a math element that is both HTML and well-formed XML.
	MathML string
	// Plain is the formula on one line. Raised and lowered text is written ^{so} and _{so}.
	Plain string
	// Slots are marked in both: see Fill. Number is that of the whole formula, or nil.
	Slots  []Slot
	Number *Slot
	// WrittenOut is the source without its author's macros, definitions and labels.
	WrittenOut string
	// Defined holds the macros that outlast it: all if it OnlyDefines, and else those with new names.
	Defined     Macros
	OnlyDefines bool
}

// Options say how to read a formula.
type Options struct {
	Display bool
	// Counted numbers the lines of equation, align and their like, as LaTeX does.
	// Without it, only a line with a label or a tag has a number.
	Counted bool
	Macros  Macros
}

// Typeset reads a formula that has no enclosing dollars. Any error is an *Error.
func Typeset(source string, display bool) (Formula, error) {
	return Options{Display: display}.Typeset(source)
}

// Typeset is like the function.
func (o Options) Typeset(source string) (formula Formula, err error) {
	p := parsers.Get().(*parser)
	defer func() {
		parsers.Put(p)
		switch fault := recover().(type) {
		case nil:
		case *Error:
			formula, err = Formula{WrittenOut: source}, fault
		default:
			panic(fault)
		}
	}()
	if len(source) > MaxLength {
		fail(token{}, "the formula is longer than the limit of %d KiB", MaxLength>>10)
	}
	*p = parser{
		commands: commands, outer: o.Macros, display: o.Display, counts: o.Counted,
		pending: p.pending[:0], atoms: p.atoms[:0], buffer: p.buffer, plain: p.plain, end: len(source),
	}
	p.pending = tokenize(p.pending, source, o.Display)
	mode := ` display="block"`
	if !o.Display {
		p.style, mode = textStyle, ""
	}
	whole := p.lines()
	if t := p.next(); t.text != "" {
		failStray(t)
	}
	if number, numbered := p.endLine(p.tag); numbered {
		formula.Number = new(number)
	} else if p.tag.xml != "" {
		whole = within("mrow", whole, p.tag)
	}
	if formula.Slots, formula.WrittenOut = p.slots, source; p.rewritten {
		formula.WrittenOut = writtenOut(source, o)
	}
	formula.OnlyDefines = p.macros != nil && strings.Trim(formula.WrittenOut, "{} ") == ""
	formula.Defined = p.lasting(formula.OnlyDefines)
	formula.MathML = `<math xmlns="http://www.w3.org/1998/Math/MathML"` + mode + `><semantics>` + whole.element() +
		`<annotation encoding="application/x-tex">` + escape(source) + `</annotation></semantics></math>`
	formula.Plain = strings.Join(strings.FieldsFunc(whole.plain, func(c rune) bool { return c == ' ' }), " ")
	return formula, nil
}

var escaper = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")

func escape(text string) string { return escaper.Replace(text) }
