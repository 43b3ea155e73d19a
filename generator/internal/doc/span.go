package doc

import (
	"cmp"
	"strings"

	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/base/problem"
	"alcuin/generator/internal/lang/figure"
)

// A Span is a figure in the text: [5,478]{is="tictactoe.positions()"}.
// Exactly one of Is, Claim and Given is set.
type Span struct {
	// Pos is the place of the figure, just inside the bracket.
	Pos problem.Position
	// Text is the figure without its markup, or "" for the build to fill in.
	// For a formula it is the TeX.
	Text    string
	Formula bool
	Content Nodes
	// Wording is Text with its formulas between dollars.
	Wording string
	// Numbers and Formulas hold what would be unchecked in Text, were it free wording.
	Numbers  []Number
	Formulas []Formula
	// Before and After are the plain text on either side, with formulas between dollars.
	Before, After string

	Is, Claim, As input.Text
	Given         bool
	Rule          figure.Rule
	Format        figure.Format
	// id is that of its equation.
	id input.Text
}

// A Figure is a span, checked.
type Figure struct {
	// Shown is the figure as typed, or as the build filled it in.
	Shown string
	// Statement fills empty brackets that name a claim with no figure.
	Statement Nodes
	Anchor    string
	// Check is the page of its check, if it has one.
	Check Destination
	Class string
	// Verdict is in words. Mark follows a figure that is not plainly confirmed.
	Verdict, Mark, MarkClass string
	// Card alternates the names and values of the attributes from which scripts make its card.
	Card []string
}

// HTML implements Node.
func (s *Span) HTML(w HTML) {
	f := w.Figure(s)
	inner, name := Nodes{s.Shown(f, w.inFigure)}, ""
	if f.Mark != "" {
		inner = append(inner, attributed(Text(f.Mark), "class", "mark "+f.MarkClass, "role", "img", "aria-label", "("+f.Verdict+")"))
	}
	if f.Verdict != "" && (startsWithFormula(s.Content) || s.Text == "" && startsWithFormula(f.Statement)) {
		name = strings.Trim(f.Shown, "$") + " (" + f.Verdict + ")" // some screen readers find no name in a formula
	}
	w.inFigure = true
	w.Link(f.Check, inner, append([]string{"id", f.Anchor, "class", f.Class, "title", name}, f.Card...)...)
}

// Plain implements Node.
func (s *Span) Plain(w *Plain) {
	outer := w.inFigure
	w.inFigure = true
	s.Shown(w.Figure(s), outer).Plain(w)
	w.inFigure = outer
}

// Shown is the figure without its link. One that is nested in a statement does
// not fill in another, which might hold it.
func (s *Span) Shown(f Figure, nested bool) Node {
	switch {
	case s.Text == "" && f.Statement != nil && !nested:
		return repeated{f.Statement}
	case s.Text == "", strings.Contains(s.Text, "^") && isOnlyText(s.Content):
		return Numeral(cmp.Or(f.Shown, s.Text))
	}
	return s.Content
}

func isOnlyText(nodes Nodes) bool {
	_, isText := firstOf(nodes).(Text)
	return isText && len(nodes) == 1
}

func startsWithFormula(nodes Nodes) bool {
	f, is := firstOf(nodes).(*formula)
	return is && !f.display
}

func firstOf(nodes Nodes) Node {
	if len(nodes) == 0 {
		return nil
	}
	return nodes[0]
}
