package catalogue

import (
	"slices"

	"alcuin/generator/internal/1-load/bib"
	"alcuin/generator/internal/1-load/book"
	"alcuin/generator/internal/3-compute/check"
)

// A Use is a citation of a work, or a quotation of one of its figures.
type Use struct {
	Text            *book.Text
	Anchor, Locator string
}

// UsesOf lists a work's uses page by page, in reading order, and on each page the citations first.
func (c *Catalogue) UsesOf(work *bib.Work) (uses []Use) {
	for _, u := range c.book.Citations[work] {
		uses = append(uses, Use{u.Text, c.book.Anchors[u.Node], u.Node.Locator})
	}
	for _, claim := range c.book.ClaimsOf(work) {
		for _, span := range c.QuotationsOf(claim) {
			if span.Text.Page != nil {
				uses = append(uses, Use{Text: span.Text, Anchor: span.Anchor})
			}
		}
	}
	rank := func(u Use) int {
		if u.Text.Page == nil {
			return len(c.book.Pages)
		}
		return c.pageRank[u.Text.Page]
	}
	slices.SortStableFunc(uses, func(a, b Use) int { return rank(a) - rank(b) })
	return uses
}

// QuotationsOf lists the spans that name a claim, in reading order.
func (c *Catalogue) QuotationsOf(claim *book.Claim) (spans []*check.SpanResult) {
	for _, u := range c.book.Quotations[claim] {
		if span := c.results.Spans[u.Node]; span != nil {
			spans = append(spans, span)
		}
	}
	return spans
}

// ChaptersOn lists the chapters that cite some works or have them as sources, in reading order.
func (c *Catalogue) ChaptersOn(works []*bib.Work) (pages []*book.Page) {
	for _, work := range works {
		for _, u := range c.book.Citations[work] {
			pages = append(pages, u.Text.Page)
		}
		for _, mention := range work.Mentions {
			for _, name := range mention.Subjects {
				pages = append(pages, c.SubjectNamed[name].Chapter)
			}
		}
	}
	pages = slices.DeleteFunc(pages, func(p *book.Page) bool { return p == nil })
	slices.SortFunc(pages, func(p, q *book.Page) int { return c.pageRank[p] - c.pageRank[q] })
	return slices.Compact(pages)
}
