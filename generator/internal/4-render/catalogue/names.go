package catalogue

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"alcuin/generator/internal/1-load/bib"
	"alcuin/generator/internal/1-load/book"
)

// IsBiography reports whether a page tells a life.
func IsBiography(page *book.Page) bool { return len(page.Names) > 0 || page.Life != "" }

// IndexTitle files a biography under the person's surname.
func IndexTitle(page *book.Page) string {
	switch {
	case len(page.Names) > 0:
		return surnameFirst(page.Names[0].Value, "")
	case IsBiography(page):
		return surnameFirst(page.Title, "")
	}
	return page.Title
}

// OtherNames lists what else a page may be looked up under.
func OtherNames(page *book.Page) (names []string) {
	if !IsBiography(page) {
		return page.Also
	}
	surname, _, _ := strings.Cut(IndexTitle(page), ",")
	for _, name := range page.Also {
		names = append(names, surnameFirst(name, surname))
	}
	for _, name := range page.Names {
		names = append(names, surnameFirst(name.Value, surname))
	}
	for name := range strings.SplitSeq(page.Title, " and ") {
		if filed := surnameFirst(name, surname); filed != name && !strings.HasPrefix(filed, surname) {
			names = append(names, filed)
		}
	}
	return names
}

// AuthorTerm files an author. A literal name is a body's, and stands as it is, unless it is known for a person's.
func (c *Catalogue) AuthorTerm(name bib.Name) string {
	switch biography := c.BiographyOf[name.Sorted()]; {
	case biography != nil:
		return IndexTitle(biography)
	case name.Literal != "" && (name.RealName != "" || name.Pseudonym):
		return surnameFirst(name.Literal, "")
	}
	return name.Sorted()
}

// surnameFirst turns "Lewis Carroll" into "Carroll, Lewis". The surname is the last word, unless it is known.
// It leaves a name that has a comma, and one with no surname, such as "Leonardo of Pisa" or "Alfonso X".
func surnameFirst(name, known string) string {
	words, suffix := strings.Fields(name), ""
	name = strings.Join(words, " ")
	if last := len(words) - 1; last > 1 && (words[last] == "Jr." || words[last] == "Sr.") {
		words, suffix = words[:last], ", "+words[last]
	}
	at := slices.Index(words, known)
	if at < 0 {
		at = len(words) - 1
	}
	isEpithet := func(word string) bool { return word == "of" || word == "the" || word == "and" }
	if at < 1 || strings.Contains(name, ",") || slices.ContainsFunc(words, isEpithet) || strings.Trim(words[at], "IVX") == "" {
		return name
	}
	if first, _ := utf8.DecodeRuneInString(words[at]); !unicode.IsUpper(first) {
		return name
	}
	return strings.Join(words[at:], " ") + ", " + strings.Join(words[:at], " ") + suffix
}
