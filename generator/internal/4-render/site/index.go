package site

import (
	"bytes"
	"cmp"
	"maps"
	"slices"
	"strings"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"alcuin/generator/internal/1-load/bib"
	"alcuin/generator/internal/1-load/book"
	"alcuin/generator/internal/4-render/catalogue"
	"alcuin/generator/internal/base/address"
	"alcuin/generator/internal/base/lists"
	"alcuin/generator/internal/base/problem"
)

const bookIndexPath = address.Generated + "book-index.html"

// IndexView is the data of index.html, the index at the back of the book.
type IndexView struct {
	*Frame
	Groups []Group[*IndexEntry]
}

// An IndexEntry is a term. Href is set if it has a page of its own.
type IndexEntry struct {
	Term, Href string
	// Pages treat the term, and See holds those for which it is another name.
	Pages, See []Link

	key       []byte
	treatedOn []*book.Page
}

func (s *site) planIndex() {
	addPage(s, bookIndexPath, "index.html", problem.Position{}, func(f *Frame) IndexView {
		f.Title, f.Description = s.Say("Index"), s.Say("Chapters, other names, ideas and people, from A to Z.")
		return IndexView{f, f.indexGroups()}
	})
	if s.hasIndex() {
		s.addWayIn(bookIndexPath, s.Say("Index"))
	}
}

// hasIndex reports whether the index is worth showing.
func (s *site) hasIndex() bool {
	return len(s.Book.Pages) > 2 || slices.ContainsFunc(s.Book.Pages, func(p *book.Page) bool { return len(p.Also)+len(p.Index) > 0 })
}

func (f *Frame) indexGroups() (groups []Group[*IndexEntry]) {
	for _, entry := range f.indexEntries().sorted() {
		groups = addUnder(groups, initial(filingForm(entry.Term)), entry)
	}
	return groups
}

// indexTerms is keyed by each term in lower case.
type indexTerms map[string]*IndexEntry

func (terms indexTerms) at(term string) *IndexEntry {
	key := strings.ToLower(term)
	if terms[key] == nil {
		terms[key] = &IndexEntry{Term: term}
	}
	return terms[key]
}

// add leads to a place on a page, unless the entry already leads to that page.
func (e *IndexEntry) add(f *Frame, page *book.Page, id string) {
	if !slices.Contains(e.treatedOn, page) {
		e.treatedOn, e.Pages = append(e.treatedOn, page), append(e.Pages, Link{f.href(page.Path, id), page.Title, page.Description})
	}
}

func (f *Frame) indexEntries() indexTerms {
	terms := indexTerms{}
	pages := slices.DeleteFunc(slices.Clone(f.site.Book.Pages), func(p *book.Page) bool { return !inReadingOrder(p) })
	for _, page := range pages[1:] {
		if entry := terms.at(catalogue.IndexTitle(page)); entry.Href == "" {
			entry.Href, entry.treatedOn = f.href(page.Path, ""), []*book.Page{page}
		} else {
			entry.add(f, page, "")
		}
	}
	for _, page := range pages {
		link := *f.linkTo(page)
		for i, term := range page.Index {
			terms.at(term).add(f, page, page.Passages[i])
		}
		for _, name := range catalogue.OtherNames(page) {
			if entry := terms.at(name); entry.Href != link.Href {
				entry.See = lists.AppendNew(entry.See, link)
			}
		}
	}
	f.indexAuthors(terms)
	return terms
}

// indexAuthors leads from each author to their first citation in each chapter.
func (f *Frame) indexAuthors(terms indexTerms) {
	for _, page := range f.site.Book.Pages {
		for _, citation := range page.Citations {
			for _, item := range citation.Items {
				work := f.site.Book.Bibliography.Work(item.Key)
				if work == nil || !inReadingOrder(page) {
					continue
				}
				for _, name := range work.Author {
					if name.Literal != bib.Others.Literal {
						terms.at(f.site.catalogue.AuthorTerm(name)).add(f, page, f.site.Book.Anchors[item])
					}
				}
			}
		}
	}
}

// filingForm drops a leading article or quotation mark.
func filingForm(term string) string {
	for _, article := range []string{"The ", "the ", "A ", "An "} {
		term = strings.TrimPrefix(term, article)
	}
	return strings.TrimLeftFunc(term, isNotAlphanumeric)
}

func (terms indexTerms) sorted() []*IndexEntry {
	collator := collate.New(language.Und, collate.Numeric)
	var buffer collate.Buffer
	for _, entry := range terms {
		entry.key = collator.KeyFromString(&buffer, filingForm(entry.Term))
	}
	return slices.SortedFunc(maps.Values(terms), func(a, b *IndexEntry) int {
		return cmp.Or(bytes.Compare(a.key, b.key), strings.Compare(a.Term, b.Term))
	})
}
