package expr

import "alcuin/generator/internal/lang/value"

// A Part is a value that some part of an expression had.
type Part struct {
	Value value.Value
	// Typed is set if that part is a literal or a name for one.
	Typed bool
	// Relation is the comparison of which it is a side, if any, unless the other side is typed too.
	Relation string
	// The rest are set only for a side. At is the place of the comparison, and Other the value of its other side.
	At    int
	Other value.Value
	// Differs is set if that is another value.
	Differs bool
	// Effort is what this side does, and Lead is how much more that is than the other does.
	Effort, Lead Effort
}

// Watch has the evaluator show see the value of each part of what it evaluates, until see is nil.
func (e *Evaluator) Watch(see func(Part)) { e.see = see }

func (e *Evaluator) showPart(n node, s *Scope, v value.Value) {
	e.see(Part{Value: v, Typed: isConstant(n, s, map[*definition]bool{})})
}

func (e *Evaluator) showSides(n *comparison, i int, s *Scope, sides ...value.Value) {
	efforts := []Effort{effortOf(n.operands[i], s), effortOf(n.operands[i+1], s)}
	if max(efforts[0], efforts[1]) == typing {
		return
	}
	for side, v := range sides {
		e.see(Part{
			Value: v, Typed: efforts[side] == typing, Relation: n.operators[i].text, At: n.operators[i].offset,
			Other: sides[1-side], Differs: !value.Equal(sides[0], sides[1]), Effort: efforts[side], Lead: efforts[side] - efforts[1-side],
		})
	}
}

// reach notes that the evaluation came to a loop or a branch.
func (e *Evaluator) reach(n node) {
	if e.reached == nil {
		e.reached = map[node]bool{}
	}
	e.reached[n] = true
}

// skipped reports whether the evaluation came to one node, but never to the other.
func (e *Evaluator) skipped(came, other node) bool { return e.reached[came] && !e.reached[other] }
