package expr

import (
	"slices"

	"alcuin/generator/internal/base/lists"
	"alcuin/generator/internal/lang/value"
)

// anyItem stands for an item of a list, whichever the choosers pick.
func (r *Reducer) anyItem(label string, of *Form, choosers ...*Form) *Form {
	var f *Form
	switch r.steps += len(of.items) + len(of.choices); {
	case len(of.items) == 1:
		return of.items[0]
	case r.steps > maxReductions, of.items == nil && of.element == nil && of.choices == nil:
		return worked(label, append([]*Form{of}, choosers...)...)
	case of.choices == nil:
		f = picked(label, of.shown(), choosers...)
	default:
		items := make([]*Form, len(of.choices))
		for i, choice := range of.choices {
			items[i] = r.anyItem(label, choice)
		}
		f = picked(label, items, slices.Concat(choosers, of.operands)...)
	}
	return f.from(of)
}

// from makes a form that is taken out of another depend on the same cases.
func (f *Form) from(whole *Form) *Form {
	f.print, f.variables = printOf("from", f, whole), f.variables|whole.variables
	return f
}

// part takes a field, or the item at a typed place, which place finds among a form's items.
func (r *Reducer) part(label string, of *Form, place func(*Form) int) *Form {
	if at := place(of); at >= 0 && at < len(of.items) {
		return of.items[at]
	}
	if r.steps += len(of.choices); of.choices == nil || r.steps > maxReductions {
		return r.anyItem(label, of)
	}
	parts := make([]*Form, len(of.choices))
	for i, choice := range of.choices {
		parts[i] = r.part(label, choice, place)
	}
	return picked(label, parts, of.operands...).from(of)
}

func (r *Reducer) index(n *index, of, position *Form) *Form {
	if _, isSlice := n.position.(*span); isSlice {
		return r.rearranged("slice", of, position)
	}
	number, isTyped := position.typed.(value.Number)
	if !isTyped {
		return r.anyItem("index", of, position)
	}
	at, _ := number.Int64()
	return r.part("index "+number.String(), of, func(f *Form) int {
		if at < 0 {
			return len(f.items) + int(at)
		}
		return int(at) - 1
	})
}

// rearranged stands for a list with some of another's items, in some order.
func (r *Reducer) rearranged(label string, of *Form, choosers ...*Form) *Form {
	f := derived(label, append([]*Form{of}, choosers...)...)
	f.element, f.vacant = r.anyItem(label, of, choosers...), of.vacant
	return f
}

// builtin sees through the calls that hand back their argument. opaque is the form of any other.
func (r *Reducer) builtin(name string, arguments []*Form, opaque *Form) *Form {
	first, alone := arguments[0], len(arguments) == 1
	switch name {
	case "all", "any":
		if !alone {
			first = listForm(arguments, nil)
		}
		if idle := truthForm(name == "all"); first.vacant && name == "all" || first.always(idle) {
			return idle
		}
	case "len", "count", "sum", "product", "min", "max", "mean":
		counts := name == "len" || name == "count"
		if alone && first.items != nil && len(first.items) == 0 && name != "product" {
			return typedForm(value.Int(0))
		}
		if alone && len(first.items) == 1 && !counts {
			return first.items[0]
		}
		opaque.natural = counts
	case "abs", "floor", "ceil", "round", "numerator", "text":
		if alone && first.isWhole() {
			return first
		}
		opaque.natural = name == "abs"
	case "sorted", "reversed", "unique":
		return r.rearranged(name, first, arguments[1:]...)
	case "lookup":
		if len(arguments) == 3 {
			pair := r.anyItem(name, first)
			key, found := r.part("key", pair, func(*Form) int { return 0 }), r.part("found", pair, func(*Form) int { return 1 })
			return picked(name, []*Form{found, arguments[2]}, key, arguments[1])
		}
	}
	return opaque
}

// always reports whether every item of a list is known to be the same as item.
func (f *Form) always(item *Form) bool {
	if f.element != nil {
		return len(f.element.choices) == 1 && f.element.choices[0].Same(item)
	}
	return f.items != nil && lists.All(f.items, item.Same)
}

// isWhole reports whether the form is a typed text or whole number from 0 up, or is picked from such.
func (f *Form) isWhole() bool {
	return f.every(func(part *Form) []*Form { return part.choices }, func(part *Form) bool {
		n, isNumber := part.typed.(value.Number)
		return len(part.choices) > 0 || part.typed != nil && (!isNumber || n.IsInt() && n.Rat.Sign() >= 0)
	})
}
