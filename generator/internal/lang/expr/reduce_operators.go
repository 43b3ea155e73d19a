package expr

import (
	"math/big"
	"slices"

	"alcuin/generator/internal/base/lists"
	"alcuin/generator/internal/lang/value"
)

func (r *Reducer) unary(operator string, operand *Form) *Form {
	switch operator {
	case "not":
		return operand.negated()
	case "+":
		return operand
	case "-":
		if x, isTyped := operand.typed.(value.Number); isTyped {
			return &Form{print: -operand.print, typed: value.Number{Rat: new(big.Rat).Neg(x.Rat)}, ratio: operand.ratio}
		}
		return r.cancelled(-operand.print, worked(operator, operand))
	}
	return worked(operator, operand)
}

// cancelled gives a step its fingerprint, or returns the simpler form that already has it.
func (r *Reducer) cancelled(p fingerprint, step *Form) *Form {
	switch {
	case p == zeroPrint:
		return typedForm(value.Int(0))
	case p == onePrint:
		return typedForm(value.Int(1))
	case r.known[p] != nil:
		return r.known[p]
	}
	step.print = p
	return step
}

func (r *Reducer) binary(n *binary, left, right *Form) *Form {
	step := worked(n.operator, left, right)
	p := step.print
	switch n.operator {
	case "and", "or":
		if r.bypasses(left, n, n.right, right.computed || left.variables != 0 && isGuard(n.left)) {
			return truthForm(n.operator == "or")
		}
		return connective(n.operator, left, right)
	case "+":
		if left.items != nil && right.items != nil && len(left.items)+len(right.items) < maxReductions-r.steps {
			r.steps += len(left.items) + len(right.items)
			return listForm(slices.Concat(left.items, right.items), nil)
		}
		start, startsAsText := left.typed.(value.String)
		if end, ok := right.typed.(value.String); ok && startsAsText && len(start)+len(end) <= MaxSource {
			return typedForm(start + end)
		}
		p = left.print + right.print
	case "-":
		p = left.print - right.print
	case "*":
		p, step.shift = left.print.times(right.print, 1), right.powerOfTen()
		if step.shift == 0 {
			step.shift = left.powerOfTen()
		}
	case "/":
		p, step.shift = left.print.times(right.print, -1), -right.powerOfTen()
	case "^":
		switch right.print {
		case onePrint:
			return left
		case zeroPrint:
			p = onePrint
		}
	}
	if isNotation(n) && left.typed != nil && right.typed != nil {
		if v, err := r.evaluator.operate(n.operator, left.typed, right.typed); err == nil {
			step.typed, step.ratio, step.operands = v, n.operator != "*", nil
		}
	}
	return r.cancelled(p, step)
}

// powerOfTen gives k for a typed 10^k, and otherwise 0.
func (f *Form) powerOfTen() int {
	if x, ok := f.typed.(value.Number); ok && x.Exact() && x.Rat.Sign() > 0 {
		if k := value.Magnitude(x.Rat); value.Unit(k).Cmp(x.Rat) == 0 {
			return k
		}
	}
	return 0
}

// isNotation reports whether an operation is only a way to write a number: 737/1260, 10^6 or 1.7*10^170.
func isNotation(n *binary) bool {
	switch n.operator {
	case "/":
		return isNumeral(n.left) && isNumeral(n.right)
	case "^":
		base, ok := n.left.(*literal)
		return ok && base.value.String() == "10" && isNumeral(n.right)
	case "*":
		return isNumeral(n.left) && isTenToThe(n.right) || isTenToThe(n.left) && isNumeral(n.right)
	}
	return false
}

func isTenToThe(n node) bool {
	power, ok := bare(n).(*binary)
	return ok && power.operator == "^" && isNotation(power)
}

func isNumeral(n node) bool {
	switch n := bare(n).(type) {
	case *literal, *numeral:
		return true
	case *unary:
		return n.operator == "-" && isNumeral(n.operand)
	}
	return false
}

// isGuard reports whether a condition only sets names against numbers, as n > 100 does.
func isGuard(n node) bool {
	test, ok := bare(n).(*comparison)
	return ok && slices.ContainsFunc(test.operands, isNumeral) && lists.All(test.operands, func(operand node) bool {
		_, isName := bare(operand).(*name)
		return isName || isNumeral(operand)
	})
}

func connective(operator string, left, right *Form) *Form {
	switch settling := truthForm(operator == "or"); {
	case left.Same(settling), right.Same(settling), left.print == ^right.print:
		return settling
	case left.Foregone(), left.Same(right):
		return right
	case right.Foregone():
		return left
	}
	return worked(operator, left, right)
}

func (r *Reducer) comparison(n *comparison, operands []*Form) *Form {
	all := truthForm(true)
	for i, operator := range n.operators {
		all = connective("and", all, r.relation(operator.text, operands[i], operands[i+1]))
	}
	return all
}

// relation puts every comparison in terms of ==, < and in, so that opposites are seen to be so.
func (r *Reducer) relation(operator string, left, right *Form) *Form {
	switch operator {
	case "!=":
		return r.relation("==", left, right).negated()
	case "not in":
		return r.relation("in", left, right).negated()
	case ">":
		return r.relation("<", right, left)
	case ">=":
		return r.relation("<", left, right).negated()
	case "<=":
		return r.relation("<", right, left).negated()
	}
	if left.typed != nil && right.typed != nil && !left.ratio && !right.ratio {
		if holds, err := r.evaluator.relates(operator, left.typed, right.typed); err == nil {
			return truthForm(holds)
		}
	}
	isItem := func(f *Form) bool { return slices.ContainsFunc(right.items, f.Same) }
	switch {
	case operator == "<" && right.print-left.print == onePrint:
		return truthForm(true)
	case operator != "in" && (left.print-right.print == onePrint || right.print-left.print == onePrint):
		return truthForm(false)
	case operator == "in" && (isItem(left) || isItem(truthForm(true)) && isItem(truthForm(false))):
		return truthForm(true)
	case operator != "in" && left.Same(right):
		return truthForm(operator == "==")
	case operator == "<" && left.natural && right.print == zeroPrint:
		return truthForm(false)
	case operator == "<" && right.natural && left.print+onePrint == zeroPrint:
		return truthForm(true)
	case operator == "==" && left.print > right.print:
		left, right = right, left
	}
	return worked(operator, left, right)
}
