package expr

import (
	"cmp"
	"fmt"
	"strings"

	"alcuin/generator/internal/base/problem"
	"alcuin/generator/internal/lang/value"
)

func (n *field) eval(e *Evaluator, s *Scope) (value.Value, error) {
	if owner, ok := n.of.(*name); ok && s.find(owner.text) == nil && owner.text != "pi" {
		advice := cmp.Or(problem.DidYouMean(owner.text, s.names(false)), fmt.Sprintf("; a function is called with brackets: %s.%s()", owner.text, n.name))
		return nil, errorf(owner.offset(), "unknown name %q%s", owner.text, advice)
	}
	v, err := e.eval(n.of, s)
	if err != nil {
		return nil, err
	}
	v, err = getField(v, n.name)
	return v, placed(n.offset(), err)
}

func getField(v value.Value, name string) (value.Value, error) {
	switch v := v.(type) {
	case value.Record:
		if found, ok := v.Get(name); ok {
			return found, nil
		}
		advice := cmp.Or(problem.DidYouMean(name, v.Names()), "; its fields are "+strings.Join(v.Names(), ", "))
		if _, err := outcomesOf(v); err == nil && name == "mean" {
			advice = "; a game has a mean only if all its outcomes are numbers"
		}
		return nil, fmt.Errorf("the record has no field %q%s", name, advice)
	case value.List:
		return nil, fmt.Errorf("a list has no field %q; for that of each item, write [x.%[1]s for x in …]", name)
	}
	return nil, fmt.Errorf("%s has no field %q: only a record has fields", Describe(v), name)
}

func (n *index) eval(e *Evaluator, s *Scope) (value.Value, error) {
	whole, err := e.eval(n.of, s)
	if err != nil {
		return nil, err
	}
	if _, isRecord := whole.(value.Record); isRecord {
		name, err := evalAs[value.String](e, n.position, s, "a record's […]")
		if err != nil {
			return nil, err
		}
		v, err := getField(whole, string(name))
		return v, placed(n.offset(), err)
	}
	items, err := e.items(whole, "[…]")
	if err != nil {
		return nil, placed(n.offset(), err)
	}
	part, isSlice := n.position.(*span)
	if !isSlice {
		at, err := e.position(n.position, s, len(items), 1, len(items))
		if err != nil {
			return nil, err
		}
		return items[at-1], nil
	}
	from, err := e.position(part.from, s, len(items), 1, len(items)+1)
	if err != nil {
		return nil, err
	}
	to, err := e.position(part.to, s, len(items), 0, len(items))
	if err != nil {
		return nil, err
	}
	if items = items[from-1 : max(from-1, to)]; isList(whole) {
		return items, nil
	}
	v, err := e.join(items, "")
	return v, placed(n.offset(), err)
}

func isList(v value.Value) bool {
	_, ok := v.(value.List)
	return ok
}

// position evaluates a place in a list, which counts from the end if it is negative.
func (e *Evaluator) position(n node, s *Scope, length, least, most int) (int, error) {
	number, err := evalAs[value.Number](e, n, s, "[…]")
	if err != nil {
		return 0, err
	}
	at, ok := number.Int64()
	if at < 0 {
		at += int64(length) + 1
	}
	if !ok || at < int64(least) || at > int64(most) {
		return 0, errorf(n.offset(), "there is no item %s in a list of %d; items count from 1", Describe(number), length)
	}
	return int(at), nil
}

// items returns the items of a list, or the characters of a text.
func (e *Evaluator) items(v value.Value, user string) (value.List, error) {
	if items, ok := v.(value.List); ok {
		return items, nil
	}
	text, ok := value.Text(v)
	if !ok {
		advice := ""
		if _, err := outcomesOf(v); err == nil {
			advice = "; a game's list is its .outcomes"
		}
		return nil, fmt.Errorf("%s needs a list, not %s%s", user, Describe(v), advice)
	}
	var characters value.List
	for _, r := range text {
		characters = append(characters, value.String(r))
	}
	return characters, e.Spend(2 * int64(len(characters)))
}
