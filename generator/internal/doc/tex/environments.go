package tex

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"alcuin/generator/internal/base/problem"
)

// An environment is a kind of table.
type environment struct {
	// class chooses the gaps between cells.
	class string
	// alignments has a letter for each column, and repeats.
	alignments  string
	style       style
	left, right string
	// takesColumns and takesCount say what argument follows the name.
	takesColumns, takesCount bool
	// isLines is set where each row is an equation that may have a tag.
	isLines bool
	// numbers says what LaTeX numbers in it.
	numbers numbering
}

type numbering uint8

const (
	noNumbers numbering = iota
	oneNumber
	eachLine
)

func (e environment) with(numbers numbering) environment {
	e.numbers = numbers
	return e
}

// IsEnvironment reports whether a formula may hold an environment.
func IsEnvironment(name string) bool { return environments[strings.TrimSuffix(name, "*")].class != "" }

// IsDisplay reports whether an environment may stand outside dollars.
func IsDisplay(name string) bool {
	return environments[strings.TrimSuffix(name, "*")].numbers != noNumbers || name == "displaymath"
}

var gathered = environment{class: "tex-lines", alignments: "c", isLines: true}

var environments = func() map[string]environment {
	aligned := environment{class: "tex-lines tex-aligned", alignments: "rl", isLines: true}
	alignedAt := environment{class: "tex-lines", alignments: "rl", isLines: true, takesCount: true}
	table := map[string]environment{
		"aligned": aligned, "split": aligned, "align": aligned.with(eachLine), "flalign": aligned.with(eachLine),
		"alignedat": alignedAt, "alignat": alignedAt.with(eachLine),
		"gathered": gathered, "multlined": gathered, "displaymath": gathered,
		"gather": gathered.with(eachLine), "multline": gathered.with(oneNumber), "equation": gathered.with(oneNumber),
		"eqnarray": {class: "tex-array", alignments: "rcl", isLines: true, numbers: eachLine},
		"array":    {class: "tex-array", style: textStyle, takesColumns: true},
		"darray":   {class: "tex-array", takesColumns: true},
		"subarray": {class: "tex-stack", style: scriptStyle, takesColumns: true},
		"cases":    {class: "tex-matrix", alignments: "l", style: textStyle, left: "{"},
		"dcases":   {class: "tex-matrix", alignments: "l", left: "{"},
		"rcases":   {class: "tex-matrix", alignments: "l", style: textStyle, right: "}"},
		"drcases":  {class: "tex-matrix", alignments: "l", right: "}"},
	}
	for prefix, brackets := range map[string][2]string{
		"": {}, "p": {"(", ")"}, "b": {"[", "]"}, "B": {"{", "}"}, "v": {"|", "|"}, "V": {"‖", "‖"},
	} {
		matrix := environment{class: "tex-matrix", alignments: "c", style: textStyle, left: brackets[0], right: brackets[1]}
		table[prefix+"matrix"] = matrix
		matrix.class, matrix.style = "tex-small", scriptStyle
		table[prefix+"smallmatrix"] = matrix
	}
	return table
}()

func defineTables(c commandTable) {
	c.builder("begin", begin)
	c.builder("intertext", func(p *parser, t token) atom { // it ends the row that it finds open
		if p.expanded += 2; p.expanded > maxExpansion {
			fail(t, `\intertext belongs between the lines of an align or the like`)
		}
		p.unread(token{`\\`, t.offset}, t)
		return nothing
	})
	c.misplaced("hline hdashline cline multicolumn", "%s belongs at the start of a row or cell of an array")
}

// outermost is the depth of an environment that nothing encloses.
const outermost = 2

func begin(p *parser, t token) atom {
	name := p.word(t)
	kind, known := environments[strings.TrimSuffix(name, "*")]
	if !known {
		fail(t, "unknown environment %q%s", name, problem.DidYouMean(name, slices.Collect(maps.Keys(environments))))
	}
	grid := table{environment: kind, textColumn: strings.HasSuffix(name, "cases*"), counted: p.counts && !strings.HasSuffix(name, "*")}
	if !p.display || p.depth > outermost {
		grid.numbers = noNumbers
	}
	if option := p.ahead(1).text; p.ahead(0).text == "[" && p.ahead(2).text == "]" && strings.Contains("tbclr", option) {
		if p.rawOption(); strings.HasSuffix(name, "matrix*") {
			grid.alignments = option
		}
	}
	if kind.takesColumns {
		grid.columns = p.columns(t)
	}
	if kind.takesCount {
		p.count(t)
	}
	p.style = kind.style
	p.rows(&grid)
	if end := p.next(); end.text == "" {
		fail(t, `this \begin{%s} has no matching \end`, name)
	} else if end.text != `\end` {
		failStray(end)
	} else if ended := p.word(end); ended != name {
		fail(end, `\end{%s} does not match \begin{%s}`, ended, name)
	}
	if grid.numbers == oneNumber {
		p.line.counted = grid.counted
		p.liftTag(&grid)
	}
	if strings.HasPrefix(name, "multline") && len(grid.rows) > 1 {
		grid.rows[0].cells[0].align, grid.rows[len(grid.rows)-1].cells[0].align = 'l', 'r'
	}
	if kind.left == "" && kind.right == "" {
		return grid.atom()
	}
	a := within("mrow", fence(kind.left, opening), grid.atom(), fence(kind.right, closing))
	a.class = inner
	return a
}

func (p *parser) count(command token) int {
	n, err := strconv.Atoi(p.word(command))
	if err != nil || n < 1 || n > maxColumns {
		fail(command, "%s needs a number of columns from 1 to %d", command.text, maxColumns)
	}
	return n
}

// A column is a cell's alignment and the rules beside it.
type column struct {
	align       byte
	left, right rule
}

// columns reads a preamble such as {l|*{3}{c}}.
func (p *parser) columns(command token) []column {
	var columns []column
	var first rule
	p.unreadGroup(command, p.rawArgument(command))
	for p.take(); !p.accept("}"); {
		switch t := p.take(); t.text {
		case "l", "c", "r":
			columns = append(columns, column{align: t.text[0]})
		case "p", "m", "b":
			p.rawArgument(t)
			columns = append(columns, column{align: 'l'})
		case "|", ":":
			edge := &first
			if len(columns) > 0 {
				edge = &columns[len(columns)-1].right
			}
			*edge = edge.plus(t.text == ":")
		case "@":
			if spacer := spell(p.rawArgument(t)); spacer != "" && spacer[0] != '\\' && spacer != "~" {
				fail(t, "@{…} may hold only space here; make a column for %q", spacer)
			}
		case "*":
			times, repeated := p.count(t), p.rawArgument(t)
			if p.expanded += times * len(repeated); p.expanded > maxExpansion {
				fail(t, "the columns repeat beyond the limit of %d tokens", maxExpansion)
			}
			p.unread(slices.Repeat(repeated, times)...)
		default:
			fail(t, "unknown column %q; an array's columns are l, c and r, with | for a rule", t.text)
		}
	}
	if len(columns) == 0 || len(columns) > maxColumns {
		fail(command, "an array has from 1 to %d columns, given as in {lcr}", maxColumns)
	}
	columns[0].left = first
	return columns
}
