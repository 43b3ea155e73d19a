package table

import (
	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/base/lists"
	"alcuin/generator/internal/base/problem"
	"alcuin/generator/internal/doc"
	"alcuin/generator/internal/lang/expr"
	"alcuin/generator/internal/lang/figure"
	"alcuin/generator/internal/lang/grid"
	"alcuin/generator/internal/lang/recipe"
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
	filler := grid.Filler{Page: env, Report: func(source input.Text, err error) { env.Problems().Errorf(source.Pos, "%v", err) }}
	table := &Table{Transposed: fields.Transpose}
	var columns []grid.Column
	cases, ok := filler.Cases(fields.Rows)
	for _, written := range fields.Columns {
		if !written.isSound(env) {
			ok = false
			continue
		}
		more, read := filler.Repeat(grid.Column{Is: written.Is, Format: written.Format}, written.For, written.HeadIs)
		columns, ok = append(columns, more...), ok && read
		table.Heads = append(table.Heads, lists.Map(more, written.headOf)...)
	}
	if !filler.Fits(fields.Rows, len(cases)*len(columns)) || !ok {
		return doc.Drawing{}
	}
	rows, ok := filler.Fill(fields.Rows, cases, columns)
	if !ok {
		return doc.Drawing{}
	}
	table.Rows = lists.Map(rows, func(row []grid.Cell) []Cell { return lists.Map(row, computedCell) })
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

// isSound reports the faults that need no evaluation, and whether there are none.
func (c columnFields) isSound(env doc.Env) bool {
	parsed, unreadable := expr.Parse(c.Is.Value)
	switch err := c.Validate(); {
	case err != nil:
		env.Problems().Errorf(c.Pos, "%v", err)
	case c.Is.Value == "" || c.Head.Present() == c.HeadIs.Present():
		env.Problems().Errorf(c.Pos, "a column needs is, and either head or head-is")
	case unreadable == nil && parsed.IsConstant(env.Scope()) && !c.For.Present() && c.Is.Value[0] >= '0' && c.Is.Value[0] <= '9':
		env.Problems().Errorf(c.Is.Pos, "%s is a bare constant, so it checks nothing; compute the column", c.Is.Value)
	default:
		return true
	}
	return false
}

func (c columnFields) headOf(column grid.Column) Cell {
	if column.Head != nil {
		return computedCell(*column.Head)
	}
	return Cell{Content: c.head}
}

func computedCell(c grid.Cell) Cell {
	cell := Cell{Text: c.Text, numeric: c.Numeric}
	if c.Text != "" {
		cell.Content = doc.Nodes{doc.Numeral(c.Shown)}
	}
	return cell
}
