package site

import (
	"slices"

	"alcuin/generator/internal/1-load/bib"
	"alcuin/generator/internal/1-load/book"
)

// A Person is what the book holds by the subject of a biography.
type Person struct {
	Works  []Entry
	Claims []ClaimRow
	// Chapters holds those that cite the works, or list them as sources.
	Chapters []Link
}

func (f *Frame) person(biography *book.Page) *Person {
	works := f.site.catalogue.WorksOf(biography)
	if len(works) == 0 {
		return nil
	}
	person := &Person{}
	for _, work := range works {
		person.Works = append(person.Works, f.annotated(work.Mentions[:1])...)
		person.Claims = append(person.Claims, f.claimsOf(work)...)
	}
	person.Chapters = f.linksTo(slices.DeleteFunc(f.site.catalogue.ChaptersOn(works), func(p *book.Page) bool { return p == biography }))
	return person
}

// biographies links to the lives of those whom a work credits.
func (f *Frame) biographies(work *bib.Work) []Link {
	var pages []*book.Page
	for _, name := range work.Names() {
		if page := f.site.catalogue.BiographyOf[name.Sorted()]; page != nil && !slices.Contains(pages, page) {
			pages = append(pages, page)
		}
	}
	return f.linksTo(pages)
}
