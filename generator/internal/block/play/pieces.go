package play

import (
	"sync"

	"alcuin/generator/internal/base/words"
	"alcuin/generator/internal/block/diagram"
)

// A piece is how one character of a position is named and drawn.
type piece struct {
	Name   string          `json:"name"`
	Shapes []diagram.Shape `json:"shapes,omitempty"`
}

const emptyPlace = '.'

// disc fills one of the holes of a frame.
func disc(attributes ...string) diagram.Shape {
	return diagram.NewShape("circle", append(attributes, "r", "16")...)
}

// allPieces needs no style sheet but the diagrams', which every edition has.
var allPieces = sync.OnceValue(func() map[byte]piece {
	chocolate := []diagram.Shape{box(38, 38, 3, "fill", "#6f452c"), box(26, 26, 2, "fill", "#7f5236", "stroke", "#57341f")}
	poison := diagram.NewShape("path", "d", "M-9-9l18 18m0-18l-18 18", "stroke", "#fdfcf8", "stroke-width", "2.4")
	card := box(32, 38, 4, "class", "dg-node")
	red, yellow := disc("class", "dg-disc dg-red"), disc("class", "dg-disc", "fill", "#f7d64a")
	return map[byte]piece{
		emptyPlace: {Name: words.Mark("empty")},
		'X':        {words.Mark("cross"), diagram.Piece("X")},
		'O':        {words.Mark("nought"), diagram.Piece("O")},
		'B':        {words.Mark("black man"), diagram.Piece("B")},
		'W':        {words.Mark("white man"), diagram.Piece("W")},
		'p':        {words.Mark("black pawn"), diagram.Piece("♟")},
		'P':        {words.Mark("white pawn"), diagram.Piece("♙")},
		'o':        {words.Mark("counter"), diagram.Counter("disc")},
		'i':        {words.Mark("pin"), diagram.Counter("pin")},
		'#':        {words.Mark("chocolate"), chocolate},
		'!':        {words.Mark("poison"), []diagram.Shape{chocolate[0], poison}},
		'c':        {words.Mark("face up"), []diagram.Shape{card}},
		't':        {words.Mark("turned over"), []diagram.Shape{box(32, 38, 4, "class", "dg-reversed"), box(32, 38, 4, "class", "dg-shade")}},
		'r':        {words.Mark("red disc"), []diagram.Shape{red}},
		'y':        {words.Mark("yellow disc"), []diagram.Shape{yellow}},
		'R':        {words.Mark("red disc of the winning line"), []diagram.Shape{red, diagram.NewShape("circle", "r", "8", "fill", "none", "stroke", "#fdfcf8", "stroke-width", "3")}},
		'-':        {Name: words.Mark("covered")},
		'h':        {words.Mark("domino across"), []diagram.Shape{moved(side/2, 0, box(side+30, 30, 6, "class", "dg-domino dg-across"))}},
		'v':        {words.Mark("upright domino"), []diagram.Shape{moved(0, side/2, box(30, side+30, 6, "class", "dg-domino"))}},
	}
})
