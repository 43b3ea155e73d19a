package check

import (
	"slices"

	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/base/lists"
	"alcuin/generator/internal/base/problem"
	"alcuin/generator/internal/doc"
	"alcuin/generator/internal/lang/expr"
	"alcuin/generator/internal/lang/figure"
	"alcuin/generator/internal/lang/value"
)

func (e *blockEnv) Examine(body *input.Node, fields ...string) {
	rows, err := expr.ParseClauses(body.TextOf("rows").Value)
	if err != nil {
		return
	}
	reducer := e.evaluator.Reducer(e.scope)
	reducer.Bind(rows)
	var columns []*input.Node
	var forms []*expr.Form
	for _, column := range columnsOf(body, fields) {
		if parsed := e.parsed[column.TextOf("is")]; parsed != nil {
			inner := reducer
			if more, err := expr.ParseClauses(column.TextOf("for").Value); err == nil {
				inner = reducer.Within(more)
			}
			columns, forms = append(columns, column), append(forms, inner.Form(parsed))
		}
	}
	for i, results := range expr.TypedResults(forms...) {
		column := columns[i]
		at, in := column.TextOf("is").Pos, figure.CellUnder(column.TextOf("head").Value)
		if column.TextOf("given").Value == "true" {
			e.result.TypedList = e.result.TypedList || len(results) > 0
		} else if e.checker.reportTyped(at, results, in, "it is typed, and nothing is worked out from it; compute it, or add given: true to a column of premises") {
			e.result.TypedList = true
		}
	}
	if len(forms) > 0 && lists.All(forms, (*expr.Form).IsPicked) {
		e.result.TypedList = true
	}
}

func columnsOf(body *input.Node, fields []string) (columns []*input.Node) {
	for _, field := range body.Fields {
		if slices.Contains(fields, field.Key.Value) {
			columns = append(append(columns, field.Value), field.Value.Items...)
		}
	}
	return columns
}

// reportTyped reports the first few numbers among typed values as unchecked, and whether there were any.
func (c *Checker) reportTyped(at problem.Position, typed []value.Value, in figure.Context, hint string) bool {
	const most = 10
	var numbers []doc.Number
	for _, v := range typed {
		text, context := value.Plain(v), figure.Prose
		if n, isNumber := v.(value.Number); isNumber {
			context = in
			if places, ends := n.Rat.FloatPrec(); ends {
				text = n.Rat.FloatString(places)
			}
		}
		for _, found := range figure.Unchecked(text, context) {
			numbers = append(numbers, doc.Number{Pos: at, Text: text[found.From:found.To], Doubtful: true, Hint: hint})
		}
	}
	c.book.ReportUnchecked(numbers[:min(len(numbers), most)], c.problems)
	return len(numbers) > 0
}
