package doc

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"

	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/doc/tex"
)

// A slot is the number of an equation, or a reference that stands in a formula.
type slot struct {
	tex.Slot
	// label is nil outside a chapter, where nothing is numbered.
	label     *Label
	reference *Reference
}

// shown is the slot's words, unless it is a tag.
func (s *slot) shown(findings Findings) string {
	switch {
	case s.reference != nil:
		return PlainText(s.reference, findings)
	case s.label != nil:
		return "(" + findings.Number(s.label) + ")"
	}
	return ""
}

func (s *slot) id() string {
	if s.label == nil {
		return ""
	}
	return s.label.ID.Value
}

func (f *formula) writeMathML(w HTML, marked string) {
	tex.Fill(marked, w.Raw, func(index int) {
		s := f.slots[index]
		w.Open("mrow", "id", s.id())
		if s.TagMathML != "" {
			f.writeMathML(w, s.TagMathML)
		} else {
			w.Element("mtext", Text(s.shown(w)))
		}
		w.Raw("</mrow>")
	})
}

// writeNumbered keeps the number out of the formula, so that it stays in view while a long one scrolls.
func (f *formula) writeNumbered(w HTML) {
	w.Open("span", "id", f.number.id(), "class", "display equation")
	f.writeMathML(w, f.MathML)
	w.Open("span", "class", "equation-number")
	if tag := f.number.TagMathML; tag != "" {
		f.writeMathML(w, `<math xmlns="http://www.w3.org/1998/Math/MathML">`+tag+"</math>")
	} else {
		w.Text(f.number.shown(w))
	}
	w.Raw("</span></span>")
}

func (s *slot) plain(findings Findings) string {
	if s.TagMathML != "" {
		return "(" + s.Tag + ")"
	}
	return s.shown(findings)
}

func (r *Reading) newSlot(f *formula, found tex.Slot) *slot {
	s, name := &slot{Slot: found}, input.Text{Value: texID(found.Name), Pos: f.source.At(found.Offset)}
	switch chapter := r.whole(); {
	case found.Reference != "":
		s.reference = r.refer(name, found.Reference)
	case chapter.isChapter:
		s.label = chapter.Declare(Label{Pos: name.Pos, Series: WordEquation, Tag: found.Tag, Unnumbered: found.TagMathML != ""})
		if chapter.ids[name.Value] && name.Value != "" {
			r.Problems.Warnf(name.Pos, "the label %q is already used on this page, so references lead there; rename one", name.Value)
		} else if name.Value != "" {
			s.label.ID = name
			chapter.reserveID(name.Value)
		}
	}
	return s
}

// nameEquation numbers a displayed formula, and gives it an id.
func (r *Reading) nameEquation(f *formula, id input.Text) {
	if f.number == nil {
		f.number = r.newSlot(f, tex.Slot{})
	}
	if f.number.label == nil {
		r.Problems.Warnf(id.Pos, "only an equation in a chapter can have a number and an id")
		return
	}
	f.number.label.ID = id
	r.whole().reserveID(id.Value)
}

// equationID reads any {#eq-x} that follows a place in the paragraph, and returns the offset after it.
func (r *Reading) equationID(f *formula, at int) (end int) {
	s := r.inline.text
	open := skipAll(s, at, " \t\n")
	if !f.display || !strings.HasPrefix(s[open:], "{") {
		return at
	}
	list, end, ok := readAttributes(s, open, r.slice)
	if !ok || !list.ID().Present() {
		return at
	}
	r.refuseChecks(list)
	r.nameEquation(f, list.ID())
	return end
}

// referenceStyles leaves \cref and \autoref at WordAndNumber.
var referenceStyles = map[string]ReferenceStyle{`\ref`: NumberAlone, `\eqref`: NumberInParentheses}

// refer adds a reference, in a syntax that older books showed as text.
func (r *Reading) refer(id input.Text, command string) *Reference {
	chapter, reference := r.whole(), &Reference{ID: id, Style: referenceStyles[command], Lenient: r.formerlyText()}
	chapter.References = append(chapter.References, reference)
	return reference
}

var typedReference = regexp.MustCompile(`^(?:(\\(?:eqref|ref|[cC]ref|autoref))\{([^{}]+)\}|\\@ref\(([^()\s]+)\))`)

// texReference reads \eqref{x} and its kin, and bookdown's \@ref(x).
func (r *Reading) texReference(at int) (ast.Node, int) {
	match := typedReference.FindStringSubmatch(r.inline.text[at:])
	if match == nil {
		return nil, 0
	}
	id := input.Text{Value: texID(strings.Join(strings.Fields(match[2]+match[3]), "")), Pos: r.placeOf(at)}
	command := cmp.Or(match[1], `\ref`)
	if strings.HasPrefix(match[3], "eq:") {
		command = `\eqref`
	}
	return carry(r.refer(id, command), match[0]), len(match[0])
}
