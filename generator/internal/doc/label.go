package doc

import (
	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/base/problem"
)

// A Label makes a node one of a numbered series, to which any page may refer. The
// node writes the id as its own, and asks Findings for the number.
type Label struct {
	Pos problem.Position
	// ID is absent if its author gave none.
	ID input.Text
	// Alias is its name in bookdown, where each kind has ids of its own: thm:x.
	Alias  string
	Series Word
	// Tag is a number of the author's own, which is not counted.
	Tag        string
	Unnumbered bool
	// Whole is the figure of which it is a part, and whose number it shares: 2(a).
	Whole *Label
	// Title names it where it has no number.
	Title string
}

// Declare adds a label to the document, and returns it.
func (d *Document) Declare(label Label) *Label {
	d.Labels = append(d.Labels, &label)
	return &label
}

// Name is the word and any number: "Table 2".
func (l *Label) Name(findings Findings) string {
	return numbered(l.Series.in(findings.Words()), findings.Number(l))
}

func numbered(series, number string) string {
	if number == "" {
		return series
	}
	return series + "\u00a0" + number
}
