// Package catalogue arranges a checked book's works, subjects and figures once, so that no page has to search them.
package catalogue

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"alcuin/generator/internal/1-load/bib"
	"alcuin/generator/internal/1-load/book"
	"alcuin/generator/internal/2-resolve/resolve"
	"alcuin/generator/internal/3-compute/check"
	"alcuin/generator/internal/base/lists"
)

// A Catalogue is a book, arranged.
type Catalogue struct {
	ByDate []*bib.Work
	// Subjects follows the order of the chapters, and then of the alphabet.
	Subjects     []*Subject
	SubjectNamed map[string]*Subject
	// BiographyOf is keyed by a name as an index has it.
	BiographyOf map[string]*book.Page
	// Contradicts is the reverse of contradicted-by.
	Contradicts map[*book.Claim][]*book.Claim
	// Worksheets is in reading order, and WorksheetOf is keyed by a page's path.
	Worksheets  []*Worksheet
	WorksheetOf map[string]*Worksheet

	book    *resolve.Book
	results *check.Results
	// dateRank is each work's place in ByDate, and pageRank each chapter's in the reading order.
	dateRank map[*bib.Work]int
	pageRank map[*book.Page]int
	worksBy  map[string][]*bib.Work
}

// A Subject gathers the notes on one topic.
type Subject struct {
	Name, Title string
	// Chapter is the first that names the subject, if any does.
	Chapter *book.Page
	// Mentions is in order of date.
	Mentions []*bib.Mention
}

// Of arranges a book.
func Of(results *check.Results) *Catalogue {
	b := results.Book
	c := &Catalogue{
		ByDate:       slices.SortedStableFunc(slices.Values(b.Bibliography.Works()), bib.CompareByDate),
		SubjectNamed: map[string]*Subject{},
		BiographyOf:  map[string]*book.Page{},
		Contradicts:  map[*book.Claim][]*book.Claim{},
		WorksheetOf:  map[string]*Worksheet{},
		book:         b,
		results:      results,
		dateRank:     map[*bib.Work]int{},
		pageRank:     make(map[*book.Page]int, len(b.Pages)),
		worksBy:      map[string][]*bib.Work{},
	}
	for rank, work := range c.ByDate {
		c.dateRank[work] = rank
		c.file(work)
	}
	for rank, page := range b.Pages {
		c.pageRank[page] = rank
		for _, name := range page.Names {
			key := strings.TrimSpace(name.Value)
			c.BiographyOf[key] = cmp.Or(c.BiographyOf[key], page)
		}
	}
	for _, claim := range b.Claims {
		for _, id := range claim.ContradictedBy {
			c.Contradicts[b.Claim(id.Value)] = append(c.Contradicts[b.Claim(id.Value)], claim)
		}
	}
	c.arrangeSubjects()
	c.gatherWorksheets()
	return c
}

func (c *Catalogue) file(work *bib.Work) {
	for _, name := range work.Names() {
		c.worksBy[name.Sorted()] = lists.AppendNew(c.worksBy[name.Sorted()], work)
	}
	for _, mention := range work.Mentions {
		for _, name := range mention.Subjects {
			if c.SubjectNamed[name] == nil {
				c.SubjectNamed[name] = &Subject{Name: name, Title: book.TitleFromName(name)}
			}
			c.SubjectNamed[name].Mentions = lists.AppendNew(c.SubjectNamed[name].Mentions, mention)
		}
	}
}

func (c *Catalogue) arrangeSubjects() {
	for _, page := range c.book.Pages {
		for i, s := range c.subjectsOf(page) {
			if s.Chapter == nil {
				s.Chapter, c.Subjects = page, append(c.Subjects, s)
				if i == 0 {
					s.Title = page.Title
				}
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(c.SubjectNamed)) {
		if s := c.SubjectNamed[name]; s.Chapter == nil {
			c.Subjects = append(c.Subjects, s)
		}
	}
	for _, field := range c.book.Settings.Subjects {
		if s := c.SubjectNamed[field.Key.Value]; s != nil {
			s.Title = cmp.Or(field.Value.Text.Value, s.Title)
		}
	}
}

func (c *Catalogue) subjectsOf(page *book.Page) (subjects []*Subject) {
	for _, name := range page.Subjects {
		if s := c.SubjectNamed[strings.TrimSpace(name.Value)]; s != nil {
			subjects = append(subjects, s)
		}
	}
	return subjects
}

// MentionsOn lists the notes on a page's subjects, in order of date.
func (c *Catalogue) MentionsOn(page *book.Page) (mentions []*bib.Mention) {
	for _, s := range c.subjectsOf(page) {
		mentions = append(mentions, s.Mentions...)
	}
	slices.SortFunc(mentions, func(m, n *bib.Mention) int {
		return cmp.Or(c.dateRank[m.Work]-c.dateRank[n.Work], m.Pos.Compare(n.Pos))
	})
	return slices.Compact(mentions)
}

// WorksOf lists the works by the person of a biography, in order of date.
func (c *Catalogue) WorksOf(biography *book.Page) (works []*bib.Work) {
	for _, name := range biography.Names {
		works = append(works, c.worksBy[strings.TrimSpace(name.Value)]...)
	}
	slices.SortFunc(works, func(v, w *bib.Work) int { return c.dateRank[v] - c.dateRank[w] })
	return slices.Compact(works)
}
