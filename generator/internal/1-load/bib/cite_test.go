package bib

import (
	"encoding/xml"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"alcuin/generator/internal/base/problem"
	"alcuin/generator/internal/base/words"
	"alcuin/generator/internal/doc"
)

func work(t *testing.T, fields string) *Work {
	t.Helper()
	return mustLoad(t, "- {id: a, "+fields+"}").Work("a")
}

func TestCitations(t *testing.T) {
	for fields, want := range map[string]string{
		`author: "von Neumann, John", issued: 1928`:                     "von Neumann 1928",
		`author: John von Neumann and Oskar Morgenstern`:                "von Neumann and Morgenstern n.d.",
		`author: [E. Berlekamp, J. Conway, R. Guy], issued: 1982-05`:    "Berlekamp, Conway and Guy 1982",
		`author: [A, B, C, D], issued: 350 BCE`:                         "A et al. 350 BCE",
		`author: Osborne and others, issued: 1882/1894`:                 "Osborne et al. 1882–1894",
		`author: {family: Alembert, non-dropping-particle: "d'"}`:       "d'Alembert n.d.",
		`editor: Lynn Rohrbough, title: T, issued: 1283~`:               "Rohrbough c. 1283",
		`author: Bachet, issued: 1959, original-date: 1612`:             "Bachet [1612] 1959",
		`title: "The Secret Out, or, One Thousand Tricks", issued: 871`: "The Secret Out 871",
	} {
		if w := work(t, fields); w.CiteAuthor()+" "+w.CiteYear() != want {
			t.Errorf("%s is cited as %s %s, want %s", fields, w.CiteAuthor(), w.CiteYear(), want)
		}
	}
}

func TestOrderAndLettersSpanFiles(t *testing.T) {
	b := mustLoad(t, `[{id: late, author: R. Guy, issued: 1956-09}, {id: neumann, author: John von Neumann}, {id: lucas, author: Édouard Lucas},
		{id: joint, author: R. Guy and C. Smith, issued: 1950}, {id: jr, author: "Loyd, Sam, Jr."}]`,
		`[{id: early, author: R. Guy, issued: 1956-02}, {id: anon, title: The Magician}, {id: euwe, author: Éuwe}, {id: loyd, author: Sam Loyd, issued: 1914}]`)
	if want := strings.Fields("euwe early late joint loyd jr lucas anon neumann"); !slices.Equal(b.IDs(), want) {
		t.Errorf("the order is %v", b.IDs())
	}
	if early, late := b.Work("early").CiteYear(), b.Work("late").CiteYear(); early != "1956a" || late != "1956b" {
		t.Errorf("the years are %s and %s", early, late)
	}
	if jr, von := b.Work("jr").Names()[0], b.Work("neumann").Names()[0]; jr.Sorted() != "Loyd, Sam, Jr." || jr.Display() != "Sam Loyd Jr." ||
		jr.Role != "author" || von.Sorted() != "Neumann, John von" {
		t.Errorf("the names are %+v and %+v", jr, von)
	}
}

func referenceHTML(work *Work) string {
	w := doc.NewHTML(nil, doc.Binding{})
	work.Reference(strings.Clone).Nodes().HTML(w)
	return w.String()
}

func TestReferences(t *testing.T) {
	for fields, want := range map[string]string{
		`type: book, author: W. Ball, title: "Why?", issued: 1911, edition: 5, publisher: Macmillan, publisher-place: London`:   "Ball, W. 1911. <cite>Why?</cite> 5th ed. London: Macmillan.",
		`type: article-journal, author: A Roe and B Poe, title: T, container-title: J, volume: 3, issue: 1, page: 35-39`:        "Roe, A, and B Poe. n.d. “T”. <i>J</i> 3, no. 1: 35–39.",
		`type: chapter, author: Roe, title: T, container-title: B, editor: Al de Voogt, page: 24-47, issued: 1995`:              "Roe. 1995. “T”. In <i>B</i>, edited by Al de Voogt, pp. 24–47.",
		`type: manuscript, title: T, issued: c. 1820-05, archive: British Museum, archive_location: Add. MS 37202`:              "“T”. c. 1820. Manuscript. c. May 1820. British Museum, Add. MS 37202.",
		`type: patent, author: Roe, title: T, number: "2,215,544", issued: 1940, submitted: 1940-04-26`:                         "Roe. 1940. “T”. Patent 2,215,544. Filed 26 April 1940.",
		`type: thesis, author: Roe, title: T, genre: PhD thesis, publisher: Uppsala, issued: 1985`:                              "Roe. 1985. <cite>T</cite>. PhD thesis, Uppsala.",
		`type: article-journal, author: Roe, title: “Nim” again`:                                                                "Roe. n.d. “‘Nim’ again”.",
		`type: article-journal, author: Roe, title: 'On "Why ‘Nim’?"'`:                                                          "Roe. n.d. “On ‘Why “Nim”?’”",
		`type: book, author: Roe, title: T, page: xii+261, collection-title: Lecture Notes, volume: 332`:                        "Roe. n.d. <cite>T</cite>. Lecture Notes 332. xii+261 pp.",
		`type: book, author: Roe, title: T, collection-title: S, collection-number: 9, volume: 2`:                               "Roe. n.d. <cite>T</cite>. Vol. 2. S 9.",
		`type: book, author: {family: Null}, title: Null, volume: null`:                                                         "Null. n.d. <cite>Null</cite>.",
		`type: personal_communication, author: Roe, recipient: Al Poe, issued: 1983`:                                            "Roe. 1983. Letter to Al Poe.",
		`type: book, author: {literal: Hoffmann, real-name: A. Lewis}, title: T, DOI: "https://doi.org/10.1/a<b", issued: 1893`: `Hoffmann [A. Lewis]. 1893. <cite>T</cite>. <a href="https://doi.org/10.1/a%3Cb">doi:10.1/a&lt;b</a>.`,
	} {
		if got := strings.ReplaceAll(referenceHTML(work(t, fields)), noBreakSpace, " "); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestTextStaysTextInEveryFieldAndType(t *testing.T) {
	const hostile = `<script>"&`
	w := &Work{ID: hostile}
	for _, v := range TextVariables {
		*v.In(w) = hostile
	}
	for _, v := range NameVariables {
		*v.In(w) = []Name{{Family: hostile + v.Name, RealName: hostile}}
	}
	for _, v := range DateVariables {
		*v.In(w) = Date{Literal: hostile}
	}
	w.URL = "javascript:alert(1)"
	for _, w.Type = range Types {
		got := referenceHTML(w)
		if err := xml.Unmarshal([]byte("<p>"+got+"</p>"), new(struct{})); err != nil || strings.Contains(got, "<script") || strings.Contains(got, "href") {
			t.Errorf("%s: %v: %s", w.Type, err, got)
		}
	}
	if slices.ContainsFunc(w.Fields(), func(f Field) bool { return f.URL != "" }) {
		t.Error("a field links to a script")
	}
}

func TestLocators(t *testing.T) {
	for typed, want := range map[string]string{
		"pp. 667-680": "pp.~667–680", "117": "p.~117", "12--14, 20-22": "pp.~12–14, 20–22", "f. 332r": "f.~332r", "ff. 92v-93r": "ff.~92v–93r",
		"29 June": "29 June", "3-5 May 1883": "3–5 May 1883", "1917 edition": "1917 edition", "civil": "civil", "3, fig. 2": "p.~3, fig.~2", "33 ff.": "pp.~33 ff.",
		"prob. 392": "prob.~392", "xiii-xv": "pp.~xiii–xv", "report RC-6947": "report RC-6947", "introduction": "introduction", "": "",
	} {
		if got := strings.ReplaceAll(Locator(nil, typed), noBreakSpace, "~"); got != want {
			t.Errorf("%q is shown as %q, want %q", typed, got, want)
		}
	}
}

func TestMetaTags(t *testing.T) {
	tags := work(t, `type: article-journal, author: John von Neumann, title: T, container-title: J, page: 295-9, issued: 1928-12`).MetaTags()
	for name, content := range map[string]string{"citation_author": "von Neumann, John", "citation_journal_title": "J",
		"citation_publication_date": "1928/12", "citation_firstpage": "295", "citation_lastpage": "299", "DC.type": "journalArticle"} {
		if !slices.Contains(tags, Field{Label: name, Value: content}) {
			t.Errorf("no %s of %q in %v", name, content, tags)
		}
	}
}

// Zotero's Embedded Metadata translator lets citation_journal_title overrule DC.type,
// and splits a lone citation_author at a comma that has two words on each side.
func TestMetaTagsDoNotMisleadZotero(t *testing.T) {
	for fields, want := range map[string]Field{
		`type: article-magazine, container-title: M`:  {Label: "DC.source", Value: "M"},
		`type: article-newspaper, container-title: N`: {Label: "DC.source", Value: "N"},
		`author: "de Voogt, Alexander J."`:            {Label: "citation_author", Value: "de Voogt, Alexander J.;"},
		`author: {literal: Bell Labs}`:                {Label: "citation_author", Value: "Bell Labs,"},
		`editor: "Loyd, Sam, Jr.", translator: Roe`:   {Label: "citation_editor", Value: "Loyd, Sam Jr."},
	} {
		tags := work(t, fields).MetaTags()
		if !slices.Contains(tags, want) || slices.ContainsFunc(tags, func(f Field) bool { return f.Label == "citation_journal_title" || f.Label == "DC.contributor" }) {
			t.Errorf("%s gives %v, want %v", fields, tags, want)
		}
	}
}

func TestABooksOwnWordsDoNotRefileAWork(t *testing.T) {
	b := mustLoad(t, `[{id: letter, recipient: Fermat}, {id: euler, author: Leonhard Euler}]`)
	b.UseWords(words.Load(fstest.MapFS{words.File: {Data: []byte(`"Letter to {1}": "Brief an {1}"`)}}, &problem.List{}))
	if letter := b.Work("letter"); letter.DisplayTitle() != "Brief an Fermat" || !slices.IsSortedFunc(b.Works(), CompareByAuthor) {
		t.Errorf("%q is filed as %q, among %v", letter.DisplayTitle(), letter.SortKey(), b.IDs())
	}
}
