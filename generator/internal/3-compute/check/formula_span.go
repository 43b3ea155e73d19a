package check

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/base/lists"
	"alcuin/generator/internal/doc"
	"alcuin/generator/internal/lang/figure"
	"alcuin/generator/internal/lang/value"
)

// isEquation reports whether a span is a formula, or a relation typed without dollars.
func isEquation(span *doc.Span, v value.Value) bool {
	_, isNumber := v.(value.Number)
	return span.Formula || strings.ContainsAny(span.Text, "=≈") || isNumber && strings.ContainsAny(span.Text, "<>≤≥≠")
}

// formulaOf reads and evaluates a span's formula. It returns nil after a problem.
func (c *Checker) formulaOf(ctx context.Context, result *SpanResult) formula {
	span, scope := result.Span, c.scopeOf(result.Text.Page)
	sides, err := figure.Sides(span.Text, scope.Has)
	if !span.Formula {
		sides, err = figure.SidesOfPlain(span.Text)
	}
	if err != nil {
		c.problems.Errorf(span.Pos, "%v", err)
		return nil
	}
	f := evaluateSides(ctx, sides, scope)
	for _, s := range f {
		if s.err != nil && !s.Variables {
			c.problems.Errorf(span.Pos, "in %s: %v", brief(s.TeX), s.err)
			return nil
		}
	}
	if !slices.ContainsFunc(f, side.hasValue) {
		c.problems.Errorf(span.Pos, "no side of this formula reads as arithmetic, so nothing in it can be checked")
		return nil
	}
	return f
}

// judgeFormula tests a formula against the span's value.
func (c *Checker) judgeFormula(ctx context.Context, result *SpanResult) Verdict {
	span, f := result.Span, c.formulaOf(ctx, result)
	if f == nil {
		return Failed
	}
	verdict := c.judgeSides(result, f, span.Rule, func(s side) (bool, error) {
		if !s.Literal {
			return figure.SameBy(s.Value, result.Value, span.Rule), nil
		}
		agreed, roundedUp, err := s.GivesOrRounds(result.Value, span.Rule)
		if roundedUp {
			c.doubtPart(result, s.TeX, "the dots say that more digits follow %s, but its last digit is rounded up; use \\approx", s.Expr)
		}
		return agreed, err
	}, func(s side) { c.reportMismatch(result, s.String()) })
	if verdict == Confirmed && strings.ContainsAny(span.Text, "0123456789") && lists.All(f, result.onlyRetypes) {
		c.restated(&result.Method, span.Pos, "only restates the formula; compute it from the rules, or mark a premise with {.given}")
	}
	return verdict
}

// onlyRetypes reports whether the method does no work that a side does not.
func (m *Method) onlyRetypes(s side) bool {
	if !s.hasValue() {
		return true
	}
	typed := formOf(sourceOf(s.Side))
	return typed != nil && (m.states && typed.Stated() || m.spells(sourceOf(s.Side)))
}

// judgeSides wants some run of equal sides to be the figure, and every other
// relation to hold. It tells the author and the reader of whatever is left.
func (c *Checker) judgeSides(result *SpanResult, f formula, rule figure.Rule, isFigure func(side) (bool, error), mismatch func(side)) Verdict {
	span := result.Span
	agreed, wrong, err := f.findFigure(isFigure)
	switch {
	case slices.Contains(agreed, true):
	case err != nil:
		c.problems.Errorf(span.Pos, "%v", err)
		return Failed
	default:
		mismatch(wrong)
		return Mismatch
	}
	checked, left := slices.Clone(agreed), []string{}
	loose := rule.Match == "order" || rule.IsBound()
	for i, s := range f {
		if agreed[i] {
			result.Sides = append(result.Sides, s.Side)
		}
		before, holds, known := f.relate(i)
		switch {
		case s.joins() && agreed[i] && agreed[before] && (!loose || s.Relation == figure.Nearly):
		case known && holds:
			checked[before], checked[i] = true, true
		case known && !s.Variables && !f[before].Variables:
			c.problems.Errorf(span.Pos, "%s", f.falsehood(before, i))
			return Mismatch
		case known:
			c.doubtPart(result, fmt.Sprintf("%s %s %s", f[before].TeX, s.Relation, s.TeX), "with the letters that let defines, %s", f.falsehood(before, i))
			checked[before], checked[i] = true, true
		case s.Relation != "" && !s.joins():
			left, checked[i-1], checked[i] = append(left, fmt.Sprintf("%s %s %s", f[i-1].TeX, s.Relation, s.TeX)), true, true
		}
	}
	for i, s := range f {
		if labels := s.Name && (s.Relation != "" || i+1 < len(f) && f[i+1].Relation != ""); !checked[i] && (!labels || !result.mentions(s.Arguments())) {
			left = append(left, s.TeX)
		}
	}
	if words := figure.UncheckedInWords(span.Text); len(left) == 0 && len(words) > 0 {
		left = append(left, span.Text[words[0].From:words[0].To])
	}
	if len(left) > 0 {
		result.Partly = input.OneLine(strings.Join(left, "; "))
		c.doubt(span.Pos, "this formula is only partly checked: nothing tests %s; move that out of the span, or define its letters with let", brief(result.Partly))
	}
	return Confirmed
}

// findFigure marks the sides of each run of equal sides that is the figure. If
// there is none, it returns a side that is not, or why one could not be compared.
func (f formula) findFigure(isFigure func(side) (bool, error)) (agreed []bool, wrong side, fault error) {
	agreed = make([]bool, len(f))
	for from, to := 0, 0; from < len(f); from = to {
		sound := true
		for to = from; to < len(f) && (to == from || f[to].joins()); to++ {
			s := f[to]
			if !s.hasValue() {
				continue
			}
			is, err := isFigure(s)
			if agreed[to] = is; is {
				continue
			}
			// A letter may mean something other than the name that the page defines.
			if sound = sound && s.Variables; !wrong.hasValue() || wrong.Variables {
				wrong, fault = s, err
			}
		}
		if !sound {
			clear(agreed[from:to])
		}
	}
	return agreed, wrong, fault
}
