package notation

import (
	"strings"

	"alcuin/generator/internal/base/lists"
	"alcuin/generator/internal/lang/expr"
)

// longHeading is the length of TeX beyond which a game's parameters take a line each.
const longHeading = 120

// TeX sets the game under its name, with a bracket beside each block.
func (g *Game) TeX() string {
	title := expr.FunctionTeX(g.Name)
	var parameters []string
	for _, p := range g.parameters {
		parameter := expr.NameTeX(p.name)
		if p.otherwise != nil {
			parameter += " = " + p.otherwise.TeX()
		}
		parameters = append(parameters, parameter)
	}
	if parameters != nil {
		between := ", "
		if len(strings.Join(parameters, between)) > longHeading {
			between = `,\\ \qquad `
		}
		title += "(" + strings.Join(parameters, between) + ")"
	}
	return column([]string{title, blockTeX(g.body)})
}

func column(rows []string) string {
	return `\begin{array}{l} ` + strings.Join(rows, `\\ `) + ` \end{array}`
}

func blockTeX(block []*statement) string {
	var rows []string
	for _, s := range block {
		rows = append(rows, s.rows()...)
	}
	return `\left[` + column(rows) + `\right.`
}

func bold(word string) string { return `\textbf{` + word + `}` }

func words(parts ...string) string { return strings.Join(parts, `\ `) }

func (s *statement) rows() []string {
	targets := strings.Join(lists.Map(s.targets, expr.NameTeX), ", ")
	switch s.kind {
	case assignment, gameDraw:
		return []string{targets + ` \leftarrow ` + s.expression.TeX()}
	case uniformDraw:
		return []string{targets + ` \underset{u}{\leftarrow} ` + s.expression.SetTeX()}
	case returnStatement:
		return []string{words(bold("return"), s.expression.TeX())}
	case whileLoop:
		return under(words(bold("while"), s.expression.TeX(), bold("do")), s.body, s.oneLine)
	case forLoop:
		return under(words(bold("for"), targets+` \in `+s.expression.TeX(), bold("do")), s.body, s.oneLine)
	}
	rows := under(words(bold("if"), s.expression.TeX(), bold("then")), s.body, s.oneLine)
	if s.otherwise == nil {
		return rows
	}
	only := s.otherwise[0]
	otherwise := under(bold("else"), s.otherwise, len(s.otherwise) == 1 && (only.body == nil || only.kind == ifStatement))
	if s.elseOnLine && len(rows) == 1 {
		return append([]string{words(rows[0], otherwise[0])}, otherwise[1:]...)
	}
	return append(rows, otherwise...)
}

// under sets a body below its head, or beside it.
func under(head string, body []*statement, beside bool) []string {
	if !beside {
		return []string{head, blockTeX(body)}
	}
	rows := body[0].rows()
	rows[0] = words(head, rows[0])
	return rows
}
