// Package recipe says how to compute a book's figures again. The site holds
// recipes as JSON, and package rerun follows them. No result is among them.
package recipe

import (
	"strings"
	"unicode"

	"alcuin/generator/internal/lang/figure"
)

// A Book is what any expression may use.
type Book struct {
	Numbers figure.Style `json:"numbers,omitempty"`
	Names   []Definition `json:"names,omitempty"`
	// Pages holds each page's own names, by its path.
	Pages  map[string][]Definition `json:"pages,omitempty"`
	Games  map[string]Game         `json:"games,omitempty"`
	Claims map[string]Task         `json:"claims,omitempty"`
	// Costs holds what each deep call took, by the call's text.
	Costs map[string]Cost `json:"costs,omitempty"`
}

// A Definition gives a name an expression.
type Definition struct {
	Name string `json:"name"`
	Is   string `json:"is,omitempty"`
}

// A Game is a procedure in game notation, which sees the names of its page.
type Game struct {
	Page       string       `json:"page"`
	Parameters []Definition `json:"parameters,omitempty"`
	Code       string       `json:"code"`
}

// A Cost is the CPU time and peak memory of a recorded run, outside a browser.
type Cost struct {
	Seconds float64 `json:"seconds"`
	MiB     int     `json:"mib"`
}

// A Place names a piece of a page that shows a figure.
type Place string

// The places. Those of a claim's readings are "gives.0", "gives.1" and so on.
const (
	Figure   Place = "figure"
	Wording  Place = "wording"
	Printed  Place = "printed"
	Correct  Place = "correct"
	Computed Place = "computed"
)

// A Task is the work behind one button: some checks, or a table.
type Task struct {
	Page   string  `json:"page,omitempty"`
	Checks []Check `json:"checks,omitempty"`
	Table  *Table  `json:"table,omitempty"`
	// Cited is the printed figure of a claim that nothing computes.
	Cited string `json:"cited,omitempty"`
	// Place is where a span stands, if the task is a span's.
	Place Place `json:"place,omitempty"`
	// Seals holds the places that the tests cannot pin down to the last digit.
	Seals map[Place]Seal `json:"seals,omitempty"`
	// Cost is set if it makes deep calls. Command does the same work outside a browser.
	Cost    *Cost  `json:"cost,omitempty"`
	Command string `json:"command,omitempty"`
}

// A Check is some methods that must give one value, and what that must then agree with.
type Check struct {
	Methods []string `json:"methods"`
	// Statement is set if the methods are conditions, which are tried for each case of For.
	Statement bool   `json:"statement,omitempty"`
	For       string `json:"for,omitempty"`
	Tests     []Test `json:"tests"`
}

// A Test compares a value with a figure.
type Test struct {
	// Place is where the page shows the figure. Typed stands in if it is not on that page.
	Place Place       `json:"place,omitempty"`
	Typed string      `json:"typed,omitempty"`
	Rule  figure.Rule `json:"rule,omitzero"`
	// Differs is set if the book says that the two do not agree.
	Differs bool `json:"differs,omitempty"`
	// Format is set for a figure that the build filled in, and Side for one in a formula.
	Format *figure.Format `json:"format,omitempty"`
	Side   *figure.Side   `json:"side,omitempty"`
}

// A Table has a row for each case of Rows, or just one if that is "".
type Table struct {
	Rows       string   `json:"rows,omitempty"`
	Columns    []Column `json:"columns"`
	Transposed bool     `json:"transposed,omitempty"`
}

// A Column is repeated for each case of For.
type Column struct {
	Is     string        `json:"is"`
	For    string        `json:"for,omitempty"`
	HeadIs string        `json:"headIs,omitempty"`
	Format figure.Format `json:"format,omitzero"`
}

// A Seal tells whether wording, a formula or a bound still reads as it did when
// it was checked. It can only ever make a figure disagree.
type Seal struct {
	Marks string `json:"marks"`
	// Digits is set if only they count, since a formula's letters have no one spelling.
	Digits bool `json:"digits,omitempty"`
}

// NewSeal seals a plain text.
func NewSeal(text string, hasFormula bool) Seal {
	return Seal{Digits: hasFormula, Marks: strings.Map(func(r rune) rune {
		if unicode.IsDigit(r) || !hasFormula && unicode.IsLetter(r) {
			return r
		}
		return -1
	}, text)}
}

// Fits reports whether a text is the one sealed.
func (s Seal) Fits(text string) bool { return s == NewSeal(text, s.Digits) }
