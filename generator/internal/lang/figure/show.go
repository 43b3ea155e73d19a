package figure

import (
	"cmp"
	"errors"
	"fmt"
	"math/big"
	"strconv"
	"strings"

	"alcuin/generator/internal/lang/value"
)

// A Format says how to write a value. The zero value suits most.
type Format struct {
	// Digits, if not 0, is the number of significant digits.
	Digits int `yaml:"digits"`
	// Decimals, if not nil, is the number of digits after the point.
	Decimals *int `yaml:"decimals"`
	// Show is "", percent, fraction, scientific, words, plain or order.
	Show string `yaml:"show"`
}

const (
	usualDigits     = 6
	briefDigits     = 3 // of a percentage, scientific notation or a scale word
	longestFraction = 14
	// A rounded number outside these magnitudes is written in scientific notation.
	leastPositional, mostPositional = -5, 8
)

var errInexact = errors.New("the value is inexact, and does not hold so many digits")

// Validate reports a format that has no meaning.
func (f Format) Validate() error {
	switch {
	case f.Decimals != nil && (*f.Decimals < 0 || *f.Decimals > MaxShownDigits):
		return errors.New("decimals must be from 0 to the limit of 10,000")
	case f.Decimals != nil && f.Digits != 0:
		return errors.New("give digits or decimals, not both")
	case f.rounds() && (f.Show == "fraction" || f.Show == "order"):
		return fmt.Errorf("digits and decimals have no meaning when show is %s", f.Show)
	}
	return cmp.Or(validateDigits(f.Digits), validateChoice("show", f.Show, "percent", "fraction", "scientific", "words", "plain", "order"))
}

func (f Format) rounds() bool { return f.Digits > 0 || f.Decimals != nil }

// Show writes a value as a figure, in plain text.
func Show(v value.Value, f Format) (string, error) {
	if err := f.Validate(); err != nil {
		return "", err
	}
	shown, err := f.show(v, false)
	if err != nil {
		return "", err
	}
	return shown, nil
}

// Fill is Show for a page, where a figure has the same limit as one that is typed.
func Fill(v value.Value, f Format) (string, error) {
	errTooLong := errors.New("the figure passes the limit of 100,000 bytes; show a part of it, its length or its sum")
	if _, isList := v.(value.List); isList && bulk(v) > MaxLength {
		return "", errTooLong
	}
	shown, err := Show(v, f)
	if len(shown) > MaxLength {
		return "", errTooLong
	}
	return shown, err
}

// bulk is a rough size that is known before a value is written out. It stops counting past MaxLength.
func bulk(v value.Value) int {
	const bitsPerUnit = 64
	size := 1
	switch v := v.(type) {
	case value.Number:
		size += (v.Rat.Num().BitLen() + v.Rat.Denom().BitLen()) / bitsPerUnit
	case value.String:
		size += len(v)
	case value.List:
		for i := 0; i < len(v) && size <= MaxLength; i++ {
			size += bulk(v[i])
		}
	}
	return size
}

func (f Format) show(v value.Value, inList bool) (string, error) {
	switch v := v.(type) {
	case value.Number:
		if v.Places > 0 && f == (Format{}) {
			f.Decimals = &v.Places
		}
		text, err := f.number(v)
		if inList {
			text = strings.ReplaceAll(text, " and ", " ")
		}
		return text, err
	case value.List:
		return f.list(v, inList)
	case value.Record:
		return "", errRecord(v)
	case value.Bool:
		if f.Show == "words" {
			return map[value.Bool]string{true: "yes", false: "no"}[v], nil
		}
	}
	return value.Plain(v), nil
}

func (f Format) list(items value.List, inList bool) (string, error) {
	texts := make([]string, len(items))
	for i, item := range items {
		var err error
		if texts[i], err = f.show(item, true); err != nil {
			return "", err
		}
	}
	switch last := len(texts) - 1; {
	case inList:
		return "(" + strings.Join(texts, ", ") + ")", nil
	case last < 0:
		return "none", nil
	case last == 0:
		return texts[0], nil
	default:
		return strings.Join(texts[:last], ", ") + " and " + texts[last], nil
	}
}

func (f Format) number(n value.Number) (string, error) {
	text, err := f.signedWithHyphens(n)
	if f.Show == "words" && !strings.ContainsAny(text, "0123456789") {
		return text, err
	}
	return strings.ReplaceAll(text, "-", "−"), err
}

func (f Format) signedWithHyphens(n value.Number) (string, error) {
	switch f.Show {
	case "percent":
		return f.percent(n)
	case "scientific":
		return f.scientific(n)
	case "words":
		return f.words(n)
	case "order":
		return showOrder(n)
	case "fraction":
		if !n.Exact() {
			return "", errors.New("the value is inexact, so it is no fraction")
		}
		return f.fraction(n.Rat), nil
	}
	if !f.rounds() && (n.IsInt() || n.Exact() && isShort(n.Rat)) {
		return f.fraction(n.Rat), nil
	}
	// Unasked, a number keeps a decimal, or it would read as an exact integer.
	magnitude := value.Magnitude(n.Rat)
	digits := max(usualDigits, magnitude+2)
	if magnitude > mostPositional && f.Show != "plain" {
		digits = usualDigits
	}
	d, err := f.round(n, digits)
	if err != nil && !f.rounds() && f.Show != "plain" {
		// Written out, it would end in zeros that it does not hold.
		return Format{Digits: heldDigits(n, usualDigits)}.scientific(n)
	}
	if f.Show != "plain" && f.Decimals == nil && (d.Place > 0 && d.Magnitude() > mostPositional || d.Magnitude() < leastPositional) {
		return scientific(d), err
	}
	return f.grouped(d.String()), err
}

func isShort(x *big.Rat) bool {
	return x.Num().IsInt64() && x.Denom().IsInt64() && len(strings.TrimPrefix(x.String(), "-")) <= longestFraction+1
}

// heldDigits is the usual number of digits, if n holds so many. Otherwise it is one more, which
// settles a tie, or the most that n does hold.
func heldDigits(n value.Number, usual int) int {
	holds := func(digits int) bool {
		_, held := n.Significant(digits)
		return held
	}
	if !holds(usual) && holds(usual+1) {
		return usual + 1
	}
	for digits := usual; digits > 0; digits-- {
		if holds(digits) {
			return digits
		}
	}
	return usual
}

// round rounds as the format says, or else to so many digits, less any needless zeros and any that n does not hold.
func (f Format) round(n value.Number, digits int) (d value.Decimal, err error) {
	held := true
	switch {
	case f.Decimals != nil:
		d, held = n.Rounded(-*f.Decimals)
	case n.Exact() && n.Rat.Sign() == 0:
		d.Units = new(big.Int)
	case f.Digits > 0:
		d, held = n.Significant(f.Digits)
	case n.Rat.Sign() == 0:
		d, held = n.Rounded(min(0, max(1-digits, value.Magnitude(n.Radius)+1)))
	default:
		shown := heldDigits(n, digits)
		d, held = n.Significant(shown)
		held = held && (shown >= digits || d.Place <= 0)
	}
	if !held {
		return d, errInexact
	}
	for !f.rounds() && n.Exact() && d.Place < 0 && value.Round(n.Rat, d.Place+1).Rat().Cmp(n.Rat) == 0 {
		d = value.Round(n.Rat, d.Place+1)
	}
	return d, nil
}

func (f Format) grouped(decimal string) string {
	if f.Show == "plain" {
		return decimal
	}
	return Grouped(decimal)
}

// Grouped puts commas in the whole part of a decimal.
func Grouped(decimal string) string {
	whole, _, _ := strings.Cut(decimal, ".")
	var text strings.Builder
	for i := range len(whole) {
		if i > 0 && whole[i-1] != '-' && (len(whole)-i)%3 == 0 {
			text.WriteByte(',')
		}
		text.WriteByte(whole[i])
	}
	return text.String() + decimal[len(whole):]
}

func (f Format) fraction(x *big.Rat) string {
	const longestUngrouped = 4
	above, below := x.Num().String(), x.Denom().String()
	switch {
	case x.IsInt():
		return f.grouped(above)
	case max(len(strings.TrimPrefix(above, "-")), len(below)) <= longestUngrouped:
		return above + "/" + below
	}
	return f.grouped(above) + "/" + f.grouped(below)
}

// shifted returns n × 10^places.
func shifted(n value.Number, places int) value.Number {
	factor := value.Unit(places)
	if !n.Exact() {
		n.Radius = new(big.Rat).Mul(n.Radius, factor)
	}
	n.Rat = new(big.Rat).Mul(n.Rat, factor)
	return n
}

func (f Format) percent(n value.Number) (string, error) {
	n = shifted(n, 2)
	d, err := f.round(n, max(briefDigits, value.Magnitude(n.Rat)+1))
	if f.Decimals == nil && d.Magnitude() < 2*leastPositional {
		return scientific(d) + "%", err
	}
	return f.grouped(d.String()) + "%", err
}

func scientific(d value.Decimal) string { return d.Mantissa() + "×10^" + strconv.Itoa(d.Magnitude()) }

func (f Format) scientific(n value.Number) (string, error) {
	digits := f.Digits
	if f.Decimals != nil {
		digits = *f.Decimals + 1
	} else if digits == 0 {
		digits = heldDigits(n, briefDigits)
	}
	d, err := Format{Digits: digits}.round(n, digits)
	if n.Rat.Sign() == 0 {
		return "0", err
	}
	return scientific(d), err
}

func showOrder(n value.Number) (string, error) {
	low, high := n.Bounds()
	if low.Sign() <= 0 {
		return "", errNoOrder
	}
	if order(low) != order(high) {
		return "", errInexact
	}
	return "10^" + strconv.Itoa(order(low)), nil
}

// words spells a whole number below a million, and gives a larger one a scale word.
func (f Format) words(n value.Number) (string, error) {
	const millions = 2
	if scale := value.Magnitude(n.Rat) / 3; scale >= millions {
		if scale > len(scales) {
			return f.scientific(n)
		}
		d, err := f.round(shifted(n, -3*scale), briefDigits)
		return f.grouped(d.String()) + " " + scales[scale-1], err
	}
	if f.rounds() {
		d, err := f.round(n, 0)
		if err != nil {
			return "", err
		}
		n = value.Number{Rat: d.Rat()}
	}
	whole, ok := n.Int64()
	switch {
	case !ok:
		return "", errors.New("below a million, only a whole number can be shown in words")
	case whole < 0:
		return "minus " + spell(-whole), nil
	}
	return spell(whole), nil
}
