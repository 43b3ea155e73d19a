package tex

import "strings"

// A builder reads the arguments of the command t.
type builder func(p *parser, t token) atom

// A modifier changes the rest of its group, whose atoms begin at start.
type modifier func(p *parser, t token, start int)

// A command has just one of the first four fields.
type command struct {
	symbol atom
	build  builder
	modify modifier
	macro  *macro
	// defines marks a modifier that makes a macro.
	defines bool
}

type commandTable map[string]*command

// add defines a command under several names, which are split by spaces.
func (c commandTable) add(names string, meaning command) {
	for name := range strings.FieldsSeq(names) {
		c[`\`+name] = &meaning
	}
}

func (c commandTable) symbol(names string, a atom)       { c.add(names, command{symbol: a}) }
func (c commandTable) builder(names string, f builder)   { c.add(names, command{build: f}) }
func (c commandTable) modifier(names string, f modifier) { c.add(names, command{modify: f}) }
func (c commandTable) definer(names string, f modifier) {
	c.add(names, command{modify: f, defines: true})
}

// misplaced defines commands that are read only in their proper place. The complaint takes the name.
func (c commandTable) misplaced(names, complaint string) {
	c.builder(names, func(_ *parser, t token) atom {
		fail(t, complaint, t.text)
		return nothing
	})
}

// pairs calls define on each two words of a table.
func pairs(table string, define func(name, value string)) {
	words := strings.Fields(table)
	for i := 0; i < len(words); i += 2 {
		define(words[i], words[i+1])
	}
}

// lookup makes a map of such a table, with a backslash before each name.
func lookup(table string) map[string]string {
	entries := map[string]string{}
	pairs(table, func(name, value string) { entries[`\`+name] = value })
	return entries
}

var commands = func() commandTable {
	c := commandTable{}
	for _, define := range []func(commandTable){
		defineSymbols, defineOperators, defineFonts, defineFractions, defineDelimiters, defineAccents,
		defineSpaces, defineBoxes, defineText, defineTables, defineNumbers, defineMacros,
	} {
		define(c)
	}
	return c
}()

const (
	functions = `arccos arcsin arctan arccot arcsec arccsc arg cos cosec cosh cot coth csc csch deg dim exp hom ker
		lg ln log sec sech sin sinh tan tanh sgn`
	functionsWithLimits = `det det gcd gcd lcm lcm inf inf lim lim max max min min Pr Pr sup sup plim plim liminf lim~inf
		limsup lim~sup injlim inj~lim projlim proj~lim argmax arg~max argmin arg~min`
)

func function(name string, limits limits) atom {
	a := identifier(name)
	a.char, a.class, a.limits, a.isFunction = "", operator, limits, true
	return a
}

func defineOperators(c commandTable) {
	for name := range strings.FieldsSeq(functions) {
		c.symbol(name, function(name, never))
	}
	pairs(functionsWithLimits, func(name, text string) {
		c.symbol(name, function(strings.ReplaceAll(text, "~", "\u2009"), inDisplay))
	})
	c.builder("operatorname", operatorName)
	for name, class := range map[string]class{
		"mathord": ordinary, "mathop": operator, "mathbin": binary, "mathrel": relation,
		"mathopen": opening, "mathclose": closing, "mathpunct": punctuation, "mathinner": inner,
	} {
		c.builder(name, reclassify(class))
	}
	c.builder("not", negate)
	c.builder("overset stackrel", setAround(true, false))
	c.builder("underset", setAround(false, true))
	c.builder("overunderset", setAround(true, true))
	c.builder("prescript", prescript)
	c.builder("sideset", sideset)
	c.misplaced("limits nolimits displaylimits", "%s must follow an operator")
	c.builder("dots", func(p *parser, _ token) atom {
		next := character(p.peek().text)
		if c := p.command(p.peek()); c != nil {
			next = c.symbol
		}
		if next.class == binary || next.class == relation || next.class == operator {
			return p.commands[`\cdots`].symbol
		}
		return p.commands[`\ldots`].symbol
	})
}

func operatorName(p *parser, t token) atom {
	limits := never
	if p.accept("*") {
		limits = inDisplay
	}
	name := p.rawArgument(t)
	for i, part := range name {
		if part.text == "-" {
			name[i].text = "‐"
		}
	}
	p.font = upright
	a := p.parse(t, name, p.style)
	a.class, a.limits, a.isFunction = operator, limits, true
	return a
}

func reclassify(class class) builder {
	return func(p *parser, t token) atom {
		a := p.operand(t)
		a.class, a.limits, a.isFunction = class, never, false
		if class == operator {
			a.limits = inDisplay
		}
		return a
	}
}
