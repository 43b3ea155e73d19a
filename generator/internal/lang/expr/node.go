package expr

import (
	"slices"

	"alcuin/generator/internal/lang/value"
)

// A node is part of a parsed expression.
type node interface {
	// offset is where a fault in the node is reported.
	offset() int
	children() []node
	eval(e *Evaluator, s *Scope) (value.Value, error)
}

type place int

func (p place) offset() int { return int(p) }

type (
	// A literal is text, true or false, or a short number.
	literal struct {
		place
		value value.Value
		typed string
	}
	// A numeral is a number, such as 1e99999, that takes work to expand.
	numeral struct {
		place
		units    value.Number
		exponent int64
		typed    string
	}
	name struct {
		place
		text string
	}
	group struct {
		place
		inner node
	}
	// A unary is -x, +x, not x or x!.
	unary struct {
		place
		operator string
		operand  node
	}
	binary struct {
		place
		operator    string
		left, right node
	}
	// A comparison is a chain such as a < b <= c.
	comparison struct {
		place
		operators []token
		operands  []node
	}
	// A span is from..to.
	span struct {
		place
		from, to node
	}
	conditional struct {
		place
		then, condition, otherwise node
	}
	list struct {
		place
		items []node
	}
	record struct {
		place
		names  []string
		values []node
	}
	field struct {
		place
		of   node
		name string
	}
	index struct {
		place
		of, position node
	}
	call struct {
		place
		function  string
		arguments []node
		named     record
	}
	comprehension struct {
		place
		item    node
		clauses []clause
		// bracketed is false for one that stands bare as an argument.
		bracketed bool
	}
)

// A clause is "for names in expression" or, with no names, "if expression".
type clause struct {
	names      []string
	unpacks    bool
	expression node
}

func (*literal) children() []node       { return nil }
func (*numeral) children() []node       { return nil }
func (*name) children() []node          { return nil }
func (*comprehension) children() []node { return nil } // its parts have scopes of their own
func (n *group) children() []node       { return []node{n.inner} }
func (n *unary) children() []node       { return []node{n.operand} }
func (n *binary) children() []node      { return []node{n.left, n.right} }
func (n *comparison) children() []node  { return n.operands }
func (n *span) children() []node        { return []node{n.from, n.to} }
func (n *conditional) children() []node { return []node{n.then, n.condition, n.otherwise} }
func (n *list) children() []node        { return n.items }
func (n *record) children() []node      { return n.values }
func (n *field) children() []node       { return []node{n.of} }
func (n *index) children() []node       { return []node{n.of, n.position} }
func (n *call) children() []node        { return slices.Concat(n.arguments, n.named.values) }
