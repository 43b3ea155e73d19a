package check

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/lang/expr"
	"alcuin/generator/internal/lang/figure"
	"alcuin/generator/internal/lang/value"
)

// judgeWording tests that free wording does not plainly say something other than its as.
func (c *Checker) judgeWording(result *SpanResult, v value.Value) (sound bool) {
	span := result.Span
	switch contradicts, certain := figure.Contradicts(span.Text, span.As.Value, wordsOf(v)); {
	case certain:
		c.problems.Errorf(span.Pos, "the text says %s, but as says that it means %s", brief(span.Text), brief(span.As.Value))
		return false
	case contradicts:
		c.doubtPart(result, span.Text, "the text says %s, which seems not to mean %s; reword it", brief(span.Text), brief(span.As.Value))
	}
	return true
}

// doubtCondition doubts wording that gives a figure or a result, over a condition that tests another, or that denies what it finds.
func (c *Checker) doubtCondition(ctx context.Context, result *SpanResult, seen *trial, holds bool) {
	seen.Scope = result.scope
	text := strings.TrimSpace(result.Span.Text)
	k := comparison{trials: []*trial{seen}, counts: func(*trial, expr.Part) bool { return true }, numerals: numeralsIn(result.Source)}
	zero := figure.Same(text, "0") // "none" may well mean that a condition holds
	switch call := loneCall.FindStringSubmatch(result.Source); {
	case call != nil && figure.Denies(result.Span.Before, text, call[2], holds == (call[1] == "")):
		c.doubtPart(result, text, "the text says %s, but %s is %t", brief(text), brief(result.Source), holds)
	case holds && (isFigure(text) && !zero && k.figure(text) != compared || k.result(text) == contradicted || k.misworded(ctx, result.Span.Wording, true)):
		c.doubtPart(result, text, "the text says %s, but %s never compares that; check the figure itself, without as", brief(text), brief(result.Source))
	}
}

// loneCall finds the property that a condition such as "not isprime(7)" asks about.
var loneCall = regexp.MustCompile(`^(not )?(?:\w+\.)?(?:is)?(\w+)\((?:[^()]|\([^()]*\))*\)$`)

func (c *Checker) doubtPart(result *SpanResult, part, format string, args ...any) {
	result.Partly = part
	c.doubt(result.Span.Pos, format, args...)
}

// judgeNeighbours tests that the text beside a figure leaves it saying what was checked.
func (c *Checker) judgeNeighbours(result *SpanResult) (sound bool) {
	span, shown := result.Span, result.Shown
	if span.Formula {
		shown = "$" + shown + "$"
	}
	touch := c.book.Settings.Style.Touching(span.Before, shown, span.After)
	if touch.Text == "" || touch.Scale != 0 && slices.ContainsFunc(result.checks(), func(m Method) bool { return m.form != nil && m.form.Scales(-touch.Scale) }) {
		return true
	}
	if touch.Dots {
		if result.isRoundedUp() {
			c.doubtPart(result, touch.Text, "the dots say that more digits follow %s, but its last digit is rounded up; drop them, or type the figure with its dots between the brackets", brief(result.Shown))
		}
		return true
	}
	together := touch.Text + result.Shown
	if touch.After {
		together = result.Shown + touch.Text
	}
	const complaint = "this reads as %s, but only %s is checked; put the whole figure between the brackets"
	if touch.Certain && !mayBeInUnits(result.Shown, touch.Scale) {
		c.problems.Errorf(span.Pos, complaint, brief(together), brief(result.Shown))
		return false
	}
	c.doubtPart(result, strings.TrimSpace(touch.Text), complaint, brief(together), brief(result.Shown))
	return true
}

// isRoundedUp reports whether a figure agrees with its value when that is rounded, and not when it is cut short.
func (r *SpanResult) isRoundedUp() bool {
	v := r.Value
	if r.Claim != nil {
		v = r.Claim.Value
	}
	_, isNumber := v.(value.Number)
	if !isNumber {
		return false
	}
	_, roundedUp, _ := figure.Side{Expr: r.Shown, Continues: true}.GivesOrRounds(v, figure.Rule{})
	return roundedUp
}

// mayBeInUnits reports whether a figure is of a size to have been computed in per cent, millions or the like.
func mayBeInUnits(shown string, scale int) bool {
	v, _ := figure.Read(shown)
	n, isNumber := v.(value.Number)
	return isNumber && scale != 0 && value.Magnitude(n.Rat) >= 0 && value.Magnitude(n.Rat) < 3
}

// doubtWording doubts a claim whose wording names a result other than the one that it prints.
func (c *Checker) doubtWording(result *ClaimResult) {
	claim := result.Claim
	if contradicts, _ := figure.Contradicts(claim.Wording.Value, claim.Printed.Value, wordsOf(result.Value)); contradicts {
		result.Partly = input.OneLine(claim.Wording.Value)
		c.doubt(claim.Wording.Pos, "claim %s: the wording %s seems not to mean the printed %s", claim.ID.Value, brief(claim.Wording.Value), brief(claim.Printed.Value))
	}
}

// wordsOf lists what a result can be, if it is a word.
func wordsOf(v value.Value) []string {
	word, _ := v.(value.Word)
	return word.Set
}
