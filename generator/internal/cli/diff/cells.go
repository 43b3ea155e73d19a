package diff

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"alcuin/generator/internal/4-render/ledger"
	"alcuin/generator/internal/base/lists"
)

// A line is a row or a column, with its place in its table.
type line struct {
	place int
	cells []string
}

func (l line) cell(i int) string {
	if i < len(l.cells) {
		return l.cells[i]
	}
	return ""
}

// columnsOf gives each column's head, and then its cells.
func columnsOf(t ledger.Table) (columns []line) {
	rows := append([][]string{t.Heads}, t.Rows...)
	for i := range slices.Max(lists.Map(rows, func(row []string) int { return len(row) })) {
		columns = append(columns, line{i, lists.Map(rows, func(row []string) string { return line{cells: row}.cell(i) })})
	}
	return columns
}

func headOf(column line) string { return cmp.Or(column.cell(0), fmt.Sprint("column ", column.place+1)) }

func byPlace(l line) string { return fmt.Sprint(l.place) }

// compareCells matches columns and rows first, so that a new one does not change all those after it.
func (e *Entry) compareCells(before, after ledger.Table) {
	columns, removedColumns, addedColumns := match(columnsOf(before), columnsOf(after),
		func(c line) string { return c.cell(0) },
		func(c line) string { return key(c.cells[1:]...) },
		byPlace,
	)
	// From here on, a row is compared by its cells in the columns that both tables have.
	shared := func(t ledger.Table, side func(pair[line]) line) (rows []line) {
		for i := range t.Rows {
			rows = append(rows, line{i, lists.Map(columns, func(column pair[line]) string { return side(column).cell(i + 1) })})
		}
		return rows
	}
	then, now := shared(before, func(p pair[line]) line { return p.before }), shared(after, func(p pair[line]) line { return p.after })
	naming := max(namingColumns(then), namingColumns(now))
	rows, removed, added := match(then, now,
		func(r line) string { return key(r.cells...) },
		func(r line) string { return key(r.cells[:naming]...) },
		byPlace,
	)
	for _, p := range rows {
		for i, column := range columns {
			if was, is := p.before.cells[i], p.after.cells[i]; was != is {
				e.compare(headOf(column.after)+rowName(p.after, columns[:min(naming, i)]), was, is)
			}
		}
	}
	if !slices.IsSortedFunc(rows, func(a, b pair[line]) int { return a.before.place - b.before.place }) {
		e.show("order of the rows", "changed")
	}
	for _, r := range added {
		e.show(fmt.Sprint("added row ", r.place+1), strings.Join(after.Rows[r.place], " | "))
	}
	for _, r := range removed {
		e.show(fmt.Sprint("removed row ", r.place+1), strings.Join(before.Rows[r.place], " | "))
	}
	for _, c := range addedColumns {
		e.show("added column "+headOf(c), strings.Join(c.cells[1:], " | "))
	}
	for _, c := range removedColumns {
		e.show("removed column "+headOf(c), strings.Join(c.cells[1:], " | "))
	}
}

// namingColumns says how many columns, from the left, it takes to tell the rows apart.
func namingColumns(rows []line) int {
	const most = 3
	if len(rows) == 0 {
		return 0
	}
	limit := min(most, len(rows[0].cells))
	for n := 1; n < limit; n++ {
		names := map[string]bool{}
		for _, row := range rows {
			names[key(row.cells[:n]...)] = true
		}
		if len(names) == len(rows) {
			return n
		}
	}
	return limit
}

// rowName names a row by its cells in some first columns: ", where Rows is 2 and Columns is 3".
func rowName(row line, columns []pair[line]) string {
	if len(columns) == 0 {
		return fmt.Sprint(", row ", row.place+1)
	}
	var conditions []string
	for i, column := range columns {
		conditions = append(conditions, headOf(column.after)+" is "+row.cells[i])
	}
	return ", where " + strings.Join(conditions, " and ")
}
