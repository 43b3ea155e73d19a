// Package house words phrases, values and verdicts in a book's house style.
package house

import (
	"html"
	"html/template"
	"regexp"
	"strconv"
	"strings"
	"time"

	"alcuin/generator/internal/1-load/bib"
	"alcuin/generator/internal/1-load/book"
	"alcuin/generator/internal/base/lists"
	"alcuin/generator/internal/base/words"
	"alcuin/generator/internal/doc"
	"alcuin/generator/internal/lang/figure"
	"alcuin/generator/internal/lang/value"
)

// A Style is a book's own words, and its way of writing numbers and apostrophes.
type Style struct{ book *book.Book }

// Of gives a book's style.
func Of(b *book.Book) Style { return Style{b} }

// Words holds the phrases that the book replaces.
func (s Style) Words() *words.Words { return s.book.Words }

// Say gives a phrase in the book's words, with its places filled.
func (s Style) Say(phrase string, fillings ...string) string {
	return s.Words().Say(phrase, fillings...)
}

// SayHTML is Say for a phrase whose places hold markup.
func (s Style) SayHTML(phrase string, fillings ...template.HTML) template.HTML {
	markup := lists.Map(fillings, func(filling template.HTML) string { return string(filling) })
	return template.HTML(words.Fill(s.Say(phrase), html.EscapeString, markup))
}

// SayNodes is Say for a phrase whose places hold nodes.
func (s Style) SayNodes(phrase string, fillings ...doc.Node) (nodes doc.Nodes) {
	words.Split(s.Say(phrase), len(fillings),
		func(text string) { nodes = append(nodes, doc.Literal(text)) }, func(n int) { nodes = append(nodes, fillings[n]) })
	return nodes
}

// Counted writes "1 case" or "1,024 cases".
func (s Style) Counted(n int, one, several string) string {
	if n == 1 {
		return s.Say(one, s.Grouped(n))
	}
	return s.Say(several, s.Grouped(n))
}

// Grouped writes a whole number.
func (s Style) Grouped(n int) string {
	shown, _ := figure.Show(value.Int(int64(n)), figure.Format{}) // an integer can always be shown
	return s.Styled(shown, nil)
}

// Locator words a place in a work, which may be "".
func (s Style) Locator(typed string) string {
	if typed == "" {
		return ""
	}
	return bib.Locator(s.Words(), typed)
}

// Curled sets the apostrophes of a bibliographic field to match the prose.
func (s Style) Curled(text string) string {
	if !s.book.Settings.SmartPunctuation {
		return text
	}
	return apostrophe.ReplaceAllString(text, "$1’$2")
}

var apostrophe = regexp.MustCompile(`(\pL)'([\pL ])`)

// Duration writes a time for a reader: "1 min 15 s".
func (s Style) Duration(seconds float64) string {
	d := time.Duration(seconds * float64(time.Second))
	if d < time.Second/10 {
		return s.Say("under {1}", s.Styled("0.1 s", nil))
	}
	if d < time.Minute {
		return s.Styled(strconv.FormatFloat(seconds, 'f', 1, 64), nil) + " s"
	}
	return strings.NewReplacer("h", " h ", "m", " min ", "s", " s").Replace(d.Round(time.Second).String())
}
