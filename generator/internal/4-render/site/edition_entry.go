package site

import (
	"html"
	"html/template"
	"strings"

	"alcuin/generator/internal/1-load/bib"
	"alcuin/generator/internal/1-load/book"
	"alcuin/generator/internal/3-compute/check"
	"alcuin/generator/internal/base/address"
	"alcuin/generator/internal/doc"
)

// boundClaim sets, in two paragraphs, what a claim's own page shows.
func (f *Frame) boundClaim(claim *book.Claim) template.HTML {
	result, finding := f.site.Results.Claims[claim], f.finding(claim, f.elsewhere)
	verdict := "<em>" + escaped(finding.Verdict.String()) + ".</em> " + finding.Unchecked
	fact := func(label string, shown template.HTML) {
		if shown != "" {
			verdict += " " + escaped(label) + ": " + template.HTML(closed(string(shown)))
		}
	}
	fact(f.site.Say("Wording"), finding.Wording)
	fact(f.site.correctionLabel(result), finding.Correct)
	for _, m := range result.Methods {
		gives := escaped(f.site.Describe(m.Value))
		if m.RestsOnCitation() {
			gives = f.site.ValueOf(m.Value, m.Evidence)
		}
		verdict += " " + f.site.SayHTML("{1} is {2}.", asCode(m.Source), gives)
	}
	if claim.For.Present() {
		verdict += " " + f.site.SayHTML("Checked for {1}.", asCode(claim.For.Value))
	}
	if finding.Counterexample != "" {
		fact(f.site.Say("Fails for"), asCode(finding.Counterexample))
	}
	for _, r := range finding.Readings {
		verdict += " " + r.Rules + " " + f.site.SayHTML("That gives {1}.", r.Gives)
	}
	if result.Verdict != check.CitedOnly {
		fact(f.site.Say("Evidence"), escaped(finding.Verdict.Evidence.Name))
	}
	for _, other := range f.contradictedBy(claim) {
		fact(f.site.Say("Contradicted by"), template.HTML(doc.Wrap("a", string(other.Printed), "href", other.Href))+escaped(" ("+other.Source.Title+")"))
	}
	where := f.elsewhere(doc.Anchor{To: doc.Destination{URL: finding.Source.Href}, Node: doc.Literal(finding.Source.Title)}) + escaped(f.site.afterSource(finding.ClaimRow))
	return "<p><strong>" + finding.Printed + "</strong> " + finding.Says + " " + finding.Rules + " (" + where + ")</p>" +
		"<p>" + verdict + "</p>" + finding.ErratumNote + finding.Note
}

func escaped(text string) template.HTML { return template.HTML(html.EscapeString(text)) }

func asCode(text string) template.HTML { return "<code>" + escaped(text) + "</code>" }

func (s *site) correctionLabel(result *check.ClaimResult) string {
	if result.Verdict == check.Refuted {
		return s.Say("In fact")
	}
	return s.Say("Should be")
}

// afterSource follows the name of a claim's source with the place in it, and how the book knows that.
func (s *site) afterSource(row ClaimRow) (rest string) {
	if row.Locator != "" {
		rest += ", " + row.Locator
	}
	for _, witness := range row.Provenance.Chain {
		if witness.Skipped > 0 {
			rest += ", " + s.Say("through {1} more works", s.Grouped(witness.Skipped))
		}
		if rest += ", " + s.Say("as reported by") + " " + witness.Title; witness.HadNotSeen {
			rest += " " + s.Say("(who had not seen it)")
		}
	}
	if row.Provenance.NotSeen {
		rest += ", " + s.Say("which we have not seen")
	}
	return rest
}

func (f *Frame) boundWork(work *bib.Work) template.HTML {
	reference := f.site.Reference(work).Nodes()
	if via := work.SeenVia; via != nil {
		reference = append(reference, doc.Literal(" "+f.site.Say("Known through")+" "), doc.Anchor{To: doc.To(address.Source(via.ID), ""), Node: doc.Literal(closed(f.workLink(via).Title))})
	} else if work.NotSeen {
		reference = append(reference, doc.Literal(" "+f.site.Say("Not seen.")))
	}
	entry := doc.Nodes{doc.Styled{Tag: "p", Node: reference}}
	for _, mention := range work.Mentions {
		entry = append(entry, f.site.Book.Annotations[mention].Note)
	}
	return f.elsewhere(entry)
}

// closed ends a sentence, unless an abbreviation such as "n.d." has.
func closed(sentence string) string { return strings.TrimSuffix(sentence, ".") + "." }
