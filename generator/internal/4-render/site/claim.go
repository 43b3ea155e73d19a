package site

import (
	"cmp"
	"html/template"
	"strings"

	"alcuin/generator/internal/1-load/bib"
	"alcuin/generator/internal/1-load/book"
	"alcuin/generator/internal/3-compute/check"
	"alcuin/generator/internal/4-render/house"
	"alcuin/generator/internal/4-render/recipes"
	"alcuin/generator/internal/base/lists"
	"alcuin/generator/internal/doc"
	"alcuin/generator/internal/lang/expr"
)

// A ClaimRow is a claim in a list.
type ClaimRow struct {
	ID, Href string
	// Printed may stand inside a link.
	Printed, Says template.HTML
	Verdict       house.Verdict
	Source        Link
	Locator       string
	Provenance    Provenance
}

// A Finding is a claim with all that the book says of it.
type Finding struct {
	ClaimRow
	IsStatement, HasPrinted bool
	// IsConjecture is set for a refuted conjecture, and InDoubt for that or an erratum which the build doubts.
	IsConjecture, InDoubt bool
	// Unchecked is the reason for which a claim is only cited.
	Wording, Rules, Note, Unchecked template.HTML
	// Correct and ErratumNote belong to an erratum or a refuted conjecture.
	Correct, ErratumNote template.HTML
	Counterexample       string
	Readings             []Reading
}

// A Reading is one way to understand what a source left unsaid.
type Reading struct {
	Rules, Gives template.HTML
	GivesPrinted bool
	Methods      []Method
	Comparison   *Comparison
}

// ClaimView is the data of claim.html.
type ClaimView struct {
	*Frame
	Finding
	Reference template.HTML
	Value     template.HTML
	// For is the cases in which a statement was tried.
	For                         string
	Methods                     []Method
	Grounds                     Grounds
	ContradictedBy, Contradicts []ClaimRow
	UsedIn                      []Backlink
	// Comparison is set if there are several methods, and Checkers if a proof was checked.
	Comparison *Comparison
	Checkers   []Link
	// Command checks the claim again, with the rest of its file.
	Command string
	// Task is set if a browser can recompute the claim.
	Task string
}

func (s *site) planClaims() {
	for _, claim := range s.Book.Claims {
		addPage(s, claim.Text.Path, "claim.html", claim.ID.Pos, func(f *Frame) ClaimView { return f.claim(claim) })
	}
}

func (f *Frame) claim(claim *book.Claim) ClaimView {
	result := f.site.Results.Claims[claim]
	view := ClaimView{
		Frame: f, Finding: f.finding(claim, f.atHome), Reference: f.reference(claim.Mention.Work),
		For: strings.TrimSpace(claim.For.Value), Methods: f.claimMethods(claim, result.Methods),
		Comparison: f.comparison(result.Support.Pair, len(result.Methods)), Checkers: f.checkers(result.Support.Proofs),
		Command: f.site.recipes.VerifyCommand(claim.Pos.File, claim.Deep),
	}
	if f.site.recipes.Offers(result) {
		view.Task = "#" + claim.ID.Value
	}
	view.Says = f.atHome(claim.Says.Content)
	if claim.IsStatement() && claim.Printed.Value != "" {
		view.Printed = f.atHome(claim.Printed.Content)
	}
	if len(claim.Check) > 0 {
		view.Value = f.site.ValueOf(result.Value, result.Evidence)
	}
	expressions := append(check.SourcesOf(result.AllMethods()), view.For)
	view.Grounds = f.grounds([]check.Evidence{result.Evidence}, expressions, nil)
	for i, reading := range result.Readings {
		view.Readings[i].Methods = f.claimMethods(claim, reading.Methods)
		view.Readings[i].Comparison = f.comparison(reading.Support.Pair, len(reading.Methods))
	}
	view.ContradictedBy, view.Contradicts = f.contradictedBy(claim), lists.Map(f.site.catalogue.Contradicts[claim], f.claimRow)
	for _, span := range f.site.catalogue.QuotationsOf(claim) {
		view.UsedIn = f.addBacklink(view.UsedIn, span.Text, span.Anchor, "")
	}
	f.Title, f.Description = f.site.ClaimTitle(claim), strings.TrimSpace(view.Verdict.Name+". "+f.site.Summarise(claim.Says.Content...))
	return view
}

func (f *Frame) contradictedBy(claim *book.Claim) (rows []ClaimRow) {
	for _, id := range claim.ContradictedBy {
		if other := f.site.Book.Claim(id.Value); other != nil {
			rows = append(rows, f.claimRow(other))
		}
	}
	return rows
}

func (f *Frame) claimMethods(claim *book.Claim, methods []check.Method) (views []Method) {
	for _, m := range methods {
		expression := recipes.InEveryCase(m, claim)
		view := f.method(m, recipes.ComputeCommand(expression, m.Evidence))
		view.Try = f.tryHref(expression, m.Evidence)
		views = append(views, view)
	}
	return views
}

func (f *Frame) claimRow(claim *book.Claim) ClaimRow {
	work := claim.Mention.Work
	row := ClaimRow{
		ID: claim.ID.Value, Href: f.href(claim.Text.Path, ""), Verdict: f.site.ClaimVerdict(f.site.Results.Claims[claim]),
		Printed: f.linkText(f.site.Printed(claim)), Says: f.elsewhere(claim.Says.Content),
		Source: f.workLink(work), Locator: f.site.Locator(claim.Locator), Provenance: f.claimProvenance(claim),
	}
	if claim.Printed.Value == "" {
		row.Printed, row.Says = cmp.Or(f.linkText(claim.Says.Content), f.linkText(doc.Literal(claim.ID.Value))), ""
	}
	return row
}

func (f *Frame) claimsOf(work *bib.Work) []ClaimRow {
	return lists.Map(f.site.Book.ClaimsOf(work), f.claimRow)
}

func (f *Frame) finding(claim *book.Claim, write writeFunc) Finding {
	result := f.site.Results.Claims[claim]
	prose := func(p book.Prose) template.HTML { return write(p.Content) }
	finding := Finding{
		ClaimRow: f.claimRow(claim), IsStatement: claim.IsStatement(), HasPrinted: claim.Printed.Value != "",
		IsConjecture: result.Verdict == check.Refuted, InDoubt: result.InDoubt,
		Counterexample: expr.DescribeCase(result.Counterexample),
		Wording:        prose(claim.Wording), Rules: prose(claim.Rules), Note: prose(claim.Note), Unchecked: prose(claim.Unchecked),
	}
	if e := claim.Erratum; e != nil {
		finding.Correct, finding.ErratumNote = write(f.site.Corrected(claim)), prose(e.Note)
	}
	for _, r := range result.Readings {
		finding.Readings = append(finding.Readings, Reading{
			Rules: prose(r.Reading.Rules), Gives: f.site.Numeral(r.Reading.Gives.Value), GivesPrinted: r.GivesPrinted,
		})
	}
	return finding
}
