package site

import (
	"cmp"
	"slices"
	"strings"

	"alcuin/generator/internal/1-load/bib"
	"alcuin/generator/internal/1-load/book"
	"alcuin/generator/internal/3-compute/check"
	"alcuin/generator/internal/4-render/catalogue"
	"alcuin/generator/internal/4-render/findings"
	"alcuin/generator/internal/4-render/search"
	"alcuin/generator/internal/base/address"
	"alcuin/generator/internal/base/lists"
	"alcuin/generator/internal/base/words"
	"alcuin/generator/internal/doc"
)

// entrySize is the usual size of a note or a claim in the search index, in bytes.
const entrySize = 500

// generatedPages says what the pages in the masthead and the page for trying expressions hold, and what else a reader may call them.
var generatedPages = map[string]search.Page{
	byAuthorPath:   {Summary: words.Mark("Every work that the book draws on, by author, date or subject."), Also: []string{words.Mark("bibliography"), words.Mark("references")}},
	timelinePath:   {Summary: words.Mark("The works and lives, in order of date."), Also: []string{words.Mark("chronology")}},
	address.Ledger: {Summary: words.Mark("Every figure and claim, with its verdict.")},
	address.Errata: {Summary: words.Mark("The sources' figures that the computations do not bear out."), Also: []string{words.Mark("corrections"), words.Mark("erratum")}},
	bookIndexPath:  {Summary: words.Mark("Terms and people, from A to Z.")},
	address.Try:    {Summary: trySummary, Also: []string{words.Mark("Recompute")}},
}

// planSearch plans the text that search and previews load.
func (s *site) planSearch() {
	var entries []search.Entry
	add := func(path string, size int, page func() search.Page) {
		entries = append(entries, search.Entry{Href: address.Target{Path: path}.From(""), Size: size, Page: page})
	}
	for _, page := range s.Book.Pages {
		add(page.Path, entrySize+page.Size, func() search.Page { return s.searchChapter(page) })
	}
	for _, work := range s.Book.Bibliography.Works() {
		add(address.Source(work.ID), entrySize*len(work.Mentions), func() search.Page { return s.searchSource(work) })
	}
	for _, claim := range s.Book.Claims {
		add(claim.Text.Path, entrySize, func() search.Page { return s.searchClaim(claim) })
	}
	ways := slices.Clone(s.waysIn)
	if s.reruns() {
		ways = append(ways, NavLink{Href: address.Try, Title: s.Say(tryTitle)})
	}
	for _, way := range ways {
		add(way.Href, entrySize, func() search.Page {
			english := generatedPages[way.Href]
			found := search.Page{Summary: s.Say(english.Summary)}
			for _, name := range english.Also {
				found.Also = append(found.Also, s.Say(name))
			}
			found.Kind, found.Generated, found.Title, found.Sections = search.Chapter, true, way.Title, []doc.Section{{}}
			return found
		})
	}
	for _, file := range search.Files(entries) {
		s.outputs = append(s.outputs, output{path: address.Generated + "search/" + file.Name, render: file.Render})
	}
}

func (s *site) searchChapter(page *book.Page) search.Page {
	w := &doc.Plain{Findings: s}
	page.Body.Plain(w)
	found := search.Page{
		Kind: search.Chapter, Title: page.Title, Summary: page.Description,
		Also: page.Also, Terms: page.Index, Sections: w.Sections(),
	}
	if page.TitleInBody && len(found.Sections) > 1 {
		found.Sections = found.Sections[1:]
		found.Sections[0].ID, found.Sections[0].Heading = "", ""
	}
	switch {
	case catalogue.IsBiography(page):
		found.Kind, found.Context = search.Person, page.Life
	case page.Parent != nil && page.Parent.Parent != nil:
		found.Context = page.Parent.Title
	}
	return found
}

func (s *site) searchSource(work *bib.Work) search.Page {
	w := &doc.Plain{Findings: s}
	for _, mention := range work.Mentions {
		s.Book.Annotations[mention].Note.Plain(w)
		w.Break()
	}
	switch {
	case work.SeenVia != nil:
		w.Text(s.Say("Known through") + " " + strings.TrimSuffix(findings.ShortCitation(work.SeenVia), ".") + ".")
	case work.NotSeen:
		w.Text(s.Say("Not seen."))
	}
	return search.Page{
		Kind: search.Source, Title: work.DisplayTitle(), Context: findings.ShortCitation(work), Cited: len(s.catalogue.UsesOf(work)),
		Summary: doc.PlainText(s.Reference(work).Nodes(), s), Sections: w.Sections(),
	}
}

func (s *site) searchClaim(claim *book.Claim) search.Page {
	result := s.Results.Claims[claim]
	prose := []book.Prose{claim.Says, claim.Wording, claim.Rules, claim.Note, claim.Unchecked}
	if claim.Erratum != nil {
		prose = append(prose, claim.Erratum.Note)
	}
	for _, reading := range claim.Readings {
		prose = append(prose, reading.Rules)
	}
	w := &doc.Plain{Findings: s}
	for _, p := range prose {
		p.Content.Plain(w)
		w.Break()
	}
	title := s.Printed(claim)
	if !claim.Printed.Present() {
		title = claim.Says.Content
	}
	return search.Page{
		Kind: search.Figure, Title: cmp.Or(doc.PlainText(title, s), claim.ID.Value), Context: findings.ShortCitation(claim.Mention.Work),
		Summary: doc.PlainText(s.claimSummary(result), s), Terms: []string{claim.ID.Value}, Sections: w.Sections(),
	}
}

// claimSummary is a verdict with what was found. Unless it is in the source's favour, it says how the book knows the source.
func (s *site) claimSummary(result *check.ClaimResult) doc.Nodes {
	claim, summary := result.Claim, doc.Nodes{doc.Numeral(s.ClaimVerdict(result).String())}
	found := func(label string, shown doc.Node) { summary = append(summary, doc.Literal(". "+label+": "), shown) }
	switch {
	case claim.Erratum != nil && claim.Erratum.Correct.Present():
		found(s.correctionLabel(result), s.Corrected(claim))
	case len(claim.Readings) > 0:
		gives := lists.Map(claim.Readings, func(r *book.Reading) string { return s.Styled(r.Gives.Value, nil) })
		found(s.Say("Readings of the rules"), doc.Numeral(strings.Join(gives, "; ")))
	case result.Value != nil && !claim.IsStatement() && result.Verdict != check.CitedOnly && !result.RestsOnCitation():
		found(s.Say("Value"), doc.Numeral(s.Describe(result.Value)))
	}
	if known := s.frame(claim.Text.Path).claimProvenance(claim); result.Verdict != check.Confirmed && (known.Chain != nil || known.NotSeen) {
		summary = append(summary, doc.Literal(" ("+findings.ShortCitation(claim.Mention.Work)+s.afterSource(ClaimRow{Provenance: known})+")"))
	}
	return summary
}
