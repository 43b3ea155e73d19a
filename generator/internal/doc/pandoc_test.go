package doc_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"alcuin/generator/internal/base/problem"
	"alcuin/generator/internal/doc"
)

var mathML = regexp.MustCompile(`(?s)<math.*?x-tex">(.*?)</annotation></semantics></math>|<span class="display">|</span>`)

func TestPandocsMarkdown(t *testing.T) {
	for source, want := range map[string]string{
		"Then $$a\n+ b$$ so":                      "<p>Then a + b so</p>",
		"Then $$a\n=\nb$$":                        "<p>Then a = b</p>",
		"- Then $$a\n  - b$$\n- c":                "<ul> <li>Then a - b</li> <li>c</li> </ul>",
		"`$$` and\n- `$$`":                        "<p><code>$$</code> and</p> <ul> <li><code>$$</code></li> </ul>",
		"So $a\n=\nb$":                            "<p>So a = b</p>",
		"a<!-- x -->b":                            "<p>ab</p>",
		"<!-- x\n\n| a |\n|---|\n\n# y\n--> z":    "<p>z</p>",
		"a <!-- x\n\n- @y\n\n--> b":               "<p>a b</p>",
		"a\n<!-- x -->\nb":                        "<p>a b</p>",
		"<!-- a --> <!-- b -->":                   "",
		"`<!-- x -->`\n\n    <!-- y -->":          "<p><code>&lt;!-- x --&gt;</code></p> <pre><code>&lt;!-- y --&gt; </code></pre>",
		"\\newcommand{\\a}[1]{\n+ #1}\n\n$\\a b$": `<p>\a b</p>`,
		"$\\def\\a{b}$\n\n$\\a$":                  `<p>\a</p>`,
		"Nim\n: A game\n\nGo\n\n: Another":        "<dl class=\"definitions\"> <dt>Nim</dt> <dd>A game</dd> <dt>Go</dt> <dd><p>Another</p> </dd> </dl>",
		"~~a~~ H~2~O 2^10^ 1^st^":                 "<p><del>a</del> H<sub>2</sub>O 2<sup>10</sup> 1<sup>st</sup></p>",
		"2^3×3^2 or ~5~10":                        "<p>2^3×3^2 or ~5~10</p>",
		"- [ ] a\n- [x] b [x] c":                  "<ul> <li>☐ a</li> <li>☑ b [x] c</li> </ul>",
		"*a [b* c]{.mark} [*d]{.mark} e*":         "<p><em>a <mark>b* c</mark> <mark>*d</mark> e</em></p>",
		"[a\n[**b**]{.ul}]{.mark}c":               "<p><mark>a <u><strong>b</strong></u></mark>c</p>",
		"[]{.mark}":                               "<p><mark></mark></p>",
		"[*a*]{.underline}":                       "<p><u><em>a</em></u></p>",
		`\[1\] C:\Users a<b and c>d {1, 2} {x=1}`: `<p>[1] C:\Users a&lt;b and c&gt;d {1, 2} {x=1}</p>`,
	} {
		_, body, problems := chapter(source)
		if got := strings.Join(strings.Fields(mathML.ReplaceAllString(markup(body), "$1")), " "); got != want || len(problems) > 0 {
			t.Errorf("%q gives %q %v, want %q", source, got, problems, want)
		}
	}
}

func TestInlineNotesAreNumberedWithTheRest(t *testing.T) {
	_, body, problems := chapter("A[^a] b^[With [$x$]{.given}.] c[^c]\n\n[^a]: First\n[^c]: Third")
	if got := markup(body); !regexp.MustCompile(`(?s)id="fn:1".*First.*id="fn:2".*With.*id="fn:3".*Third`).MatchString(got) || len(problems) > 0 {
		t.Errorf("got %s %v", got, problems)
	}
}

func TestRawMarkupWarnsAndSaysWhatToWrite(t *testing.T) {
	for source, want := range map[string]string{
		"(intro)=\n# A":                          "{#sec-name}",
		"See {ref}`a`":                           "@sec-name",
		"```{prf:theorem}\na\n```":               "::: {#thm-name}",
		"```{note}\na\n```":                      "callout-note",
		"```{r, echo=FALSE}\n1\n```":             "is not run",
		"`r mean(x)`":                            "is not run",
		`\(x\)`:                                  "$…$",
		`\[x\]`:                                  "$$…$$",
		`\[ \frac{a}{b} \]`:                      "$$…$$",
		"\\begin{theorem}\n\\a\n\\end{theorem}":  "::: {#thm-name}",
		`\begin{equation}\nosuch\end{equation}`:  "unknown command",
		`\emph{a}`:                               "*text*",
		"<details>\n\na\n\n</details>":           "{.solution}",
		"{{< video a >}}":                        "link",
		"[a](b){target=_blank}":                  "attributes belong",
		"A paragraph {.wide}":                    "attributes belong",
		"[a <!-- ] --> b]{.mark}":                "is shown as text",
		"[a]{.aside}":                            ".smallcaps",
		"!!! note":                               "callout-note",
		"+-----+\na":                             "| cells |",
		"a <!-- b":                               "no closing -->",
		"a   b\n--- ---\n1   2":                  "| cells |",
		"--- -\n1   2\n--- -":                    "| cells |",
		"Table: Lost":                            "beside no table",
		`Poincar\'e`:                             "write é",
		`G\"odel`:                                "write ö",
		`\'Etale`:                                "write É",
		`Erd\H{o}s`:                              "write ő",
		`na\"{\i}ve`:                             "write ï",
		`Fran\c cois`:                            "write ç",
		`S{\o}ren`:                               "write ø",
		"``a'' b":                                "quotation marks",
		"``a'' or ``b''":                         "quotation marks",
		"a `b c' d":                              "quotation marks",
		"$ x + y $ and $z$":                      "space inside",
		`$\alpha $`:                              "space inside",
		"$b $":                                   "space inside",
		"$ n$":                                   "space inside",
		"# (PART) One":                           "in a folder",
		"#. a\n#. b":                             "1. before",
		"a. one\nb. two":                         "1. before",
		"(i) one\n\n(ii) two":                    "1. before",
		"Show:\n(a) one\n(b) two":                "1. before",
		"% a comment":                            "<!--",
		"+++":                                    "MyST",
		"$$ a = b $$ (eq2)":                      "{#eq-name}",
		"$$\na\n$$ (eq2)":                        "{#eq-name}",
		"```{.c code-line-numbers=\"1\"}\n```":   "is not used",
		"a $$b":                                  "no closing $$",
		"$$a\\label{x}$$ and $$b\\label{x}$$ so": "already used",
	} {
		_, _, problems := chapter(source)
		if len(problems) != 1 || problems[0].Severity != problem.Warning || !strings.Contains(problems[0].Message, want) {
			t.Errorf("%q gives %v, want one warning with %s", source, problems, want)
		}
	}
}

func TestAMistypedFigureIsNoOtherSpan(t *testing.T) {
	for _, attributes := range []string{`.givn`, `.Given`, `given`, `iss="1"`, `.is="1"`, `claims=a`, `.mark digits=2`, `value="1"`, `.mark is="1"`, `#a is="1"`} {
		if document, _, problems := chapter("[5]{" + attributes + "}"); !document.Problems.Failed() {
			t.Errorf("%s gives %v", attributes, problems)
		}
	}
}

func TestElisions(t *testing.T) {
	for typed, want := range map[string]string{
		"the '60s and '70s":    "the ’60s and ’70s",
		"in '99, it's 'good'":  "in ’99, it’s ‘good’",
		"the '15 puzzle' game": "the ‘15 puzzle’ game",
		"'Tis so":              "’Tis so",
		"'n' and 'em'":         "‘n’ and ‘em’",
	} {
		if got := doc.Punctuate(typed); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestANoteInsideAnUnusedNoteIsSound(t *testing.T) { checkSound(t, "[^a]: [^b]: c") }

func TestAnyForeignTextIsSound(t *testing.T) {
	more := append([]string{"```{theorem a}\n", "```{=tex}\n", "#| fig-cap: a\n", "::: {.hidden}\n", ":::\n", "<b>", "</b>", "</script>", `\(`, `\)`, "\n{{< include a >}}\n"}, pieces...)
	rapid.Check(t, func(t *rapid.T) {
		for _, flavour := range slices.Repeat([]doc.Flavour{doc.Quarto, doc.Bookdown}, 10) {
			checkSoundAs(t, strings.Join(rapid.SliceOfN(rapid.SampledFrom(more), 1, 30).Draw(t, "pieces"), ""), flavour)
		}
	})
}

func TestProseThatLooksLikeMarkupIsQuiet(t *testing.T) {
	for _, source := range []string{
		`it\'s \"a word\" at example\.org, \~a`, "`f'` and `g'(x)`, ``a''`` and `x = 'a' + b`", "$5 to win $10, or 5 $ a day and 30 $ a week",
		"$5 + tax, so $x$", "$ 5 (or so) and $ 6", "A. Turing wrote", "as in\n(a) above", "- - -\na", "| % | a. b |\n|-|-|\n| 1 | 2 |\n\nTable: Kept",
		"$$a\n% b\n$$", `\% a`, `a\. b`, `Table\: a`,
	} {
		if _, _, problems := chapter(source); len(problems) > 0 {
			t.Errorf("%q gives %v", source, problems)
		}
	}
}

func TestANoteFoldsAwayWithItsSolution(t *testing.T) {
	_, body, _ := chapter("A[^both]\n\n::: {#sol-a}\nB[^both][^own]^[Inline]\n:::\n\n[^both]: Shared\n[^own]: Answer[^inner]\n[^inner]: Deeper")
	folded, foot, _ := strings.Cut(markup(body), "</details>")
	for _, words := range []string{"Answer", "Inline", "Deeper"} {
		if strings.Count(folded, words) != 1 || strings.Contains(foot, words) {
			t.Errorf("%s is not in the fold alone: %s", words, markup(body))
		}
	}
	if !strings.Contains(foot, "Shared") {
		t.Errorf("a note that is marked outside too is not at the foot: %s", foot)
	}
}
