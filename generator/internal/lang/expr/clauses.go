package expr

import (
	"cmp"
	"context"
	"errors"

	"alcuin/generator/internal/lang/value"
)

// Clauses are the cases of a table or a claim: "n in 0..12, k in 1..n if k != 2".
type Clauses struct{ clauses []clause }

// A Case is one choice of a value for each of the clauses' names.
type Case struct {
	Scope *Scope
	Bound value.Record
}

// ParseClauses reads the clauses of a comprehension. Its error is an *Error.
func ParseClauses(source string) (*Clauses, error) {
	clauses, err := parseWhole(source, func(p *parser) []clause {
		p.accept("for")
		return p.clauses()
	})
	if err != nil {
		return nil, err
	}
	return &Clauses{clauses}, nil
}

// MaxCases bounds the cases of one Clauses, since each is then evaluated by itself.
const MaxCases = 100_000

// Cases reads some clauses and returns every case, with the last name varying fastest. Its error is an *Error.
func Cases(ctx context.Context, source string, s *Scope) ([]Case, error) {
	c, err := ParseClauses(source)
	if err != nil {
		return nil, err
	}
	var cases []Case
	e := NewEvaluator(ctx)
	err = e.each(c.clauses, s, func(inner *Scope) error {
		if len(cases) == MaxCases {
			return errorf(0, "the clauses pass the limit of 100,000 cases")
		}
		bound := boundBy(c.clauses, inner)
		cases = append(cases, Case{inner, bound})
		return placed(0, e.weigh(bound))
	})
	if err != nil {
		return nil, err
	}
	return cases, nil
}

// boundBy lists the names of some clauses, with their values in one case.
func boundBy(clauses []clause, s *Scope) (bound value.Record) {
	for _, c := range clauses {
		for _, name := range c.names {
			bound = append(bound, value.Field{Name: name, Value: s.Value(name)})
		}
	}
	return bound
}

// itemCost is charged for keeping a new value in a list, which bounds the memory in use.
const itemCost = 6

func (n *comprehension) eval(e *Evaluator, s *Scope) (value.Value, error) {
	items, first := value.List{}, failure{}
	defer func() { e.failed = first }()
	err := e.each(n.clauses, s, func(inner *Scope) error {
		e.failed = failure{}
		item, err := e.eval(n.item, inner)
		if holds, isBool := item.(value.Bool); isBool && !bool(holds) && first.in == nil {
			first = e.failed
			first.in, first.scope = n, inner
		}
		if items = append(items, item); err != nil {
			return err
		}
		if len(items) > MaxItems {
			return placed(n.offset(), errTooLong)
		}
		return placed(n.offset(), e.Spend(itemCost))
	})
	if e.reach(n); len(items) > 0 {
		e.reach(n.item)
	}
	return items, err
}

// each visits the scope of every case, even after one that is pending.
func (e *Evaluator) each(clauses []clause, s *Scope, visit func(*Scope) error) error {
	if len(clauses) == 0 {
		return visit(s)
	}
	c := clauses[0]
	if c.names == nil {
		if holds, err := evalAs[value.Bool](e, c.expression, s, "if"); err != nil || !holds {
			return err
		}
		return e.each(clauses[1:], s, visit)
	}
	var pending error
	err := e.eachItem(c.expression, s, func(item value.Value) error {
		inner, err := e.bind(c, item, s)
		if err != nil {
			return err
		}
		if err = e.each(clauses[1:], inner, visit); errors.Is(err, ErrPending) {
			pending = cmp.Or(pending, err)
			return e.Spend(itemCost)
		}
		return err
	})
	return cmp.Or(err, pending)
}

// eachItem goes through a list, or through a range without making its list.
func (e *Evaluator) eachItem(of node, s *Scope, visit func(value.Value) error) error {
	if numbers, ok := of.(*span); ok {
		return numbers.each(e, s, visit)
	}
	v, err := e.eval(of, s)
	if err != nil {
		return err
	}
	items, err := e.items(v, "for")
	err = placed(of.offset(), err)
	for i := 0; i < len(items) && err == nil; i++ {
		err = visit(items[i])
	}
	return err
}

func (e *Evaluator) bind(c clause, item value.Value, s *Scope) (*Scope, error) {
	if err := e.Spend(3 * int64(len(c.names))); err != nil {
		return nil, placed(c.expression.offset(), err)
	}
	if !c.unpacks {
		return s.With(c.names[0], item), nil
	}
	parts, ok := item.(value.List)
	if !ok || len(parts) != len(c.names) {
		return nil, errorf(c.expression.offset(), "each item must be a list of %d, one for each name, but one is %s", len(c.names), Describe(item))
	}
	for i, name := range c.names {
		s = s.With(name, parts[i])
	}
	return s, nil
}
