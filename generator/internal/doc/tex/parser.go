package tex

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"alcuin/generator/internal/base/problem"
)

// A style is one of TeX's four sizes of formula.
type style uint8

const (
	displayStyle style = iota
	textStyle
	scriptStyle
	scriptScriptStyle
)

// A scope holds the settings that last until the end of a group.
type scope struct {
	style style
	font  *alphabet
}

type parser struct {
	scope
	commands map[string]*command
	// macros holds the formula's own definitions, and outer those from before it.
	macros, outer Macros
	// pending holds the unread tokens, the next one last.
	pending []token
	// atoms holds the unfinished rows, the innermost last.
	atoms         []atom
	buffer, plain []byte
	// tag is the label of the current line.
	tag                         atom
	end, depth, expanded, cells int
	line                        line
	slots                       []Slot
	// rewritten is set once the source is known to differ from what it comes to.
	display, counts, rewritten bool
}

func endsList(t token) bool {
	switch t.text {
	case "", "}", "&", "$", `\\`, `\cr`, `\end`, `\right`, `\)`:
		return true
	}
	return false
}

func failStray(t token) {
	switch t.text {
	case "}":
		fail(t, "this } has no matching {")
	case "&":
		fail(t, `& splits columns only in an environment such as aligned; write \& for the sign`)
	case "$":
		fail(t, `$ cannot stand inside a formula; write \$ for the sign`)
	case `\end`:
		fail(t, `this \end has no matching \begin`)
	case `\right`:
		fail(t, `this \right has no matching \left in its group, cell or line`)
	}
	fail(t, "%s cannot stand here", t.text)
}

// close removes the token that must end what opener began.
func (p *parser) close(opener token, closer string) {
	switch t := p.next(); {
	case t.text == closer:
	case t.text == "" || t.text == `\end` || opener.text == `\left`:
		fail(opener, "this %s has no matching %s", opener.text, closer)
	default:
		failStray(t)
	}
}

// descend starts a nested part of the formula, which ascend ends.
func (p *parser) descend() scope {
	if p.depth++; p.depth > maxDepth {
		fail(p.ahead(0), "the formula is nested deeper than the limit of %d levels", maxDepth)
	}
	return p.scope
}

func (p *parser) ascend(outer scope) {
	p.scope = outer
	p.depth--
}

// list adds atoms to the current row up to the end of its group or cell, and
// returns where they start.
func (p *parser) list() int {
	defer p.ascend(p.descend())
	start := len(p.atoms)
	for t := p.peek(); !endsList(t); t = p.peek() {
		if c := p.command(t); c != nil && c.modify != nil {
			c.modify(p, p.take(), start)
			continue
		}
		a := atom{}
		if !startsScript(t) {
			a = p.nucleus(true)
		}
		if a = p.scripts(a); a != nothing {
			p.atoms = append(p.atoms, a)
		}
	}
	return start
}

func (p *parser) command(t token) *command {
	if !t.isCommand() {
		return nil
	}
	return p.commands[t.text]
}

// nucleus reads one atom without its scripts. With runs, that may be a whole number or word.
func (p *parser) nucleus(runs bool) atom {
	t := p.take()
	switch {
	case t.text == "{":
		a := p.lines()
		p.close(t, "}")
		return a
	case t.isCommand():
		return p.call(t)
	case t.isDigit(), t.text == "." && runs && p.ahead(0).isDigit():
		return p.number(t, runs)
	case t.isLetter() && runs && p.font == upright && p.ahead(0).isLetter():
		name := t.text
		for p.ahead(0).isLetter() {
			name += p.take().text
		}
		return leaf("mi", "", name)
	case t.text == "#":
		fail(t, `# stands for an argument only in a definition; write \# for the sign`)
	}
	return p.font.apply(character(t.text))
}

func (p *parser) call(t token) atom {
	c := p.commands[t.text]
	switch {
	case c == nil:
		fail(t, "unknown command %s%s", t.text, cmp.Or(p.suggest(t.text), `; define it with \newcommand, or under macros in book.yaml`))
	case c.modify != nil:
		fail(t, "%s needs braces around it and what it governs", t.text)
	case c.build != nil:
		defer p.ascend(p.descend())
		return c.build(p, t)
	}
	return p.font.apply(c.symbol)
}

// suggest prefers a command that starts as the typed one does, since \alpha is not \Alpha.
func (p *parser) suggest(typed string) string {
	if len(typed) <= len(`\ab`) { // every short name is near many others
		return ""
	}
	known := slices.AppendSeq(slices.AppendSeq(slices.Collect(maps.Keys(p.commands)), maps.Keys(p.macros)), maps.Keys(p.outer))
	known = slices.DeleteFunc(known, func(name string) bool { return name[1]|0x20 != typed[1]|0x20 })
	alike := slices.DeleteFunc(slices.Clone(known), func(name string) bool { return name[1] != typed[1] })
	advice := cmp.Or(problem.DidYouMean(typed, alike), problem.DidYouMean(typed, known))
	return strings.ReplaceAll(advice, `\\`, `\`)
}

// number reads digits with their decimal point and any commas written {,}.
func (p *parser) number(first token, runs bool) atom {
	digits := append(p.buffer[:0], first.text...)
	for runs {
		switch t := p.ahead(0); {
		case t.isDigit(), t.text == "." && p.ahead(1).isDigit():
			digits = append(digits, p.take().text...)
		case t.text == "{" && p.ahead(1).text == "," && p.ahead(2).text == "}" && p.ahead(3).isDigit():
			p.pending, digits = p.pending[:len(p.pending)-3], append(digits, ',')
		default:
			runs = false
		}
	}
	if p.font != nil {
		return leaf("mn", "", p.font.spell(string(digits)))
	}
	return leaf("mn", "", string(digits))
}

// operand reads a command's argument. A lone symbol keeps its class, and is not yet spaced.
func (p *parser) operand(command token) atom {
	t := p.peek()
	if endsList(t) || startsScript(t) && t.text != "'" {
		fail(command, "%s is missing an argument", command.text)
	}
	if t.text != "{" {
		return p.nucleus(false)
	}
	p.take()
	start := p.list()
	if len(p.atoms) == start+1 && p.accept("}") {
		a := p.atoms[start]
		p.atoms = p.atoms[:start]
		return a
	}
	a := p.moreLines(p.row(start))
	p.close(t, "}")
	return a
}

// seal makes an atom a row of its own.
func (p *parser) seal(a atom) atom {
	p.atoms = append(p.atoms, a)
	return p.row(len(p.atoms) - 1)
}

// argument reads a command's argument in a style, as one element.
func (p *parser) argument(command token, in style) atom {
	outer := p.style
	p.style = in
	a := p.seal(p.operand(command))
	p.style = outer
	return atom{xml: a.element(), plain: a.plain}
}

// parse reads tokens that were set aside, as one element.
func (p *parser) parse(command token, tokens []token, in style) atom {
	p.unreadGroup(command, tokens)
	return p.argument(command, in)
}
