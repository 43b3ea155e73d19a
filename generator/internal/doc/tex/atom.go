package tex

import (
	"cmp"
	"strings"
)

// A class is one of TeX's kinds of atom, which decide the spacing.
type class uint8

const (
	ordinary class = iota
	operator
	binary
	relation
	opening
	closing
	punctuation
	inner
	// glue is explicit space: its neighbours are spaced as if it were absent.
	glue
)

// limits says when scripts go above and below.
type limits uint8

const (
	never limits = iota
	inDisplay
	always
)

// An atom is one MathML element, or none, with what is needed to space it.
type atom struct {
	xml string
	// plain is the same on one line, much as it would be typed.
	plain string
	// char is set for a lone symbol.
	char string
	// core is where attributes go in the mo element on which the atom is built, or 0.
	core   int
	class  class
	limits limits
	// natural is the space that browsers give the core unasked, if isKnown.
	natural margins
	isKnown bool
	// isFunction is set for a name such as sin.
	isFunction bool
	// isUpright is set for a lone letter that would be italic by default.
	isUpright bool
	// isSpaceLike is MathML's term for text and space, which it overlooks when it places operators.
	isSpaceLike bool
}

// margins are spaces in mu, eighteenths of an em.
type margins struct{ left, right int8 }

var nothing = atom{class: glue, isSpaceLike: true}

// element returns exactly one element.
func (a atom) element() string { return cmp.Or(a.xml, "<mrow></mrow>") }

// leaf is an element that holds only characters.
func leaf(tag, attributes, characters string) atom {
	return atom{xml: "<" + tag + attributes + ">" + escape(characters) + "</" + tag + ">", plain: characters}
}

// within joins atoms inside one element.
func within(tag string, parts ...atom) (a atom) {
	for _, part := range parts {
		a.xml, a.plain = a.xml+part.xml, a.plain+part.plain
	}
	a.xml = "<" + tag + ">" + a.xml + "</" + tag + ">"
	return a
}

// bracketed is the plain form of the atom, as one operand.
func (a atom) bracketed() string {
	if strings.HasPrefix(a.xml, "<mrow") || strings.HasPrefix(a.xml, "<mfrac") {
		return "(" + a.plain + ")"
	}
	return a.plain
}

// inside returns the atom as the first child of another element, spaced as before.
func (a atom) inside(before, after string) atom {
	a.xml, a.char = before+a.element()+after, ""
	if a.core > 0 {
		a.core += len(before)
	}
	return a
}

// withCore sets an attribute of the core, unless it is set already.
func (a atom) withCore(name, value string) atom {
	if tag, _, _ := strings.Cut(a.xml[a.core:], ">"); a.core > 0 && !strings.Contains(tag, " "+name+"=") {
		a.xml = a.xml[:a.core] + " " + name + `="` + value + `"` + a.xml[a.core:]
	}
	return a
}

func mo(char string, class class, attributes string) atom {
	return atom{xml: "<mo" + attributes + ">" + escape(char) + "</mo>", plain: char, char: char, core: len("<mo"), class: class}
}
