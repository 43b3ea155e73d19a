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
`,
	}), "")
	for _, want := range []string{
		"<em>Erratum.</em>  Should be: 9.",
		"Fails for: <code>n = 1</code>.",
		"In fact: Some are even. <code>",
		"<em>Confirmed, checked for 3 cases.</em>",
		"as reported by Middle 1900, as reported by Survey 1990 (who had not seen it))",
		"</a>, which we have not seen)",
		`is about <span class="value">2.33</span>.`,
	} {
		b.has("alcuin/book.html", want)
	}
	for _, want := range []string{`"Confirmed, checked for 3 cases"`, `"Confirmed, resting on a citation"`} {
		b.has("alcuin/search/0.js", want)
	}
}
