package expr

import "alcuin/generator/internal/lang/value"

// A Part is a value that some part of an expression had.
type Part struct {
	Value value.Value
	// Typed is set if that part is a literal or a name for one.
	Typed bool
	// Relation is the comparison of which it is a side, if any, unless the other side is typed too.
	Relation string
	// Differs is set if the other side had another value.
	Differs bool
}

// Watch has the evaluator show see the value of each part of what it evaluates, until see is nil.
func (e *Evaluator) Watch(see func(Part)) { e.see = see }

func (e *Evaluator) showPart(n node, s *Scope, v value.Value) {
	e.see(Part{Value: v, Typed: isConstant(n, s, map[*definition]bool{})})
}

func (e *Evaluator) showSides(n *comparison, i int, s *Scope, sides ...value.Value) {
	known := map[*definition]bool{}
	typed := []bool{isConstant(n.operands[i], s, known), isConstant(n.operands[i+1], s, known)}
	for side, v := range sides {
		if !typed[0] || !typed[1] {
			e.see(Part{v, typed[side], n.operators[i].text, !value.Equal(sides[0], sides[1])})
		}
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
