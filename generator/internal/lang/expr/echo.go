package expr

import (
	"context"
	"math/big"

	"alcuin/generator/internal/base/lists"
	"alcuin/generator/internal/lang/value"
)

// retyped evaluates an expression as if one number had been typed for another. It gives nil after a fault.
func (e *Evaluator) retyped(x *Expr, s *Scope, typed, other value.Number) value.Value {
	e.remembered, e.terms = nil, nil
	e.retype = func(literal value.Value) value.Value {
		if value.Equal(literal, typed) {
			return other
		}
		return literal
	}
	if v, err := e.Eval(x, s); err == nil {
		return v
	}
	return nil
}

// othersFor gives a near, a smaller and a larger number to try in place of a typed one.
func othersFor(typed value.Number) []value.Number {
	third := new(big.Int).Quo(typed.Rat.Num(), new(big.Int).Mul(typed.Rat.Denom(), big.NewInt(3)))
	plus := func(n int64) value.Number { return value.Number{Rat: new(big.Rat).Add(typed.Rat, big.NewRat(n, 1))} }
	return []value.Number{plus(1), value.BigInt(third), plus(100)}
}

// Echoes reports whether an expression, of form f, only hands back a number that is typed
// in it: when that number is changed, its value v changes to match.
func (r *Reducer) Echoes(x *Expr, f *Form, v value.Value) bool {
	n, isNumber := v.(value.Number)
	if !isNumber || !n.Exact() {
		return false
	}
	typed := value.Number{Rat: new(big.Rat).Abs(n.Rat)}
	if f.computed || !f.holds(func(part *Form) bool { return part.typed != nil && value.Equal(part.typed, typed) }) {
		return false
	}
	return lists.All(othersFor(typed), func(other value.Number) bool {
		got, ok := NewEvaluator(r.evaluator.ctx).retyped(x, r.top.scope, typed, other).(value.Number)
		return ok && value.Equal(value.Number{Rat: new(big.Rat).Abs(got.Rat), Radius: got.Radius}, other)
	})
}

// Spells reports whether an expression, of form f, only spells some plain arithmetic, such as 737/1261. Either they
// differ by idle steps, or it holds that arithmetic, and the two stay equal when any number in that is changed.
func (e *Expr) Spells(plain *Expr, f *Form, s *Scope) bool {
	evaluator, noNames := NewEvaluator(context.Background()), NewScope(nil)
	spelt := evaluator.Reducer(noNames).Form(plain)
	if f.Same(spelt) {
		return true
	}
	if f.computed || spelt.Stated() || !f.holds(spelt.Same) { // a lone number is for Echoes
		return false
	}
	evaluator.skipsHost = true
	tried := false
	for _, typed := range numbersIn(plain.root) {
		for _, other := range append(othersFor(typed), typed) {
			want := evaluator.retyped(plain, noNames, typed, other)
			if want == nil { // the change divides by zero, or the like
				continue
			}
			if tried = true; !value.Equal(want, evaluator.retyped(e, s, typed, other)) {
				return false
			}
		}
	}
	return tried && evaluator.Spend(0) == nil
}

func numbersIn(n node) (numbers []value.Number) {
	if typed, ok := n.(*literal); ok {
		if number, ok := typed.value.(value.Number); ok {
			return []value.Number{number}
		}
	}
	for _, child := range n.children() {
		numbers = append(numbers, numbersIn(child)...)
	}
	return numbers
}
