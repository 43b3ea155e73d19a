package expr

import (
	"strings"
	"unicode/utf8"

	"alcuin/generator/internal/base/lists"
	"alcuin/generator/internal/lang/value"
)

// TeX returns the expression as a mathematician would write it.
func (e *Expr) TeX() string {
	var w texWriter
	w.node(e.root)
	return w.String()
}

// SetTeX is TeX, except that a list typed item by item stands in braces.
func (e *Expr) SetTeX() string {
	tex := (&Expr{root: bare(e.root)}).TeX()
	if _, ok := bare(e.root).(*list); ok {
		return `\{` + tex[1:len(tex)-1] + `\}`
	}
	return tex
}

var texOperators = map[string]string{
	"+": "+", "-": "-", "*": `\cdot`, "%": `\bmod`, "mod": `\bmod`, "and": `\text{ and }`, "or": `\text{ or }`,
	"==": "=", "!=": `\ne`, "<": "<", "<=": `\le`, ">": ">", ">=": `\ge`, "in": `\in`, "not in": `\notin`,
}

// texBrackets holds the functions that are written around their argument.
var texBrackets = map[string][2]string{
	"abs": {`\left|`, `\right|`}, "floor": {`\left\lfloor `, `\right\rfloor `},
	"ceil": {`\left\lceil `, `\right\rceil `}, "sqrt": {`\sqrt{`, `}`},
}

var texEscapes = strings.NewReplacer(`\`, `\textbackslash{}`, "{", `\{`, "}", `\}`, "$", `\$`, "&", `\&`, "#", `\#`,
	"%", `\%`, "_", `\_`, "^", `\textasciicircum{}`, "~", `\textasciitilde{}`, "\n", " ")

// NameTeX sets a name: x, x_1 for x1 or x_1, and longer names in one piece.
func NameTeX(name string) string {
	if plain := strings.TrimRight(name, primes); plain != name {
		return NameTeX(plain) + strings.Repeat("'", utf8.RuneCountInString(name[len(plain):]))
	}
	stem := strings.TrimRight(name, "0123456789")
	digits := name[len(stem):]
	if digits != "" {
		stem, digits = strings.TrimSuffix(stem, "_"), "_{"+digits+"}"
	}
	switch {
	case name == "pi":
		return `\pi `
	case utf8.RuneCountInString(stem) == 1 && stem != "_":
		return stem + digits
	}
	return `\mathit{` + texEscapes.Replace(name) + `}`
}

type texWriter struct{ strings.Builder }

// write fills each # of a pattern with the next node.
func (w *texWriter) write(pattern string, nodes ...node) {
	for _, n := range nodes {
		before, after, _ := strings.Cut(pattern, "#")
		w.WriteString(before)
		w.node(n)
		pattern = after
	}
	w.WriteString(pattern)
}

func (w *texWriter) commas(nodes []node) {
	w.write(strings.TrimPrefix(strings.Repeat(", #", len(nodes)), ", "), nodes...)
}

func (w *texWriter) entries(r *record, separator string) {
	for i, name := range r.names {
		if i > 0 {
			w.write(", ")
		}
		w.write(NameTeX(name)+separator+"#", r.values[i])
	}
}

// bare drops brackets that the layout makes needless.
func bare(n node) node {
	if g, ok := n.(*group); ok {
		return g.inner
	}
	return n
}

func (w *texWriter) node(n node) {
	switch n := n.(type) {
	case *literal:
		w.literal(n)
	case *numeral:
		w.number(n.typed)
	case *name:
		w.write(NameTeX(n.text))
	case *group:
		w.write(`\left(#\right)`, n.inner)
	case *unary:
		w.write(map[string]string{"-": "-#", "+": "+#", "!": "#!", "not": `\text{not }#`}[n.operator], n.operand)
	case *binary:
		w.binary(n)
	case *comparison:
		w.node(n.operands[0])
		for i, operator := range n.operators {
			w.write(" "+texOperators[operator.text]+" #", n.operands[i+1])
		}
	case *span:
		w.write(`\{#, \ldots, #\}`, n.from, n.to)
	case *conditional:
		w.write(`# \text{ if } # \text{ else } #`, n.children()...)
	case *list:
		w.write("[")
		w.commas(n.items)
		w.write("]")
	case *record:
		w.write(`\{`)
		w.entries(n, ": ")
		w.write(`\}`)
	case *field:
		w.write("#."+NameTeX(n.name), n.of)
	case *index:
		if part, ok := n.position.(*span); ok {
			w.write(`#[# \ldots #]`, n.of, part.from, part.to)
		} else {
			w.write("#[#]", n.of, n.position)
		}
	case *call:
		w.call(n)
	case *comprehension:
		w.write("[")
		w.comprehension(n)
		w.write("]")
	}
}

func (w *texWriter) literal(n *literal) {
	switch n.value.(type) {
	case value.Number:
		w.number(n.typed)
	case value.Bool:
		w.write(`\mathsf{` + n.typed + `}`)
	default:
		w.write(`\text{“` + texEscapes.Replace(n.typed) + `”}`)
	}
}

func (w *texWriter) number(typed string) {
	mantissa, exponent, scientific := strings.Cut(strings.ReplaceAll(strings.ToLower(typed), "_", `\,`), "e")
	if scientific {
		mantissa = "(" + mantissa + ` \times 10^{` + exponent + "})"
	}
	w.write(mantissa)
}

func (w *texWriter) binary(n *binary) {
	switch n.operator {
	case "/":
		w.write(`\frac{#}{#}`, bare(n.left), bare(n.right))
	case "^":
		w.write("{#}^{#}", n.left, bare(n.right))
	default:
		w.write("# "+texOperators[n.operator]+" #", n.left, n.right)
	}
}

func (w *texWriter) call(n *call) {
	brackets, surrounds := texBrackets[n.function]
	switch {
	case surrounds && len(n.arguments) == 1:
		w.write(brackets[0]+"#"+brackets[1], n.arguments[0])
		return
	case n.function == "binomial" && len(n.arguments) == 2:
		w.write(`\binom{#}{#}`, n.arguments...)
		return
	}
	w.write(FunctionTeX(strings.TrimPrefix(n.function, "game.")) + "(")
	if len(n.arguments) == 1 {
		if inner, ok := n.arguments[0].(*comprehension); ok && n.named.names == nil {
			w.comprehension(inner)
			w.write(")")
			return
		}
	}
	w.commas(n.arguments)
	if n.arguments != nil && n.named.names != nil {
		w.write(", ")
	}
	w.entries(&n.named, " = ")
	w.write(")")
}

// FunctionTeX sets the name of a function or a game: a letter as a variable, and a word upright.
func FunctionTeX(name string) string {
	return strings.Replace(NameTeX(name), `\mathit`, `\mathrm`, 1)
}

func (w *texWriter) comprehension(n *comprehension) {
	w.write(`# \mid `, n.item)
	for i, c := range n.clauses {
		if i > 0 {
			w.write(`,\ `)
		}
		switch names := lists.Map(c.names, NameTeX); {
		case c.unpacks:
			w.write("[" + strings.Join(names, ", ") + `] \in `)
		case names != nil:
			w.write(names[0] + ` \in `)
		}
		w.node(c.expression)
	}
}
