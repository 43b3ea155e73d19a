package expr

import (
	"fmt"
	"hash/fnv"
	"math/bits"
	"slices"

	"alcuin/generator/internal/lang/value"
)

// A Form is what an expression comes to once its names are expanded and its
// idle steps, such as + 0 or [x][1], are taken out. It shows whether a check
// does any work.
type Form struct {
	print fingerprint
	// computed is set if a program takes part. variables has a bit for each name of the cases that does.
	computed  bool
	variables uint64
	// operands are what it is worked out from or, for a choice, what does the choosing.
	operands []*Form

	// typed is its value, if that is typed out. ratio is set for 737/1260 and 10^6, which leave a sum to do.
	typed value.Value
	ratio bool
	// items holds a list or record that is written out, and fields a record's names.
	items  []*Form
	fields []string
	// element stands for any item of some other list.
	element *Form
	// choices holds the values that it is picked from.
	choices []*Form

	// vacant is set for a list in which no item was ever tried, and natural for a length or a size.
	vacant, natural bool
	// shift is the power of ten by which its last step multiplies.
	shift int
}

// A fingerprint is equal for two forms that differ only by idle steps. Sums and
// products are each a commutative group on fingerprints, so terms and factors
// cancel. Nothing else holds: 2 + 2 is not 4, and brackets do not multiply out,
// because to check those is real work.
type fingerprint uint64

const (
	zeroPrint  fingerprint = 0
	onePrint   fingerprint = 0x9e3779b97f4a7c15
	truePrint  fingerprint = 0xd1b54a32d192ed03
	falsePrint             = ^truePrint
)

func printOf(label string, parts ...*Form) fingerprint {
	hash := fnv.New128a()
	_, _ = hash.Write([]byte(label))
	for _, part := range parts {
		_, _ = fmt.Fprintf(hash, " %x", uint64(part.print))
	}
	var p fingerprint
	for _, b := range hash.Sum(nil) {
		p = (p ^ p>>29 ^ fingerprint(b)) * onePrint
	}
	return p ^ p>>32
}

// times adds logarithms, for which the reversed bits stand. power is 1 or -1.
func (p fingerprint) times(q fingerprint, power int64) fingerprint {
	if p == zeroPrint || q == zeroPrint {
		return zeroPrint
	}
	logarithm := bits.Reverse64(uint64(q)) - bits.Reverse64(uint64(onePrint))
	return fingerprint(bits.Reverse64(bits.Reverse64(uint64(p)) + uint64(power)*logarithm))
}

func typedForm(v value.Value) *Form {
	f := &Form{typed: v}
	switch text := v.String(); text {
	case "0":
	case "1":
		f.print = onePrint
	case "true":
		f.print = truePrint
	case "false":
		f.print = falsePrint
	default:
		f.print = printOf("=" + text)
	}
	return f
}

func truthForm(holds bool) *Form { return typedForm(value.Bool(holds)) }

// derived returns a form that rests on parts, with none of them yet as operands.
func derived(label string, parts ...*Form) *Form {
	f := &Form{print: printOf(label, parts...)}
	for _, part := range parts {
		f.computed, f.variables = f.computed || part.computed, f.variables|part.variables
	}
	return f
}

// worked returns the form of a step that does real work on its operands.
func worked(label string, operands ...*Form) *Form {
	f := derived(label, operands...)
	f.operands = operands
	return f
}

func listForm(items []*Form, fields []string) *Form {
	f := derived(fmt.Sprint("list", fields), items...)
	f.items, f.fields = append([]*Form{}, items...), fields
	return f
}

// picked returns the form of one of the choices, as the choosers decide.
func picked(label string, choices []*Form, choosers ...*Form) *Form {
	f := derived(label, slices.Concat(choices, choosers)...)
	f.choices, f.operands = choices, choosers
	return f
}

func (f *Form) negated() *Form {
	if f.Foregone() {
		return truthForm(f.print == falsePrint)
	}
	opposite := worked("not", f)
	opposite.print = ^f.print
	return opposite
}

// Same reports whether two forms differ only by idle steps.
func (f *Form) Same(other *Form) bool { return f.print == other.print }

// Foregone reports whether the form is true, or is false, whatever is computed.
func (f *Form) Foregone() bool { return f.print == truePrint || f.print == falsePrint }

// Stated reports whether the form merely states its value.
func (f *Form) Stated() bool {
	return f.every(func(part *Form) []*Form { return part.items }, func(part *Form) bool { return part.items != nil || part.typed != nil && !part.ratio })
}

// Scales reports whether some step multiplies by that power of ten.
func (f *Form) Scales(power int) bool {
	return f.holds(func(part *Form) bool { return part.shift == power })
}

// holds reports whether the form, or anything that it rests on, meets a test.
func (f *Form) holds(test func(*Form) bool) bool {
	return !f.every((*Form).restsOn, func(part *Form) bool { return !test(part) })
}

// every reports whether the form meets a test, with all those that next leads to.
func (f *Form) every(next func(*Form) []*Form, test func(*Form) bool) bool {
	all := true
	walk(f, map[*Form]bool{}, func(part *Form) []*Form {
		all = all && test(part)
		return next(part)
	})
	return all
}

func (f *Form) restsOn() []*Form { return slices.Concat(f.operands, f.shown()) }

// shown lists the parts that can appear, unchanged, in the form's value.
func (f *Form) shown() []*Form {
	if f.element != nil {
		return []*Form{f.element}
	}
	return slices.Concat(f.items, f.choices)
}

// walk visits each form once. visit returns those to go on to.
func walk(f *Form, seen map[*Form]bool, visit func(*Form) []*Form) {
	if !seen[f] {
		seen[f] = true
		for _, next := range visit(f) {
			walk(next, seen, visit)
		}
	}
}

// TypedResults lists, for each form, the typed values that it passes on unchanged
// and from which none of the forms works anything out. The others are parameters.
func TypedResults(forms ...*Form) [][]value.Value {
	shown, used, seen := make([][]*Form, len(forms)), map[fingerprint]bool{zeroPrint: true, onePrint: true}, map[*Form]bool{}
	use := func(part *Form) []*Form {
		used[part.print] = true
		return part.restsOn()
	}
	for i, f := range forms {
		walk(f, map[*Form]bool{}, func(part *Form) []*Form {
			if part.typed != nil {
				shown[i] = append(shown[i], part)
			}
			for _, operand := range part.operands {
				walk(operand, seen, use)
			}
			return part.shown()
		})
	}
	results := make([][]value.Value, len(forms))
	for i := range forms {
		for _, part := range shown[i] {
			if !used[part.print] {
				results[i] = append(results[i], part.typed)
			}
		}
	}
	return results
}

// IsTyped reports whether the form is one typed value, or a list of them.
func (f *Form) IsTyped() bool {
	return f.every((*Form).restsOn, func(part *Form) bool { return part.typed != nil || part.items != nil })
}

// IsPicked reports whether every value that the form can have is typed.
func (f *Form) IsPicked() bool {
	return f.every((*Form).shown, func(part *Form) bool { return !part.computed && (part.typed != nil || len(part.shown()) > 0) })
}
