package site_test

import "testing"

func TestAnEditionAndTheSearchQualifyAClaimAsItsPageDoes(t *testing.T) {
	b := build(t, sample.with(files{
		"content/book.yaml": sample["content/book.yaml"] + "single-page: true\n",
		"bibliography/more.yaml": `
- see: unread
  claims:
    - {id: guess, says: Squares are odd., holds: n^2 % 2 == 1, for: n in 1..2, refuted: {correct: Some are even., note: No.}}
    - {id: rough, says: A third of it., printed: 2.3, check: claim('hearsay') / 3}
    - {id: least, printed: 5, check: 3!, erratum: {correct: 6, bound: lower, note: More.}}
`,
	}), "")
	for _, want := range []string{
		"<em>Erratum.</em>  Should be: 9.",
		"Wording: some five and a half thousand.",
		"Evidence: One program.",
		">5,500</a> (Early 1820).",
		"the slip may lie in the report.",
		`<span class="mark erratum">†</span> Erratum.`,
		"Fails for: <code>n = 1</code>.",
		"In fact: Some are even. <code>",
		"<em>Confirmed, checked for 3 cases.</em>",
		"as reported by Middle 1900, as reported by Survey 1990 (who had not seen it))",
		"</a>, which we have not seen)",
		`is about <span class="value">2.33</span>.`,
	} {
		b.has("alcuin/book.html", want)
	}
	for _, want := range []string{
		`"Confirmed, checked for 3 cases"`,
		`"Confirmed, resting on a citation"`,
		`"Depends on the rules. Readings of the rules: 765; 5478"`,
		`"Erratum. Should be: at least 6 (Unread n.d., which we have not seen)"`,
	} {
		b.has("alcuin/search/0.js", want)
	}
}

func TestAVerdictSaysWhatOnlyItsCheckShowsAndADoubtedOneHasNoButton(t *testing.T) {
	b := tryBuild(t, files{
		"content/book.yaml": "rerun: true\n",
		"content/index.md":  "[]{claim=cut}",
		"bibliography/a.yaml": `
- id: w
  title: A work
  claims:
    - {id: bound, printed: 5041, holds: 7! < 5041}
    - {id: cut, printed: 3.141, check: pi, erratum: {correct: 3.142, note: Low.}}
`,
	}.fs(), "")
	b.reads("figures/bound.html", "Confirmed, as an upper bound")
	b.has("figures/bound.html", "data-rerun")
	b.reads("figures/cut.html", "In doubt")
	b.reads("errata.html", "In doubt")
	b.lacks("figures/cut.html", "data-rerun")
	b.lacks("index.html", "data-rerun")
}
