package pdf

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"alcuin/generator/internal/base/lists"
	"alcuin/generator/internal/base/problem"
)

// flaws is what pdf.js finds that nobody could read. Each ID is that of an element to which a link leads.
type flaws struct {
	// Missing holds the letters that no font has.
	Missing []struct{ ID, Letters string }
	Tiny    []struct {
		ID, Kind, Start string
		Points          float64
	}
}

// mostNamed is the number of letters, or of pages, that one warning lists.
const mostNamed = 12

func (f flaws) warnings(places destinations) (all []problem.Problem) {
	warn := func(message, hint string) {
		all = append(all, problem.Problem{Severity: problem.Warning, Message: message, Hint: hint})
	}
	if len(f.Missing) > 0 {
		warn(f.missingLetters(places), "install a font that has them, or give one in custom.css")
	}
	for _, part := range f.Tiny {
		warn(fmt.Sprintf("the %s %q%s is shrunk to %.1f pt, which is too small to read", part.Kind, part.Start, onPages(places[part.ID].page), part.Points),
			"split it, or print on larger paper")
	}
	return all
}

func (f flaws) missingLetters(places destinations) string {
	var pages []int
	letters := map[rune]bool{}
	for _, place := range f.Missing {
		pages = append(pages, places[place.ID].page)
		for _, letter := range place.Letters {
			letters[letter] = true
		}
	}
	return fmt.Sprintf("no font has %s, so the PDF has boxes or gaps%s", listed("%[1]c (%[1]U)", slices.Sorted(maps.Keys(letters))), onPages(pages...))
}

// onPages leaves out page 0, which stands for an unknown one.
func onPages(pages ...int) string {
	slices.Sort(pages)
	switch pages = slices.DeleteFunc(slices.Compact(pages), func(page int) bool { return page == 0 }); len(pages) {
	case 0:
		return ""
	case 1:
		return " on page " + listed("%d", pages)
	}
	return " on pages " + listed("%d", pages)
}

func listed[Item int | rune](format string, items []Item) string {
	names := lists.Map(items[:min(len(items), mostNamed)], func(item Item) string { return fmt.Sprintf(format, item) })
	list := strings.Join(names, ", ")
	if len(items) > mostNamed {
		list += fmt.Sprintf(" and %d more", len(items)-mostNamed)
	}
	return list
}
