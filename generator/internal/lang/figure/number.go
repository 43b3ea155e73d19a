// Package figure reads typed figures, decides whether they agree with values,
// writes values as figures, and finds numbers that nothing checks.
// docs/figures.md gives the rules.
package figure

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"alcuin/generator/internal/lang/expr/arith"
	"alcuin/generator/internal/lang/value"
)

// MaxLength bounds a typed figure, in bytes.
const MaxLength = 100_000

// A number is a typed figure: its value, and how closely it claims to give it.
type number struct {
	value *big.Rat
	// place is that of the last printed digit: -1 for 39.2, and 11 for 4.5 trillion.
	place int
	// rounded is true of decimals, percentages, scientific notation and scale words.
	rounded bool
	// ratio spells a fraction or a power, which has no last digit.
	ratio   string
	percent bool
	// continues is true of a decimal that ends in dots, and so is cut short.
	continues bool
}

var (
	spellings = strings.NewReplacer("−", "-", "–", "-", "‐", "-", "‑", "-", "⁄", "/", "∕", "/", "％", "%",
		"‘", "'", "’", "'", "“", `"`, "”", `"`, "\u200b", "", "\u2060", "", "\u00ad", "",
		"½", " 1/2", "⅓", " 1/3", "⅔", " 2/3", "¼", " 1/4", "¾", " 3/4", "⅕", " 1/5", "⅖", " 2/5", "⅗", " 3/5",
		"⅘", " 4/5", "⅙", " 1/6", "⅚", " 5/6", "⅛", " 1/8", "⅜", " 3/8", "⅝", " 5/8", "⅞", " 7/8")
	lowered = strings.NewReplacer("⁰", "0", "¹", "1", "²", "2", "³", "3", "⁴", "4", "⁵", "5", "⁶", "6", "⁷", "7",
		"⁸", "8", "⁹", "9", "⁻", "-", "⁺", "+")
	superscript = regexp.MustCompile(`[⁻⁺]?[⁰¹²³⁴⁵⁶⁷⁸⁹]+`)
)

// tidy gives spaces, dashes, quotes, superscripts and ½ one spelling each.
func tidy(printed string) string {
	if strings.ContainsFunc(printed, func(r rune) bool { return r > unicode.MaxASCII }) {
		printed = superscript.ReplaceAllStringFunc(spellings.Replace(printed), func(raised string) string {
			return "^" + lowered.Replace(raised)
		})
	}
	return strings.Join(strings.Fields(printed), " ")
}

const (
	digitsPattern   = `([0-9.](?:[0-9., ]*[0-9])?)`
	exponentPattern = `[{(]?([-+]?[0-9][0-9,]*)[})]?`
)

var (
	plainForm      = regexp.MustCompile(`^` + digitsPattern + `(?:st|nd|rd|th)?$`)
	scientificForm = regexp.MustCompile(`^` + digitsPattern + `(?:e| ?[×x*·⋅] ?10 ?\^ ?)` + exponentPattern + `$`)
	powerForm      = regexp.MustCompile(`^` + digitsPattern + ` ?\^ ?` + exponentPattern + `$`)
	fractionForm   = regexp.MustCompile(`^` + digitsPattern + ` ?/ ?` + digitsPattern + `$`)
	mixedForm      = regexp.MustCompile(`^` + digitsPattern + ` ([0-9]{1,2}/[0-9]+)$`)
	scaledForm     = regexp.MustCompile(`^` + digitsPattern + ` ?([a-z]+(?: [a-z]+)?)$`)
	wellGrouped    = regexp.MustCompile(`^([0-9]*|[1-9][0-9]{0,2}(,[0-9]{3})+|[1-9][0-9]{0,2}( [0-9]{3})+)(\.[0-9]+|\.([0-9]{3} )+[0-9]{1,3}|\.([0-9]{5} )+[0-9]{1,5})?$`)
	decimalComma   = regexp.MustCompile(`^([0-9]+|[0-9]{1,3}([. ][0-9]{3})+),[0-9]+$`)
	separators     = strings.NewReplacer(",", "", " ", "")

	errNoNumber = errors.New("write only the figure, as in 5,478, 39.2, 20%, 737/1260, 1.7×10^172, 4.5 trillion or fifteen")
)

var longExponent = regexp.MustCompile(`(?:[0-9][eE]|\^) ?[{(]?[-+]?([0-9][0-9,]{2,})`)

// checkSize refuses a figure or formula that is too long, as typed or with its exponents written out.
func checkSize(text string) error {
	if len(text) > MaxLength {
		return errors.New("the figure passes the limit of 100,000 bytes")
	}
	total := 0
	for _, match := range longExponent.FindAllStringSubmatch(text, -1) {
		exponent, err := readExponent(match[1])
		if total += exponent; err != nil || total > 2*arith.MaxDigits {
			return arith.ErrTooLarge
		}
	}
	return nil
}

// readNumber reads tidy text.
func readNumber(text string) (number, error) {
	n, err := readSigned(strings.ToLower(text))
	if err != nil {
		return n, fmt.Errorf("cannot read %s as a number: %w", quote(text), err)
	}
	return n, nil
}

func quote(text string) string {
	const longest = 60
	if letters := []rune(text); len(letters) > longest {
		text = string(letters[:longest]) + "…"
	}
	return strconv.Quote(text)
}

func readSigned(text string) (number, error) {
	text, negative := cutAny(text, strings.CutPrefix, "-", "minus ")
	if !negative {
		text = strings.TrimPrefix(text, "+")
	}
	text, percent := cutAny(text, strings.CutSuffix, "%", "per cent", "percent")
	n, err := readUnsigned(text)
	if err != nil {
		return n, err
	}
	if negative {
		n.value.Neg(n.value)
	}
	if n.percent = percent; percent {
		n.value.Quo(n.value, big.NewRat(100, 1))
		n.place, n.rounded = n.place-2, n.ratio == ""
	}
	return n, nil
}

func cutAny(text string, cut func(text, affix string) (string, bool), affixes ...string) (string, bool) {
	for _, affix := range affixes {
		if rest, found := cut(text, affix); found {
			return strings.TrimSpace(rest), true
		}
	}
	return text, false
}

func readUnsigned(text string) (number, error) {
	if digits, dotted := cutAny(text, strings.CutSuffix, "…", "..."); dotted && lastDecimals.MatchString(digits) && plainForm.MatchString(digits) {
		n, err := readDecimal(digits, 0, false)
		n.continues = true
		return n, err
	}
	if parts := plainForm.FindStringSubmatch(text); parts != nil {
		return readDecimal(parts[1], 0, false)
	}
	if parts := scientificForm.FindStringSubmatch(text); parts != nil {
		exponent, err := readExponent(parts[2])
		if err != nil {
			return number{}, err
		}
		return readDecimal(parts[1], exponent, true)
	}
	if parts := powerForm.FindStringSubmatch(text); parts != nil {
		return readPower(parts[1], parts[2])
	}
	if parts := mixedForm.FindStringSubmatch(text); parts != nil {
		return readMixed(parts[1], parts[2])
	}
	if parts := fractionForm.FindStringSubmatch(text); parts != nil {
		return readFraction(parts[1], parts[2])
	}
	if parts := scaledForm.FindStringSubmatch(text); parts != nil {
		if exponent, ok := readScale(parts[2]); ok {
			return readDecimal(parts[1], exponent, true)
		}
	}
	return readWords(text)
}

func readExponent(text string) (int, error) {
	exponent, err := strconv.Atoi(separators.Replace(text))
	if err != nil || exponent > arith.MaxDigits || exponent < -arith.MaxDigits {
		return 0, arith.ErrTooLarge
	}
	return exponent, nil
}

// readDecimal reads digits, to be multiplied by 10^exponent.
func readDecimal(text string, exponent int, rounded bool) (number, error) {
	switch {
	case wellGrouped.MatchString(text):
	case decimalComma.MatchString(text):
		return number{}, errors.New("a comma separates groups of three digits; for a decimal comma, write a point")
	default:
		return number{}, errors.New("digits go in groups of three, with at most one decimal point, as in 1,234,567.8")
	}
	whole, decimals, hasPoint := strings.Cut(separators.Replace(text), ".")
	units, _ := new(big.Int).SetString(whole+decimals, 10)
	d := value.Decimal{Units: units, Place: exponent - len(decimals)}
	return number{value: d.Rat(), place: d.Place, rounded: rounded || hasPoint}, nil
}

func readPower(base, power string) (number, error) {
	n, err := readDecimal(base, 0, false)
	if err != nil {
		return n, err
	}
	exponent, err := readExponent(power)
	if err != nil {
		return n, err
	}
	result, err := arith.NewMeter(context.Background()).Pow(value.Number{Rat: n.value}, value.Int(int64(exponent)))
	return number{value: result.Rat, ratio: separators.Replace(base) + "^" + strconv.Itoa(exponent)}, err
}

func readFraction(above, below string) (number, error) {
	numerator, err := readDecimal(above, 0, false)
	if err != nil {
		return numerator, err
	}
	denominator, err := readDecimal(below, 0, false)
	if err != nil {
		return denominator, err
	}
	if denominator.value.Sign() == 0 {
		return denominator, errors.New("its denominator is zero")
	}
	return number{value: numerator.value.Quo(numerator.value, denominator.value), ratio: separators.Replace(above + "/" + below)}, nil
}

func readMixed(whole, fraction string) (number, error) {
	n, err := readDecimal(whole, 0, false)
	if err != nil {
		return n, err
	}
	part, err := readUnsigned(fraction)
	if err != nil {
		return n, err
	}
	return number{value: n.value.Add(n.value, part.value), ratio: separators.Replace(whole) + " " + part.ratio}, nil
}
