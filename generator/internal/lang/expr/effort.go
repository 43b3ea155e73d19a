package expr

// An Effort is the most that an expression does to get its value. Of two sides of a
// comparison, the one that does less is what is asserted, and the other is what tests it.
type Effort int

const (
	typing Effort = iota
	arithmetic
	looping
	runningProgram
)

// Effort weighs the expression, with the names that it uses.
func (e *Expr) Effort(s *Scope) Effort { return effortOf(e.root, s) }

func effortOf(n node, s *Scope) Effort {
	if isConstant(n, s, map[*definition]bool{}) {
		return typing
	}
	return workIn(n, s, map[*definition]bool{})
}

func workIn(n node, s *Scope, seen map[*definition]bool) Effort {
	most, parts := arithmetic, n.children()
	var defined *Scope
	switch n := n.(type) {
	case *span:
		most = looping
	case *comprehension:
		most, parts = looping, []node{n.item}
		for _, c := range n.clauses {
			parts = append(parts, c.expression)
		}
	case *name:
		defined = s.find(n.text)
	case *call:
		if defined = s.findFunction(n.function); defined == nil && builtinNamed[n.function] == nil {
			return runningProgram
		}
	}
	if defined != nil && defined.definition != nil && !seen[defined.definition] {
		seen[defined.definition] = true
		most = workIn(defined.definition.body.root, defined, seen)
	}
	for _, part := range parts {
		most = max(most, workIn(part, s, seen))
	}
	return most
}
