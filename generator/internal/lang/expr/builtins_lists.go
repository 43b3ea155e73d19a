package expr

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"alcuin/generator/internal/base/lists"
	"alcuin/generator/internal/lang/expr/arith"
	"alcuin/generator/internal/lang/value"
)

var errEmpty = errors.New("the list is empty")

func fold(start int64, combine operation) implementation {
	return func(e *Evaluator, args []value.Value) (value.Value, error) {
		total := value.Int(start)
		for _, item := range args[0].(value.List) {
			x, err := as[value.Number](item)
			if err == nil {
				total, err = combine(e.Meter, total, x)
			}
			if err != nil {
				return nil, err
			}
		}
		return total, nil
	}
}

func extreme(direction int) implementation {
	return func(e *Evaluator, args []value.Value) (value.Value, error) {
		items := args[0].(value.List)
		if len(items) == 0 {
			return nil, errEmpty
		}
		best := items[0]
		for _, item := range items[1:] {
			order, err := e.Order(item, best)
			if err != nil {
				return nil, err
			}
			if order == direction {
				best = item
			}
		}
		return best, nil
	}
}

func mean(e *Evaluator, args []value.Value) (value.Value, error) {
	items := args[0].(value.List)
	if len(items) == 0 {
		return nil, errEmpty
	}
	total, err := fold(0, (*arith.Meter).Add)(e, args)
	if err != nil {
		return nil, err
	}
	return e.operate("/", total, value.Int(int64(len(items))))
}

func count(_ *Evaluator, args []value.Value) (value.Value, error) {
	var n int64
	for _, item := range args[0].(value.List) {
		if holds, isBool := item.(value.Bool); !isBool || bool(holds) {
			n++
		}
	}
	return value.Int(n), nil
}

func length(e *Evaluator, args []value.Value) (value.Value, error) {
	items, err := e.items(args[0], "it")
	return value.Int(int64(len(items))), err
}

// quantifier looks for an item that settles the matter: a false one for all, a true one for any.
func quantifier(settling value.Bool) implementation {
	return func(_ *Evaluator, args []value.Value) (value.Value, error) {
		for _, item := range args[0].(value.List) {
			if holds, err := as[value.Bool](item); err != nil || holds == settling {
				return settling, err
			}
		}
		return !settling, nil
	}
}

func sorted(e *Evaluator, args []value.Value) (value.Value, error) {
	items := args[0].(value.List)
	by, byErr := optional(args[1], value.String(""))
	reverse, err := optional(args[2], value.Bool(false))
	if err = cmp.Or(byErr, err, e.reserve(len(items))); err != nil {
		return nil, err
	}
	keys := slices.Clone(items)
	for i := 0; by != "" && i < len(items); i++ {
		if keys[i], err = getField(items[i], string(by)); err != nil {
			return nil, err
		}
	}
	places := ranking(len(items), func(i, j int) (order int) {
		if err = cmp.Or(err, e.Spend(2)); err == nil {
			order, err = e.Order(keys[i], keys[j])
		}
		if reverse {
			order = -order
		}
		return cmp.Or(order, i-j)
	})
	return value.List(lists.Map(places, func(i int) value.Value { return items[i] })), err
}

// ranking sorts the places of a list. The browser's program then needs no sort for each type of item.
func ranking(length int, compare func(i, j int) int) []int {
	places := make([]int, length)
	for i := range places {
		places[i] = i
	}
	slices.SortFunc(places, compare)
	return places
}

func reversed(e *Evaluator, args []value.Value) (value.Value, error) {
	items, err := e.items(args[0], "it")
	if err != nil {
		return nil, err
	}
	items = slices.Clone(items)
	if slices.Reverse(items); !isList(args[0]) {
		return e.join(items, "")
	}
	return items, e.reserve(len(items))
}

func unique(e *Evaluator, args []value.Value) (value.Value, error) {
	items, err := e.items(args[0], "it")
	if err != nil {
		return nil, err
	}
	kept, seen := value.List{}, map[string]bool{}
	for _, item := range items {
		key, err := e.AppendKey(nil, item)
		if err != nil {
			return nil, err
		}
		if !seen[string(key)] {
			kept, seen[string(key)] = append(kept, item), true
		}
	}
	return kept, nil
}

func lookup(e *Evaluator, args []value.Value) (value.Value, error) {
	pairs, err := as[value.List](args[0])
	if err != nil {
		return nil, err
	}
	for _, item := range pairs {
		pair, _ := item.(value.List)
		if len(pair) != 2 {
			return nil, errors.New("expected a list of pairs, such as [[1, 38], [16, 6]]")
		}
		if equal, err := e.equal(pair[0], args[1]); equal || err != nil {
			return pair[1], err
		}
	}
	return args[2], nil
}

func join(e *Evaluator, args []value.Value) (value.Value, error) {
	separator, err := optional(args[1], value.String(""))
	if err != nil {
		return nil, err
	}
	return e.join(args[0].(value.List), string(separator))
}

func text(e *Evaluator, args []value.Value) (value.Value, error) { return e.join(args, "") }

func (e *Evaluator) join(items value.List, separator string) (value.Value, error) {
	if err := e.weigh(items); err != nil {
		return nil, err
	}
	var joined strings.Builder
	for i, item := range items {
		if i > 0 {
			joined.WriteString(separator)
		}
		if joined.WriteString(value.Plain(item)); joined.Len() > MaxItems {
			return nil, errTooLong
		}
	}
	return value.String(joined.String()), e.reserve(joined.Len() + 2*len(items))
}
