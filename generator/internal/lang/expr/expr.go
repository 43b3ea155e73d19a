// Package expr is the book's small exact language. docs/expressions.md describes it.
package expr

import (
	"context"
	"fmt"
	"slices"

	"alcuin/generator/internal/base/lists"
	"alcuin/generator/internal/lang/value"
)

// Limits on an expression. Package arith holds those on numbers and work.
const (
	// MaxSource is the length of an expression, in bytes.
	MaxSource = 100_000
	// MaxNesting bounds brackets within brackets, and definitions within definitions.
	MaxNesting = 200
	// MaxItems bounds a range, a list or the bytes of a text.
	MaxItems = 2_000_000
)

// An Error is a fault at a place in an expression.
type Error struct {
	// Offset counts bytes of the source. For a fault inside a definition, it is that of the use.
	Offset int
	Err    error
}

func (e *Error) Error() string { return e.Err.Error() }
func (e *Error) Unwrap() error { return e.Err }

func errorf(offset int, format string, args ...any) error {
	return &Error{offset, fmt.Errorf(format, args...)}
}

// placed gives an error, if there is one, its offset.
func placed(offset int, err error) error {
	if err == nil {
		return nil
	}
	return &Error{offset, err}
}

// An Expr is a parsed expression. It is immutable.
type Expr struct {
	source string
	root   node
}

// Parse reads an expression. Its error is an *Error.
func Parse(source string) (*Expr, error) {
	root, err := parseWhole(source, (*parser).expression)
	if err != nil {
		return nil, err
	}
	return &Expr{source, root}, nil
}

// String returns the source.
func (e *Expr) String() string { return e.source }

// Eval returns the value. Its error is an *Error.
func (e *Expr) Eval(ctx context.Context, s *Scope) (value.Value, error) {
	evaluator := NewEvaluator(ctx)
	v, err := evaluator.Eval(e, s)
	if err != nil {
		return nil, err
	}
	if err := evaluator.weigh(v); err != nil {
		return nil, placed(0, err)
	}
	return v, nil
}

// IsConstant reports whether the expression merely states its value: it is a
// literal, perhaps signed or bracketed, a list or record of them, or a name for one.
func (e *Expr) IsConstant(s *Scope) bool { return isConstant(e.root, s, map[*definition]bool{}) }

func isConstant(n node, s *Scope, known map[*definition]bool) bool {
	switch n := n.(type) {
	case *literal, *numeral:
		return true
	case *unary:
		return n.operator != "!" && n.operator != "not" && isConstant(n.operand, s, known)
	case *group, *list, *record:
		return lists.All(n.children(), func(child node) bool { return isConstant(child, s, known) })
	case *field:
		return isConstant(n.of, s, known)
	case *name:
		return s.find(n.text).definesConstant(known)
	case *call:
		return s.find(n.function).definesConstant(known)
	}
	return false
}

func (s *Scope) definesConstant(known map[*definition]bool) bool {
	if s == nil || s.definition == nil {
		return false
	}
	constant, seen := known[s.definition]
	if !seen {
		inner := s.parent
		for _, parameter := range s.definition.parameters {
			inner = inner.With(parameter, nil)
		}
		constant = isConstant(s.definition.body.root, inner, known)
		known[s.definition] = constant
	}
	return constant
}

// Names returns the names that the expression takes from its scope, each once.
func (e *Expr) Names() []string {
	names := freeNames(e.root, nil, nil)
	slices.Sort(names)
	return slices.Compact(names)
}

// AddsTo reports whether the expression is a name plus or minus terms that do not use it.
func (e *Expr) AddsTo(variable string) bool { return addsTo(e.root, variable) }

func addsTo(n node, variable string) bool {
	switch n := bare(n).(type) {
	case *name:
		return n.text == variable
	case *binary:
		uses := func(side node) bool { return slices.Contains(freeNames(side, nil, nil), variable) }
		if uses(n.right) {
			return n.operator == "+" && !uses(n.left) && addsTo(n.right, variable)
		}
		return (n.operator == "+" || n.operator == "-") && addsTo(n.left, variable)
	}
	return false
}

func freeNames(n node, bound, found []string) []string {
	switch n := n.(type) {
	case *name:
		if !slices.Contains(bound, n.text) {
			found = append(found, n.text)
		}
	case *comprehension:
		for _, c := range n.clauses {
			found = freeNames(c.expression, bound, found)
			bound = append(bound, c.names...)
		}
		return freeNames(n.item, bound, found)
	}
	for _, child := range n.children() {
		found = freeNames(child, bound, found)
	}
	return found
}
