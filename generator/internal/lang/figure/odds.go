package figure

import (
	"errors"
	"math/big"
	"regexp"
	"strings"

	"alcuin/generator/internal/lang/value"
)

var oddsForm = regexp.MustCompile(`^(.+?)(?: to |-to-| ?: ?)(.+?)(?: (against|on|in favou?r))?$`)

// chanceForm is "1 in 6", which is the ratio of its terms too, and names no side.
var chanceForm = regexp.MustCompile(`^(.+?) (?:in|out of) (.+)()$`)

// odds are "7 to 1". With no side named they are the ratio of their terms.
type odds struct {
	terms  [2]string
	first  number
	second number
	// side is "against", a word for the opposite, or "".
	side string
}

func readOdds(text string) (o odds, ok bool) {
	match := oddsForm.FindStringSubmatch(strings.ToLower(text))
	if match == nil {
		match = chanceForm.FindStringSubmatch(strings.ToLower(text))
	}
	if match == nil {
		return o, false
	}
	first, firstErr := readUnsigned(match[1])
	second, secondErr := readUnsigned(match[2])
	o = odds{[2]string{match[1], match[2]}, first, second, match[3]}
	return o, firstErr == nil && secondErr == nil && first.value.Sign() > 0 && second.value.Sign() > 0
}

func (o odds) value() *big.Rat {
	a, b := o.first.value, o.second.value
	switch o.side {
	case "":
		return new(big.Rat).Quo(a, b)
	case "against":
		a, b = b, a
	}
	return new(big.Rat).Quo(a, new(big.Rat).Add(a, b))
}

// agreesWithOdds scales the value's odds to the exact term, and compares the other as a
// figure. Odds against or on an event are compared with its chance.
func (r Rule) agreesWithOdds(o odds, n value.Number) (bool, error) {
	low, high := n.Bounds()
	one := big.NewRat(1, 1)
	if o.side != "" && high.Cmp(one) >= 0 || low.Sign() <= 0 {
		return false, errors.New("odds against or on an event need its chance, between 0 and 1; plain odds need a ratio above 0")
	}
	tested, fixed := 0, o.second.value
	if !o.first.rounded && (o.second.rounded || o.first.value.Cmp(one) == 0) {
		tested, fixed = 1, o.first.value
	}
	if tested == 1 && r.IsBound() {
		return false, errors.New("odds that are a bound must end in their exact term, as 7 to 1 does")
	}
	term := func(x *big.Rat) *big.Rat {
		ratio := new(big.Rat).Set(x)
		if o.side != "" {
			ratio.Quo(x, new(big.Rat).Sub(one, x))
		}
		if (o.side == "against") != (tested == 1) {
			ratio.Inv(ratio)
		}
		return ratio.Mul(ratio, fixed)
	}
	scaled := value.Number{Rat: term(low)}
	if !n.Exact() {
		scaled.Radius = new(big.Rat).Sub(term(high), scaled.Rat)
		scaled.Rat.Add(scaled.Rat, scaled.Radius.Quo(scaled.Radius, big.NewRat(2, 1)))
		scaled.Radius.Abs(scaled.Radius)
	}
	return r.agreesWithNumber(o.terms[tested], scaled)
}
