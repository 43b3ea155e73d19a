package data

import (
	"encoding/csv"
	"errors"
	"io"
	"path"
	"regexp"
	"slices"
	"strings"

	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/base/problem"
)

// A row is a line of a table that is not empty. Its cells are trimmed.
type row struct {
	line  int
	cells []string
}

// used counts the cells up to the last that is filled.
func (r row) used() int {
	n := len(r.cells)
	for n > 0 && r.cells[n-1] == "" {
		n--
	}
	return n
}

// A grid is a table's rows, as one separator parts them.
type grid struct {
	separator string
	rows      []row
	// width is the commonest number of cells in a row, and regular the rows that have so many.
	width, regular int
	// guessed is set if neither the file nor its reader named the separator.
	guessed bool
	fault   error
}

// excelSeparator is the line with which Excel names a separator.
var excelSeparator = regexp.MustCompile(`\A"?sep=(.)"?\n`)

// findGrid takes the separator that gives the most rows one width.
func findGrid(text input.Text, separator string) grid {
	if named := excelSeparator.FindStringSubmatch(text.Value); named != nil {
		separator, text.Value = named[1], text.Value[len(named[0])-1:]
	}
	if separator != "" {
		return split(text, separator)
	}
	best := split(text, ",")
	if !strings.EqualFold(path.Ext(text.Pos.File), ".csv") {
		best = split(text, "\t")
	}
	for _, separator := range []string{",", "|", ";", "\t"} {
		if !strings.Contains(text.Value, separator) || separator == best.separator {
			continue
		}
		if g := split(text, separator); g.width > 1 && (best.width == 1 || g.regular > best.regular || g.regular == best.regular && best.separator == ",") {
			best = g
		}
	}
	best.guessed = true
	return best
}

// doubtSeparator refuses a guess that would join two numbers into one, or part one into two.
func (g grid) doubtSeparator(text input.Text, header int) error {
	if !g.guessed {
		return nil
	}
	if !slices.ContainsFunc(g.rows, func(r row) bool { return r.used() > 1 }) {
		for _, r := range g.rows {
			words := strings.FieldsFunc(r.cells[0], func(c rune) bool { return c == ' ' })
			if len(words) > 1 && (!slices.ContainsFunc(words, func(word string) bool { return !isNumeric(word) }) || spacedDigits.MatchString(r.cells[0]) && isNumeric(r.cells[0])) {
				return faultAt(lineOf(text, r.line), `%s may be one cell or several; give separator=" " if spaces part the columns, or separator="tab" if there is one column`, problem.Shorten(r.cells[0]))
			}
		}
		return nil
	}
	name, below := g.rows[0], g.rows[1:]
	whole := func(r row) string { return strings.Join(r.cells, ",") }
	parted := slices.IndexFunc(below, func(r row) bool { return len(r.cells) > 1 })
	if g.separator != "," || len(name.cells) > 1 || header > name.line || slices.ContainsFunc(below, func(r row) bool { return len(r.cells) > 1 && !isNumeric(whole(r)) }) {
		return nil
	}
	return faultAt(lineOf(text, below[parted].line), `%s may be one number or several cells; give separator=";" if there is one column, or else a header that names each`, problem.Shorten(whole(below[parted])))
}

var spacedDigits = regexp.MustCompile(`\d \d`)

func split(text input.Text, separator string) grid {
	reader := csv.NewReader(strings.NewReader(text.Value))
	reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace = []rune(separator)[0], -1, separator != "\t" && separator != " "
	g, widths := grid{separator: separator, width: 1}, map[int]int{}
	for {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return g
		}
		fault, malformed := errors.AsType[*csv.ParseError](err)
		if malformed && errors.Is(err, csv.ErrBareQuote) {
			cells = strings.Split(strings.Split(text.Value, "\n")[fault.Line-1], separator)
			if !slices.ContainsFunc(cells, func(cell string) bool { return strings.HasPrefix(strings.TrimSpace(cell), `"`) }) {
				g.add(row{fault.Line, cells}, widths) // 5" is a cell in a row that quotes none
				continue
			}
		}
		if err != nil {
			line := 1
			if malformed {
				line = fault.StartLine
			}
			g.fault = faultAt(lineOf(text, line), `the quotation marks of this row do not match; put a cell that holds one in quotes, and write that one as ""`)
			return g
		}
		line, _ := reader.FieldPos(0)
		g.add(row{line, cells}, widths)
	}
}

func (g *grid) add(r row, widths map[int]int) {
	for i, cell := range r.cells {
		r.cells[i] = strings.TrimSpace(cell)
	}
	if r.used() == 0 {
		return
	}
	g.rows = append(g.rows, r)
	width := len(r.cells)
	if widths[width]++; widths[width] > g.regular || widths[width] == g.regular && g.width == 1 {
		g.width, g.regular = width, widths[width]
	}
}
