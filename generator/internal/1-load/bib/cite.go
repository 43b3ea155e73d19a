package bib

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"alcuin/generator/internal/base/words"
	"alcuin/generator/internal/lang/figure"
)

// creators returns the names under which a work is cited, and their role's
// abbreviation. The editor of a collection did not write its unsigned chapter.
func (w *Work) creators() (names []Name, role string) {
	switch {
	case len(w.Author) > 0:
		return w.Author, ""
	case w.ContainerTitle != "" && w.Title != "":
		return nil, ""
	case len(w.Editor) > 0:
		return w.Editor, words.Mark("ed.")
	case len(w.EditorTranslator) > 0:
		return w.EditorTranslator, words.Mark("ed. and trans.")
	case len(w.Compiler) > 0:
		return w.Compiler, words.Mark("comp.")
	case len(w.Director) > 0:
		return w.Director, words.Mark("dir.")
	}
	return w.Composer, ""
}

const mostNamesCited = 3

// citedNames returns the names that a citation shows, and whether "et al." follows.
func (w *Work) citedNames() (names []Name, more bool) {
	names, _ = w.creators()
	if len(names) > mostNamesCited || len(names) > 1 && slices.Contains(names, Others) {
		return names[:1], true
	}
	return names, false
}

// CiteAuthor returns the first half of a citation: up to three family names,
// or the first with "et al.", or a short title when nobody is named.
func (w *Work) CiteAuthor() string {
	names, more := w.citedNames()
	if len(names) == 0 {
		return w.markSupplied(w.shortTitle())
	}
	var shown []string
	for i, name := range names {
		if shown = append(shown, name.cited()); shown[i] != name.Given {
			shown[i] = join(" ", w.givenCited[i], shown[i])
		}
	}
	if more {
		return shown[0] + " " + w.words.Say("et al.")
	}
	return w.words.List(shown)
}

var subtitle = regexp.MustCompile(`(: |; |,? or, ).*`)

func (w *Work) shortTitle() string {
	const mostWords, wordsKept = 6, 4
	if w.TitleShort != "" {
		return w.TitleShort
	}
	title := cmp.Or(subtitle.ReplaceAllString(w.bareTitle(), ""), w.bareTitle())
	if words := strings.Fields(title); len(words) > mostWords {
		return strings.TrimRight(strings.Join(words[:wordsKept], " "), ",.") + "…"
	}
	return title
}

// CiteYear returns the second half of a citation, such as "1956a" or "[1612] 1959".
func (w *Work) CiteYear() string {
	issued := w.Issued.Years(w.words)
	year := cmp.Or(issued, w.words.Say("n.d."))
	if last := year[len(year)-1]; w.letter != "" && (last < '0' || last > '9') {
		year += "-"
	}
	if original := w.OriginalDate.Years(w.words); original != "" && original != issued {
		return "[" + original + "] " + year + w.letter
	}
	return year + w.letter
}

// DisplayTitle returns the title, or the best that stands in for one.
func (w *Work) DisplayTitle() string { return w.markSupplied(w.bareTitle()) }

// markSupplied brackets a form of the title that is ours, unless it was typed in brackets.
func (w *Work) markSupplied(title string) string {
	if !w.TitleSupplied || title == "" || bracketed.MatchString(title) {
		return title
	}
	return "[" + title + "]"
}

var bracketed = regexp.MustCompile(`^\[[^\[\]]*\]$`)

func (w *Work) bareTitle() string {
	switch {
	case w.TitleSupplied && bracketed.MatchString(w.Title):
		return strings.Trim(w.Title, "[]")
	case w.Title != "":
		return w.Title
	case len(w.Recipient) > 0:
		return w.words.Say("Letter to {1}", w.displayNames(w.Recipient))
	}
	return cmp.Or(w.TitleShort, w.VolumeTitle, w.ContainerTitle, join(", ", w.Archive, w.ArchiveLocation), join(" ", w.Genre, w.Number), w.ID)
}

const noBreakSpace = "\u00a0"

const pageNumber = `(?:[0-9]+|(?:c{1,3}|c{0,3}(?:xc|xl|lx{0,3}|x{1,3})|c{0,3}(?:xc|xl|l?x{0,3})(?:ix|iv|vi{0,3}|i{1,3})))`

var (
	numberRange = regexp.MustCompile(`(?i)(^|[\s\x{a0},.(])([a-z]?[0-9]+(?:\.?[a-z])?|[ivxlc]+) ?(?:--?|‑|–) ?([a-z]?[0-9]+(?:\.?[a-z])?|[ivxlc]+)($|[\s,;.)])`)
	barePages   = regexp.MustCompile(`^(` + pageNumber + `)((?:(?:–|, ?| & | and )` + pageNumber + `)*)($|[–,; ].*)`)
	labelSpace  = regexp.MustCompile(`(?i)(\b(?:pp?|ff?|fols?|nos?|vols?|chaps?|ch|probs?|figs?|pls?|secs?|arts?|cols?|ll?|nn?|thm|bk|pt|eq)\.|§|\b(?:page|folio|problem|plate|table|theorem|chapter|section|figure|part|line)s?) ([0-9]|[ivxlc]+\b)`)
)

// dashed writes ranges of numbers with an en dash, and leaves "RC-6947" and "1-2-3" alone.
func dashed(text string) string {
	// A second pass finds a range whose leading separator the first one consumed.
	for range 2 {
		text = numberRange.ReplaceAllString(text, "$1$2–$3$4")
	}
	return text
}

// Locator tidies a locator for display, in a book's own words. Bare numbers are pages, unless they count or date something.
func Locator(own *words.Words, typed string) string {
	text := dashed(oneLine(typed))
	if match := barePages.FindStringSubmatch(text); match != nil && figure.ArePages(match[3]) {
		if match[2] != "" || strings.HasPrefix(match[3], "–") || strings.HasPrefix(match[3], " and ") || strings.HasPrefix(match[3], " ff") {
			text = own.Say("pp.") + noBreakSpace + text
		} else {
			text = own.Say("p.") + noBreakSpace + text
		}
	}
	return labelSpace.ReplaceAllString(text, "$1"+noBreakSpace+"$2")
}

// pluralRoles holds the abbreviations that change for several people.
var pluralRoles = map[string]string{"ed.": words.Mark("eds."), "comp.": words.Mark("comps.")}

func (w *Work) referenceNames(names []Name, role string) string {
	if len(names) == 0 {
		return ""
	}
	if len(names) > 1 {
		role = cmp.Or(pluralRoles[role], role)
	}
	role = w.words.Say(role)
	first := names[0].credited(names[0].inverted(), w.words)
	switch {
	case len(names) == 1:
		return join(", ", first, role)
	case len(names) > 2:
		return join(", ", first, w.displayNames(names[1:]), role)
	case names[1] == Others:
		return join(", ", first, w.words.Say("et al."), role)
	case strings.Contains(first, ","):
		first += ","
	}
	return join(", ", w.words.List([]string{first, w.displayNames(names[1:])}), role)
}

func (w *Work) displayNames(names []Name) string {
	var shown []string
	for i, name := range names {
		if name == Others && i > 0 {
			return strings.Join(shown, ", ") + " " + w.words.Say("et al.")
		}
		shown = append(shown, name.credited(name.Display(), w.words))
	}
	return w.words.List(shown)
}
