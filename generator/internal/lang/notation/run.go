package notation

import (
	"fmt"

	"alcuin/generator/internal/lang/expr"
	"alcuin/generator/internal/lang/value"
)

func (c *chain) evaluate(at *step, variables []value.Value) (value.Value, error) {
	scope := c.scope
	for _, slot := range at.reads {
		scope = scope.With(c.names[slot], variables[slot])
	}
	v, err := c.Eval(at.expression, scope)
	if err != nil {
		return nil, locate(c.game.code, at.expressionOffset, err)
	}
	return v, nil
}

// run carries out a step that involves no chance, and returns the one to follow.
func (c *chain) run(at *step, w *walk) (*step, error) {
	if at.kind == forLoop && !at.opensLoop {
		return c.turn(at, w)
	}
	v, err := c.evaluate(at, w.variables)
	switch {
	case err != nil:
		return nil, err
	case at.kind == assignment:
		return at.next, c.store(at, w, v)
	case at.opensLoop:
		return at.next, c.fault(at, c.open(at, w, v))
	}
	holds, ok := v.(value.Bool)
	if !ok {
		return nil, c.fault(at, fmt.Errorf("a condition must be true or false, not %s", expr.Describe(v)))
	}
	if holds {
		return at.next, nil
	}
	return at.orElse, nil
}

func (c *chain) store(at *step, w *walk, v value.Value) error {
	if at.targets[0] == c.counter { // it reads as 0, so v is what was added
		gain, ok := v.(value.Number)
		if !ok {
			return c.fault(at, errNoCount)
		}
		var err error
		w.gain, err = c.Add(w.gain, gain)
		return c.fault(at, err)
	}
	if len(at.targets) == 1 {
		w.variables[at.writes[0]] = v
		return nil
	}
	parts, _ := v.(value.List)
	if len(parts) != len(at.targets) {
		return c.fault(at, fmt.Errorf("%d names need a list of as many items, not %s", len(at.targets), expr.Describe(v)))
	}
	for i, slot := range at.writes {
		w.variables[slot] = parts[i]
	}
	return nil
}

// open starts a for at the first item of its list.
func (c *chain) open(at *step, w *walk, v value.Value) error {
	items, ok := v.(value.List)
	if !ok {
		return fmt.Errorf("for needs a list, not %s", expr.Describe(v))
	}
	key, err := c.AppendKey(nil, items)
	if _, known := c.listByKey[string(key)]; !known {
		c.listByKey[string(key)], c.lists = len(c.lists), append(c.lists, items)
	}
	w.variables[at.loopSlot], w.variables[at.loopSlot+1] = value.Int(int64(c.listByKey[string(key)])), zero
	return err
}

// turn gives a for its next item, or leaves it.
func (c *chain) turn(at *step, w *walk) (*step, error) {
	list, _ := w.variables[at.loopSlot].(value.Number).Int64()
	place, _ := w.variables[at.loopSlot+1].(value.Number).Int64()
	if int(place) == len(c.lists[list]) {
		return at.orElse, nil
	}
	w.variables[at.loopSlot+1] = value.Int(place + 1)
	return at.next, c.store(at, w, c.lists[list][place])
}
