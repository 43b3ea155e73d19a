package tex

import (
	"strconv"
	"strings"
)

func (g *table) atom() atom {
	var out strings.Builder
	lines := make([]string, len(g.rows))
	class, margin := g.class, ""
	if g.numbered { // it takes the whole width, and two margins keep its lines in the middle
		class, margin = class+" tex-numbered", `<mtd class="tex-margin"></mtd>`
	}
	out.WriteString(`<mtable class="` + class + `"`)
	switch g.style {
	case displayStyle:
		out.WriteString(` displaystyle="true"`)
	case scriptStyle:
		out.WriteString(` scriptlevel="1"`)
	}
	out.WriteString(">")
	for i, row := range g.rows {
		if row.isText {
			g.writeText(&out, row.cells[0])
			lines[i] = " " + row.cells[0].content.plain
			continue
		}
		out.WriteString("<mtr>" + margin)
		if g.numbered || row.tag.xml != "" || g.columns != nil || row.above != "" || row.below != "" {
			for n := row.width(); n < g.width; n++ {
				row.cells = append(row.cells, cell{column: g.column(n), first: n, span: 1})
			}
		}
		for _, c := range row.cells {
			c.write(&out, row.ruleAbove(c), row.below)
			lines[i] += " " + c.content.plain
		}
		if g.numbered {
			out.WriteString(`<mtd class="tex-margin" columnalign="right">` + row.tag.xml + "</mtd>")
		} else if row.tag.xml != "" {
			out.WriteString(`<mtd columnalign="right">` + row.tag.xml + "</mtd>")
		}
		lines[i] += row.tag.plain
		out.WriteString("</mtr>")
	}
	out.WriteString("</mtable>")
	return atom{xml: out.String(), plain: strings.TrimPrefix(strings.Join(lines, ";"), " ")}
}

// writeText writes a row of words across the columns and any margins.
func (g *table) writeText(out *strings.Builder, words cell) {
	if words.span = g.width; g.numbered {
		words.span += 2
	}
	out.WriteString("<mtr>")
	words.write(out, "", "")
	out.WriteString("</mtr>")
}

func (r tableRow) width() int {
	last := r.cells[len(r.cells)-1]
	return last.first + last.span
}

func (r tableRow) ruleAbove(c cell) rule {
	for _, columns := range r.partly {
		if columns[0] <= c.first+1 && c.first+1 <= columns[1] {
			return "solid"
		}
	}
	return r.above
}

func (c cell) write(out *strings.Builder, above, below rule) {
	out.WriteString("<mtd")
	switch c.align {
	case 'l':
		out.WriteString(` columnalign="left"`)
	case 'r':
		out.WriteString(` columnalign="right"`)
	}
	if c.span > 1 {
		out.WriteString(` columnspan="` + strconv.Itoa(c.span) + `"`)
	}
	var classes []string
	for side, r := range [...]rule{above, c.right, below, c.left} {
		if r != "" {
			classes = append(classes, "tex-"+"trbl"[side:side+1]+"-"+string(r))
		}
	}
	if classes != nil {
		out.WriteString(` class="` + strings.Join(classes, " ") + `"`)
	}
	out.WriteString(">" + c.content.xml + "</mtd>")
}
