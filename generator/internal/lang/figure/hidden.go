package figure

import (
	"regexp"
	"slices"
	"strings"
)

const (
	scaleNames = `(?:bl?n|ml?n|tr?n|‰|dozen|lakh|crore|per mille)`
	texSpace   = `(?:[\s\pZ~]|\\[,;: ])*`
)

var (
	decimalCommaAhead = regexp.MustCompile(`^((?:,|\{,\})(?:[0-9]{1,2}|[0-9]{4,}))(?:$|[^0-9,)\]}\\]|,(?:$|[^0-9])|\\[^}])`)
	shortScale        = regexp.MustCompile(`^([kKmMB]|[\pZ ]?` + scaleNames + `)(?:$|[^\pL\pN+−=])`)
	// texScale leaves out m, which is metres, and bare letters, which are factors.
	texScale = regexp.MustCompile(`^(\\(?:text|textrm|mbox)\{[kKMB]\}|` + texSpace + `(?:‰|\\textperthousand|\\(?:text[a-z]*|mathrm|mathsf|mbox|operatorname)\{` + texSpace +
		`(?:` + scaleNames + `|hundred|` + strings.Join(scales, "|") + `|per ?cent)s?(?:\}|\b)))`)
	aloneInCell     = regexp.MustCompile(`^\s*[0-9]{4}(?:\s*$| \p{Ll})`)
	datesHead       = regexp.MustCompile(`(?i)\b(?:years?|dates?d?|when|born|died|published|solved|proved|found|since|from|until|edition|printed)\b`)
	texText         = regexp.MustCompile(`\\(?:text[a-z]*|mathrm|mbox)\{([^{}]*)\}`)
	lastBareLocator = regexp.MustCompile(`(?:^|[,&] |and )([0-9][0-9,.]*)$`)
	groupedAtEnd    = regexp.MustCompile(`(?:^|[,&] |and )[0-9]{1,2}(?:,[0-9]{3})+$`)
	countedThing    = regexp.MustCompile(`^\s*(?:%|(\p{Ll}{3,}))`)
	wordAfter       = regexp.MustCompile(`^\s+(\pL{3,})`)
	timesBefore     = regexp.MustCompile(`(?:[0-9)\x{fffc}]\pZ?[×÷]|[0-9\x{fffc}](?:[x*]|\pZ[x*]\pZ)|\\(?:times|cdot|div))` + texSpace + `$`)
	timesAfter      = regexp.MustCompile(`^` + texSpace + `(?:[×÷]\pZ?[0-9(\x{fffc}]|[x*]\pZ?[0-9\x{fffc}]|\\(?:times|cdot|div)\b)`)
	afterPages      = setOf("and for with where passim seq seqq onwards following note top foot bottom above below recto verso")
)

// ArePages reports whether bare numbers in a citation are pages, given what follows
// them. They are in "33 and passim", and are not in "1917 edition" or "29 June".
func ArePages(rest string) bool {
	word := wordAfter.FindStringSubmatch(rest)
	return word == nil || afterPages[word[1]]
}

// disguisedUntil returns the end of a short number that its ending makes into a
// result, as in 0,58 and 4bn, or 0 if it is no such number.
func (s *scanner) disguisedUntil(n sighting) int {
	ending := decimalCommaAhead.FindStringSubmatch(s.ahead(n.To))
	if ending != nil && (strings.ContainsRune(",([{_", s.runeBefore(n.From)) || s.in.isFormula() && ending[1][0] == ',' && s.text[n.From:n.To] != "0") {
		return 0 // a pair or a list
	}
	if ending == nil && s.in.isFormula() {
		ending = texScale.FindStringSubmatch(s.ahead(n.To))
	} else if ending == nil {
		ending = shortScale.FindStringSubmatch(s.ahead(n.To))
	}
	if ending == nil {
		return 0
	}
	return n.To + len(ending[1])
}

// isFactor reports whether what looks like a year is multiplied or divided, as in 8 × 1000.
func (s *scanner) isFactor(n sighting) bool {
	_, isYear := s.yearAt(n.From, n.To)
	return isYear && !s.endsName(n.From) && (timesBefore.MatchString(s.text[max(0, n.From-16):n.From]) || timesAfter.MatchString(s.ahead(n.To)))
}

// CellUnder returns the context of a typed table's cell. A year is a year only under a head that speaks of dates.
func CellUnder(head string) Context {
	if datesHead.MatchString(head) {
		return TableDates
	}
	return TableBody
}

// FormulaIn returns the context of a formula that stands in another context.
func FormulaIn(tex string, outer Context) Context {
	if !outer.isCell() {
		return Formula
	}
	if sides, _ := Sides(tex, nil); slices.ContainsFunc(sides, func(s Side) bool { return s.Expr != "" }) {
		return TableFormula
	}
	return Formula
}

// UncheckedInWords finds the numbers in a formula's \text, which no check of the formula covers.
func UncheckedInWords(tex string) (found []Span) {
	for _, words := range texText.FindAllStringSubmatchIndex(tex, -1) {
		for _, n := range Unchecked(strings.ReplaceAll(tex[words[2]:words[3]], "~", " "), Prose) {
			found = append(found, Span{words[2] + n.From, words[2] + n.To, true})
		}
	}
	return found
}

// UncheckedInLocator finds a result that a citation would take for a page, as in
// [@w, 5,487 positions]. rest is the text after the locator.
func UncheckedInLocator(locator, rest string) (found []Span) {
	from := 0
	if last := lastBareLocator.FindStringSubmatchIndex(locator); last != nil {
		thing := countedThing.FindStringSubmatch(rest)
		if (thing == nil || afterPages[thing[1]]) && !groupedAtEnd.MatchString(locator) {
			return nil
		}
		from = last[2]
	} else if locator == "" || !isDigit(locator[0]) || !countedThing.MatchString(strings.TrimLeft(locator, "0123456789,.")) {
		return nil
	}
	for _, n := range Unchecked(locator[from:]+rest, Prose) {
		if from+n.From < len(locator) {
			found = append(found, Span{from + n.From, min(len(locator), from+n.To), true})
		}
	}
	return found
}
