package browsertest

import (
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
)

// theoremBook is the book of the script that tests theorems.
func theoremBook(t *testing.T) *site {
	t.Helper()
	archive, err := txtar.ParseFile("../../generator/testdata/theorems.txtar")
	check(t, err)
	files := map[string]string{}
	for _, file := range archive.Files {
		files[file.Name] = string(file.Data)
	}
	files["content/book.yaml"] += "numbering: chapter\n"
	return smallBook(t, files)
}

func TestTheoremsAreAccessibleAndHaveCards(t *testing.T) {
	p := newTab(t, theoremBook(t).disk)
	p.visit("alcuin/book.html").checkAxe("theorems on the single page")
	p.visit("sums.html").inspect("theorems", "html")
	p.phone().checkFits("theorems")

	const theorem, exercise = `main a[href$="#thm-odd"].xref`, `main a[href$="#exr-try"]`
	for _, page := range []string{"sums.html", "index.html"} {
		p.desktop().visit(page).tabTo(theorem).checkCard(theorem, "Theorem\u00a01.1", "add up to a square").inspect("card-theorem-"+page, ".popover")
		if p.tabTo(exercise).checkCard(exercise, "first ten"); eval[bool](p, query(openCard)+`.textContent.includes("Rhubarb")`) {
			t.Errorf("on %s, an exercise's card gives away its solution", page)
		}
	}
}

func TestASolutionIsFoldedUntilItIsWanted(t *testing.T) {
	shown := query(".solution .folded") + ".checkVisibility()"
	p := newTab(t, theoremBook(t).disk).visit("sums.html").waitFor("!" + shown)
	p.media("print").waitFor(shown)
	p.media("screen").waitFor("!" + shown)
	p.visit("index.html").visit("sums.html#d.1").waitFor(shown)
}

func TestFormulasFitTheirCellsAndAProofHoldsItsMark(t *testing.T) {
	notes := smallBook(t, map[string]string{
		"content/book.yaml": "unchecked: off\n",
		"content/index.md":  "| $n$ | $a_n$ |\n|-|-|\n| $f$ | $x^2$ |\n\nTable: $y$\n\n::: {.proof}\nSo\n$$a = b$$\n:::\n\nNext.\n",
	})
	p := newTab(t, notes.disk).visit("index.html")
	if eval[bool](p, `[...document.querySelectorAll("figure math")].some((m) => getComputedStyle(m).overflowX !== "visible" && m.scrollWidth > m.clientWidth)`) {
		t.Error("a short formula scrolls")
	}
	if eval[bool](p, query(".qed")+".getBoundingClientRect().bottom > "+query(".proof")+".getBoundingClientRect().bottom + 1") {
		t.Error("the mark falls below its proof")
	}
}

func TestTheNumbersOfAWideAlignStayInView(t *testing.T) {
	align := "\\begin{align}\ny &= " + strings.Repeat("a + ", 30) + "z \\\\\n&= b \\notag \\\\\n&= c\n\\end{align}\n"
	notes := smallBook(t, map[string]string{"content/index.md": align + "\n::: {.callout-note}\n" + align + ":::\n"})
	p := newTab(t, notes.disk).phone().visit("index.html")
	p.screenshot("wide-align")
	const inView = `[...document.querySelectorAll(".tex-margin mtext")].filter((number) => {
		const formula = number.closest("math");
		return formula.scrollWidth > formula.clientWidth && number.getBoundingClientRect().right <= formula.getBoundingClientRect().right + 1;
	}).length`
	if got := eval[int](p, inView); got != 4 {
		t.Errorf("%d of 4 numbers are in view", got)
	}
}
