package figure

import (
	"math/big"
	"slices"
	"strings"

	"alcuin/generator/internal/lang/value"
)

var (
	units = strings.Fields(`zero one two three four five six seven eight nine ten eleven twelve
		thirteen fourteen fifteen sixteen seventeen eighteen nineteen`)
	// tens starts at twenty.
	tens = strings.Fields("twenty thirty forty fifty sixty seventy eighty ninety")
	// scales is the short scale: each is a thousand of the last.
	scales = strings.Fields(`thousand million billion trillion quadrillion quintillion sextillion
		septillion octillion nonillion decillion`)
	irregularOrdinals = map[string]string{"first": "one", "second": "two", "third": "three", "fifth": "five",
		"eighth": "eight", "ninth": "nine", "twelfth": "twelve"}
	loneWords = map[string]string{"none": "zero", "no": "zero", "nought": "zero", "nil": "zero",
		"once": "one", "twice": "two", "half": "one half", "a dozen": "twelve"}
)

// scaleOf returns the power of ten that a word such as "million" stands for, or 0.
func scaleOf(word string) int { return 3 * (slices.Index(scales, word) + 1) }

// readScale reads the words after digits: "million", "thousand million".
func readScale(text string) (exponent int, ok bool) {
	for word := range strings.FieldsSeq(text) {
		scale := scaleOf(strings.TrimSuffix(word, "s"))
		if word == "hundred" {
			scale = 2
		}
		if scale == 0 {
			return 0, false
		}
		exponent += scale
	}
	return exponent, true
}

// cardinalOf turns "twentieth" into "twenty".
func cardinalOf(ordinal string) (string, bool) {
	if cardinal, ok := irregularOrdinals[ordinal]; ok {
		return cardinal, true
	}
	if stem, ok := strings.CutSuffix(ordinal, "ieth"); ok {
		return stem + "y", true
	}
	return strings.CutSuffix(ordinal, "th")
}

// readWords reads "twenty-one", "a hundred and five", "seventh" and "two thirds".
func readWords(text string) (number, error) {
	if usual, ok := loneWords[text]; ok {
		text = usual
	}
	words := strings.Fields(strings.ReplaceAll(text, "-", " "))
	if len(words) == 0 || strings.HasPrefix(text, "-") {
		return number{}, errNoNumber
	}
	if words[0] == "a" && len(words) > 1 {
		words[0] = "one"
	}
	if n, ok := readCardinal(words); ok {
		return n, nil
	}
	if at := len(words) - 3; at > 0 && words[at] == "and" { // "one and a half"
		whole, ok := readCardinal(words[:at])
		part, err := readWords(strings.Join(words[at+1:], " "))
		if ok && err == nil && whole.place == 0 && part.ratio != "" {
			return readMixed(whole.value.RatString(), part.ratio)
		}
	}
	before, last := words[:len(words)-1:len(words)-1], words[len(words)-1]
	if cardinal, ok := cardinalOf(last); ok && (len(before) != 1 || before[0] != "one") {
		if n, ok := readCardinal(append(before, cardinal)); ok {
			return number{value: n.value}, nil
		}
	}
	numerator, ok := readCardinal(before)
	if denominator := readDenominator(last); ok && denominator != "" {
		return readFraction(numerator.value.RatString(), denominator)
	}
	return number{}, errNoNumber
}

func readDenominator(word string) string {
	switch word = strings.TrimSuffix(word, "s"); word {
	case "half", "halve":
		return "2"
	case "quarter":
		return "4"
	}
	cardinal, isOrdinal := cardinalOf(word)
	for _, words := range [][]string{{cardinal}, {"one", cardinal}} {
		if n, ok := readCardinal(words); ok && isOrdinal && n.value.Cmp(big.NewRat(2, 1)) > 0 {
			return n.value.RatString()
		}
	}
	return ""
}

// readCardinal reads groups below a thousand, each with a smaller scale word than the last.
func readCardinal(words []string) (number, bool) {
	n := number{value: new(big.Rat)}
	if slices.Equal(words, units[:1]) {
		return n, true
	}
	for first := true; first || len(words) > 0; first = false {
		group, rest := readGroup(words, !first)
		scale := 0
		if len(rest) > 0 {
			if scale, rest = scaleOf(rest[0]), rest[1:]; scale == 0 {
				return n, false
			}
		}
		if group == 0 || !first && scale >= n.place {
			return n, false
		}
		n.value.Add(n.value, value.Decimal{Units: big.NewInt(int64(group)), Place: scale}.Rat())
		n.place, n.rounded, words = scale, scale > 0, rest
	}
	return n, true
}

// readGroup reads a number from 1 to 999, or "fifteen hundred". It gives 0 if there is none.
func readGroup(words []string, mayStartWithAnd bool) (group int, rest []string) {
	group, rest = readTens(words, mayStartWithAnd)
	if len(rest) > 0 && rest[0] == "hundred" && group > 0 {
		below, after := readTens(rest[1:], true)
		return 100*group + below, after
	}
	return group, rest
}

func readTens(words []string, mayStartWithAnd bool) (n int, rest []string) {
	if rest = words; mayStartWithAnd && len(rest) > 0 && rest[0] == "and" {
		rest = rest[1:]
	}
	possible := units
	if len(rest) > 0 && slices.Contains(tens, rest[0]) {
		n, rest, possible = 10*(slices.Index(tens, rest[0])+2), rest[1:], units[:10]
	}
	if len(rest) > 0 && slices.Index(possible, rest[0]) > 0 {
		n, rest = n+slices.Index(possible, rest[0]), rest[1:]
	}
	if n == 0 {
		return 0, words
	}
	return n, rest
}

// spell writes a number from 0 up in words.
func spell(n int64) string {
	switch {
	case n < 20:
		return units[n]
	case n < 100 && n%10 == 0:
		return tens[n/10-2]
	case n < 100:
		return tens[n/10-2] + "-" + units[n%10]
	}
	unit, word := int64(100), "hundred"
	for i, next := 0, int64(1000); next <= n; i, next = i+1, next*1000 {
		unit, word = next, scales[i]
	}
	switch head, rest := spell(n/unit)+" "+word, n%unit; {
	case rest == 0:
		return head
	case rest < 100:
		return head + " and " + spell(rest)
	default:
		return head + " " + spell(rest)
	}
}
