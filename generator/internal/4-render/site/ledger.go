package site

import (
	"html/template"
	"slices"
	"strings"

	"alcuin/generator/internal/1-load/bib"
	"alcuin/generator/internal/3-compute/check"
	"alcuin/generator/internal/4-render/catalogue"
	"alcuin/generator/internal/4-render/findings"
	"alcuin/generator/internal/4-render/house"
	"alcuin/generator/internal/base/address"
	"alcuin/generator/internal/base/lists"
	"alcuin/generator/internal/base/problem"
)

// LedgerView is the data of ledger.html.
type LedgerView struct {
	*Frame
	// Tally is one paragraph that sums up the book's checks.
	Tally string
	// Verdicts, Evidence, Subjects and Sources are the choices of the filters.
	Verdicts          []house.Verdict
	Evidence          []house.Strength
	Subjects, Sources []Choice
	// Groups holds the claims, by subject.
	Groups []Group[LedgerRow]
	Pages  []LedgerPage
	Givens []Group[Given]
}

// A Choice is one option of a filter.
type Choice struct{ Key, Title string }

// A LedgerRow is a claim with the keys by which it is filtered. Subjects are parted by spaces.
type LedgerRow struct {
	ClaimRow
	SubjectKeys, SourceKey string
}

// A LedgerPage counts what one page checks.
type LedgerPage struct {
	Link
	// Workings is "" for a page that only quotes claims.
	Workings                string
	Figures, Blocks, Quoted int
}

// A Given is a premise, with the way to its place in the text.
type Given struct {
	Href  string
	Shown template.HTML
}

func (s *site) planLedger() {
	s.addFile("ledger.json", func() ([]byte, error) { return s.Ledger.JSON(), nil })
	if len(s.Book.Claims) > 0 || slices.ContainsFunc(s.catalogue.Worksheets, func(w *catalogue.Worksheet) bool { return w.HasWorkings() || len(w.Givens) > 0 }) {
		s.addWayIn(address.Ledger, s.Say("Ledger"))
	}
	addPage(s, address.Ledger, "ledger.html", problem.Position{}, func(f *Frame) LedgerView {
		f.Title, f.Description = s.Say("Ledger"), s.Say("Every figure in the book, and what became of it when it was checked.")
		view := LedgerView{Frame: f}
		view.listClaims()
		view.listPages()
		view.Tally = view.tally()
		return view
	})
}

func (v *LedgerView) listClaims() {
	s := v.site
	var works []*bib.Work
	for _, subject := range s.catalogue.Subjects {
		group, hasClaims := Group[LedgerRow]{ID: subjectID(subject.Name), Title: subject.Title}, false
		for _, mention := range subject.Mentions {
			keys := lists.Map(mention.Subjects, address.Escape)
			for _, claim := range s.Book.Annotations[mention].Claims {
				if hasClaims = true; mention.Subjects[0] == subject.Name {
					group.Items = append(group.Items, LedgerRow{v.claimRow(claim), strings.Join(keys, " "), address.Escape(mention.Work.ID)})
					works = append(works, mention.Work)
				}
			}
		}
		if hasClaims {
			v.Subjects = append(v.Subjects, Choice{address.Escape(subject.Name), subject.Title})
		}
		if len(group.Items) > 0 {
			v.Groups = append(v.Groups, group)
		}
	}
	slices.SortFunc(works, bib.CompareByAuthor)
	for _, work := range slices.Compact(works) {
		v.Sources = append(v.Sources, Choice{address.Escape(work.ID), findings.ShortCitation(work)})
	}
}

func (v *LedgerView) listPages() {
	for _, sheet := range v.site.catalogue.Worksheets {
		page := Link{Href: v.href(sheet.Text.Path, ""), Title: v.site.TitleOf(sheet.Text)}
		row := LedgerPage{Link: page, Figures: len(sheet.Figures), Blocks: len(sheet.Blocks), Quoted: sheet.Quoted}
		if sheet.HasWorkings() {
			row.Workings = v.href(address.Workings(sheet.Text.Path), "")
		}
		if sheet.HasWorkings() || sheet.Quoted > 0 && sheet.Text.Page != nil {
			v.Pages = append(v.Pages, row)
		}
		givens := Group[Given]{Title: page.Title, Href: page.Href}
		for _, given := range sheet.Givens {
			givens.Items = append(givens.Items, Given{v.href(sheet.Text.Path, given.Anchor), v.linkText(v.site.Shown(given.Span))})
		}
		if len(givens.Items) > 0 {
			v.Givens = append(v.Givens, givens)
		}
	}
}

// tally also notes which verdicts and kinds of evidence occur.
func (v *LedgerView) tally() string {
	var sentences []string
	claims, behindClaims, behindFigures := map[check.Verdict]int{}, map[check.Strength]int{}, map[check.Strength]int{}
	for _, result := range v.site.Results.Claims {
		claims[result.Verdict]++
		behindClaims[result.Strength()]++
	}
	for _, strength := range check.Strengths {
		if behindClaims[strength] > 0 {
			v.Evidence = append(v.Evidence, v.site.StrengthNamed(strength))
		}
	}
	var outcomes string
	if v.Verdicts, outcomes = v.site.CountByVerdict(claims); outcomes != "" {
		sentences = append(sentences, v.site.Say("The book takes {1} from {2}: {3}.",
			v.site.Counted(len(v.site.Book.Claims), "{1} claim", "{1} claims"), v.site.Counted(len(v.Sources), "{1} source", "{1} sources"), outcomes),
			v.site.Say("The verdicts rest as follows: {1}.", v.site.CountByEvidence(behindClaims)))
	}
	var figures, blocks, givens int
	for _, sheet := range v.site.catalogue.Worksheets {
		figures, blocks, givens = figures+len(sheet.Figures), blocks+len(sheet.Blocks), givens+len(sheet.Givens)
		for _, figure := range sheet.Figures {
			behindFigures[figure.Strength()]++
		}
	}
	var own []string
	if figures > 0 {
		own = append(own, v.site.Say("checks {1} of its own", v.site.Counted(figures, "{1} figure", "{1} figures")))
	}
	if blocks > 0 {
		own = append(own, v.site.Say("computes {1} of its tables and diagrams", v.site.Grouped(blocks)))
	}
	if tested := len(v.site.Results.Theorems); tested > 0 {
		own = append(own, v.site.Say("tests {1} of its theorems", v.site.Grouped(tested)))
	}
	if givens > 0 {
		own = append(own, v.site.Say("takes {1} as given", v.site.Counted(givens, "{1} premise", "{1} premises")))
	}
	if len(own) > 0 {
		sentences = append(sentences, v.site.Say("The text {1}.", v.site.Words().List(own)))
	}
	if figures > 0 {
		sentences = append(sentences, v.site.Say("Its own figures rest as follows: {1}.", v.site.CountByEvidence(behindFigures)))
	}
	if len(sentences) == 0 {
		return v.site.Say("This book has no checked figures yet.")
	}
	return strings.Join(sentences, " ")
}
