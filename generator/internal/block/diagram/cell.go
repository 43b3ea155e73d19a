package diagram

import "strings"

// A piece is what stands on a place. Each that is written piece("…") is a phrase, by which the description names it.
type piece string

const (
	empty      piece = ""
	lettering  piece = "text"
	rightHalf  piece = "right half"
	bottomHalf piece = "bottom half"
	counter    piece = "counter"

	missing  = piece("missing")
	cross    = piece("cross")
	nought   = piece("nought")
	filled   = piece("filled")
	leftHalf = piece("domino lying across")
	topHalf  = piece("domino standing upright")
	across   = piece("stroke across")
	down     = piece("stroke down")
)

var pieces = map[string]piece{
	".": empty, "-": missing, "X": cross, "O": nought, "#": filled, "Q": piece("black queen"),
	"B": piece("black"), "W": piece("white"), "R": piece("red"), "U": piece("blue"),
	"<": leftHalf, ">": rightHalf, "^": topHalf, "v": bottomHalf, "=": across, "|": down,
	"♔": piece("white king"), "♕": piece("white queen"), "♖": piece("white rook"), "♗": piece("white bishop"), "♘": piece("white knight"), "♙": piece("white pawn"),
	"♚": piece("black king"), "♛": piece("black queen"), "♜": piece("black rook"), "♝": piece("black bishop"), "♞": piece("black knight"), "♟": piece("black pawn"),
}

func (p piece) isDisc() bool { return p == "black" || p == "white" || p == "red" || p == "blue" }

// needsNeighbours reports whether the piece has a meaning only on a grid.
func (p piece) needsNeighbours() bool {
	return p == leftHalf || p == rightHalf || p == topHalf || p == bottomHalf || p == across || p == down
}

type cell struct {
	piece              piece
	label              string
	isMarked, isShaded bool
}

// parseCell reads a cell, after giving it any new name. Whatever is no piece is text.
func parseCell(typed string, renamed map[string]string) cell {
	name := typed[:min(len(typed), max(1, len(strings.TrimRight(typed, "*~"))))]
	suffix := typed[len(name):]
	var c cell
	if other, found := renamed[name]; found {
		c = parseCell(other, nil)
	} else {
		c = bareCell(name)
	}
	c.isMarked = c.isMarked || strings.Contains(suffix, "*")
	c.isShaded = c.isShaded || strings.Contains(suffix, "~")
	return c
}

func bareCell(name string) cell {
	if p, known := pieces[name]; known || name == "" {
		return cell{piece: p}
	}
	if colour, label, found := strings.Cut(name, ":"); found && pieces[colour].isDisc() {
		return cell{piece: pieces[colour], label: unquote(label)}
	}
	if len(name) > 1 && name[0] == '\'' {
		name = name[1:]
	}
	return cell{piece: lettering, label: unquote(name)}
}

func unquote(text string) string {
	if len(text) >= 2 && text[0] == '"' && text[len(text)-1] == '"' {
		return text[1 : len(text)-1]
	}
	return strings.ReplaceAll(text, "_", " ")
}
