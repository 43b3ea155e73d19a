package figure

import (
	"math/big"
	"strings"

	"alcuin/generator/internal/lang/value"
)

// A Relation is the sign between two sides of a formula.
type Relation string

// The relations that join two ways to write one value.
const (
	Equal  Relation = "="
	Nearly Relation = "≈"
)

const congruent Relation = "≡"

var relations = func() map[string]Relation {
	signs := map[string]Relation{`\not =`: "≠", `\not \equiv`: "≢"}
	for _, spellings := range []string{`=`, `≈ \approx \simeq \doteq`, `≠ \ne \neq \not=`, `< \lt \ll`, `> \gt \gg`,
		`≤ <= \le \leq \leqslant`, `≥ >= \ge \geq \geqslant`, `≡ \equiv`, `≢ \not\equiv`, `∼ \sim`} {
		all := strings.Fields(spellings)
		for _, spelling := range all {
			signs[spelling] = Relation(all[0])
		}
	}
	return signs
}()

// A Quantity is a side with its value.
type Quantity struct {
	Side
	Value value.Number
}

// gives reports whether a side that is a typed figure agrees with a value. Dots
// say that it is cut short.
func (s Side) gives(v value.Value, rule Rule) (bool, error) {
	if s.Continues && rule.Match == "" {
		rule.Match = "truncated"
	}
	return Agrees(s.Expr, v, rule)
}

// GivesOrRounds reports whether a side that is a typed figure agrees with a value. roundedUp is
// set if it does so only when its dots are ignored.
func (s Side) GivesOrRounds(v value.Value, rule Rule) (agreed, roundedUp bool, err error) {
	agreed, err = s.gives(v, rule)
	if rounded, _ := Agrees(s.Expr, v, rule); !agreed && rounded {
		return true, true, nil
	}
	return agreed, false, err
}

// SameBy reports whether the value of a side that is arithmetic is v, or is so by a looser rule.
func SameBy(side, v value.Value, rule Rule) bool {
	if equal := value.Equal(side, v); equal || rule == (Rule{}) {
		return equal
	}
	shown, err := Show(side, Format{Digits: rule.Digits})
	agreed, _ := Agrees(shown, v, rule)
	return err == nil && agreed
}

// Relate tests the relation that stands before right. modulus may be nil.
// known is false if the values cannot settle it.
func Relate(left, right Quantity, modulus *big.Rat) (holds, known bool) {
	// Inexact numbers that overlap may be in any order.
	settled := func() bool { return left.Value.Exact() && right.Value.Exact() || !value.Equal(left.Value, right.Value) }
	switch right.Relation {
	case Equal:
		return equal(left, right), true
	case Nearly:
		return equal(left, right) || near(left, right) || near(right, left), true
	case "≠":
		return !value.Equal(left.Value, right.Value), settled()
	case congruent, "≢":
		if modulus == nil || modulus.Sign() == 0 || !left.Value.IsInt() || !right.Value.IsInt() {
			return false, false
		}
		gap := new(big.Rat).Sub(left.Value.Rat, right.Value.Rat)
		return gap.Quo(gap, modulus).IsInt() == (right.Relation == congruent), true
	case "<", "≤", ">", "≥":
		order := left.Value.Rat.Cmp(right.Value.Rat)
		if right.Relation == ">" || right.Relation == "≥" {
			order = -order
		}
		return order < 0 || order == 0 && (right.Relation == "≤" || right.Relation == "≥"), settled()
	}
	return false, false
}

// equal lets a rounded figure stand for whatever rounds to it.
func equal(a, b Quantity) bool {
	gives := func(typed, other Quantity) bool {
		agreed, _ := typed.gives(other.Value, Rule{})
		return typed.Literal && agreed
	}
	if value.Equal(a.Value, b.Value) || gives(a, b) || gives(b, a) {
		return true
	}
	first, second := a.figure(), b.figure()
	if !first.rounded || !second.rounded {
		return false
	}
	gap := new(big.Rat).Sub(first.value, second.value)
	return gap.Abs(gap.Add(gap, gap)).Cmp(new(big.Rat).Add(value.Unit(first.place), value.Unit(second.place))) < 0
}

// figure reads a side that is a typed figure. For any other it has no value.
func (s Side) figure() (n number) {
	if s.Literal {
		n, _ = readNumber(s.Expr)
	}
	return n
}

// hasLastDigit reports whether a side is a decimal, or is an integer that is no power or fraction.
func (s Side) hasLastDigit() bool { return s.Literal && s.figure().ratio == "" }

// near reports whether rough is a fair approximation: a power of ten of the right
// order, digits that are right up to any closing zeros, or else within 1%.
func near(rough, other Quantity) bool {
	rule := Rule{}
	switch n := rough.figure(); {
	case strings.HasPrefix(n.ratio, "10^"):
		rule.Match = "order"
	case rough.hasLastDigit() && !n.rounded:
		rule.Digits = max(1, len(strings.Trim(n.value.Num().String(), "-0")))
	case rough.hasLastDigit(), other.hasLastDigit():
		return false
	default:
		gap := new(big.Rat).Sub(rough.Value.Rat, other.Value.Rat)
		return gap.Abs(gap.Mul(gap, big.NewRat(100, 1))).Cmp(new(big.Rat).Abs(other.Value.Rat)) <= 0
	}
	agreed, _ := Agrees(rough.Expr, other.Value, rule)
	return agreed
}
