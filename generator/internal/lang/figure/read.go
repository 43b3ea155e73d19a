package figure

import (
	"errors"
	"math/big"
	"slices"
	"strings"

	"alcuin/generator/internal/base/lists"
	"alcuin/generator/internal/lang/value"
)

// Same reports whether two typed figures differ only in separators and
// spelling. 5478 is the same as 5,478, but 39.2 is not the same as 39.20.
func Same(a, b string) bool {
	a, b = tidy(a), tidy(b)
	return a == b || checkSize(a) == nil && checkSize(b) == nil && same(a, b)
}

func same(a, b string) bool {
	if strings.EqualFold(a, b) {
		return true
	}
	first, firstErr := readNumber(a)
	second, secondErr := readNumber(b)
	if firstErr == nil && secondErr == nil {
		sameValue := first.value.Cmp(second.value) == 0
		first.value = second.value
		return sameValue && first == second
	}
	firstItems, firstIsList := listItems(a)
	secondItems, secondIsList := listItems(b)
	return firstIsList && secondIsList && slices.EqualFunc(firstItems, secondItems, same)
}

// listItems splits text that looks like a list, when no value says what it should be.
func listItems(text string) (items []string, isList bool) {
	deepest, wrapped := brackets(text)
	if deepest > maxListDepth {
		return nil, false
	}
	if wrapped {
		if text = unwrap(text); text == "" {
			return nil, true
		}
	}
	if hyphenated.MatchString(text) {
		return strings.Split(text, "-"), true
	}
	items = split(text, proseSeparators...)
	if wrapped && len(items) == 1 {
		if _, err := readNumber(text); err != nil {
			items = split(text, ",")
		}
	}
	return items, wrapped || len(items) > 1
}

// IsPowerOfTen reports whether a figure is written as one: 10^3 or 10³.
func IsPowerOfTen(printed string) bool {
	n, err := readNumber(tidy(printed))
	return err == nil && strings.HasPrefix(n.ratio, "10^")
}

// Items returns the items of a typed list, or nil for any other figure.
func Items(printed string) []string {
	text := tidy(printed)
	if _, err := readNumber(text); err == nil {
		return nil
	}
	if items, isList := listItems(text); isList {
		return items
	}
	return nil
}

// Read returns the likeliest value of a typed figure: a number, true or false,
// a list, or else text. It fails for a mistyped number, such as 54,78.
func Read(printed string) (value.Value, error) {
	text := tidy(printed)
	if err := checkSize(text); err != nil {
		return nil, err
	}
	return read(text)
}

func read(text string) (value.Value, error) {
	if truth, ok := truths[strings.ToLower(text)]; ok {
		return truth, nil
	}
	n, err := readNumber(text)
	if err == nil {
		return value.Number{Rat: n.value}, nil
	}
	if o, isOdds := readOdds(text); isOdds {
		return value.Number{Rat: o.value()}, nil
	}
	pieces, isList := listItems(text)
	if !isList {
		if text != "" && errors.Is(err, errNoNumber) {
			return value.String(text), nil
		}
		return nil, err
	}
	items := make(value.List, len(pieces))
	for i, piece := range pieces {
		if items[i], err = read(piece); err != nil {
			return nil, err
		}
	}
	return items, nil
}

// Retyped returns the expression that merely retypes a figure, or "" if it is no number or list of numbers.
func Retyped(printed string) string {
	text := tidy(printed)
	if checkSize(text) != nil {
		return ""
	}
	n, err := readNumber(text)
	if err == nil {
		return n.retyped()
	}
	items := lists.Map(Items(text), Retyped)
	if items == nil || slices.Contains(items, "") {
		return ""
	}
	return "[" + strings.Join(items, ", ") + "]"
}

func (n number) retyped() string {
	size, sign, unit := new(big.Rat).Abs(n.value), "", ""
	if n.value.Sign() < 0 {
		sign = "-"
	}
	if n.percent {
		size, unit = size.Mul(size, big.NewRat(100, 1)), "/100"
	}
	if n.ratio != "" {
		return sign + strings.Replace(n.ratio, " ", "+", 1) + unit
	}
	places, _ := size.FloatPrec()
	return sign + size.FloatString(places) + unit
}
