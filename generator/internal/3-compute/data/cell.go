package data

import (
	"math/big"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"alcuin/generator/internal/lang/value"
)

const (
	// longestNumber bounds a number's characters, and its exponent.
	longestNumber = 100_000
	// mostPlaces bounds the decimals that are shown as typed.
	mostPlaces = 100
)

// plainNumber reads a number as JSON writes it.
func plainNumber(typed string) (value.Number, bool) {
	if _, exponent, found := strings.Cut(strings.ToLower(typed), "e"); found {
		if size, err := strconv.Atoi(exponent); err != nil || max(size, -size) > longestNumber {
			return value.Number{}, false
		}
	}
	if len(typed) > longestNumber {
		return value.Number{}, false
	}
	n, ok := new(big.Rat).SetString(typed)
	number := value.Number{Rat: n}
	if _, decimals, found := strings.Cut(typed, "."); found && !strings.ContainsAny(decimals, "eE") && len(decimals) <= mostPlaces {
		number.Places = len(decimals)
	}
	return number, ok
}

func truthOrText(typed string) value.Value {
	if isTrue := strings.EqualFold(typed, "true"); isTrue || strings.EqualFold(typed, "false") {
		return value.Bool(isTrue)
	}
	return value.String(typed)
}

// numerals holds the forms of a number without its sign, by its decimal mark. A
// leading zero makes a label, such as 007.
var numerals = map[string]*regexp.Regexp{".": numeral(`\.`, `,`), ",": numeral(`,`, `\.`)}

func numeral(point, group string) *regexp.Regexp {
	whole := `0|[1-9]\d*|[1-9]\d{0,2}(?:` + group + `\d{3})+|[1-9]\d{0,2}(?:[ '’\x{a0}\x{2009}\x{202f}]\d{3})+|[1-9]\d?(?:` + group + `\d\d)+` + group + `\d{3}`
	return regexp.MustCompile(`^(?:(?:` + whole + `)(?:` + point + `\d+)?|` + point + `\d+)(?:[eE][-+]?\d+)?$`)
}

var (
	// dressed parts a cell into what a spreadsheet may put before a number, the number, and what follows.
	dressed  = regexp.MustCompile(`^([-+−–(]?\p{Sc}?\pZ?[-−]?)([\d.,].*?)(\pZ?[%\p{Sc}]?[-)]?)$`)
	fraction = regexp.MustCompile(`^-?(?:0|[1-9]\d*)/[1-9]\d*$`)
	// tuple matches (2,1), which is a pair as likely as an accountant's negative number.
	tuple = regexp.MustCompile(`^\(\pZ?[-−]?\d*(?:,\d+)+\pZ?\)$`)
	// twoSigns matches --3 and -3-.
	twoSigns = regexp.MustCompile(`[-+−–].*[-+−–]`)
)

// number reads a cell with that decimal mark.
func number(cell, mark string) (value.Number, bool) {
	cell = width.Fold.String(cell)
	parts := dressed.FindStringSubmatch(cell)
	if parts == nil || !numerals[mark].MatchString(parts[2]) || strings.Contains(parts[1], "(") != strings.Contains(parts[3], ")") {
		return value.Number{}, false
	}
	if tuple.MatchString(cell) || twoSigns.MatchString(parts[1]+parts[3]) {
		return value.Number{}, false
	}
	n, ok := plainNumber(strings.Map(func(c rune) rune {
		switch {
		case string(c) == mark:
			return '.'
		case strings.ContainsRune("0123456789eE+-", c):
			return c
		}
		return -1
	}, parts[2]))
	if ok && strings.ContainsAny(parts[1]+parts[3], "-−–(") {
		n.Rat.Neg(n.Rat)
	}
	if ok && strings.Contains(parts[3], "%") {
		n.Rat.Quo(n.Rat, big.NewRat(100, 1))
		n.Places += 2
	}
	return n, ok
}

// markOf says which decimal mark a cell shows, or else whether it reads differently with each.
func markOf(cell string) (mark string, ambiguous bool) {
	if !strings.ContainsAny(cell, ".,．，") {
		return "", false
	}
	_, withPoint := number(cell, ".")
	switch _, withComma := number(cell, ","); {
	case withPoint == withComma:
		return "", withPoint
	case withPoint:
		return ".", false
	}
	return ",", false
}

func cellValue(cell, mark string) value.Value {
	if n, ok := number(cell, mark); ok {
		return n
	}
	if fraction.MatchString(cell) {
		if n, ok := plainNumber(cell); ok {
			return n
		}
	}
	return truthOrText(cell)
}

func isNumeric(cell string) bool {
	_, withPoint := number(cell, ".")
	_, withComma := number(cell, ",")
	return withPoint || withComma
}
