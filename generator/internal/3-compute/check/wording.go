package check

import (
	"slices"
	"strings"

	"alcuin/generator/internal/1-load/book"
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

// doubtHiddenFigure doubts wording that is just a figure or a result, over a condition that tests another.
func (c *Checker) doubtHiddenFigure(result *SpanResult, seen *trial) {
	text := strings.TrimSpace(result.Span.Text)
	k := comparison{trials: []*trial{seen}, counts: func(*trial, expr.Part) bool { return true }}
	zero := figure.Same(text, "0") // "none" may well mean that a condition holds
	if isFigure(text) && !zero && k.figure(text) != compared || k.result(text) == contradicted {
		c.doubtPart(result, text, "the text says %s, but %s never compares that; check the figure itself, without as", brief(text), brief(result.Source))
	}
}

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

// mayBeInUnits reports whether a figure is of a size to have been computed in per cent, millions or the like.
func mayBeInUnits(shown string, scale int) bool {
	v, _ := figure.Read(shown)
	n, isNumber := v.(value.Number)
	return isNumber && scale != 0 && value.Magnitude(n.Rat) >= 0 && value.Magnitude(n.Rat) < 3
}

// doubtWording doubts a claim whose wording names a result other than the one that it prints.
func (c *Checker) doubtWording(claim *book.Claim, v value.Value) {
	if contradicts, _ := figure.Contradicts(claim.Wording.Value, claim.Printed.Value, wordsOf(v)); contradicts {
		c.doubt(claim.Wording.Pos, "claim %s: the wording %s seems not to mean the printed %s", claim.ID.Value, brief(claim.Wording.Value), brief(claim.Printed.Value))
	}
}

// wordsOf lists what a result can be, if it is a word.
func wordsOf(v value.Value) []string {
	word, _ := v.(value.Word)
	return word.Set
}
