// Package value holds the results of expressions and computations. Values are
// immutable, and shared freely between goroutines.
package value

import (
	"math/big"
	"math/bits"

	"alcuin/generator/internal/base/lists"
)

// A Value is a Number, Bool, String, Word, List or Record.
type Value interface {
	// String writes the value as an expression would: 5478, 737/1260, "a", [1, 2].
	String() string
	// Kind names the type in a message: "a number", "a list".
	Kind() string
}

// A Number is a rational, or an irrational known to lie near one.
type Number struct {
	Rat *big.Rat
	// Radius is nil for an exact number. Otherwise the true value is within Radius of Rat.
	Radius *big.Rat
	// Places is set for a decimal in a data file, which is shown as it was typed. Arithmetic drops it.
	Places int
}

// Bool is true or false.
type Bool bool

// String is free text.
type String string

// A Word is one of a declared set, such as "draw".
type Word struct {
	Text string
	Set  []string
}

// A List is a sequence of values.
type List []Value

// A Record is a sequence of named values.
type Record []Field

// A Field is a named value: part of a record, or a named argument.
type Field struct {
	Name  string
	Value Value
}

// Int returns n as an exact number.
func Int(n int64) Number {
	// One allocation holds the number and its digits.
	var cell struct {
		rat    big.Rat
		digits [64 / bits.UintSize]big.Word
	}
	cell.rat.Num().SetBits(cell.digits[:0]).SetInt64(n)
	return Number{Rat: &cell.rat}
}

// BigInt returns n as an exact number.
func BigInt(n *big.Int) Number { return Number{Rat: new(big.Rat).SetInt(n)} }

// Exact reports whether the number is known exactly.
func (n Number) Exact() bool { return n.Radius == nil }

// IsInt reports whether the number is exactly an integer.
func (n Number) IsInt() bool { return n.Exact() && n.Rat.IsInt() }

// Int64 returns the number, if it is exactly an integer of that size.
func (n Number) Int64() (int64, bool) {
	if !n.IsInt() || !n.Rat.Num().IsInt64() {
		return 0, false
	}
	return n.Rat.Num().Int64(), true
}

// Bounds returns the least and the greatest that the number can be.
func (n Number) Bounds() (low, high *big.Rat) {
	if n.Exact() {
		return n.Rat, n.Rat
	}
	return new(big.Rat).Sub(n.Rat, n.Radius), new(big.Rat).Add(n.Rat, n.Radius)
}

// Names lists the names of the fields.
func (r Record) Names() []string { return lists.Map(r, func(f Field) string { return f.Name }) }

// Get returns the field of that name.
func (r Record) Get(name string) (Value, bool) {
	for _, field := range r {
		if field.Name == name {
			return field.Value, true
		}
	}
	return nil, false
}

// Kind implements Value.
func (Number) Kind() string { return "a number" }

// Kind implements Value.
func (Bool) Kind() string { return "true or false" }

// Kind implements Value.
func (String) Kind() string { return "text" }

// Kind implements Value.
func (Word) Kind() string { return "a word" }

// Kind implements Value.
func (List) Kind() string { return "a list" }

// Kind implements Value.
func (Record) Kind() string { return "a record" }
