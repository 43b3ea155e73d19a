package notation

import (
	"cmp"
	"slices"

	"alcuin/generator/internal/base/lists"
	"alcuin/generator/internal/lang/value"
)

// result solves the chain. An outcome is visited at most once, so its expected visits are its chance.
func (c *chain) result() (value.Value, error) {
	sets, setOf := c.components()
	if err := c.findEndless(sets, setOf); err != nil {
		return nil, err
	}
	visits := slices.Repeat([]value.Number{zero}, len(c.states))
	visits[0] = one
	for _, set := range sets {
		if err := c.flowThrough(set, setOf, visits); err != nil {
			return nil, c.tooHard(set, err)
		}
	}
	result, err := c.summarise(visits)
	if err != nil {
		return nil, c.tooHard(sets[0], err)
	}
	return result, nil
}

// flowThrough turns a set's inflows into its visits, and passes on what leaves it.
func (c *chain) flowThrough(set, setOf []int, visits []value.Number) (err error) {
	if c.isCycle(set) {
		if err := c.solveCycle(set, visits); err != nil {
			return err
		}
	}
	for _, from := range set {
		for _, m := range c.states[from].moves {
			if setOf[m.to] != setOf[from] && err == nil {
				visits[m.to], err = c.AddProduct(visits[m.to], visits[from], m.chance)
			}
		}
	}
	return err
}

func (c *chain) isCycle(set []int) bool {
	return len(set) > 1 || slices.ContainsFunc(c.states[set[0]].moves, func(m move) bool { return m.to == set[0] })
}

func (c *chain) solveCycle(set []int, visits []value.Number) error {
	placeOf, inflows := map[int]int{}, make([]value.Number, len(set))
	for place, member := range set {
		placeOf[member], inflows[place] = place, visits[member]
	}
	equations := newSystem(c.Meter, inflows)
	for from, member := range set {
		for _, m := range c.states[member].moves {
			if to, inside := placeOf[m.to]; inside {
				if err := equations.addTerm(from, to, m.chance, one); err != nil {
					return err
				}
			}
		}
	}
	solved, err := equations.solve()
	for place := range solved {
		visits[set[place]] = solved[place]
	}
	return err
}

func (c *chain) summarise(visits []value.Number) (result value.Record, err error) {
	accumulate := func(total *value.Number, a, b value.Number) {
		if err == nil && b.Rat.Sign() != 0 {
			*total, err = c.AddProduct(*total, a, b)
		}
	}
	var ends []int
	mean, steps, numeric := zero, zero, true
	for i, s := range c.states {
		gain := zero
		for _, m := range s.moves {
			accumulate(&gain, m.chance, m.gain)
		}
		accumulate(&mean, visits[i], gain)
		if s.entersBody {
			accumulate(&steps, visits[i], one)
		}
		if x, ok := s.outcome.(value.Number); ok {
			accumulate(&mean, visits[i], x)
		} else if s.outcome != nil {
			numeric = false
		}
		if s.outcome != nil {
			ends = append(ends, i)
		}
	}
	if c.counter == "" {
		result = append(result, value.Field{Name: "outcomes", Value: c.outcomes(ends, visits)})
	}
	if numeric {
		result = append(result, value.Field{Name: "mean", Value: mean})
	}
	return append(result, value.Field{Name: "steps", Value: steps}), cmp.Or(err, c.Spend(0))
}

// outcomes sorts by value. Values of different kinds have no order, so they go by kind.
func (c *chain) outcomes(ends []int, visits []value.Number) value.List {
	slices.SortFunc(ends, func(i, j int) int {
		a, b := c.states[i].outcome, c.states[j].outcome
		if order, err := c.Order(a, b); err == nil {
			return order
		}
		return cmp.Or(cmp.Compare(a.Kind(), b.Kind()), i-j)
	})
	return lists.Map(ends, func(end int) value.Value {
		return value.Record{{Name: "value", Value: c.states[end].outcome}, {Name: "chance", Value: visits[end]}}
	})
}
