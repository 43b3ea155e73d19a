package diagram

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/base/lists"
	"alcuin/generator/internal/base/problem"
	"alcuin/generator/internal/lang/value"
)

// A row is the cells of one line of a grid, as typed.
type row struct {
	cells []string
	at    problem.Position
}

// fill gives the board its places, from whichever field says what to draw.
func (r *reader) fill(b *board, f *boardFields) {
	given := lists.CountTrue(f.Position.Present(), f.Is.Present(), f.FEN.Present(), f.FENIs.Present(),
		f.Heaps != nil, f.HeapsIs.Present(), f.Pits.Present(), f.PitsIs.Present(), f.Points != nil)
	var rows []row
	switch {
	case given > 1 || given == 0 && !f.Size.Present():
		r.errorf(f.At, "a board needs just one of position, is, size, fen, heaps, pits and points")
	case f.Points != nil:
		r.points(b, f)
		return
	case f.FEN.Present(), f.FENIs.Present():
		b.kind, rows = cmp.Or(b.kind, chequered), r.fen(f)
	case f.Heaps != nil, f.HeapsIs.Present():
		b.kind, rows = heaps, r.heaps(f)
	case f.Pits.Present(), f.PitsIs.Present():
		b.kind, rows = pits, append(typedRows(f.Pits), r.computedRows(f.PitsIs, f.Size)...)
	case given == 1:
		rows = append(typedRows(f.Position), r.computedRows(f.Is, f.Size)...)
	default:
		rows = emptyRows(r.size(f.Size))
	}
	if f.Stores != nil && (b.kind != pits || len(f.Stores) != 2) {
		r.errorf(f.At, "stores goes with pits, and lists two: the left and the right")
	}
	b.stores = lists.Map(f.Stores, input.Text.String)
	if !r.failed {
		r.setGrid(b, rows, f)
	}
}

func emptyRows(height, width int) []row {
	return slices.Repeat([]row{{cells: make([]string, width)}}, height)
}

func (r *reader) setGrid(b *board, rows []row, f *boardFields) {
	if len(rows) == 0 || len(rows) > maxSide || len(rows[0].cells) == 0 || len(rows[0].cells) > maxSide {
		r.errorf(f.At, "a board has from 1 to %d rows and columns", maxSide)
		return
	}
	renamed := map[string]string{"true": "#", "false": "."}
	for _, field := range f.Pieces {
		renamed[field.Key.Value] = r.scalar(field).Value
	}
	b.rows, b.columns = len(rows), len(rows[0].cells)
	for i, row := range rows {
		if len(row.cells) != b.columns {
			r.errorf(row.at, "row %d has %s, but the first has %d; split cells with spaces, and write - for a missing one",
				i+1, problem.Count(len(row.cells), "cell"), b.columns)
			return
		}
		for j, typed := range row.cells {
			p := &place{cell: parseCell(typed, renamed), row: i + 1, column: j + 1, number: b.numberAt(i+1, j+1)}
			if b.kind == heaps && typed == heapCounter {
				p.cell = cell{piece: counter}
			}
			b.places = append(b.places, p)
		}
	}
}

func (r *reader) scalar(field input.Field) input.Text {
	if field.Value.Kind != input.Scalar {
		r.errorf(field.Key.Pos, "%q needs one piece of text; quote it if it starts with #, [ or {", field.Key.Value)
	}
	return field.Value.Text
}

var sizePattern = regexp.MustCompile(`^(\d+) *[x×] *(\d+)$`)

func (r *reader) size(field input.Text) (rows, columns int) {
	if parts := sizePattern.FindStringSubmatch(field.Value); parts != nil {
		rows, _ = strconv.Atoi(parts[1])
		columns, _ = strconv.Atoi(parts[2])
	}
	return r.soundSize(rows, columns, field.Pos)
}

// soundSize reports a size that is out of bounds, and gives 1 by 1 in its place.
func (r *reader) soundSize(rows, columns int, at problem.Position) (int, int) {
	if min(rows, columns) < 1 || max(rows, columns) > maxSide {
		r.errorf(at, "size is rows by columns, such as 6x7, each from 1 to %d", maxSide)
		return 1, 1
	}
	return rows, columns
}

// typedRows splits a field into lines of cells, leaving out blank ones.
func typedRows(field input.Text) (rows []row) {
	previous := 0
	for _, w := range wordsIn(field, false) {
		if rows == nil || strings.Contains(field.Value[previous:w.offset], "\n") {
			if len(rows) > maxSide {
				break
			}
			rows = append(rows, row{at: w.pos()})
		}
		last := &rows[len(rows)-1]
		last.cells, previous = append(last.cells, w.text), w.offset
	}
	return rows
}

// computedRows reads a list of rows, text with a line or / for each, or all the cells in one run.
func (r *reader) computedRows(source, size input.Text) []row {
	v := r.eval(source)
	if v == nil {
		return nil
	}
	var rows []row
	if list, isList := v.(value.List); isList {
		for _, item := range list {
			rows = append(rows, row{cellsOf(item), source.Pos})
		}
	} else {
		for _, line := range strings.FieldsFunc(value.Plain(v), func(c rune) bool { return c == '\n' || c == '/' }) {
			rows = append(rows, row{cellsOf(value.String(line)), source.Pos})
		}
	}
	if !size.Present() {
		return rows
	}
	var all []string
	for _, row := range rows {
		all = append(all, row.cells...)
	}
	height, width := r.size(size)
	if list, isList := v.(value.List); isList && len(list) == height*width && len(all) != len(list) {
		all = cellsOf(list)
	}
	if len(all) != height*width && !r.failed {
		r.errorf(source.Pos, "this gives %s, but a board of size %s has %d", problem.Count(len(all), "cell"), size.Value, height*width)
	}
	rows = nil
	for cells := range slices.Chunk(all, width) {
		rows = append(rows, row{cells, source.Pos})
	}
	return rows
}

func cellsOf(v value.Value) []string {
	switch v := v.(type) {
	case value.List:
		return lists.Map(v, value.Plain)
	case value.String:
		if strings.Contains(string(v), " ") {
			return strings.Fields(string(v))
		}
		return strings.Split(string(v), "")
	}
	return []string{value.Plain(v)}
}

func (r *reader) fen(f *boardFields) []row {
	const letters, men = "KQRBNPkqrbnp", "♔♕♖♗♘♙♚♛♜♝♞♟"
	text, at := f.FEN.Value, cmp.Or(f.FEN.Pos, f.FENIs.Pos)
	if v := r.eval(f.FENIs); v != nil {
		text = value.Plain(v)
	}
	placement, _, _ := strings.Cut(strings.TrimSpace(text), " ")
	var rows []row
	for rank := range strings.SplitSeq(placement, "/") {
		var cells []string
		for _, char := range rank {
			if man := strings.IndexRune(letters, char); man >= 0 {
				cells = append(cells, string([]rune(men)[man]))
			} else if '1' <= char && char <= '9' {
				cells = append(cells, make([]string, char-'0')...)
			} else {
				r.errorf(at, "%q is not a FEN letter; they are %s and digits", char, letters)
				return nil
			}
		}
		if len(rows) > 0 && len(cells) != len(rows[0].cells) {
			r.errorf(at, "the rank %q has %s, but the first has %d", rank, problem.Count(len(cells), "square"), len(rows[0].cells))
			return nil
		}
		rows = append(rows, row{cells, at})
	}
	return rows
}

// heapCounter stands for a counter in a heap given by its size. No typed cell holds a space.
const heapCounter = " "

func (r *reader) heaps(f *boardFields) []row {
	typed := slices.Clone(f.Heaps)
	for _, size := range r.list(r.eval(f.HeapsIs), f.HeapsIs.Pos, "sizes") {
		typed = append(typed, input.Text{Value: value.Plain(size), Pos: f.HeapsIs.Pos})
	}
	var rows []row
	widest := 1
	for _, heap := range typed[:min(len(typed), maxSide+1)] {
		cells := strings.Fields(heap.Value)
		size, err := strconv.ParseFloat(heap.Value, 64)
		if len(cells) > maxSide || err == nil && (!within(size, 0, maxSide) || size != float64(int(size))) {
			r.errorf(heap.Pos, "a heap has from 0 to %d counters", maxSide)
			return nil
		} else if err == nil {
			cells = slices.Repeat([]string{heapCounter}, int(size))
		}
		rows, widest = append(rows, row{cells, heap.Pos}), max(widest, len(cells))
	}
	for i := range rows {
		rows[i].cells = append(rows[i].cells, slices.Repeat([]string{"-"}, widest-len(rows[i].cells))...)
	}
	return rows
}
