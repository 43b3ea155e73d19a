package check

import (
	"context"
	"slices"
	"strings"

	"alcuin/generator/internal/1-load/book"
	"alcuin/generator/internal/doc"
	"alcuin/generator/internal/lang/figure"
	"alcuin/generator/internal/lang/value"
)

// judgeQuotation tests that a span quotes its claim rightly, and passes on the claim's verdict.
func (c *Checker) judgeQuotation(ctx context.Context, result *SpanResult) Verdict {
	span, claim := result.Span, result.Claim.Claim
	printed, said := claim.Printed.Value, span.Text
	switch {
	case claim.Malformed:
		return Failed
	case span.Text == "" && printed == "":
		c.problems.Errorf(span.Pos, "the claim %s has no printed figure to fill in; put words between the brackets", claim.ID.Value)
		return Failed
	case span.Text == "":
		result.Shown = printed
		return result.Claim.Verdict
	case span.As.Present() && !c.judgeWording(result, result.Claim.Value):
		return Mismatch
	case span.As.Present() && (printed == "" || claim.IsStatement()):
		if span.As.Value != "true" {
			c.problems.Errorf(span.As.Pos, "the claim %s is a statement, so word it as its source does, with as=true", claim.ID.Value)
			return Failed
		}
		if isFigure(said) && isFigure(printed) && !figure.Same(said, printed) {
			c.reportMisquotation(span, said, claim)
			return Mismatch
		}
		c.doubtRewording(ctx, result)
		return result.Claim.Verdict
	case span.As.Present():
		if isFigure(printed) {
			c.problems.Errorf(span.As.Pos, "as is for a result that is a word, but the claim %s prints %s; put that between the brackets", claim.ID.Value, printed)
			return Failed
		}
		said = span.As.Value
	case printed == "":
		c.checkWords(ctx, span)
		c.doubtRewording(ctx, result)
		return result.Claim.Verdict
	}
	switch {
	case figure.Same(said, printed) || bare(said) == bare(printed):
	case span.As.Present() || !isEquation(span, result.Claim.Value) || !isFigure(printed):
		c.reportMisquotation(span, said, claim)
		return Mismatch
	default:
		if verdict := c.formulaQuotes(ctx, result, claim); verdict != Confirmed {
			return verdict
		}
	}
	return result.Claim.Verdict
}

// doubtRewording doubts a chapter's wording of a statement that gives another figure or formula than the claim's.
func (c *Checker) doubtRewording(ctx context.Context, result *SpanResult) {
	k, claim, said := result.Claim.tested, result.Claim.Claim, result.Span.Wording
	if k.trials == nil || bare(said) == bare(claim.Printed.Value) {
		return
	}
	// A bare letter, as in "$n$ terms" or "$n \ge 3$", only says which case is meant.
	if slices.ContainsFunc(k.read(ctx, said, k.trials[0]), func(s side) bool { return s.Name && s.Variables }) {
		return
	}
	// Either side of a comparison that fails is met, so where the source prints a value, it must be that.
	differs := slices.ContainsFunc(k.trials, func(t *trial) bool {
		ours, theirs := k.read(ctx, said, t).stated(), k.read(ctx, claim.Printed.Value, t).stated()
		return ours.hasValue() && theirs.hasValue() && ours.Variables && !value.Equal(ours.Value, theirs.Value)
	})
	if differs || k.misworded(ctx, said, claim.Erratum == nil) {
		c.doubtPart(result, result.Span.Text, "the text says %s, which is not what the claim %s tests (%s)", brief(said), claim.ID.Value, claim.At())
	}
}

// formulaQuotes tests a formula against a claim's printed figure.
func (c *Checker) formulaQuotes(ctx context.Context, result *SpanResult, claim *book.Claim) Verdict {
	f := c.formulaOf(ctx, result)
	if f == nil {
		return Failed
	}
	return c.judgeSides(result, f, claim.Rule(), func(s side) (bool, error) {
		if s.Literal && figure.Same(s.Expr, claim.Printed.Value) {
			return true, nil
		}
		rule := claim.Rule()
		if s.Literal { // it may spell the figure another way, but only beside the figure itself
			rule = figure.Rule{}
		}
		agreed, _ := figure.Agrees(claim.Printed.Value, s.Value, rule)
		return agreed && (!s.Literal || len(f) > 1 && strings.ContainsAny(s.Expr, "^/")), nil
	}, func(side) { c.reportMisquotation(result.Span, result.Span.Text, claim) })
}

func (c *Checker) reportMisquotation(span *doc.Span, said string, claim *book.Claim) {
	c.problems.Errorf(span.Pos, "the text says %s, but the claim %s prints %s (%s)", c.shown(said), claim.ID.Value, c.shown(claim.Printed.Value), claim.At())
}

// bare drops the markup and spacing in which two spellings of a statement may differ.
var bare = strings.NewReplacer("$", "", " ", "", "\n", "", "’", "'").Replace
