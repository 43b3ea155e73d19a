package diagram

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/base/problem"
	"alcuin/generator/internal/lang/value"
)

// at returns the place in a row and column, or nil off the grid.
func (b *board) at(row, column int) *place {
	if row < 1 || row > b.rows || column < 1 || column > b.columns {
		return nil
	}
	return b.places[(row-1)*b.columns+column-1]
}

// pieceAt counts whatever is off the grid as missing.
func (b *board) pieceAt(row, column int) piece {
	if p := b.at(row, column); p != nil {
		return p.piece
	}
	return missing
}

func (b *board) numberAt(row, column int) int {
	if b.numbers != "snake" {
		return (row-1)*b.columns + column
	}
	below := b.rows - row
	if below%2 == 1 {
		column = b.columns + 1 - column
	}
	return below*b.columns + column
}

// columnName gives a to z, then aa, ab and so on.
func columnName(column int) string {
	if column <= 26 {
		return string(rune('a' + column - 1))
	}
	return columnName((column-1)/26) + columnName((column-1)%26+1)
}

var rowAndColumn = regexp.MustCompile(`^r(\d+)c(\d+)$`)

// find returns the place of that name, or nil.
func (b *board) find(name string) *place {
	if b.named == nil {
		b.named = map[string]*place{}
		for _, p := range b.places {
			b.named[strconv.Itoa(p.number)], b.named[b.square(p)] = p, p
		}
	}
	if parts := rowAndColumn.FindStringSubmatch(name); parts != nil && b.kind != figure {
		row, _ := strconv.Atoi(parts[1])
		column, _ := strconv.Atoi(parts[2])
		return b.at(row, column)
	}
	return b.named[name]
}

// square names a cell as chess does.
func (b *board) square(p *place) string { return columnName(p.column) + strconv.Itoa(b.rows+1-p.row) }

// place finds a place or reports that there is none.
func (r *reader) place(b *board, name string, at func() problem.Position) *place {
	p := b.find(name)
	switch {
	case p != nil:
	case b.kind == figure:
		r.errorf(at(), "there is no point %q%s", name, problem.DidYouMean(name, slices.Collect(maps.Keys(b.named))))
	default:
		r.errorf(at(), "%.60q is not on this board, whose places are a1 to %s, r1c1 to r%dc%d, or 1 to %d",
			name, b.square(b.at(1, b.columns)), b.rows, b.columns, len(b.places))
	}
	return p
}

func (r *reader) computedPlace(b *board, v value.Value, at problem.Position) *place {
	name := value.Plain(v)
	if pair, isList := v.(value.List); isList && len(pair) == 2 {
		name = fmt.Sprintf("r%sc%s", pair[0], pair[1])
	}
	return r.place(b, name, func() problem.Position { return at })
}

// computedPlaces stops at the first that is not on the board.
func (r *reader) computedPlaces(b *board, list value.List, at problem.Position) []*place {
	var found []*place
	for _, v := range list {
		p := r.computedPlace(b, v, at)
		if p == nil {
			return nil
		}
		found = append(found, p)
	}
	return found
}

// places reads typed names and an expression, either of which may be absent.
func (r *reader) places(b *board, typed []input.Text, source input.Text) []*place {
	found := r.computedPlaces(b, r.list(r.eval(source), source.Pos, "places"), source.Pos)
	for _, field := range typed {
		for _, w := range wordsIn(field, false) {
			if p := r.place(b, strings.TrimSuffix(w.text, ","), w.pos); p != nil {
				found = append(found, p)
			}
		}
	}
	return found
}

// annotate adds pieces, marks and lines to a board that has its places.
func (r *reader) annotate(b *board, f *gridFields) {
	put := func(key input.Text, places []*place) {
		c := parseCell(key.Value, nil)
		for _, p := range places {
			p.cell = cell{c.piece, c.label, c.isMarked || p.isMarked, c.isShaded || p.isShaded}
		}
	}
	for _, field := range f.Put {
		var names []input.Text
		if !input.Bind(field.Value, &names, r.problems) {
			r.failed = true
		}
		put(field.Key, r.places(b, names, input.Text{}))
	}
	for _, field := range f.PutIs {
		if source := r.scalar(field); !r.failed {
			put(field.Key, r.places(b, nil, source))
		}
	}
	for _, p := range r.places(b, f.Marks, f.MarksIs) {
		p.isMarked = true
	}
	for _, p := range r.places(b, f.Shade, f.ShadeIs) {
		p.isShaded = true
	}
	r.lines(b, f)
}

// checkNeighbours reports half a domino.
func (r *reader) checkNeighbours(b *board, at problem.Position) {
	partners := map[piece]struct {
		down, right int
		piece       piece
	}{leftHalf: {0, 1, rightHalf}, rightHalf: {0, -1, leftHalf}, topHalf: {1, 0, bottomHalf}, bottomHalf: {-1, 0, topHalf}}
	for _, p := range b.places {
		if partner, isHalf := partners[p.piece]; isHalf && b.pieceAt(p.row+partner.down, p.column+partner.right) != partner.piece {
			r.errorf(at, "row %d, column %d holds half a domino: pair < with > and ^ with v, or write 'v for the letter", p.row, p.column)
			return
		}
	}
}
