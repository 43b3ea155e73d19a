package findings

import (
	"alcuin/generator/internal/3-compute/check"
	"alcuin/generator/internal/base/address"
	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/base/lists"
	"alcuin/generator/internal/doc"
)

// longestCases is the most bytes of a theorem's for that are shown beside it. Its workings have them all.
const longestCases = 60

// Trial implements doc.Findings.
func (f *Findings) Trial(t *doc.Theorem) doc.Node {
	result := f.Results.Theorems[t]
	if result == nil || result.Verdict != check.Confirmed {
		return nil
	}
	return doc.Nodes{f.TrialWords(result), doc.Text(" "), workingsLink{result.Claim.Text.Path, t.Anchor}}
}

// TrialWords says what was tried, and never that it was proved.
func (f *Findings) TrialWords(result *check.ClaimResult) doc.Nodes {
	words := doc.Nodes{doc.Word("Checked by one computation, which is no proof.")}
	switch cases := input.OneLine(result.Claim.For.Value); {
	case result.Restated:
		return doc.Nodes{doc.Word("Not tested: its check could not have failed.")}
	case result.Partly != "":
		return doc.Nodes{doc.Word("Not tested as stated: its check seems to test something else.")}
	case cases != "":
		var which doc.Node = doc.Literal(f.Counted(result.Cases, "{1} case", "{1} cases"))
		if len(cases) <= longestCases {
			which = doc.Nodes{which, doc.Text(" ("), doc.Styled{Tag: "code", Node: doc.Literal(cases)}, doc.Text(")")}
		}
		words = f.SayNodes("Checked for {1}, which is no proof.", which)
	}
	for _, remark := range f.restsOn(result.Evidence) {
		words = append(words, doc.Text(" "), remark)
	}
	return words
}

// restsOn words what a block or a theorem's check takes on trust.
func (f *Findings) restsOn(evidence check.Evidence) (remarks doc.Nodes) {
	if evidence.RestsOnCitation() {
		remarks = append(remarks, doc.Word("It rests on a citation."))
	}
	remarks = append(remarks, lists.Map(evidence.Data, f.dataRemark)...)
	if evidence.Recorded() {
		remarks = append(remarks, doc.Word("It uses a recorded run."))
	}
	return remarks
}

// dataRemark follows the caption of a block that reads a file.
func (f *Findings) dataRemark(set check.Dataset) doc.Node {
	file := doc.Anchor{To: doc.To(address.Data(set.Name), ""), Node: doc.Literal(set.Name)}
	if set.Source != nil {
		source := doc.Anchor{To: doc.To(address.Source(set.Source.ID), ""), Class: "cite", Node: doc.Literal(f.Curled(ShortCitation(set.Source)))}
		return f.SayNodes("It uses {1}, from {2}.", file, source)
	}
	return f.SayNodes("It uses {1}.", file)
}

// A workingsLink leads from a place on a page to its workings, in any edition that can reach them.
type workingsLink struct{ page, anchor string }

func (l workingsLink) HTML(w doc.HTML) {
	if to := doc.To(address.Workings(l.page), l.anchor); w.Href(to.Target) != "" {
		w.Link(to, doc.WordWorkings, "class", "workings")
	}
}

func (workingsLink) Plain(w *doc.Plain) { doc.WordWorkings.Plain(w) }

// A rerunPlace is where a script puts the button for the task at that address.
type rerunPlace string

func (task rerunPlace) HTML(w doc.HTML) {
	if !w.Paged {
		w.Element("span", doc.Nodes{}, "class", "rerun", "data-rerun", string(task))
	}
}

func (rerunPlace) Plain(*doc.Plain) {}
