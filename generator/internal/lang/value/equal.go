package value

import (
	"slices"

	"alcuin/generator/internal/base/lists"
)

// Equal reports whether two values are the same. A Word equals a String of the
// same text, the order of a record's fields does not count, and inexact numbers
// are equal when nothing that they hold tells them apart.
func Equal(a, b Value) bool {
	switch a := a.(type) {
	case Number:
		b, ok := b.(Number)
		return ok && overlap(a, b)
	case List:
		b, ok := b.(List)
		return ok && slices.EqualFunc(a, b, Equal)
	case Record:
		b, ok := b.(Record)
		return ok && len(a) == len(b) && lists.All(a, func(field Field) bool {
			other, found := b.Get(field.Name)
			return found && Equal(field.Value, other)
		})
	case Bool:
		b, ok := b.(Bool)
		return ok && a == b
	}
	first, firstIsText := Text(a)
	second, secondIsText := Text(b)
	return firstIsText && secondIsText && first == second
}

func overlap(a, b Number) bool {
	if a.Exact() && b.Exact() {
		return a.Rat.Num().Cmp(b.Rat.Num()) == 0 && (a.Rat.IsInt() && b.Rat.IsInt() || a.Rat.Denom().Cmp(b.Rat.Denom()) == 0)
	}
	aLow, aHigh := a.Bounds()
	bLow, bHigh := b.Bounds()
	return aLow.Cmp(bHigh) <= 0 && bLow.Cmp(aHigh) <= 0
}

// Text returns the text of a String or a Word.
func Text(v Value) (string, bool) {
	switch v := v.(type) {
	case String:
		return string(v), true
	case Word:
		return v.Text, true
	}
	return "", false
}
