package expr

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"alcuin/generator/internal/base/problem"
	"alcuin/generator/internal/lang/expr/arith"
	"alcuin/generator/internal/lang/value"
)

// An Evaluator evaluates expressions under one limit on work, and remembers the
// values of definitions meanwhile. It serves one goroutine.
type Evaluator struct {
	*arith.Meter
	ctx         context.Context
	builtins    map[string]*builtin // held here because they evaluate expressions in turn
	remembered  map[*definition]value.Value
	definitions []*definition // now being evaluated, one within another
	terms       map[instance]value.Value
	depth       int
	failed      failure

	// These serve to examine a check: see watch.go and echo.go.
	reached map[node]bool
	see     func(Part)
	retype  func(literal value.Value) value.Value
	// skipsHost makes a fault of any call to the host.
	skipsHost bool
}

// NewEvaluator returns an evaluator that has done no work.
func NewEvaluator(ctx context.Context) *Evaluator {
	return &Evaluator{Meter: arith.NewMeter(ctx), ctx: ctx, builtins: builtinNamed}
}

// Eval returns an expression's value. Its error is an *Error.
func (e *Evaluator) Eval(x *Expr, s *Scope) (value.Value, error) {
	e.failed = failure{}
	return e.eval(x.root, s)
}

func (e *Evaluator) eval(n node, s *Scope) (value.Value, error) {
	if err := e.Spend(1); err != nil {
		return nil, placed(n.offset(), err)
	}
	if e.depth >= MaxSource {
		return nil, errorf(n.offset(), "the expression passes the limit of 100,000 operations, one within another; a recurrence either goes too deep, so ask for its terms in rising order, or never reaches a first term")
	}
	e.depth++
	v, err := n.eval(e, s)
	e.depth--
	if e.see != nil && err == nil {
		e.showPart(n, s, v)
	}
	return v, err
}

// evalAs evaluates a node that must give a certain type.
func evalAs[T value.Value](e *Evaluator, n node, s *Scope, user string) (T, error) {
	v, err := e.eval(n, s)
	typed, ok := v.(T)
	if err == nil && !ok {
		err = errorf(n.offset(), "%s needs %s, not %s", user, typed.Kind(), Describe(v))
	}
	return typed, err
}

func (e *Evaluator) evalAll(nodes []node, s *Scope) (value.List, error) {
	values := make(value.List, len(nodes))
	for i, n := range nodes {
		var err error
		if values[i], err = e.eval(n, s); err != nil {
			return nil, e.pressOn(err, s, nodes[i+1:]...)
		}
	}
	return values, nil
}

// pressOn returns an error, but if that is only ErrPending it first evaluates the nodes that were to follow.
func (e *Evaluator) pressOn(err error, s *Scope, rest ...node) error {
	if errors.Is(err, ErrPending) {
		for _, n := range rest {
			if _, later := e.eval(n, s); later != nil && !errors.Is(later, ErrPending) {
				return later
			}
		}
	}
	return err
}

func (n *literal) eval(e *Evaluator, _ *Scope) (value.Value, error) {
	if e.retype != nil {
		return e.retype(n.value), nil
	}
	return n.value, nil
}

func (n *group) eval(e *Evaluator, s *Scope) (value.Value, error) { return e.eval(n.inner, s) }
func (n *list) eval(e *Evaluator, s *Scope) (value.Value, error)  { return e.evalAll(n.items, s) }

func (n *numeral) eval(e *Evaluator, _ *Scope) (value.Value, error) {
	number, err := e.Pow(value.Int(10), value.Int(n.exponent))
	if err == nil {
		number, err = e.Mul(n.units, number)
	}
	return number, placed(n.offset(), err)
}

func (n *record) eval(e *Evaluator, s *Scope) (value.Value, error) { return n.fields(e, s) }

func (n *record) fields(e *Evaluator, s *Scope) (value.Record, error) {
	values, err := e.evalAll(n.values, s)
	var fields value.Record
	for i, v := range values {
		fields = append(fields, value.Field{Name: n.names[i], Value: v})
	}
	return fields, err
}

func (n *name) eval(e *Evaluator, s *Scope) (value.Value, error) {
	found := s.find(n.text)
	switch {
	case found == nil && (n.text == "pi" || n.text == "π"):
		return arith.Pi(), nil
	case found == nil && e.builtins[n.text] != nil, found != nil && found.isFunction():
		return nil, errorf(n.offset(), "%s is a function; call it as %[1]s(…)", n.text)
	case found == nil:
		advice := cmp.Or(problem.DidYouMean(n.text, append(s.names(false), "pi", "true", "false")), "; if it is text, put it in quotes")
		return nil, errorf(n.offset(), "unknown name %q%s", n.text, advice)
	case found.definition == nil && found.value == nil:
		return nil, errorf(n.offset(), "%s is read before it is given a value", n.text)
	case found.definition == nil:
		return found.value, nil
	}
	if v, ok := e.remembered[found.definition]; ok {
		return v, nil
	}
	v, err := e.expand(found, found.parent)
	if err != nil {
		return nil, placed(n.offset(), err)
	}
	if e.remembered == nil {
		e.remembered = map[*definition]value.Value{}
	}
	e.remembered[found.definition] = v
	return v, nil
}

// expand evaluates the body of a definition. Its error has no offset.
func (e *Evaluator) expand(defined, s *Scope) (value.Value, error) {
	if len(e.definitions) >= MaxNesting {
		return nil, fmt.Errorf("this passes the limit of %d definitions, one within another", MaxNesting)
	}
	e.definitions = append(e.definitions, defined.definition)
	v, err := e.eval(defined.definition.body.root, s)
	e.definitions = e.definitions[:len(e.definitions)-1]
	if inner, ok := errors.AsType[*Error](err); ok {
		if err = inner.Err; len(e.definitions) == 0 {
			err = fmt.Errorf("in %s: %w", defined.name, err)
		}
	}
	return v, err
}

func (n *conditional) eval(e *Evaluator, s *Scope) (value.Value, error) {
	holds, err := evalAs[value.Bool](e, n.condition, s, "if")
	if err != nil {
		return nil, err
	}
	branch := n.otherwise
	if holds {
		branch = n.then
	}
	e.reach(branch)
	return e.eval(branch, s)
}

// Describe names a value briefly, for a message.
func Describe(v value.Value) string {
	const longest = 40
	switch v := v.(type) {
	case value.Number:
		if !v.Exact() {
			return "an inexact number"
		}
		if v.Rat.Num().BitLen()+v.Rat.Denom().BitLen() > 3*longest {
			return "a long number"
		}
		return v.String()
	case value.Bool:
		return v.String()
	case value.String, value.Word:
		if len(value.Plain(v)) <= longest {
			return v.String()
		}
	}
	return v.Kind()
}

// weigh charges for writing a value out. Lists share their items, so a value
// can be far longer in print than it was to make.
func (e *Evaluator) weigh(v value.Value) error {
	switch v := v.(type) {
	case value.Number:
		return e.Spend(arith.PrintCost(v))
	case value.List:
		for _, item := range v {
			if err := e.weigh(item); err != nil {
				return err
			}
		}
	case value.Record:
		for _, field := range v {
			if err := e.weigh(field.Value); err != nil {
				return err
			}
		}
	case value.String:
		return e.Spend(1 + int64(len(v))/4)
	}
	return e.Spend(1)
}
