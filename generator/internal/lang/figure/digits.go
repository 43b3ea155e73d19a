package figure

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// otherMarks are the points and per cent signs that go with other digits.
var otherMarks = map[rune]rune{'．': '.', '／': '/', '٫': '.', '٬': ',', '٪': '%'}

func isOtherDigit(r rune) bool { return r > unicode.MaxASCII && unicode.IsDigit(r) }

// plainDigit gives 0 to 9 for a digit of any script or width. Unicode keeps each set in order, from its zero.
func plainDigit(r rune) rune {
	if !isOtherDigit(r) {
		return cmp.Or(otherMarks[r], r)
	}
	first := r
	for unicode.IsDigit(first - 1) {
		first--
	}
	return '0' + (r-first)%10
}

// InPlainDigits rewrites a text that has digits other than 0 to 9, such as full-width ones.
func InPlainDigits(text string) string {
	if !strings.ContainsFunc(text, isOtherDigit) {
		return text
	}
	return strings.Map(plainDigit, text)
}

// withOtherDigits adds, to the numbers found in a text, those that have digits other than 0 to 9.
func withOtherDigits(found []Span, text string, in Context) []Span {
	if !strings.ContainsFunc(text, isOtherDigit) {
		return found
	}
	var plain []byte
	var source []int // the offset in text of each byte of plain
	for at, r := range text {
		for plain = utf8.AppendRune(plain, plainDigit(r)); len(source) < len(plain); {
			source = append(source, at)
		}
	}
	source = append(source, len(text))
	var all []Span
	for _, n := range Unchecked(string(plain), in) {
		n = Span{source[n.From], source[n.To], true}
		for len(found) > 0 && found[0].To <= n.From {
			all, found = append(all, found[0]), found[1:]
		}
		if strings.ContainsFunc(text[n.From:n.To], isOtherDigit) && (len(found) == 0 || found[0].From >= n.To) {
			all = append(all, n)
		}
	}
	return append(all, found...)
}
