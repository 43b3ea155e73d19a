// Package diagram draws boards and charts as inline SVG.
package diagram

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/base/problem"
	"alcuin/generator/internal/base/words"
	"alcuin/generator/internal/doc"
	"alcuin/generator/internal/lang/expr"
	"alcuin/generator/internal/lang/value"
)

// Limits on one block.
const (
	maxSide   = 64
	maxPoints = 1000
	maxLines  = 2000
	maxBoards = 64
	maxRows   = 2000
	maxSeries = 6
)

// A reader turns a block's fields into a drawing, and remembers whether any was wrong.
type reader struct {
	// env is nil for a sketch, which has no expressions.
	env      doc.Evaluator
	problems *problem.List
	words    *words.Words
	scope    *expr.Scope
	// start places a problem whose own field is empty, and so has no position.
	start  problem.Position
	failed bool
}

func newReader(env doc.Evaluator, body *input.Node) *reader {
	return &reader{env: env, problems: env.Problems(), words: env.Words(), scope: env.Scope(), start: body.Text.Pos}
}

func (r *reader) errorf(at problem.Position, format string, args ...any) {
	r.failed = true
	r.problems.Errorf(cmp.Or(at, r.start), format, args...)
}

// eval returns nil for an absent field or after a problem.
func (r *reader) eval(source input.Text) value.Value {
	if !source.Present() {
		return nil
	}
	v, ok := r.env.Eval(source, r.scope)
	if !ok {
		r.failed = true
		return nil
	}
	return v
}

// list takes what an expression gave, which must be a list of the things named.
func (r *reader) list(v value.Value, at problem.Position, of string) value.List {
	list, ok := v.(value.List)
	if v != nil && !ok {
		r.errorf(at, "this must give a list of %s, but gives %s", of, v.Kind())
	}
	return list
}

// choice returns a field's value, which is "" or one of the choices.
func (r *reader) choice(field input.Text, name string, choices ...string) string {
	if field.Present() && !slices.Contains(choices, field.Value) {
		r.errorf(field.Pos, "%s is one of %s%s", name, strings.Join(choices, ", "), problem.DidYouMean(field.Value, choices))
		return ""
	}
	return field.Value
}

// A word is a run of characters in a field, with a way to find its place.
type word struct {
	text   string
	field  *input.Text
	offset int
}

func (w word) pos() problem.Position { return w.field.At(w.offset) }

// wordsIn splits a field at white space, outside double quotes if quoting.
func wordsIn(field input.Text, quoting bool) []word {
	var found []word
	start, inQuotes := -1, false
	for at, char := range field.Value + " " {
		if char == '"' && quoting {
			inQuotes = !inQuotes
		}
		isGap := unicode.IsSpace(char) && !inQuotes || at == len(field.Value)
		if !isGap && start < 0 {
			start = at
		} else if isGap && start >= 0 {
			found, start = append(found, word{field.Value[start:at], &field, start}), -1
		}
	}
	return found
}

// brief shows a value in a message.
func brief(v value.Value) string { return fmt.Sprintf("%.60s", v.String()) }
