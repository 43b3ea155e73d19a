// Package grid fills a computed table. The build and the browser share it.
package grid

import (
	"errors"
	"fmt"

	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/lang/expr"
	"alcuin/generator/internal/lang/figure"
	"alcuin/generator/internal/lang/value"
)

// Limits on the size of a table.
const (
	MaxCells = 50_000
	maxBytes = 5_000_000
)

// An Evaluator is the page on which a table stands. Eval and Cases report their own faults, and return false after one.
type Evaluator interface {
	Numbers() figure.Style
	Scope() *expr.Scope
	Eval(source input.Text, scope *expr.Scope) (value.Value, bool)
	Cases(source input.Text, scope *expr.Scope) ([]expr.Case, bool)
}

// A Filler fills one table. Its methods return false after a fault.
type Filler struct {
	Page Evaluator
	// Report is told of each fault that the page does not report itself.
	Report func(source input.Text, err error)
}

// A Cell is a value, written out.
type Cell struct {
	// Text is in the usual style of numbers, and Shown in the book's.
	Text, Shown string
	Numeric     bool
}

// A Column is one of a table's columns.
type Column struct {
	Is     input.Text
	Format figure.Format
	// Head is nil if it is typed.
	Head *Cell
	// bound holds the names that its `for` gave it.
	bound value.Record
}

// Cases lists the cases of some clauses. With no clauses there is one.
func (f Filler) Cases(clauses input.Text) ([]expr.Case, bool) {
	if !clauses.Present() {
		return []expr.Case{{Scope: f.Page.Scope()}}, true
	}
	return f.Page.Cases(clauses, f.Page.Scope())
}

// Repeat gives a column for each case of its `for`, and computes their heads if headIs is present.
func (f Filler) Repeat(c Column, clauses, headIs input.Text) (columns []Column, ok bool) {
	cases, ok := f.Cases(clauses)
	for _, each := range cases {
		if c.bound = each.Bound; headIs.Present() {
			head, ok := f.cell(Column{Is: headIs}, each.Scope)
			if !ok {
				return nil, false
			}
			c.Head = &head
		}
		columns = append(columns, c)
	}
	return columns, ok
}

// Fits reports whether a table is within the limit on cells. A fault is placed at its rows.
func (f Filler) Fits(rows input.Text, cells int) bool {
	if cells > MaxCells {
		f.Report(rows, fmt.Errorf("the table passes the limit of %d cells", MaxCells))
	}
	return cells <= MaxCells
}

// Fill computes a row for each of the cases that rows gave. It stops after the first that has a fault.
func (f Filler) Fill(rows input.Text, cases []expr.Case, columns []Column) (filled [][]Cell, ok bool) {
	size, ok := 0, true
	for i := 0; ok && i < len(cases); i++ {
		cells := make([]Cell, len(columns))
		for j, c := range columns {
			var computed bool
			cells[j], computed = f.cell(c, cases[i].Scope)
			ok = ok && computed
			if size += len(cells[j].Text); size > maxBytes {
				f.Report(rows, errors.New("the table passes the limit of 5,000,000 bytes"))
				return nil, false
			}
		}
		filled = append(filled, cells)
	}
	return filled, ok
}

func (f Filler) cell(c Column, scope *expr.Scope) (Cell, bool) {
	for _, field := range c.bound {
		scope = scope.With(field.Name, field.Value)
	}
	v, ok := f.Page.Eval(c.Is, scope)
	if !ok {
		return Cell{}, false
	}
	text, err := figure.Cell(v, c.Format)
	if err != nil {
		f.Report(c.Is, err)
	}
	_, numeric := v.(value.Number)
	return Cell{text, f.Page.Numbers().For(v).FromUsual(text), numeric}, err == nil
}
