package notation

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"alcuin/generator/internal/lang/expr"
	"alcuin/generator/internal/lang/expr/arith"
	"alcuin/generator/internal/lang/value"
)

// findEndless reports a set of states that play can enter and never leave.
func (c *chain) findEndless(sets [][]int, setOf []int) error {
	for _, set := range sets {
		leaves := slices.ContainsFunc(set, func(from int) bool {
			return slices.ContainsFunc(c.states[from].moves, func(m move) bool { return setOf[m.to] != setOf[from] })
		})
		if leaves || c.states[set[0]].outcome != nil {
			continue
		}
		head := c.outermostLoop(set)
		var values []string
		for slot, v := range head.variables {
			if v != nil && c.names[slot] != "" {
				values = append(values, c.names[slot]+" is "+expr.Describe(v))
			}
		}
		if values == nil {
			return c.fault(head.at, errors.New("this loop may never end: nothing in it leads out"))
		}
		return c.fault(head.at, fmt.Errorf("this loop may never end: once %s, nothing leads out of it", strings.Join(values, " and ")))
	}
	return nil
}

// outermostLoop returns a state at the first while in a set, or nil if there is none. Every cycle has one.
func (c *chain) outermostLoop(set []int) (head *state) {
	for _, member := range set {
		if s := c.states[member]; s.at != nil && s.at.kind == whileLoop && (head == nil || s.at.offset < head.at.offset) {
			head = s
		}
	}
	return head
}

// tooHard places an error from solving a set of states.
func (c *chain) tooHard(set []int, err error) error {
	if errors.Is(err, arith.ErrTooMuchWork) {
		err = fmt.Errorf("the game has too many states (%d) to solve exactly: %w", len(c.states), err)
	}
	if head := c.outermostLoop(set); head != nil {
		return c.fault(head.at, err)
	}
	return &Error{c.game.Pos, err}
}

// explainSize moves the fault of a game that is too large to its loop, and names the likely cause.
func (c *chain) explainSize(fault error) error {
	const manyStates = 1000
	if !errors.Is(fault, errTooManyStates) && (!errors.Is(fault, arith.ErrTooMuchWork) || len(c.states) < manyStates) {
		return fault
	}
	advice := ""
	if name := c.mostVaried(); name != "" {
		advice = "; " + name + " takes the most values"
	}
	placed, _ := errors.AsType[*Error](fault)
	at := placed.Pos
	for _, s := range slices.Backward(c.states[max(1, len(c.states)-manyStates):]) {
		if s.at.loop != nil {
			at = c.game.code.At(s.at.loop.offset)
			advice += "; the loop may never end, or if it only counts its turns, drop the count and use the game's .steps"
			break
		}
	}
	if errors.Is(fault, errTooManyStates) {
		return &Error{at, fmt.Errorf("too many states: %w%s", errTooManyStates, advice)}
	}
	return &Error{at, fmt.Errorf("too many states: the game passes the limit of 30,000,000 steps of work%s", advice)}
}

// mostVaried returns the variable with the most values, among those that are quick to tell apart.
func (c *chain) mostVaried() (name string) {
	const sample = 20_000
	most := 1
	for slot, candidate := range c.names {
		seen := map[int]bool{}
		for _, s := range c.states[1:min(len(c.states), sample)] {
			switch v := s.variables[slot].(type) {
			case value.Number:
				if n, ok := v.Int64(); ok {
					seen[int(n)] = true
				} else {
					seen[v.Rat.Num().BitLen()+v.Rat.Denom().BitLen()] = true
				}
			case value.List:
				seen[len(v)] = true
			}
		}
		if len(seen) > most && candidate != "" {
			name, most = candidate, len(seen)
		}
	}
	return name
}
