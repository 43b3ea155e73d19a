// Package table holds both kinds of table: those that are computed, and those
// that are typed as on GitHub. They are set alike.
package table

import (
	"regexp"
	"strings"

	"alcuin/generator/internal/doc"
	"alcuin/generator/internal/lang/figure"
)

// A Table is a table with its cells filled.
type Table struct {
	Heads      []Cell
	Rows       [][]Cell
	Transposed bool
	// IsTyped is set for a GitHub table, whose cells are told to be figures by their look.
	IsTyped bool
	numbers figure.Style
}

// A Cell is one place in a table.
type Cell struct {
	Content doc.Nodes
	// Text is a computed cell's value, as the table shows it.
	Text    string
	numeric bool
	style   string
}

// Plain implements doc.Node.
func (t *Table) Plain(w *doc.Plain) {
	for _, row := range append([][]Cell{t.Heads}, t.Rows...) {
		for _, cell := range row {
			cell.Content.Plain(w)
			w.EndCell()
		}
		w.Break()
	}
}

// HTML implements doc.Node. Columns of figures go to the right, with their decimal points in line.
func (t *Table) HTML(w doc.HTML) {
	if t.Transposed {
		t.writeTransposed(w)
		return
	}
	classes, pads := make([]string, len(t.Heads)), make([][]string, len(t.Heads))
	w.Raw("<table><thead><tr>")
	for column, head := range t.Heads {
		if texts, numeric := t.column(column, w); numeric {
			classes[column], pads[column] = "num", missingPlaces(texts)
		}
		head.writeHead(w, "col", classes[column])
	}
	w.Raw("</tr></thead><tbody>")
	for i, row := range t.Rows {
		w.Raw("<tr>")
		for column, cell := range row {
			w.Open("td", "class", classes[column], "style", cell.style)
			if cell.Content.HTML(w); pads[column] != nil && pads[column][i] != "" {
				w.Raw(`<span class="pad" data-pad="` + pads[column][i] + `"></span>`) // the editions need it too
			}
			w.Raw("</td>")
		}
		w.Raw("</tr>\n")
	}
	w.Raw("</tbody></table>")
}

func (t *Table) writeTransposed(w doc.HTML) {
	w.Raw(`<table class="transposed"><tbody>`)
	for column, head := range t.Heads {
		w.Raw("<tr>")
		head.writeHead(w, "row", "")
		for _, row := range t.Rows {
			w.Element("td", row[column].Content, "class", "num")
		}
		w.Raw("</tr>\n")
	}
	w.Raw("</tbody></table>")
}

func (c Cell) writeHead(w doc.HTML, scope, class string) {
	if c.Content == nil {
		w.Raw("<td></td>")
	} else {
		w.Element("th", c.Content, "scope", scope, "class", class, "style", c.style)
	}
}

var (
	typedFigure = regexp.MustCompile(`^[−+-]?[0-9][0-9,./ %×^{}−e-]*$`)
	decimalPart = regexp.MustCompile(`^[−+-]?[0-9,]+(\.[0-9]+)?%?$`)
)

// column gives the text of each cell, and says whether most of those that are filled are figures.
func (t *Table) column(column int, findings doc.Findings) (texts []string, numeric bool) {
	lead := 0
	for _, row := range t.Rows {
		cell := row[column]
		if t.IsTyped {
			cell.Text = t.numbers.ToUsual(doc.PlainText(cell.Content, findings))
			cell.numeric = typedFigure.MatchString(cell.Text)
		}
		if texts = append(texts, cell.Text); cell.numeric {
			lead++
		} else if cell.Text != "" {
			lead--
		}
	}
	return texts, lead > 0
}

// missingPlaces gives, for each decimal, the places that it lacks beside the longest.
func missingPlaces(texts []string) []string {
	places, most := make([]int, len(texts)), 0
	for i, text := range texts {
		places[i] = -1
		if match := decimalPart.FindStringSubmatch(text); match != nil {
			places[i], most = len(match[1]), max(most, len(match[1]))
		}
	}
	missing := make([]string, len(texts))
	for i, has := range places {
		if has >= 0 && has < most {
			missing[i] = ("." + strings.Repeat("0", most-1))[has:]
		}
	}
	return missing
}
