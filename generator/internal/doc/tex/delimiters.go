package tex

import "strings"

func defineDelimiters(c commandTable) {
	c.builder("left", fenced)
	c.builder("middle", func(p *parser, t token) atom {
		return mo(p.delimiter(t), ordinary, ` stretchy="true" symmetric="true"`)
	})
	pairs("big 1.2em Big 1.8em bigg 2.4em Bigg 3em", func(name, size string) {
		attributes := ` stretchy="true" symmetric="true" minsize="` + size + `" maxsize="` + size + `"`
		for suffix, class := range map[string]class{"": ordinary, "l": opening, "r": closing, "m": relation} {
			c.builder(name+suffix, func(p *parser, t token) atom {
				char := p.delimiter(t)
				if typed := character(char).class; class == ordinary && (typed == opening || typed == closing) {
					return mo(char, typed, attributes)
				}
				return mo(char, class, attributes)
			})
		}
	})
}

var asBracket = map[string]string{".": "", "<": "⟨", ">": "⟩", "∣": "|", "∥": "‖"}

// delimiter reads the bracket after a command. It returns "" for the invisible one.
func (p *parser) delimiter(command token) string {
	t := p.next()
	if t.text == "{" {
		t = p.next()
		p.close(command, "}")
	}
	char := t.text
	if c := p.command(t); c != nil {
		char = c.symbol.char
	}
	if meant, found := asBracket[char]; found {
		return meant
	}
	if char == "" || t.text == "}" || !strings.Contains(stretchable, char) {
		fail(command, `%s must be followed by a bracket such as ( or \{, or by . for none`, command.text)
	}
	return char
}

// delimiterArgument reads a bracket in braces, which may be empty.
func (p *parser) delimiterArgument(command token) string {
	tokens := p.rawArgument(command)
	if spell(tokens) == "" {
		return ""
	}
	p.unreadGroup(command, tokens)
	return p.delimiter(command)
}

// fence returns a bracket that grows with the row that it opens or closes.
func fence(char string, side class) atom {
	a := leaf("mo", ` stretchy="true" symmetric="true" lspace="0" rspace="0"`, char)
	switch {
	case char == "":
		a = leaf("mi", "", "")
	case side == opening && strings.Contains("([{⟨⌊⌈", char), side == closing && strings.Contains(")]}⟩⌋⌉", char):
		a = leaf("mo", "", char)
	}
	a.class = side
	return a
}

// fenced reads from \left to \right, as one row so that \middle grows too.
func fenced(p *parser, t token) atom {
	start := len(p.atoms)
	p.atoms = append(p.atoms, fence(p.delimiter(t), opening))
	p.list()
	right := p.peek()
	p.close(t, `\right`)
	p.atoms = append(p.atoms, fence(p.delimiter(right), closing))
	a := p.row(start)
	a.class = inner
	return a
}
