package tex

import (
	"fmt"
)

// A rule is the style of a line between cells, or "".
type rule string

func (r rule) plus(dashed bool) rule {
	switch {
	case r != "":
		return "double"
	case dashed:
		return "dashed"
	}
	return "solid"
}

type cell struct {
	column
	content     atom
	first, span int
}

type tableRow struct {
	cells []cell
	tag   atom
	// below is set only on the last row.
	above, below rule
	// partly lists the ranges of columns, counted from 1, that \cline rules above.
	partly [][2]int
	// isText is set for \intertext, whose one cell takes the whole width and has no number.
	isText bool
}

type table struct {
	environment
	columns []column
	// textColumn is set if the second column holds words.
	textColumn bool
	// counted is set if its lines are numbered unasked, and numbered once one of them has a number.
	counted, numbered bool
	rows              []tableRow
	width             int
}

func (g *table) column(n int) column {
	switch {
	case n < len(g.columns):
		return g.columns[n]
	case g.alignments == "":
		return column{align: 'c'}
	}
	return column{align: g.alignments[n%len(g.alignments)]}
}

// lines reads a group's contents, which \\ may break into centred lines.
func (p *parser) lines() atom { return p.moreLines(p.row(p.list())) }

func (p *parser) moreLines(first atom) atom {
	if p.peek().text != `\\` {
		return first
	}
	grid := table{environment: gathered, rows: []tableRow{{cells: []cell{{content: first, span: 1}}, tag: p.tag}}}
	grid.style, p.tag = p.style, atom{}
	p.rowEnd(&grid.rows[0])
	p.rows(&grid)
	return grid.atom()
}

// rows reads cells up to the end of an environment or group.
func (p *parser) rows(grid *table) {
	outerTag := p.tag
	for more := true; more; {
		var row tableRow
		p.horizontalRules(&row)
		if t := p.peek(); len(grid.rows) > 0 && (t.text == `\end` || t.text == "}" || t.text == "") {
			grid.rows[len(grid.rows)-1].below = row.above
			break
		}
		if p.peek().text == `\intertext` {
			row.isText, row.cells = true, []cell{{column: column{align: 'l'}, content: p.text(p.take(), upright), span: 1}}
			grid.rows, grid.width = append(grid.rows, row), max(grid.width, 1)
			continue
		}
		if grid.isLines {
			p.tag = atom{}
		}
		for n := 0; n == 0 || p.accept("&"); n += row.cells[len(row.cells)-1].span {
			if n >= maxColumns {
				fail(p.peek(), "the row is wider than the limit of %d columns", maxColumns)
			}
			row.cells = append(row.cells, p.cell(grid, n))
		}
		if grid.isLines {
			row.tag, p.tag = p.tag, outerTag
		}
		if grid.numbers == eachLine {
			p.numberRow(grid, &row)
		}
		more = p.rowEnd(&row)
		grid.rows, grid.width = append(grid.rows, row), max(grid.width, row.width())
	}
	if p.cells += len(grid.rows) * grid.width; p.cells > maxCells {
		fail(p.peek(), "the formula's arrays pass the limit of %d cells", maxCells)
	}
}

func (p *parser) horizontalRules(row *tableRow) {
	for {
		switch t := p.peek(); t.text {
		case `\hline`, `\hdashline`:
			row.above = row.above.plus(p.take().text == `\hdashline`)
		case `\cline`:
			var from, to int
			if _, err := fmt.Sscanf(p.word(p.take()), "%d-%d", &from, &to); err != nil {
				fail(t, `\cline needs a range of columns, such as {2-3}`)
			}
			row.partly = append(row.partly, [2]int{from, to})
		default:
			return
		}
	}
}

// rowEnd reads \\ and any extra gap, and reports whether it was there.
func (p *parser) rowEnd(row *tableRow) bool {
	t := p.peek()
	if !p.accept(`\\`) && !p.accept(`\cr`) {
		return false
	}
	if p.ahead(0).text == "*" && p.ahead(1).text == "[" {
		p.take()
	}
	if p.lengthFollows() {
		if gap := mustBeLength(t, spell(p.rawOption())); gap > 0 {
			last := &row.cells[len(row.cells)-1]
			last.content.xml += `<mspace depth="` + ems(0.3+gap) + `"></mspace>`
		}
	}
	return true
}

// lengthFollows tells \\[2pt] from a row that starts with a bracket.
func (p *parser) lengthFollows() bool {
	const longest = 20
	var option []token
	for n := 1; p.ahead(0).text == "[" && n < longest && p.ahead(n).text != "]"; n++ {
		option = append(option, p.ahead(n))
	}
	return lengthPattern.MatchString(spell(option))
}

func (p *parser) cell(grid *table, n int) cell {
	c := cell{column: grid.column(n), first: n, span: 1}
	if t := p.peek(); t.text == `\multicolumn` {
		c.span = p.count(p.take())
		c.column = p.columns(t)[0]
	}
	if grid.textColumn && n == 1 {
		p.unreadAsText()
	}
	start := len(p.atoms)
	if grid.alignments == "rl" && n%2 == 1 {
		// As in amsmath, a sign that starts the cell is spaced as if something preceded it.
		p.atoms = append(p.atoms, atom{isSpaceLike: true})
	}
	p.list()
	c.content = p.row(start)
	return c
}

// unreadAsText wraps the rest of a row in \text.
func (p *parser) unreadAsText() {
	at := p.peek()
	var words []token
	for t := at; t.text != "" && t.text != `\\` && t.text != `\end`; t = p.ahead(0) {
		words = append(words, p.take())
	}
	p.unreadGroup(at, words)
	p.unread(token{`\text`, at.offset})
}
