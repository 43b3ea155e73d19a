// Package input reads files as people save them, and keeps track of where
// each piece of text came from.
//
// The build tag rerun leaves out the files that need other modules, since the
// browser's program is compiled from the standard library alone.
package input

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"alcuin/generator/internal/base/problem"
)

// Text is a piece of a file, exactly as typed, that knows where it stands.
type Text struct {
	Value string
	// Pos is the place of the first character. It is zero for an absent YAML field.
	Pos problem.Position
	// Indent is the number of characters cut from the start of each later line.
	Indent int
	// typed is the file from Pos onwards, kept when YAML has folded Value's lines.
	typed string
}

// Present reports whether the text was written at all, even as "".
func (t Text) Present() bool { return t.Pos != problem.Position{} || t.Value != "" }

func (t Text) String() string { return t.Value }

// At returns the place of the byte at offset in Value.
func (t Text) At(offset int) problem.Position {
	before := t.Value[:max(0, min(offset, len(t.Value)))]
	if t.typed != "" {
		before = t.typed[:align(t.Value, len(before), t.typed)]
	}
	at := t.Pos
	if newline := strings.LastIndexByte(before, '\n'); newline >= 0 {
		at.Line += strings.Count(before, "\n")
		at.Column, before = 1+t.Indent, before[newline+1:]
	}
	at.Column += utf8.RuneCountInString(before)
	return at
}

// End returns the place at which the text ends.
func (t Text) End() problem.Position { return t.At(len(t.Value)) }

// Slice returns the part of the text between two byte offsets.
func (t Text) Slice(from, to int) Text {
	part := Text{Value: t.Value[from:to], Pos: t.At(from), Indent: t.Indent}
	if t.typed != "" {
		part.typed = t.typed[align(t.Value, from, t.typed):]
	}
	return part
}

// align finds where value[offset] stands in typed, which is value with other
// white space and with escapes.
func align(value string, offset int, typed string) int {
	const longestGap = 1000
	at := 0
	for i, r := range value {
		if unicode.IsSpace(r) {
			continue
		}
		skip := strings.IndexRune(typed[at:min(len(typed), at+longestGap)], r)
		if skip < 0 {
			continue
		}
		if at += skip; i >= offset {
			break
		}
		at += utf8.RuneLen(r)
	}
	return at
}

// OneLine makes one space of each run of white space, so that wrapping does not matter.
func OneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
