package site

import (
	"alcuin/generator/internal/1-load/bib"
	"alcuin/generator/internal/1-load/book"
)

// A Backlink is a page that refers to this one. Href leads to the first place where it does.
type Backlink struct {
	Link
	// Locators holds the places that cite a page or a problem of a work.
	Locators []Link

	path string
}

// addBacklink notes one more use, in reading order.
func (f *Frame) addBacklink(links []Backlink, text *book.Text, anchor, locator string) []Backlink {
	href := f.href(text.Path, anchor)
	if len(links) == 0 || links[len(links)-1].path != text.Path {
		links = append(links, Backlink{Link: Link{Href: href, Title: f.site.TitleOf(text)}, path: text.Path})
	}
	if last := &links[len(links)-1]; locator != "" {
		last.Locators = append(last.Locators, Link{Href: href, Title: locator})
	}
	return links
}

func (f *Frame) citedIn(work *bib.Work) (links []Backlink) {
	for _, u := range f.site.catalogue.UsesOf(work) {
		links = f.addBacklink(links, u.Text, u.Anchor, f.site.Locator(u.Locator))
	}
	return links
}
