package diagram

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"alcuin/generator/internal/base/lists"
	"alcuin/generator/internal/base/words"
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

func (s *summary) in(own *words.Words) string {
	const mostWorthHearing = 64
	var text strings.Builder
	for _, heading := range s.headings {
		items := s.items[heading]
		if len(items) > mostWorthHearing {
			items = append(items[:mostWorthHearing:mostWorthHearing], own.Say("and {1} more", strconv.Itoa(len(items)-mostWorthHearing)))
		}
		first, size := utf8.DecodeRuneInString(heading)
		text.WriteString(" " + own.Say("{1}: {2}.|a heading and its list", string(unicode.ToUpper(first))+heading[size:], strings.Join(items, "; ")))
	}
	return text.String()
}

// describe puts the position into words, for those who cannot see it.
func (b *board) describe() string {
	s := summary{items: map[string][]string{}}
	at := func(text string, p *place) string {
		return b.Say("{1} at {2}|a label and its place", text, b.nameOf(p))
	}
	for _, p := range b.places {
		switch {
		case p.piece == lettering && b.kind != figure && b.kind != pits:
			s.add(b.Say("labels"), at(p.label, p))
		case p.piece == lettering, p.piece == empty, p.piece == counter, p.piece == rightHalf, p.piece == bottomHalf:
		case p.piece == missing && (b.kind == heaps || b.linesLieUnder()):
		case p.label != "":
			s.add(b.Say(string(p.piece)), at(p.label, p))
		default:
			s.add(b.Say(string(p.piece)), b.nameOf(p))
		}
		if p.isMarked {
			s.add(b.Say("marked"), b.nameOf(p))
		}
		if p.isShaded {
			s.add(b.Say("shaded"), b.nameOf(p))
		}
		for _, n := range p.notes {
			s.add(b.Say("notes|beside points"), at(n.text, p))
		}
	}
	for _, l := range b.lines {
		s.add(b.describeLooks(l.looks), b.describeLine(l))
	}
	for _, jump := range b.jumps {
		heading := b.Say("snakes")
		if jump[0].number < jump[1].number {
			heading = b.Say("ladders")
		}
		s.add(heading, b.Say(jointPhrases["-"], b.nameOf(jump[0]), b.nameOf(jump[1])))
	}
	return b.describeGround() + s.in(b.Words)
}

var boardPhrases = map[string]string{
	goban: words.Mark("A Go board of {1} and {2}."), hex: words.Mark("A hexagonal board of {1} and {2}."),
	chequered: words.Mark("A chequered board of {1} and {2}."), dots: words.Mark("A dotted board of {1} and {2}."),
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
		return b.Say("A figure of {1}.", b.counted(len(b.places), "{1} point", "{1} points"))
	case heaps:
		return b.Say("Rows of counters: {1}.", strings.Join(rows, ", "))
	case pits:
		text := b.Say("Rows of pits: {1}.", strings.Join(rows, "; "))
		if b.stores != nil {
			text += " " + b.Say("Left store: {1}. Right store: {2}.", b.stores...)
		}
		return text
	}
	phrase := cmp.Or(boardPhrases[b.kind], words.Mark("A board of {1} and {2}."))
	return b.Say(phrase, b.counted(b.rows, "{1} row", "{1} rows"), b.counted(b.columns, "{1} column", "{1} columns"))
}

func (b *board) counted(n int, one, several string) string {
	if n == 1 {
		return b.Say(one, "1")
	}
	return b.Say(several, strconv.Itoa(n))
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
	return b.Say("row {1} column {2}", strconv.Itoa(p.row), strconv.Itoa(p.column))
}

var (
	lookPhrases = map[string]string{
		"red": words.Mark("red|of lines"), "blue": words.Mark("blue|of lines"), "green": words.Mark("green|of lines"), "grey": words.Mark("grey|of lines"),
		"thick": words.Mark("thick|of lines"), "dashed": words.Mark("dashed|of lines"), "dotted": words.Mark("dotted|of lines"),
	}
	jointPhrases = map[string]string{
		"-": words.Mark("{1} to {2}|two places"), "->": words.Mark("{1}, arrow to {2}"),
		"<-": words.Mark("{1}, arrow from {2}"), "<->": words.Mark("{1}, arrow to and from {2}"),
	}
)

func (b *board) describeLooks(looks []string) string {
	if looks == nil {
		return b.Say("lines|in a diagram")
	}
	return b.Say("{1} lines|of some look", strings.Join(lists.Map(looks, func(look string) string { return b.Say(lookPhrases[look]) }), " "))
}

func (b *board) describeLine(l line) string {
	text := b.nameOf(l.places[0])
	for i, joint := range l.joints {
		text = b.Say(jointPhrases[joint], text, b.nameOf(l.places[i+1]))
	}
	if l.label != "" {
		text = b.Say("{1}, labelled {2}", text, l.label)
	}
	return text
}
