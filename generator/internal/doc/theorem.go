package doc

import (
	"cmp"
	"slices"
	"strings"

	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/base/lists"
	"alcuin/generator/internal/base/problem"
)

// A theoremKind is named by the prefix of an id, as in Quarto, or by a class, as in bookdown.
type theoremKind struct {
	prefix, class string
	word          Word
	// style is its class on the page. A proof, a remark and a solution are numbered only by their prefix.
	style string
}

var theoremKinds = []*theoremKind{
	{"", "proof", Word("Proof"), "proof"},
	{"thm", "theorem", Word("Theorem"), "assertion"},
	{"lem", "lemma", Word("Lemma"), "assertion"},
	{"cor", "corollary", Word("Corollary"), "assertion"},
	{"prp", "proposition", Word("Proposition"), "assertion"},
	{"cnj", "conjecture", Word("Conjecture"), "assertion"},
	{"hyp", "hypothesis", Word("Hypothesis"), "assertion"},
	{"def", "definition", Word("Definition"), "definition"},
	{"exm", "example", Word("Example"), "definition"},
	{"exr", "exercise", Word("Exercise"), "definition"},
	{"alg", "algorithm", Word("Algorithm"), "definition"},
	{"rem", "remark", Word("Remark"), "remark"},
	{"sol", "solution", Word("Solution"), "solution"},
}

func theoremKindOf(n *div) *theoremKind {
	if kind := lists.Find(theoremKinds, func(k *theoremKind) bool { return k.prefix != "" && k.prefix == n.prefix() }); kind != nil {
		return kind
	}
	return lists.Find(theoremKinds, func(k *theoremKind) bool { return n.attributes.Has(k.class) })
}

// prefixOfClass gives thm for theorem, or "" if the class has no prefix.
func prefixOfClass(class string) string {
	return cmp.Or(lists.Find(theoremKinds, func(k *theoremKind) bool { return k.class == class }), &theoremKind{}).prefix
}

// A Theorem is a theorem or one of its kin: a definition, an exercise, a proof, a solution.
type Theorem struct {
	Label       *Label
	Anchor      string
	Title, Body Nodes
	// Holds lists conditions that must all be true in each case of For.
	Holds []input.Text
	For   input.Text
	// Formulas holds those of its statement that stand outside any span.
	Formulas []Formula
	kind     *theoremKind
}

func (r *Reading) theorem(n *div, kind *theoremKind) Node {
	a := n.attributes
	t := &Theorem{kind: kind, Holds: a.All("holds"), For: a.Get("for"), Title: r.divTitle(n)}
	counted := kind.style == "assertion" || kind.style == "definition" || kind.prefix != "" && kind.prefix == n.prefix()
	label := Label{Pos: r.At(n.Pos()), ID: a.ID(), Series: kind.word, Unnumbered: !counted || a.Has("unnumbered")}
	if id := label.ID.Value; id != "" && kind.prefix != "" && kind.prefix != n.prefix() {
		if label.Alias = kind.prefix + ":" + id; r.ids[id] { // a heading has it, or a theorem of another kind
			label.ID.Value = label.Alias
		}
		r.reserveID(id)
	}
	t.Label, t.Anchor = r.Declare(label), label.ID.Value
	if t.Anchor == "" && (t.Holds != nil || kind.style == "solution") {
		t.Anchor = r.divAnchor(n)
	}
	if r.soundTest(t, a) && t.Holds != nil {
		r.Tested = append(r.Tested, t)
	}
	first, divs := len(r.Formulas), len(r.formulasBeforeDiv)
	t.Body = r.Children(n)
	end := len(r.Formulas)
	if len(r.formulasBeforeDiv) > divs { // a proof or a solution is no part of the statement
		end = r.formulasBeforeDiv[divs]
	}
	t.Formulas = slices.Clone(r.Formulas[first:end])
	return t
}

// soundTest reports the attributes that would leave a theorem less tested than its author thinks.
func (r *Reading) soundTest(t *Theorem, attributes Attributes) (sound bool) {
	known := []string{"holds", "for", "name", "title", "id", "-"}
	sound = true
	for _, a := range attributes {
		switch name := a.Name.Value; {
		case a.isClassOrID():
		case !slices.Contains(known, name):
			advice := cmp.Or(problem.DidYouMean(name, known), "; a theorem takes name, holds and for, and a value with spaces needs quotes")
			r.Problems.Warnf(a.Name.Pos, "the attribute %q is not used%s", name, advice)
		case name != "holds" && name != "for":
		case strings.TrimSpace(a.Value.Value) == "":
			r.Problems.Errorf(a.Name.Pos, needsValue, name)
			sound = false
		case name == "for" && t.Holds == nil:
			r.Problems.Errorf(a.Name.Pos, "for goes with holds")
		case name == "for" && a.Value.Pos != t.For.Pos:
			r.Problems.Errorf(a.Name.Pos, `for is given twice; write for="a in 1..9 for b in 1..9"`)
			sound = false
		}
	}
	return sound
}

// Name is its word, number and title: Theorem 2 (Bouton).
func (t *Theorem) Name(findings Findings) Nodes {
	name := Nodes{Styled{"span", "theorem-name", Literal(t.Label.Name(findings))}}
	if t.Title != nil {
		name = append(name, Text(" ("), t.Title, Text(")"))
	}
	return name
}

// HTML implements Node.
func (t *Theorem) HTML(w HTML) {
	class, body := "theorem "+t.kind.style, t.Body
	if t.kind.style == "proof" {
		body = runOn(body, attributed(Text("□"), "class", "qed", "role", "img", "aria-label", Word("End of proof").in(w.Words())))
	}
	if trial := w.Trial(t); trial != nil {
		body = append(slices.Clip(body), Styled{"p", "trial", trial})
	}
	if t.kind.style == "solution" && !w.Paged {
		writeFolded(w, class, t.Anchor, false, Styled{"span", "theorem-head", t.Name(w)}, body)
		return
	}
	head := Styled{"span", "theorem-head", append(t.Name(w), Text("."))}
	w.Element("div", runIn(head, body), "id", t.Anchor, "class", class)
	w.Raw("\n")
}

// Plain implements Node. One with an anchor is a section of its own, so a card never gives a solution away.
func (t *Theorem) Plain(w *Plain) {
	if t.Anchor == "" {
		runIn(append(t.Name(w), Text(".")), t.Body).Plain(w)
	} else {
		w.Aside(t.Anchor, PlainText(t.Name(w), w.Findings), t.Body)
	}
}

// runIn starts the first paragraph with a head, which otherwise has a paragraph to itself.
func runIn(head Node, body Nodes) Nodes {
	if first := paragraphOf(firstOf(body)); first != nil {
		return Nodes{&Element{paragraph, Nodes{head, Text(" "), first.Children}}, body[1:]}
	}
	return Nodes{&Element{paragraph, Nodes{head}}, body}
}

// runOn does the same at the end. The space gives a floating tail a line to stand on, after a displayed formula too.
func runOn(body Nodes, tail Node) Nodes {
	rest, last := cutLastParagraph(body)
	return append(rest, &Element{paragraph, Nodes{last, Text("\u00a0"), tail}})
}
