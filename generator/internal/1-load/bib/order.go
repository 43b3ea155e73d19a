package bib

import (
	"cmp"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

var (
	leadingArticle = regexp.MustCompile(`(?i)^(the|an?) `)
	plainLetters   = strings.NewReplacer("ß", "ss", "æ", "ae", "œ", "oe", "ø", "o", "ł", "l", "đ", "d", "ð", "d", "þ", "th", "ı", "i")
)

// fold reduces text to what counts in alphabetical order: letters, digits and word breaks.
func fold(text string) string {
	kept := strings.Map(func(r rune) rune {
		switch {
		case unicode.IsLetter(r), unicode.IsDigit(r):
			return unicode.ToLower(r)
		case unicode.IsSpace(r), r == '-':
			return ' '
		}
		return -1
	}, norm.NFD.String(text))
	return plainLetters.Replace(strings.TrimSpace(kept))
}

func (w *Work) titleKey() string { return fold(leadingArticle.ReplaceAllString(w.bareTitle(), "")) }

// SortKey returns the text by which a work is filed, which a book's own words do not change.
func (w *Work) SortKey() string { return w.sortKey }

// makeSortKey takes its authors' family names and then given names, without
// particles, accents or capitals; or else its title.
func (w *Work) makeSortKey() string {
	creators, _ := w.creators()
	if len(creators) == 0 {
		return w.titleKey()
	}
	var keys []string
	for _, n := range creators {
		keys = append(keys, fold(cmp.Or(n.Literal, n.Family, n.Given))+"\x02"+fold(n.Given)+"\x02"+fold(n.Suffix))
	}
	return strings.Join(keys, "\x01")
}

// CompareByAuthor orders works by SortKey, then by date, title and id.
func CompareByAuthor(a, b *Work) int {
	if order := cmp.Compare(a.SortKey(), b.SortKey()); order != 0 {
		return order
	}
	if order := compareDates(a, b); order != 0 {
		return order
	}
	return cmp.Or(cmp.Compare(a.titleKey(), b.titleKey()), cmp.Compare(a.ID, b.ID))
}

// FirstDate returns the date by which a work is placed in history: its original date if it has one.
func (w *Work) FirstDate() Date { return cmp.Or(w.OriginalDate, w.Issued) }

func compareDates(a, b *Work) int {
	return cmp.Or(a.FirstDate().Compare(b.FirstDate()), a.Issued.Compare(b.Issued))
}

// CompareByDate orders works by FirstDate, with the undated last, and then by author.
func CompareByDate(a, b *Work) int {
	if order := compareDates(a, b); order != 0 {
		return order
	}
	return CompareByAuthor(a, b)
}
