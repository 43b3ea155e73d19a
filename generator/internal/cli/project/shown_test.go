package project

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"alcuin/generator/internal/3-compute/check"
	"alcuin/generator/internal/3-compute/engine"
	"alcuin/generator/internal/3-compute/registry"
	"alcuin/generator/internal/4-render/findings"
	"alcuin/generator/internal/base/address"
	"alcuin/generator/internal/doc"
)

// In these patterns № is the figure, § is what a container holds, ‵ is a backtick, and % is a number that
// keeps ids apart. What follows ¦ is a footnote's definition, or with ¦¦ a file to include.
var (
	inlineFigures = []string{`[№]{is="2^13"}`, `[№]{claim=c}`, `[$№$]{is="2^13"}`}
	blockFigures  = []string{
		"::: {#thm-% holds=\"2^13 == №\"}\nIt is №.\n:::",
		"::: {.lemma holds=\"2^13 == №\" .content-visible when-format=\"html\"}\nIt is №.\n:::",
		"‵‵‵table\ncaption: Up to №\nrows: n in 1..2\ncolumns: [{head: A, is: 'n / (2^13 + 1 - №)'}]\n‵‵‵",
	}
	inlineInInline = []string{
		"*so §*", "**§ so**", "~~so §~~", "[see §](#)", "![see §](p.svg)", "[so §]{.smallcaps}", "[so §]{#s%}", "[so §]{.given}",
		"so^[A note, §.]", "[see § @w]", "[@w, and §]", "@w [and §]", "so <b>§</b>", "so <!-- no --> §", "so[^n%]¦[^n%]: A note, §.",
	}
	inlineInBlock = []string{
		"So §.", "## So §", "So § {#h%}\n---", "| A |\n|---|\n| § |", "| § |\n|---|\n| a |", "| A |\n|---|\n| a |\n\nTable: So § {#tbl-%}",
		": So §\n\n| A |\n|---|\n| a |", "So §\n: A meaning", "- [x] §", "![So §](p.svg){#fig-%}", "> [!NOTE] So §\n> Words.",
		"::: {#thm-%}\n## So §\nWords.\n:::", "::: {.callout-tip title='So §'}\nWords.\n:::", "::: {#fig-%}\nWords.\n\nSo §\n:::",
		"‵‵‵table\ncaption: 'So §'\nrows: n in 1..2\ncolumns: [{head: A, is: n * n}]\n‵‵‵",
		"‵‵‵table\nrows: n in 1..2\ncolumns: [{head: 'So §', is: n * n}]\n‵‵‵",
		"‵‵‵try\ninputs: [{name: n, label: 'So §', value: 1}]\nresults: [{head: A, is: n * n}]\n‵‵‵",
		"‵‵‵{#lst-% .go lst-cap='So §'}\ncode\n‵‵‵",
	}
	blockInBlock = []string{
		"> §", "> [!TIP]\n>\n> §", "- §", "1. Words.\n\n   §", "A term\n:   §", "::: {#d%}\n§\n:::", "::: {#thm-%}\n§\n:::", "::: proof\n§\n:::",
		"::: solution\n§\n:::", "::: {.callout-note collapse=true}\n§\n:::", "::: {#fig-%}\n§\n\nA caption.\n:::",
		"::: {.content-visible when-format=\"html\"}\n§\n:::", "So.[^n%]¦[^n%]: Words.\n\n    §", "So.[^n%]\n\n[^n%]: Words.\n\n    §",
	}
	// hiding shows nothing of what it holds, except that our own Markdown hides no div.
	hiding = []string{"::: hidden\n§\n:::", "::: {.content-hidden when-format=\"html\"}\n§\n:::", "[^unmarked%]: Words.\n\n    §"}
	// Only Quarto and bookdown have these.
	foreignFigure        = "‵‵‵{theorem, holds=\"2^13 == №\"}\nIt is №.\n‵‵‵"
	foreignInlineInBlock = "‵‵‵{r}\n#| fig-cap: So §\nplot()\n‵‵‵"
	foreignBlockInBlock  = []string{"{{< include _i%.qmd >}}¦¦§", "{{< include _i%.qmd >}}¦¦§", "‵‵‵{r child=\"_i%.qmd\"}\n‵‵‵¦¦§"}
)

// A nesting is a small book with one figure, deep among containers and beside others.
type nesting struct {
	*rand.Rand
	isForeign, hides bool
	ids              int
	definitions      string
	files            map[string]string
}

func (n *nesting) wrap(inner string, patterns ...string) string {
	n.ids++
	pattern := strings.ReplaceAll(patterns[n.IntN(len(patterns))], "%", fmt.Sprint("x", n.ids))
	if before, _, found := strings.Cut(pattern, "§"); found {
		margin := before[strings.LastIndexByte(before, '\n')+1:]
		if strings.Trim(margin, " >-:") == "" {
			inner = strings.ReplaceAll(inner, "\n", "\n"+strings.NewReplacer("-", " ", ":", " ").Replace(margin))
		}
	}
	n.hides = n.hides || slices.Equal(patterns, hiding)
	here, elsewhere, found := strings.Cut(pattern, "¦")
	if file, isFile := strings.CutPrefix(strings.Replace(elsewhere, "§", inner, 1), "¦"); isFile {
		n.files[fmt.Sprintf("content/_ix%d.qmd", n.ids)] = file
	} else if found {
		n.definitions += "\n\n" + file
	}
	return strings.Replace(here, "§", inner, 1)
}

func (n *nesting) inline() string {
	text := n.wrap("", inlineFigures...)
	for range n.IntN(3) {
		text = n.wrap(text, inlineInInline...)
	}
	return text
}

func (n *nesting) blocks(text string, depth int) string {
	for range n.IntN(depth + 1) {
		switch choice := n.IntN(8); {
		case choice == 0:
			text = n.wrap(text, hiding...)
		case choice == 1 && n.isForeign:
			text = n.wrap(text, foreignBlockInBlock...)
		case choice == 2:
			text = n.neighbour() + "\n\n" + text
		case choice == 3:
			text += "\n\n" + n.neighbour()
		default:
			text = n.wrap(text, blockInBlock...)
		}
	}
	return text
}

// neighbour is a sound figure that is most often hidden, and so is taken off the lists.
func (n *nesting) neighbour() string {
	defer func(hides bool) { n.hides = hides }(n.hides)
	text := n.blocks(n.wrap(n.wrap(`[81]{is="3^4"}`, "§", "§^[A note.]"), inlineInBlock...), 1)
	if n.IntN(3) > 0 {
		return n.wrap(text, hiding...)
	}
	return text
}

func newNesting(seed uint64) *nesting {
	extension := []string{".md", ".qmd", ".Rmd"}[seed%3]
	n := &nesting{Rand: rand.New(rand.NewPCG(seed, 0)), isForeign: extension != ".md"}
	n.files = map[string]string{"content/book.yaml": "unchecked: off", "content/p.svg": "<svg/>"}
	entry, text := "- id: w\n  title: A work\n  claims:\n  - {id: c, printed: 8192, check: 2^13}\n", ""
	switch choice := n.IntN(12); {
	case choice == 0:
		entry += n.wrap(n.inline(), "  note: '§'", "  note: '> - §'", "  - {id: d, printed: 81, check: 3^4, says: '§'}", "  - {id: d, printed: 81, check: 3^4, note: '§'}")
	case choice == 1 && n.isForeign:
		text = n.wrap("", foreignFigure)
	case choice == 2 && n.isForeign:
		text = n.wrap(n.inline(), foreignInlineInBlock)
	case choice < 5:
		text = n.wrap("", blockFigures...)
	default:
		text = n.wrap(n.inline(), inlineInBlock...)
	}
	text = n.blocks(text, 6)
	n.files["bibliography/a.yaml"], n.files["content/index"+extension] = entry, "# Front\n\n"+text+n.definitions+"\n"
	return n
}

var shownAsCode = regexp.MustCompile(`(?s)<pre.*?</pre>`)

// verify checks the book with a figure put in, and reports whether a reader would see that figure.
func (n *nesting) verify(t *testing.T, functions *registry.Registry, figure string) (o *Outcome, shown bool) {
	fill, files := strings.NewReplacer("№", figure, "‵", "`"), fstest.MapFS{}
	for name, text := range n.files {
		files[name] = &fstest.MapFile{Data: []byte(fill.Replace(text))}
	}
	o = (&Project{Options: engine.Options{Files: files}, Registry: functions, SameCode: true}).Verify(t.Context(), check.Options{})
	href := func(target address.Target) string { return target.Path }
	w := doc.NewHTML(findings.Of(o.Results), doc.Binding{Href: href, Image: href})
	o.Book.Pages[0].Body.HTML(w)
	for _, annotation := range o.Book.Annotations {
		annotation.Note.HTML(w)
		for _, claim := range annotation.Claims {
			doc.Nodes{claim.Says.Content, claim.Note.Content}.HTML(w)
		}
	}
	return o, strings.Contains(shownAsCode.ReplaceAllString(w.String(), ""), figure)
}

func (n *nesting) String() (all string) {
	for _, name := range slices.Sorted(maps.Keys(n.files)) {
		all += "-- " + name + " --\n" + n.files[name] + "\n"
	}
	return all
}

func TestAWrongFigureFailsTheBuildJustIfItIsShown(t *testing.T) {
	functions, err := registry.New(nil)
	if err != nil {
		t.Fatal(err)
	}
	const books = 1200
	caught := 0
	for seed := range uint64(books) {
		n := newNesting(seed)
		sound, _ := n.verify(t, functions, "8192")
		if sound.Problems.Failed() { // the nesting itself is refused
			continue
		}
		switch wrong, shown := n.verify(t, functions, "8193"); {
		case shown != wrong.Problems.Failed():
			t.Errorf("seed %d: shown is %v, but the problems are %v\n%s", seed, shown, wrong.Problems.Sorted(), n)
		case shown:
			caught++
		case !n.hides && len(wrong.Problems.Sorted()) == 0:
			t.Errorf("seed %d: the figure is lost without a word\n%s", seed, n)
		}
	}
	if caught < books/2 {
		t.Errorf("only %d of %d books showed their figure", caught, books)
	}
}
