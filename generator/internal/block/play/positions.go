package play

import (
	"errors"
	"fmt"
	"strings"
)

// checkPositions makes sure that the script can follow every move, and notes the pieces that are used.
func (g *game) checkPositions() error {
	numbers, err := newNumerals(g.Digits)
	if err != nil {
		return err
	}
	moves, positions, number := numbers.below(len(g.Moves)), numbers.below(strings.Count(g.Positions, ";")+1), 0
	for position := range strings.SplitSeq(g.Positions, ";") {
		pieces, rest, _ := strings.Cut(position, "|")
		worth, rest, _ := strings.Cut(rest, "|")
		_, options, isSound := strings.Cut(rest, "|")
		step := moves.width + positions.width
		isSound = isSound && len(pieces) == len(g.Scene.Places) && isWorth(worth) && len(options)%step == 0
		for ; isSound && options != ""; options = options[step:] {
			isSound = numbers.fits(options, moves) && numbers.fits(options[moves.width:], positions)
		}
		if !isSound {
			return fmt.Errorf("position %d is malformed: %.60q", number, position)
		}
		g.use(pieces)
		number++
	}
	return nil
}

func isWorth(text string) bool {
	if len(text) < 2 {
		return text == "D"
	}
	return (text[0] == 'W' || text[0] == 'L') && !strings.ContainsFunc(text[1:], func(c rune) bool { return c < '0' || c > '9' })
}

// numerals read numbers in a game's own digits.
type numerals struct {
	base int
	// successor is one more than each character's value, or 0 if it is no digit.
	successor [256]int
}

// A numbering counts things from 0, with a fixed width.
type numbering struct{ count, width int }

func newNumerals(digits string) (*numerals, error) {
	n := &numerals{base: len(digits)}
	isSound := n.base >= 2
	for value, digit := range []byte(digits) {
		isSound = isSound && digit <= '~' && n.successor[digit] == 0
		n.successor[digit] = value + 1
	}
	if !isSound {
		return nil, errors.New("the field digits must have two or more ASCII characters, all different")
	}
	return n, nil
}

func (n *numerals) below(count int) numbering {
	width := 1
	for reach := n.base; reach < count; reach *= n.base {
		width++
	}
	return numbering{count, width}
}

// fits reports whether text starts with the number of one of the things.
func (n *numerals) fits(text string, things numbering) bool {
	number := 0
	for i := range things.width {
		if n.successor[text[i]] == 0 {
			return false
		}
		number = number*n.base + n.successor[text[i]] - 1
	}
	return number < things.count
}
