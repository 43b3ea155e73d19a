package expr

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"alcuin/generator/internal/lang/value"
)

func (n *comparison) eval(e *Evaluator, s *Scope) (value.Value, error) {
	left, err := e.eval(n.operands[0], s)
	if err != nil {
		return nil, e.pressOn(err, s, n.operands[1])
	}
	for i, operator := range n.operators {
		if within, ok := n.operands[i+1].(*span); ok && strings.HasSuffix(operator.text, "in") && i == len(n.operators)-1 {
			found, err := within.contains(e, s, left)
			return value.Bool(found == (operator.text == "in")), err
		}
		right, err := e.eval(n.operands[i+1], s)
		if err != nil {
			return nil, err
		}
		if e.see != nil {
			e.showSides(n, i, s, left, right)
		}
		if holds, err := e.relates(operator.text, left, right); err != nil || !holds {
			e.failed = failure{left: left, right: right, relation: operator.text}
			return value.Bool(false), placed(operator.offset, err)
		}
		left = right
	}
	e.failed = failure{}
	return value.Bool(true), nil
}

func (e *Evaluator) relates(operator string, left, right value.Value) (bool, error) {
	switch operator {
	case "==", "!=":
		equal, err := e.equal(left, right)
		return equal == (operator == "=="), err
	case "in", "not in":
		found, err := e.contains(right, left)
		return found == (operator == "in"), err
	}
	if _, isWord := left.(value.Word); isWord {
		return false, fmt.Errorf("%s is a word, and words have no order", Describe(left))
	}
	order, err := e.Order(left, right)
	return order < 0 && operator[0] == '<' || order > 0 && operator[0] == '>' || order == 0 && len(operator) == 2, err
}

func (e *Evaluator) contains(whole, part value.Value) (bool, error) {
	if items, ok := whole.(value.List); ok {
		for _, item := range items {
			if equal, err := e.equal(part, item); equal || err != nil {
				return equal, err
			}
		}
		return false, nil
	}
	text, wholeIsText := value.Text(whole)
	piece, partIsText := value.Text(part)
	if !wholeIsText || !partIsText {
		return false, fmt.Errorf("cannot look for %s in %s", Describe(part), Describe(whole))
	}
	return strings.Contains(text, piece), e.Spend(int64(len(text)) / 8)
}

// equal refuses a comparison that could never hold, since that is a slip.
func (e *Evaluator) equal(a, b value.Value) (bool, error) {
	if err := cmp.Or(checkWord(a, b), checkWord(b, a), e.Spend(1)); err != nil {
		return false, err
	}
	switch a := a.(type) {
	case value.List:
		if b, ok := b.(value.List); ok {
			for i := 0; len(a) == len(b) && i < len(a); i++ {
				if equal, err := e.equal(a[i], b[i]); !equal || err != nil {
					return false, err
				}
			}
			return len(a) == len(b), nil
		}
	case value.Record:
		if b, ok := b.(value.Record); ok {
			return e.equalRecords(a, b)
		}
	}
	order, err := e.Order(a, b)
	return order == 0, err
}

func (e *Evaluator) equalRecords(a, b value.Record) (bool, error) {
	if !slices.Equal(slices.Sorted(slices.Values(a.Names())), slices.Sorted(slices.Values(b.Names()))) {
		return false, fmt.Errorf("cannot compare a record of %s with one of %s", strings.Join(a.Names(), ", "), strings.Join(b.Names(), ", "))
	}
	for _, field := range a {
		other, _ := b.Get(field.Name)
		if equal, err := e.equal(field.Value, other); !equal || err != nil {
			return false, err
		}
	}
	return true, e.Spend(4 * int64(len(a)))
}

func checkWord(a, b value.Value) error {
	word, isWord := a.(value.Word)
	text, isString := b.(value.String)
	if isWord && isString && word.Set != nil && !slices.Contains(word.Set, string(text)) {
		return fmt.Errorf("%s is not a word that this result can be: it is one of %s", Describe(text), strings.Join(word.Set, ", "))
	}
	return nil
}

// Order compares two values of one kind: numbers by size, texts by their
// characters, and lists and records item by item.
func (e *Evaluator) Order(a, b value.Value) (int, error) {
	switch a := a.(type) {
	case value.Number:
		if b, ok := b.(value.Number); ok {
			return e.Compare(a, b)
		}
	case value.Bool:
		if b, ok := b.(value.Bool); ok {
			return strings.Compare(a.String(), b.String()), e.Spend(1)
		}
	case value.List:
		if b, ok := b.(value.List); ok {
			for i := range min(len(a), len(b)) {
				if order, err := e.Order(a[i], b[i]); order != 0 || err != nil {
					return order, err
				}
			}
			return cmp.Compare(len(a), len(b)), e.Spend(1)
		}
	case value.Record:
		if b, ok := b.(value.Record); ok && len(a) == len(b) {
			return e.orderRecords(a, b)
		}
	default:
		if second, ok := value.Text(b); ok {
			return strings.Compare(value.Plain(a), second), e.Spend(1 + int64(len(second))/256)
		}
	}
	return 0, fmt.Errorf("cannot compare %s with %s", Describe(a), Describe(b))
}

func (e *Evaluator) orderRecords(a, b value.Record) (int, error) {
	for _, field := range a {
		other, err := getField(b, field.Name)
		if err != nil {
			return 0, err
		}
		if order, err := e.Order(field.Value, other); order != 0 || err != nil {
			return order, err
		}
	}
	return 0, e.Spend(1)
}
