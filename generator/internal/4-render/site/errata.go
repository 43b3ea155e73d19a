package site

import (
	"html/template"
	"slices"

	"alcuin/generator/internal/1-load/book"
	"alcuin/generator/internal/3-compute/check"
	"alcuin/generator/internal/base/address"
	"alcuin/generator/internal/base/lists"
	"alcuin/generator/internal/base/problem"
)

// ErrataView is the data of errata.html. Each list is in order of date.
type ErrataView struct {
	*Frame
	Errata, Refuted, NotReproduced, DependsOnRules []Correction
}

// A Correction is a finding, with the chapters that tell its story.
type Correction struct {
	Finding
	SourceTitle template.HTML
	// Side is "over " or "under ", in the book's words, if the source printed its figure as a bound.
	Side     string
	Chapters []Link
}

func (s *site) planErrata() {
	claims := map[check.Verdict][]*book.Claim{}
	for _, work := range s.catalogue.ByDate {
		for _, claim := range s.Book.ClaimsOf(work) {
			verdict := s.Results.Claims[claim].Verdict
			claims[verdict] = append(claims[verdict], claim)
		}
	}
	if len(claims[check.Erratum])+len(claims[check.Refuted])+len(claims[check.NotReproduced])+len(claims[check.DependsOnRules]) > 0 {
		s.addWayIn(address.Errata, s.Say("Errata"))
	}
	addPage(s, address.Errata, "errata.html", problem.Position{}, func(f *Frame) ErrataView {
		f.Title, f.Description = s.Say("Errata"), s.Say("Where the sources and the computations part company.")
		with := func(verdict check.Verdict) []Correction { return lists.Map(claims[verdict], f.correction) }
		return ErrataView{f, with(check.Erratum), with(check.Refuted), with(check.NotReproduced), with(check.DependsOnRules)}
	})
}

func (f *Frame) correction(claim *book.Claim) Correction {
	correction := Correction{Finding: f.finding(claim, f.elsewhere), SourceTitle: template.HTML(f.site.titleHTML(claim.Mention.Work))}
	correction.Side = map[string]string{"above": f.site.Say("over") + " ", "below": f.site.Say("under") + " "}[claim.Match]
	for _, span := range f.site.catalogue.QuotationsOf(claim) {
		if page := span.Text.Page; page != nil && !slices.ContainsFunc(correction.Chapters, func(l Link) bool { return l.Title == page.Title }) {
			correction.Chapters = append(correction.Chapters, Link{Href: f.href(page.Path, span.Anchor), Title: page.Title})
		}
	}
	return correction
}
