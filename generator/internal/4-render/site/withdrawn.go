package site

import (
	"html/template"

	"alcuin/generator/internal/1-load/bib"
)

// WithdrawnView is the data of withdrawn.html, the page of a claim that the book no longer makes.
type WithdrawnView struct {
	*Frame
	ID                      string
	Says, Reason, Reference template.HTML
}

func (s *site) planWithdrawn() {
	for _, claim := range s.Book.Withdrawn {
		addPage(s, claim.Text.Path, "withdrawn.html", claim.ID.Pos, func(f *Frame) WithdrawnView {
			view := WithdrawnView{
				Frame: f, ID: claim.ID.Value, Reference: f.reference(claim.Mention.Work),
				Says: f.atHome(claim.Says.Content), Reason: f.atHome(claim.Withdrawn.Content),
			}
			f.Title, f.Description = s.ClaimTitle(claim), s.Say("Withdrawn")+". "+s.Summarise(claim.Withdrawn.Content...)
			return view
		})
	}
}

func (f *Frame) withdrawnOf(work *bib.Work) (links []Link) {
	for _, mention := range work.Mentions {
		for _, claim := range f.site.Book.Annotations[mention].Withdrawn {
			links = append(links, Link{Href: f.href(claim.Text.Path, ""), Title: claim.ID.Value})
		}
	}
	return links
}
