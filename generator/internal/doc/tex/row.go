package tex

import "strings"

// spaces is the table of The TeXbook's chapter 18, in mu, by the classes on the
// left and the right. Negative entries are dropped in scripts.
var spaces = [glue][glue]int8{
	ordinary:    {0, 3, -4, -5, 0, 0, 0, -3},
	operator:    {3, 3, 0, -5, 0, 0, 0, -3},
	binary:      {-4, -4, 0, 0, -4, 0, 0, -4},
	relation:    {-5, -5, 0, 0, -5, 0, 0, -5},
	opening:     {},
	closing:     {0, 3, -4, -5, 0, 0, 0, -3},
	punctuation: {-3, -3, 0, -3, -3, -3, -3, -3},
	inner:       {-3, 3, -4, -5, -3, 0, -3, -3},
}

var muWidths = [...]string{0: "0", 3: "0.167em", 4: "0.222em", 5: "0.278em"}

func (p *parser) spaceBetween(left, right class) int8 {
	space := spaces[left][right]
	if space < 0 && p.style >= scriptStyle {
		return 0
	}
	return max(space, -space)
}

// demoteSigns makes ordinary each binary operator that lacks an operand.
func demoteSigns(atoms []atom) {
	previous := &atom{class: opening}
	for i := range atoms {
		a := &atoms[i]
		switch a.class {
		case glue:
			continue
		case binary:
			if c := previous.class; c != ordinary && c != closing && c != inner {
				a.class = ordinary
			}
		case relation, closing, punctuation:
			if previous.class == binary {
				previous.class = ordinary
			}
		}
		previous = a
	}
	if previous.class == binary {
		previous.class = ordinary
	}
}

// row joins the atoms from start onwards into one ordinary atom, and removes them.
func (p *parser) row(start int) atom {
	atoms := p.atoms[start:]
	p.atoms = p.atoms[:start]
	if len(atoms) == 1 && atoms[0].core == 0 {
		return atom{xml: atoms[0].xml, plain: atoms[0].plain, char: atoms[0].char, isSpaceLike: atoms[0].isSpaceLike}
	}
	demoteSigns(atoms)
	first, last := len(atoms), -1
	for i := range atoms {
		if !atoms[i].isSpaceLike {
			first, last = min(first, i), i
		}
	}
	p.buffer, p.plain = append(p.buffer[:0], "<mrow>"...), p.plain[:0]
	var owed int8
	for i := range atoms {
		a := &atoms[i]
		if a.class == glue {
			p.buffer, p.plain = append(p.buffer, a.xml...), append(p.plain, a.plain...)
			continue
		}
		around := margins{left: owed}
		owed = 0
		if next := following(atoms[i+1:]); next != nil {
			owed = p.spaceBetween(a.class, next.class)
			if takesSpace(a, next) {
				around.right, owed = owed, 0
			}
		}
		// At either end of a row, browsers take a sign for a prefix or a suffix.
		isInfix := first < i && i < last
		p.write(a, around, a.isKnown && (isInfix || a.natural.left != 4))
		p.plain = append(p.plain, a.spacedPlain(around, i == 0)...)
	}
	if len(atoms) == 1 {
		return atom{xml: string(p.buffer[len("<mrow>"):]), plain: string(p.plain)}
	}
	// Browsers would space and stretch a row of one operator among text as if it were that operator.
	if first == last && atoms[first].core > 0 {
		p.append("<mi></mi>")
	}
	p.buffer = append(p.buffer, "</mrow>"...)
	return atom{xml: string(p.buffer), plain: string(p.plain), isSpaceLike: last < 0}
}

func following(atoms []atom) *atom {
	for i := range atoms {
		if atoms[i].class != glue {
			return &atoms[i]
		}
	}
	return nil
}

// takesSpace reports whether the space between two atoms is written on the first.
func takesSpace(a, next *atom) bool {
	nextTakes := next.core > 0 && (next.class == binary || next.class == relation)
	return !nextTakes && (a.core > 0 || a.isFunction)
}

func (p *parser) write(a *atom, around margins, trustBrowser bool) {
	switch {
	case a.core > 0 && trustBrowser && around == a.natural:
		p.append(a.xml)
	case a.core > 0:
		p.append(a.xml[:a.core], ` lspace="`, muWidths[around.left], `" rspace="`, muWidths[around.right], `"`, a.xml[a.core:])
	default:
		if around.left > 0 {
			p.append(`<mspace width="`, muWidths[around.left], `"></mspace>`)
		}
		p.append(a.xml)
		if a.isFunction {
			p.append(`<mo lspace="0" rspace="`, muWidths[around.right], "\">\u2061</mo>")
		}
	}
}

// spacedPlain keeps those of the spaces around an atom that a typist would.
func (a *atom) spacedPlain(around margins, isFirst bool) string {
	plain := a.plain
	if a.core == 0 && around.left > 0 {
		plain = " " + plain
	}
	switch {
	case a.isFunction:
		return plain + " "
	case a.core == 0 || a.char == "" || isFirst || around.right == 0:
		return plain
	case plain == "," || plain == ";":
		return plain + " "
	case strings.Contains("=≠<>≤≥≈≡∼→∈+−±×⋅⊕⊗", plain):
		return " " + plain + " "
	}
	return plain
}

func (p *parser) append(pieces ...string) {
	for _, piece := range pieces {
		p.buffer = append(p.buffer, piece...)
	}
}
