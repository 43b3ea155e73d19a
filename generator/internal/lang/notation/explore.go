package notation

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"alcuin/generator/internal/lang/expr"
	"alcuin/generator/internal/lang/value"
)

// A state is the game just before a draw or a turn of a loop, or else an outcome.
type state struct {
	at        *step
	variables []value.Value
	outcome   value.Value
	moves     []move
	// entersBody is true at a while whose condition holds.
	entersBody bool
}

// A move leads to another state, and adds gain to the counter on the way.
type move struct {
	to           int
	chance, gain value.Number
}

// A chain is every state that a game can reach. State 0 is the start.
type chain struct {
	*expr.Evaluator
	*program
	game    *Game
	scope   *expr.Scope
	counter string
	states  []*state
	byKey   map[string]int
	key     []byte
	// lists holds each list that a for goes through, so that a state needs only its number.
	lists     []value.List
	listByKey map[string]int
}

// A walk is a run of steps with no chance in it.
type walk struct {
	variables []value.Value
	gain      value.Number
}

var (
	zero, one = value.Int(0), value.Int(1)

	errNoCount       = errors.New("the counter is not a number")
	errTooManyStates = errors.New("the game passes the limit of 200,000 states")
)

func explore(g *Game, e *expr.Evaluator, scope *expr.Scope, counter string) (*chain, error) {
	c := &chain{Evaluator: e, program: compile(g.body, counter), game: g, scope: scope, counter: counter,
		states: []*state{{}}, byKey: map[string]int{}, listByKey: map[string]int{}}
	w := &walk{make([]value.Value, len(c.names)), zero}
	for _, p := range g.parameters {
		if slot := slices.Index(c.names, p.name); slot >= 0 {
			w.variables[slot] = scope.Value(p.name)
		}
	}
	if counter != "" {
		c.scope = scope.With(counter, zero)
	}
	err := c.walk(c.states[0], c.start, w, one)
	for i := 1; i < len(c.states) && err == nil; i++ {
		if s := c.states[i]; s.outcome == nil {
			err = c.expand(s)
		}
	}
	if err != nil {
		return nil, c.explainSize(err)
	}
	return c, nil
}

func (c *chain) fault(at *step, err error) error {
	if err == nil {
		return nil
	}
	return locate(c.game.code, at.offset, err)
}

// expand finds the moves from a state.
func (c *chain) expand(s *state) error {
	begin := func() *walk { return &walk{slices.Clone(s.variables), zero} }
	at := s.at
	if at.kind == whileLoop || at.kind == forLoop {
		w := begin()
		next, err := c.run(at, w)
		if err != nil {
			return err
		}
		s.entersBody = at.kind == whileLoop && next == at.next
		return c.walk(s, next, w, one)
	}
	from, err := c.evaluate(at, s.variables)
	if err != nil {
		return err
	}
	if _, isGame := from.(value.Record); isGame != (at.kind == gameDraw) {
		return c.fault(at, fmt.Errorf("uniform takes a list, and draw takes a game such as game.G(); this is %s", expr.Describe(from)))
	}
	outcomes, err := c.Outcomes(from)
	if err != nil {
		return c.fault(at, err)
	}
	for _, o := range outcomes {
		w := begin()
		if err = c.store(at, w, o.Value); err == nil && o.Chance.Rat.Sign() != 0 {
			err = c.walk(s, at.next, w, o.Chance)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// walk runs steps as far as the next state, and records the move to it.
func (c *chain) walk(from *state, at *step, w *walk, chance value.Number) (err error) {
	for at != nil && (at.kind == assignment || at.kind == ifStatement || at.opensLoop) {
		if at, err = c.run(at, w); err != nil {
			return err
		}
	}
	if at == nil {
		last := c.game.body[len(c.game.body)-1]
		return locate(c.game.code, last.offset, errors.New("the game can pass this statement and end with no return"))
	}
	reached := state{at: at, variables: w.variables}
	if at.kind == returnStatement {
		if reached.outcome, err = c.evaluate(at, w.variables); err != nil {
			return err
		}
	}
	to, err := c.number(reached)
	from.moves = append(from.moves, move{to, chance, w.gain})
	return c.fault(at, err)
}

// number returns a state's place in the chain, and adds it if it is new.
func (c *chain) number(s state) (n int, err error) {
	const moveCost = 8
	if s.outcome != nil {
		c.key, err = c.AppendKey(append(c.key[:0], '='), s.outcome)
	} else {
		c.key = strconv.AppendInt(c.key[:0], int64(s.at.number), 10)
		for slot := 0; slot < len(s.variables) && err == nil; slot++ {
			if !s.at.live[slot] {
				s.variables[slot] = nil
			} else if c.key = append(c.key, ' '); s.variables[slot] != nil {
				c.key, err = c.AppendKey(c.key, s.variables[slot])
			}
		}
	}
	if err != nil {
		return 0, err
	}
	n, known := c.byKey[string(c.key)]
	if !known {
		if n = len(c.states); n > MaxStates {
			return 0, errTooManyStates
		}
		c.byKey[string(c.key)], c.states = n, append(c.states, new(s))
	}
	return n, c.Spend(moveCost + int64(len(s.variables))/2)
}
