package diagram

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"alcuin/generator/internal/base/problem"
)

// A summary gathers items under headings, in the order in which the headings first appear.
type summary struct {
	headings []string
	items    map[string][]string
}

func (s *summary) add(heading, item string) {
	if s.items[heading] == nil {
		s.headings = append(s.headings, heading)
	}
	s.items[heading] = append(s.items[heading], item)
}

func (s *summary) String() string {
	const mostWorthHearing = 64
	var text strings.Builder
	for _, heading := range s.headings {
		items := s.items[heading]
		if len(items) > mostWorthHearing {
			items = append(items[:mostWorthHearing:mostWorthHearing], fmt.Sprintf("and %d more", len(items)-mostWorthHearing))
		}
		fmt.Fprintf(&text, " %s%s: %s.", strings.ToUpper(heading[:1]), heading[1:], strings.Join(items, "; "))
	}
	return text.String()
}

// describe puts the position into words, for those who cannot see it.
func (b *board) describe() string {
	s := summary{items: map[string][]string{}}
	for _, p := range b.places {
		switch {
		case p.piece == lettering && b.kind != figure && b.kind != pits:
			s.add("labels", p.label+" at "+b.nameOf(p))
		case p.piece == lettering, p.piece == empty, p.piece == counter, p.piece == rightHalf, p.piece == bottomHalf:
		case p.piece == missing && (b.kind == heaps || b.linesLieUnder()):
		case p.label != "":
			s.add(string(p.piece), p.label+" at "+b.nameOf(p))
		default:
			s.add(string(p.piece), b.nameOf(p))
		}
		if p.isMarked {
			s.add("marked", b.nameOf(p))
		}
		if p.isShaded {
			s.add("shaded", b.nameOf(p))
		}
		for _, n := range p.notes {
			s.add("notes", n.text+" at "+b.nameOf(p))
		}
	}
	for _, l := range b.lines {
		s.add(strings.Join(append(slices.Clip(l.looks), "lines"), " "), b.describeLine(l))
	}
	for _, jump := range b.jumps {
		heading := "snakes"
		if jump[0].number < jump[1].number {
			heading = "ladders"
		}
		s.add(heading, b.nameOf(jump[0])+" to "+b.nameOf(jump[1]))
	}
	return b.describeGround() + s.String()
}

func (b *board) describeGround() string {
	var rows []string
	for row := 1; row <= b.rows; row++ {
		var held []string
		for column := 1; column <= b.columns; column++ {
			if p := b.at(row, column); p.piece != missing && p.piece != empty {
				held = append(held, p.label)
			}
		}
		if b.kind == heaps {
			held = []string{strconv.Itoa(len(held))}
		}
		rows = append(rows, strings.Join(held, ", "))
	}
	switch b.kind {
	case figure:
		return "A figure of " + problem.Count(len(b.places), "point") + "."
	case heaps:
		return "Rows of counters: " + strings.Join(rows, ", ") + "."
	case pits:
		text := "Rows of pits: " + strings.Join(rows, "; ") + "."
		if b.stores != nil {
			text += fmt.Sprintf(" Left store: %s. Right store: %s.", b.stores[0], b.stores[1])
		}
		return text
	}
	name := map[string]string{goban: "Go ", hex: "hexagonal ", chequered: "chequered ", dots: "dotted "}[b.kind]
	return fmt.Sprintf("A %sboard of %s and %s.", name, problem.Count(b.rows, "row"), problem.Count(b.columns, "column"))
}

func (b *board) nameOf(p *place) string {
	switch {
	case b.kind == figure && p.piece == lettering:
		return p.label
	case b.kind == figure:
		return p.name
	case b.numbers != "":
		return strconv.Itoa(p.number)
	case b.coordinates == "letters", b.kind == chequered && b.coordinates == "":
		return b.square(p)
	}
	return fmt.Sprintf("row %d column %d", p.row, p.column)
}

func (b *board) describeLine(l line) string {
	text := b.nameOf(l.places[0])
	for i, joint := range l.joints {
		text += map[string]string{"-": " to ", "->": ", arrow to ", "<-": ", arrow from ", "<->": ", arrow to and from "}[joint]
		text += b.nameOf(l.places[i+1])
	}
	if l.label != "" {
		text += ", labelled " + l.label
	}
	return text
}
