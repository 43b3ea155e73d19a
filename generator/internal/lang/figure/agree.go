package figure

import (
	"cmp"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"alcuin/generator/internal/base/lists"
	"alcuin/generator/internal/base/problem"
	"alcuin/generator/internal/lang/value"
)

// MaxShownDigits bounds `digits` and `decimals`.
const MaxShownDigits = 10_000

// A Rule says how closely a figure must agree. The zero value is the plain rule.
type Rule struct {
	// Digits, if not 0, is the number of the figure's digits that are significant.
	Digits int
	// Match is "", truncated, order, above, below or set.
	Match string
}

var matches = map[string]string{
	"truncated": "truncated, not rounded",
	"order":     "to the nearest power of ten",
	"above":     "as a lower bound",
	"below":     "as an upper bound",
	"set":       "in any order",
}

func validateDigits(digits int) error {
	if digits < 0 || digits > MaxShownDigits {
		return errors.New("digits must be from 1 to the limit of 10,000")
	}
	return nil
}

func validateChoice(field, chosen string, choices ...string) error {
	if chosen == "" || slices.Contains(choices, chosen) {
		return nil
	}
	return fmt.Errorf("%s cannot be %q: it is one of %s%s", field, chosen, strings.Join(choices, ", "), problem.DidYouMean(chosen, choices))
}

// Validate reports a rule that has no meaning.
func (r Rule) Validate() error {
	if err := validateChoice("match", r.Match, "truncated", "order", "above", "below", "set"); err != nil {
		return err
	}
	if r.Digits != 0 && (r.Match == "order" || r.IsBound()) {
		return fmt.Errorf("digits has no meaning when match is %s", r.Match)
	}
	return validateDigits(r.Digits)
}

// IsBound reports whether the figure is a bound on the value.
func (r Rule) IsBound() bool { return r.Match == "above" || r.Match == "below" }

// Describe puts a loosened rule in words, and is "" for the plain one.
func (r Rule) Describe() string {
	var parts []string
	if r.Digits == 1 {
		parts = append(parts, "to 1 significant digit")
	} else if r.Digits > 1 {
		parts = append(parts, fmt.Sprintf("to %d significant digits", r.Digits))
	}
	if r.Match != "" {
		parts = append(parts, matches[r.Match])
	}
	return strings.Join(parts, ", ")
}

// Agrees reports whether a typed figure gives the value. It fails if the figure
// cannot be read as the value's type, or the value is too inexact to decide.
func Agrees(printed string, v value.Value, r Rule) (bool, error) {
	if err := r.Validate(); err != nil {
		return false, err
	}
	text := tidy(printed)
	if err := checkSize(text); err != nil {
		return false, err
	}
	return r.agrees(text, v)
}

func (r Rule) agrees(text string, v value.Value) (bool, error) {
	switch v := v.(type) {
	case value.List:
		return r.agreesWithList(text, v)
	case value.Record:
		return false, errRecord(v)
	case value.Number:
		if r.Match == "set" {
			break
		}
		if o, isOdds := readOdds(text); isOdds {
			return r.agreesWithOdds(o, v)
		}
		return r.agreesWithNumber(text, v)
	}
	if r != (Rule{}) {
		return false, fmt.Errorf("the result is %s, which cannot agree %s", v.Kind(), r.Describe())
	}
	switch v := v.(type) {
	case value.Bool:
		truth, ok := truths[strings.ToLower(text)]
		if !ok {
			return false, fmt.Errorf("cannot read %s as true, false, yes or no; for other wording, add as=true or as=false", quote(text))
		}
		return truth == v, nil
	case value.Word:
		return agreesWithWord(text, v)
	}
	want := tidy(value.Plain(v))
	return text == want || unquoted(text) == want, nil
}

var truths = map[string]value.Bool{"true": true, "yes": true, "false": false, "no": false}

func unquoted(text string) string {
	if len(text) > 1 && (text[0] == '"' || text[0] == '\'') && text[len(text)-1] == text[0] {
		return text[1 : len(text)-1]
	}
	return text
}

func errRecord(r value.Record) error {
	names := lists.Map(r, func(field value.Field) string { return "." + field.Name })
	return fmt.Errorf("the result is a record, and a figure is one of its fields: add %s", strings.Join(names, " or "))
}

func agreesWithWord(text string, word value.Word) (bool, error) {
	isTyped := func(candidate string) bool { return strings.EqualFold(unquoted(text), tidy(candidate)) }
	if isTyped(word.Text) || word.Set == nil || slices.ContainsFunc(word.Set, isTyped) {
		return isTyped(word.Text), nil
	}
	advice := cmp.Or(problem.DidYouMean(text, word.Set), "; for other wording in a span, add as= and one of them")
	return false, fmt.Errorf("%s is not a word that this result can be: it is one of %s%s", quote(text), strings.Join(word.Set, ", "), advice)
}

func (r Rule) agreesWithNumber(text string, v value.Number) (bool, error) {
	printed, err := readNumber(text)
	if err != nil {
		return false, err
	}
	low, high := v.Bounds()
	target, reduce := printed.value, r.reduction(printed)
	switch {
	case r.Match == "order" && (target.Sign() <= 0 || low.Sign() <= 0):
		return false, errNoOrder
	case r.Match == "order", r.Digits > 0 && printed.ratio != "":
		target = reduce(target)
	case r.Digits > 0 && reduce(target).Cmp(target) != 0:
		return false, fmt.Errorf("%s has more than the %d significant digits that digits gives it", quote(text), r.Digits)
	}
	// A reduction never reverses the order of two numbers, so the ends speak for all between.
	side := reduce(low).Cmp(target)
	if !v.Exact() && side != reduce(high).Cmp(target) {
		return false, fmt.Errorf("the value %s is inexact, and cannot confirm or refute %s to so many digits", v, quote(text))
	}
	return side == map[string]int{"above": 1, "below": -1}[r.Match], nil
}

// reduction returns what the rule does to a value before comparing it with the figure.
func (r Rule) reduction(printed number) func(*big.Rat) *big.Rat {
	shorten := value.Round
	if r.Match == "truncated" || printed.continues {
		shorten = value.Truncate
	}
	return func(x *big.Rat) *big.Rat {
		switch {
		case r.Match == "order":
			return big.NewRat(int64(order(x)), 1)
		case r.IsBound():
			return x
		case r.Digits > 0:
			return shorten(x, value.Magnitude(x)-r.Digits+1).Rat()
		case printed.rounded, r.Match == "truncated" && printed.ratio == "":
			return shorten(x, printed.place).Rat()
		}
		return x
	}
}

var errNoOrder = errors.New("only a number above zero has an order of magnitude")

// order rounds the logarithm of a positive x: it goes up if the leading digits pass √10.
func order(x *big.Rat) int {
	magnitude := value.Magnitude(x)
	above, below := new(big.Int).Mul(x.Num(), x.Num()), new(big.Int).Mul(x.Denom(), x.Denom())
	if exponent := 2*magnitude + 1; exponent > 0 {
		below.Mul(below, value.PowerOfTen(exponent))
	} else {
		above.Mul(above, value.PowerOfTen(-exponent))
	}
	if above.Cmp(below) > 0 {
		return magnitude + 1
	}
	return magnitude
}
