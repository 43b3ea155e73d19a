package rerun

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/base/lists"
	"alcuin/generator/internal/base/problem"
	"alcuin/generator/internal/lang/expr"
	"alcuin/generator/internal/lang/figure"
	"alcuin/generator/internal/lang/grid"
	"alcuin/generator/internal/lang/recipe"
	"alcuin/generator/internal/lang/value"
)

// A tablePage implements grid.Evaluator. It keeps its first fault, and evaluates nothing after it.
type tablePage struct {
	ctx       context.Context
	numbers   figure.Style
	scope     *expr.Scope
	evaluator *expr.Evaluator
	parsed    map[string]*expr.Expr
	err       error
}

func (p *tablePage) Numbers() figure.Style { return p.numbers }
func (p *tablePage) Scope() *expr.Scope    { return p.scope }

func (p *tablePage) Eval(source input.Text, scope *expr.Scope) (v value.Value, ok bool) {
	if p.err == nil && p.parsed[source.Value] == nil {
		p.parsed[source.Value], p.err = expr.Parse(source.Value)
	}
	if p.err == nil {
		v, p.err = p.evaluator.Eval(p.parsed[source.Value], scope)
	}
	return v, p.err == nil
}

func (p *tablePage) Cases(source input.Text, scope *expr.Scope) (all []expr.Case, ok bool) {
	if p.err == nil {
		all, p.err = expr.Cases(p.ctx, source.Value, scope)
	}
	return all, p.err == nil
}

func (p *tablePage) report(_ input.Text, err error) { p.err = cmp.Or(p.err, err) }

func (r *run) describe(v value.Value) string {
	return r.book.Numbers.For(v).FromUsual(figure.Describe(v))
}

func (r *run) fill(ctx context.Context, table recipe.Table, scope *expr.Scope) (columns []grid.Column, rows [][]string, err error) {
	page := &tablePage{ctx, r.book.Numbers, scope, expr.NewEvaluator(ctx), map[string]*expr.Expr{}, nil}
	filler, clauses := grid.Filler{Page: page, Report: page.report}, input.Text{Value: table.Rows}
	cases, _ := filler.Cases(clauses)
	for _, c := range table.Columns {
		more, _ := filler.Repeat(grid.Column{Is: input.Text{Value: c.Is}, Format: c.Format}, input.Text{Value: c.For}, input.Text{Value: c.HeadIs})
		columns = append(columns, more...)
	}
	if !filler.Fits(clauses, len(cases)*len(columns)) {
		return nil, nil, page.err
	}
	filled, _ := filler.Fill(clauses, cases, columns)
	if page.err != nil {
		return nil, nil, page.err
	}
	for _, cells := range filled {
		rows = append(rows, lists.Map(cells, func(c grid.Cell) string { return c.Shown }))
	}
	return columns, rows, nil
}

// checkTable compares every computed cell with the page's, whose heads are among shown.
func (r *run) checkTable(ctx context.Context, table recipe.Table, scope *expr.Scope, shown [][]string) (Answer, error) {
	const mostListed = 3
	columns, rows, err := r.fill(ctx, table, scope)
	if err != nil {
		return Answer{}, err
	}
	place := func(row, column int) (int, int) {
		if table.Transposed {
			return column, row
		}
		return row, column
	}
	height, width := place(len(rows)+1, len(columns))
	if len(shown) != height || slices.ContainsFunc(shown, func(row []string) bool { return len(row) != width }) {
		return Answer{Findings: []string{fmt.Sprintf("Your browser gets %d rows of %d cells, and the page’s table has another shape.", height, width)}}, nil
	}
	var wrong []string
	compared := 0
	compare := func(row, column int, found string) {
		i, j := place(row, column)
		if compared++; !readsAs(shown[i][j], found) {
			wrong = append(wrong, fmt.Sprintf("In row %d, column %d, your browser gets %s, and the page shows %s.", i+1, j+1, quote(found), quote(shown[i][j])))
		}
	}
	for j, c := range columns {
		if c.Head != nil {
			compare(0, j, c.Head.Shown)
		}
		for i, row := range rows {
			compare(i+1, j, row[j])
		}
	}
	switch {
	case len(wrong) > mostListed:
		return Answer{Findings: append(wrong[:mostListed], fmt.Sprintf("In all, %d cells differ.", len(wrong)))}, nil
	case len(wrong) > 0:
		return Answer{Findings: wrong}, nil
	case compared == 1:
		return Answer{Agrees: true, Findings: []string{"Your browser gets the cell as shown."}}, nil
	}
	return Answer{Agrees: true, Findings: []string{fmt.Sprintf("Your browser gets all %s cells as shown.", r.describe(value.Int(int64(compared))))}}, nil
}

// typesetting drops what a page changes in a figure when it raises an exponent.
var typesetting = strings.NewReplacer("{", "", "}", "", "(", "", ")", "", "−", "-")

// readsAs reports whether a page shows just the text that the build would fill in.
func readsAs(shown, filled string) bool {
	return slices.Equal(strings.Fields(typesetting.Replace(shown)), strings.Fields(typesetting.Replace(filled)))
}

func quote(text string) string {
	if text = strings.TrimSpace(text); text == "" {
		return "nothing"
	}
	return problem.Shorten(text)
}
