package figure

import (
	"fmt"
	"regexp"
	"strings"
)

// A Style is how a book writes numbers. The rest of this package knows only the
// usual one, so a figure is put into that when it is read, and back when it is shown.
type Style int

// The styles.
const (
	Usual  Style = iota // 1,234.5
	Dotted              // 1.234,5
	Spaced              // 1 234,5
)

var styleExamples = []string{"1,234.5", "1.234,5", "1 234,5"}

// StyleOf reads a style from its example. "" is the usual one.
func StyleOf(example string) (Style, error) {
	for style, known := range styleExamples {
		if tidy(example) == known || example == "" {
			return Style(style), nil
		}
	}
	return Usual, fmt.Errorf("numbers must be %s, %s or %s, not %q", styleExamples[0], styleExamples[1], styleExamples[2], example)
}

var (
	markedNumber = regexp.MustCompile(`[0-9]+(?:[.,][0-9]+)+`)
	markedInTeX  = regexp.MustCompile(`[0-9]+(?:(?:\.|\{,\})[0-9]+)+`)
	wellMarked   = map[Style]*regexp.Regexp{
		Dotted: regexp.MustCompile(`^(?:[0-9]+|[1-9][0-9]{0,2}(?:\.[0-9]{3})+)(?:,[0-9]+)?$`),
		Spaced: regexp.MustCompile(`^[0-9]+,[0-9]+$`),
	}
	bareComma     = regexp.MustCompile(`(\(|\[|\\\{|_\{)?([0-9][0-9.]*(?:,[0-9]+)+)(\)|\]|\\\})?`)
	inThrees      = regexp.MustCompile(`^[0-9.]+(?:,[0-9]{3})+$`)
	markAtEnd     = regexp.MustCompile(`[0-9][.,]$`)
	markAtStart   = regexp.MustCompile(`^[.,][0-9]`)
	exchangeMarks = strings.NewReplacer(".", ",", ",", ".")
	spaceGroups   = strings.NewReplacer(".", ",", ",", "\u202f")
)

// ToUsual rewrites the numbers that are in this style. The text keeps its length.
func (s Style) ToUsual(text string) string {
	if s == Usual {
		return text
	}
	return markedNumber.ReplaceAllStringFunc(text, func(number string) string {
		if !wellMarked[s].MatchString(number) {
			return number
		}
		return exchangeMarks.Replace(number)
	})
}

// braceCommas writes {,} for each comma that stands within a number, and not between the items of a pair or a list.
func braceCommas(tex string) string {
	return bareComma.ReplaceAllStringFunc(tex, func(found string) string {
		parts := bareComma.FindStringSubmatch(found)
		opens, number, closes := parts[1] != "", parts[2], parts[3] != ""
		if opens && closes || !inThrees.MatchString(number) && (opens || closes || strings.Count(number, ",") > 1) {
			return found
		}
		return strings.ReplaceAll(found, ",", "{,}")
	})
}

// TeXToUsual is ToUsual for a formula.
func (s Style) TeXToUsual(tex string) string {
	if s == Usual {
		return tex
	}
	return markedInTeX.ReplaceAllStringFunc(braceCommas(tex), func(number string) string {
		return strings.ReplaceAll(s.ToUsual(strings.ReplaceAll(number, "{,}", ",")), ",", "{,}")
	})
}

// Misfit reports a figure that has a number in another style.
func (s Style) Misfit(figure string, isTeX bool) error {
	if s == Usual {
		return nil
	}
	numbers, advice := markedNumber.FindAllString(figure, -1), "; in a list, put a space after each comma"
	if isTeX {
		numbers, advice = markedInTeX.FindAllString(braceCommas(figure), -1), "; in a formula, a decimal comma is {,}"
	}
	for _, number := range numbers {
		if !wellMarked[s].MatchString(strings.ReplaceAll(number, "{,}", ",")) {
			return fmt.Errorf("cannot read %s, since this book writes numbers as %s%s", quote(number), styleExamples[s], advice)
		}
	}
	return nil
}

// FromUsual puts the numbers of a text that is in the usual style into this one.
func (s Style) FromUsual(text string) string {
	switch s {
	case Dotted:
		return markedNumber.ReplaceAllStringFunc(text, exchangeMarks.Replace)
	case Spaced:
		return markedNumber.ReplaceAllStringFunc(text, spaceGroups.Replace)
	}
	return text
}
