package table

import (
	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/base/problem"
	"alcuin/generator/internal/doc"
	"alcuin/generator/internal/lang/expr"
	"alcuin/generator/internal/lang/figure"
	"alcuin/generator/internal/lang/recipe"
	"alcuin/generator/internal/lang/value"
)

// Computed is the table block.
var Computed = doc.Syntax{Fence: &doc.BlockKind{Name: "table", Series: "Table", Read: readComputed}}

type tableFields struct {
	Pos       problem.Position
	Rows      input.Text     `yaml:"rows"`
	Columns   []columnFields `yaml:"columns"`
	Transpose bool           `yaml:"transpose"`

	typed *input.Node
}

type columnFields struct {
	Pos    problem.Position
	Head   input.Text `yaml:"head"`
	Is     input.Text `yaml:"is"`
	For    input.Text `yaml:"for"`
	HeadIs input.Text `yaml:"head-is"`
	figure.Format
	// Given marks a column of typed premises.
	Given bool `yaml:"given"`

	head doc.Nodes
}

// A column is one of the table's columns, with the names that its `for` bound.
type column struct {
	is     input.Text
	format figure.Format
	bound  value.Record
}

func readComputed(d *doc.Document, b *doc.Block) doc.Content {
	fields := tableFields{typed: b.Body}
	if !input.Bind(b.Body, &fields, d.Problems) {
		return nil
	}
	if fields.Rows.Value == "" || len(fields.Columns) == 0 {
		d.Problems.Errorf(fields.Pos, "a table needs rows, such as n in 0..12, and columns")
		return nil
	}
	for i, written := range fields.Columns {
		fields.Columns[i].head = d.Inline(written.Head)
	}
	return fields
}

func (fields tableFields) Draw(env doc.Env) doc.Drawing {
	table := &Table{Transposed: fields.Transpose}
	var columns []column
	rows, ok := env.Cases(fields.Rows, env.Scope())
	for _, written := range fields.Columns {
		more, heads, read := written.expand(env)
		columns, table.Heads, ok = append(columns, more...), append(table.Heads, heads...), ok && read
	}
	if len(rows)*len(columns) > maxCells {
		env.Problems().Errorf(fields.Rows.Pos, "the table passes the limit of %d cells", maxCells)
		return doc.Drawing{}
	}
	size := 0
	for i := 0; ok && i < len(rows); i++ {
		cells := make([]Cell, len(columns))
		for j, c := range columns {
			var computed bool
			cells[j], computed = c.cell(env, rows[i].Scope)
			ok = ok && computed
			if size += len(cells[j].Text); size > maxBytes {
				env.Problems().Errorf(fields.Rows.Pos, "the table passes the limit of 5,000,000 bytes")
				return doc.Drawing{}
			}
		}
		table.Rows = append(table.Rows, cells)
	}
	if !ok {
		return doc.Drawing{}
	}
	env.Examine(fields.typed, "columns")
	return doc.Drawing{Body: table, Wide: true, Recipe: fields.recipe()}
}

func (fields tableFields) recipe() *recipe.Table {
	table := &recipe.Table{Rows: fields.Rows.Value, Transposed: fields.Transpose}
	for _, c := range fields.Columns {
		table.Columns = append(table.Columns, recipe.Column{Is: c.Is.Value, For: c.For.Value, HeadIs: c.HeadIs.Value, Format: c.Format})
	}
	return table
}

func (c columnFields) expand(env doc.Env) (columns []column, heads []Cell, ok bool) {
	switch err := c.Validate(); {
	case err != nil:
		env.Problems().Errorf(c.Pos, "%v", err)
		return nil, nil, false
	case c.Is.Value == "" || c.Head.Present() == c.HeadIs.Present():
		env.Problems().Errorf(c.Pos, "a column needs is, and either head or head-is")
		return nil, nil, false
	}
	if parsed, err := expr.Parse(c.Is.Value); err == nil && parsed.IsConstant(env.Scope()) && !c.For.Present() && c.Is.Value[0] >= '0' && c.Is.Value[0] <= '9' {
		env.Problems().Errorf(c.Is.Pos, "%s is a bare constant, so it checks nothing; compute the column", c.Is.Value)
		return nil, nil, false
	}
	cases := []expr.Case{{Scope: env.Scope()}}
	if c.For.Present() {
		if cases, ok = env.Cases(c.For, env.Scope()); !ok {
			return nil, nil, false
		}
	}
	head := Cell{Content: c.head}
	for _, each := range cases {
		if c.HeadIs.Present() {
			if head, ok = (column{is: c.HeadIs}).cell(env, each.Scope); !ok {
				return nil, nil, false
			}
		}
		columns, heads = append(columns, column{c.Is, c.Format, each.Bound}), append(heads, head)
	}
	return columns, heads, true
}

func (c column) cell(env doc.Env, scope *expr.Scope) (Cell, bool) {
	for _, field := range c.bound {
		scope = scope.With(field.Name, field.Value)
	}
	v, ok := env.Eval(c.is, scope)
	if !ok {
		return Cell{}, false
	}
	text, err := figure.Cell(v, c.format)
	if err != nil {
		env.Problems().Errorf(c.is.Pos, "%v", err)
	}
	cell := Cell{Text: text}
	if _, cell.numeric = v.(value.Number); text != "" {
		cell.Content = doc.Nodes{doc.Numeral(env.Numbers().For(v).FromUsual(text))}
	}
	return cell, err == nil
}
