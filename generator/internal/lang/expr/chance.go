package expr

import (
	"errors"
	"fmt"
	"maps"
	"math/big"

	"alcuin/generator/internal/base/lists"
	"alcuin/generator/internal/lang/value"
)

// An Outcome is one entry in the "outcomes" of a game's result.
type Outcome struct {
	Value  value.Value
	Chance value.Number
}

// outcomesOf reads a game's result.
func outcomesOf(v value.Value) ([]Outcome, error) {
	wrong := func() error { return fmt.Errorf("expected a game's result, such as game.G(), not %s", Describe(v)) }
	result, _ := v.(value.Record)
	field, _ := result.Get("outcomes")
	entries, ok := field.(value.List)
	if _, counts := result.Get("steps"); !ok && counts {
		return nil, errors.New("this game's count has no bound, so it has only .mean and .steps; bound the loop to list its outcomes")
	}
	if !ok {
		return nil, wrong()
	}
	outcomes := make([]Outcome, len(entries))
	for i, entry := range entries {
		fields, _ := entry.(value.Record)
		chance, _ := fields.Get("chance")
		outcomes[i].Value, _ = fields.Get("value")
		if outcomes[i].Chance, ok = chance.(value.Number); !ok || outcomes[i].Value == nil {
			return nil, wrong()
		}
	}
	return outcomes, nil
}

// Outcomes lists those of a game's result, or else gives each item of a list an equal chance.
func (e *Evaluator) Outcomes(from value.Value) ([]Outcome, error) {
	if _, isRecord := from.(value.Record); isRecord {
		return outcomesOf(from)
	}
	items, err := e.items(from, "a draw")
	if err != nil {
		return nil, err
	}
	if len(items) == 0 {
		return nil, errors.New("cannot draw from an empty list")
	}
	share := value.Number{Rat: big.NewRat(1, int64(len(items)))}
	return lists.Map(items, func(item value.Value) Outcome { return Outcome{item, share} }), e.Spend(int64(len(items)))
}

// draw visits each of the Outcomes, with its chance.
func (e *Evaluator) draw(from value.Value, visit func(v value.Value, chance value.Number) error) error {
	outcomes, err := e.Outcomes(from)
	for i := 0; i < len(outcomes) && err == nil; i++ {
		err = visit(outcomes[i].Value, outcomes[i].Chance)
	}
	return err
}

// eachDraw is each, where every "for" is a random draw, and every case has its chance.
func (e *Evaluator) eachDraw(clauses []clause, s *Scope, soFar value.Number, visit func(*Scope, value.Number) error) error {
	if len(clauses) == 0 {
		return visit(s, soFar)
	}
	c := clauses[0]
	if c.names == nil {
		return e.each(clauses[:1], s, func(*Scope) error { return e.eachDraw(clauses[1:], s, soFar, visit) })
	}
	from, err := e.eval(c.expression, s)
	if err != nil {
		return err
	}
	outcomes, err := e.Outcomes(from)
	if err != nil {
		return placed(c.expression.offset(), err)
	}
	for _, o := range outcomes {
		chance, err := e.Mul(soFar, o.Chance)
		if err != nil {
			return placed(c.expression.offset(), err)
		}
		inner, err := e.bind(c, o.Value, s)
		if err == nil {
			err = e.eachDraw(clauses[1:], inner, chance, visit)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// average is the mean of a quantity over the draws, given that their conditions hold.
func (e *Evaluator) average(draws *comprehension, s *Scope, quantity func(*Scope) (value.Number, error)) (value.Value, error) {
	total, weight := value.Int(0), value.Int(0)
	err := e.eachDraw(draws.clauses, s, value.Int(1), func(inner *Scope, chance value.Number) error {
		x, err := quantity(inner)
		if err != nil {
			return err
		}
		if total, err = e.AddProduct(total, x, chance); err == nil {
			weight, err = e.Add(weight, chance)
		}
		return placed(draws.offset(), err)
	})
	if err != nil {
		return nil, err
	}
	if weight.Rat.Sign() == 0 {
		return nil, errorf(draws.offset(), "no outcome meets the condition after if")
	}
	total, err = e.Div(total, weight)
	return total, placed(draws.offset(), err)
}

func chance(e *Evaluator, draws *comprehension, s *Scope) (value.Value, error) {
	return e.average(draws, s, func(inner *Scope) (value.Number, error) {
		holds, err := evalAs[value.Bool](e, draws.item, inner, "chance")
		if holds {
			return value.Int(1), err
		}
		return value.Int(0), err
	})
}

func expected(e *Evaluator, draws *comprehension, s *Scope) (value.Value, error) {
	return e.average(draws, s, func(inner *Scope) (value.Number, error) {
		return evalAs[value.Number](e, draws.item, inner, "expected")
	})
}

func expectedOutcome(e *Evaluator, args []value.Value) (value.Value, error) {
	total := value.Int(0)
	err := e.draw(args[0], func(v value.Value, chance value.Number) error {
		x, err := as[value.Number](v)
		if err == nil {
			total, err = e.AddProduct(total, x, chance)
		}
		return err
	})
	return total, err
}

// chances returns the chance of each outcome, by its key.
func (e *Evaluator) chances(of value.Value) (map[string]value.Number, error) {
	chances := map[string]value.Number{}
	err := e.draw(of, func(v value.Value, chance value.Number) error {
		key, err := e.AppendKey(nil, v)
		if earlier, seen := chances[string(key)]; seen && err == nil {
			chance, err = e.Add(earlier, chance)
		}
		chances[string(key)] = chance
		return err
	})
	return chances, err
}

func chanceOfValue(e *Evaluator, args []value.Value) (value.Value, error) {
	total, anyAlike := value.Int(0), false
	var mismatch error
	err := e.draw(args[0], func(v value.Value, chance value.Number) (err error) {
		equal, unlike := e.equal(v, args[1])
		if anyAlike, mismatch = anyAlike || unlike == nil, unlike; equal && unlike == nil {
			total, err = e.Add(total, chance)
			return err
		}
		return e.Spend(1)
	})
	if err == nil && !anyAlike { // a game may give numbers and words, but a kind that it never gives is a slip
		err = mismatch
	}
	return total, err
}

func equivalent(e *Evaluator, args []value.Value) (value.Value, error) {
	first, err := e.chances(args[0])
	if err != nil {
		return nil, err
	}
	second, err := e.chances(args[1])
	return value.Bool(err == nil && maps.EqualFunc(first, second, func(a, b value.Number) bool { return value.Equal(a, b) })), err
}
