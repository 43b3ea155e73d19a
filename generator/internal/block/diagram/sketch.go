package diagram

import (
	"cmp"
	"fmt"

	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/base/problem"
	"alcuin/generator/internal/base/words"
	"alcuin/generator/internal/lang/value"
)

// A Sketch is an empty board, with which another kind of block can look like the book's diagrams.
type Sketch struct {
	Rows, Columns int
	// Grid is as in a board block.
	Grid string
	// Jumps, unless it is nil, makes a numbered track of snakes and ladders.
	Jumps value.Value
}

// Draw puts the first place at the origin.
func (s Sketch) Draw(own *words.Words) (Shape, error) {
	r := &reader{problems: &problem.List{}}
	b := &board{Words: own, scale: 1, kind: cmp.Or(r.choice(input.Text{Value: s.Grid}, "grid", grids...), squares)}
	if s.Jumps != nil {
		b.numbers = "snake"
	}
	if r.setGrid(b, emptyRows(r.soundSize(s.Rows, s.Columns, r.start)), &boardFields{}); !r.failed {
		r.jumps(b, s.Jumps, r.start)
	}
	if r.failed {
		return Shape{}, fmt.Errorf("the board cannot be drawn: %s", r.problems.Sorted()[0].Message)
	}
	b.layOut()
	return b.picture("", false), nil
}

// Piece draws about the origin what a symbol stands for in a position.
func Piece(symbol string) []Shape { return (&board{}).drawAlone(pieces[symbol]) }

// Counter does the same for a counter of a heap: a disc, a match or a pin.
func Counter(look string) []Shape { return (&board{kind: heaps, counter: look}).drawAlone(counter) }

func (b *board) drawAlone(p piece) []Shape {
	var c canvas
	b.drawPiece(&c, &place{cell: cell{piece: p}})
	return c.shapes
}
