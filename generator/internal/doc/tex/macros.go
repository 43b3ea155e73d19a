package tex

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// A macro is a command defined by other tokens.
type macro struct {
	parameters int
	// optional is the default of a first argument in square brackets, or nil.
	optional []token
	// starred lets a * follow its name.
	starred bool
	// body is in the order of reading.
	body []token
}

// Macros holds an author's definitions, by name.
type Macros map[string]*macro

// builtIn defines commands in terms of others.
var builtIn = map[string]string{
	"iff": `\;\Longleftrightarrow\;`, "implies": `\;\Longrightarrow\;`, "impliedby": `\;\Longleftarrow\;`,
	"bmod": `\mathbin{\mathrm{mod}}`, "pod": `\mkern10mu(#1)`, "pmod": `\pod{\mathrm{mod}\mkern6mu#1}`,
	"mod": `\mkern14mu\mathrm{mod}\mkern6mu`, "mathstrut": `\vphantom{(}`, "ensuremath": `{#1}`,
	"varliminf": `\mathop{\underline{\mathrm{lim}}}`, "varlimsup": `\mathop{\overline{\mathrm{lim}}}`,
	"varinjlim": `\mathop{\underrightarrow{\mathrm{lim}}}`, "varprojlim": `\mathop{\underleftarrow{\mathrm{lim}}}`,
	"idotsint": `\int\!\cdots\!\int`, "operatornamewithlimits": `\operatorname*`, "newline": `\\`,
	"substack": `\begin{subarray}{c}#1\end{subarray}`, "pmatrix": `\begin{pmatrix}#1\end{pmatrix}`,
	"matrix": `\begin{matrix}#1\end{matrix}`, "cases": `\begin{cases}#1\end{cases}`,
	"eqalign": `\begin{aligned}#1\end{aligned}`, "displaylines": `\begin{gathered}#1\end{gathered}`,
	"shoveleft": `{#1}`, "shoveright": `{#1}`, "fbox": `\boxed{\text{#1}}`,
	"rlap": `\mathrlap{\text{#1}}`, "llap": `\mathllap{\text{#1}}`, "clap": `\mathclap{\text{#1}}`,
	"cancelto": `\cancel{#2}^{#1}`, "nicefrac": `{{}^{#1}\!/_{\!#2}}`, "sfrac": `\nicefrac`,
	"textsuperscript": `{}^{\text{#1}}`, "textsubscript": `{}_{\text{#1}}`,
	"bra": `\langle#1\rvert`, "ket": `\lvert#1\rangle`, "braket": `\langle#1\rangle`, "set": `\{#1\}`,
	"LaTeX": `\text{LaTeX}`, "TeX": `\text{TeX}`, "lefteqn": `\mathrlap{#1}`, "shortintertext": `\intertext`,
	"N": `\mathbb{N}`, "Z": `\mathbb{Z}`, "Q": `\mathbb{Q}`, "R": `\mathbb{R}`, "C": `\mathbb{C}`,
}

func readingOrder(source string) []token {
	tokens := tokenize(nil, source, true)
	slices.Reverse(tokens)
	return tokens
}

func defineMacros(c commandTable) {
	for name, body := range builtIn {
		m := &macro{body: readingOrder(body)}
		for strings.Contains(body, "#"+strconv.Itoa(m.parameters+1)) {
			m.parameters++
		}
		c.add(name, command{macro: m})
	}
	c.definer("newcommand renewcommand providecommand DeclareRobustCommand", newCommand)
	c.definer("def gdef", def)
	c.definer("let", let)
	c.definer("DeclarePairedDelimiter", pairedDelimiter)
	c.definer("DeclareMathOperator", func(p *parser, t token, _ int) {
		opening := `\operatorname{`
		if p.accept("*") {
			opening = `\operatorname*{`
		}
		p.define(p.macroName(t), &macro{body: slices.Concat(readingOrder(opening), p.rawArgument(t), readingOrder("}"))})
	})
}

// IsDefinition reports whether a command, with its backslash, makes a macro.
func IsDefinition(name string) bool { return commands[name] != nil && commands[name].defines }

// macro finds an author's definition, or returns nil.
func (p *parser) macro(name string) *macro { return cmp.Or(p.macros[name], p.outer[name]) }

// lasting gives the definitions that hold after the formula.
func (p *parser) lasting(all bool) Macros {
	if !all {
		maps.DeleteFunc(p.macros, func(name string, _ *macro) bool { return p.commands[name] != nil || p.outer[name] != nil })
	}
	return p.macros
}

func (p *parser) macroName(command token) token {
	tokens := slices.DeleteFunc(p.rawArgument(command), func(t token) bool { return t.text == " " })
	if len(tokens) != 1 || !tokens[0].isCommand() {
		fail(command, `%s needs the name of a command, such as \f`, command.text)
	}
	return tokens[0]
}

func (p *parser) define(name token, m *macro) {
	if p.macros == nil {
		p.macros = Macros{}
	}
	if p.rewritten = true; m != nil {
		p.macros[name.text] = m
	}
}

func newCommand(p *parser, t token, _ int) {
	p.accept("*")
	name, m := p.macroName(t), &macro{}
	if count := p.rawOption(); count != nil {
		if len(count) != 1 || !count[0].isDigit() {
			fail(t, "a command takes from 0 to 9 arguments")
		}
		m.parameters, m.optional = int(count[0].text[0]-'0'), p.rawOption()
	}
	m.body = p.rawArgument(t)
	if t.text == `\providecommand` && (p.commands[name.text] != nil || p.macro(name.text) != nil) {
		m = nil
	}
	p.define(name, m)
}

func let(p *parser, t token, _ int) {
	name := p.macroName(t)
	p.accept("=")
	meaning := p.rawArgument(t)
	p.define(name, cmp.Or(p.macro(spell(meaning)), &macro{body: meaning}))
}

func pairedDelimiter(p *parser, t token, _ int) {
	name, left, right := p.macroName(t), p.rawArgument(t), p.rawArgument(t)
	p.define(name, &macro{parameters: 1, starred: true, body: slices.Concat(readingOrder(`\left`), left, readingOrder(`#1\right`), right)})
}

func def(p *parser, t token, _ int) {
	name, m := p.macroName(t), &macro{}
	for p.accept("#") && p.accept(strconv.Itoa(m.parameters+1)) {
		m.parameters++
	}
	if p.ahead(0).text != "{" {
		fail(t, `%s takes only plain parameters, as in \def\f#1#2{…}`, t.text)
	}
	m.body = p.rawArgument(t)
	p.define(name, m)
}

// expand replaces the next token if it is a macro, and reports whether it was.
func (p *parser) expand() bool {
	t := p.ahead(0)
	if !t.isCommand() {
		return false
	}
	m := p.macro(t.text)
	if m != nil {
		p.rewritten = true
	} else if c := p.commands[t.text]; c != nil {
		m = c.macro
	}
	if m == nil {
		return false
	}
	arguments := p.macroArguments(p.take(), m)
	for i := len(m.body) - 1; i >= 0; i-- {
		part := []token{{m.body[i].text, t.offset}}
		if i > 0 && m.body[i-1].text == "#" && m.body[i].isDigit() {
			if n := int(m.body[i].text[0] - '1'); n < len(arguments) {
				part = arguments[n]
				i--
			}
		}
		if p.expanded += max(1, len(part)); p.expanded > maxExpansion {
			fail(t, "macros expand beyond the limit of %d tokens; does %s use itself?", maxExpansion, t.text)
		}
		p.unread(part...)
	}
	return true
}

func (p *parser) macroArguments(t token, m *macro) [][]token {
	if m.starred {
		p.accept("*")
	}
	arguments := make([][]token, m.parameters)
	for i := range arguments {
		if i > 0 || m.optional == nil {
			arguments[i] = p.rawArgument(t)
		} else if arguments[i] = p.rawOption(); arguments[i] == nil {
			arguments[i] = m.optional
		}
	}
	return arguments
}
