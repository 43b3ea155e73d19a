package words_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"alcuin/generator/internal/base/problem"
	"alcuin/generator/internal/base/words"
	"alcuin/templates"
)

func load(text string) (*words.Words, string) {
	var problems problem.List
	own, found := words.Load(fstest.MapFS{words.File: {Data: []byte(text)}}, &problems), ""
	for _, p := range problems.Sorted() {
		found += p.String() + "\n"
	}
	return own, found
}

func TestOurOwnFileReplacesNothing(t *testing.T) {
	own, problems := load(templates.Words)
	if problems != "" {
		t.Fatal(problems)
	}
	for _, phrase := range words.Phrases() {
		if english, _, _ := strings.Cut(phrase, "|"); own.Say(phrase) != english {
			t.Errorf("%q is given as %q", phrase, own.Say(phrase))
		}
	}
}

func TestFaultsHaveTheirLine(t *testing.T) {
	for text, want := range map[string]string{
		`Contnets: Inhalt`:                               `:2:1: warning: the site has no phrase "Contnets", so this is not used`,
		`Contnets: x`:                                    `"Contents"?`,
		`"edited by {1}": hrsg. von {2}`:                 `:2:18: error: the words for "edited by {1}" must have {1}, but have {2}`,
		`"edited by {1}": hrsg.`:                         `must have {1}, but have no place`,
		`Contents: [a, b]`:                               `:2:1: error: the words for "Contents" must be text`,
		`"en|the language of these words": D E`:          `must be a tag`,
		`"LDW|a letter each for lose, draw and win": VG`: `give three letters`,
	} {
		if _, got := load("Index: Register\n" + text); !strings.Contains(got, want) {
			t.Errorf("%s gives %q, not %q", text, got, want)
		}
	}
}

func TestWordsStayText(t *testing.T) {
	own, problems := load("Close: '<b>\"{{.}}${x}`'\n\"{1} in {2}\": \"{2}: {1}\"\n")
	if problems != "" {
		t.Fatal(problems)
	}
	for _, c := range [][3]string{
		{"a.html", "⟦Close⟧", "&lt;b&gt;&#34;&#123;&#123;.}}$&#123;x}`"},
		{"a.js", "⟦Close⟧", `\u003cb>\u0022\u007b\u007b.}}\u0024\u007bx}\u0060`},
		{"a.html", "⟦⟨<i>⟦Index⟧</i>⟩ in ⟨{2}⟩⟧!", "{2}: <i>Index</i>!"},
		{"a.html", "⟦⟨x, y⟩⟧ and ⟦", "⟦⟨x, y⟩⟧ and ⟦"},
	} {
		if got := string(own.Apply(c[0], []byte(c[1]))); got != c[2] {
			t.Errorf("%s in %s gives %s, not %s", c[1], c[0], got, c[2])
		}
	}
}
