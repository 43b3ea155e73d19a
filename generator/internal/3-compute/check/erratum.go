package check

import (
	"context"
	"slices"

	"alcuin/generator/internal/1-load/book"
	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/lang/expr"
	"alcuin/generator/internal/lang/figure"
	"alcuin/generator/internal/lang/value"
)

// doubtCharge doubts that the source is wrong, or that our correction is right.
func (c *Checker) doubtCharge(result *ClaimResult, typed input.Text, format string, args ...any) {
	result.InDoubt, result.Partly = true, input.OneLine(typed.Value)
	c.doubt(typed.Pos, "claim %s: "+format, append([]any{result.Claim.ID.Value}, args...)...)
}

// doubtFairness doubts a charge against a figure that may be right as the source meant it.
func (c *Checker) doubtFairness(result *ClaimResult, printed string, v value.Value) {
	claim := result.Claim
	if why := figure.Excuse(printed, claim.Wording.Value, v, claim.Rule()); why != "" && !claim.Erratum.Literal {
		c.doubtCharge(result, claim.Printed.Text, "the printed %s is marked as %s against %s, but %s; if the source is wrong all the same, add literal: true beside correct",
			c.shown(printed), claim.Charge(), c.shown(figure.Describe(v)), why)
	}
}

// judgeCharge tests that the comparison which failed convicts what the source prints, and bears out our correction.
// k has the counterexample, and others gives the rest of the cases.
func (c *Checker) judgeCharge(ctx context.Context, result *ClaimResult, k comparison, others func() []*trial) (sound bool) {
	claim, t := result.Claim, k.trials[0]
	printed, correct := claim.Printed.Text, claim.Erratum.Correct.Text
	if printed.Value != "" && (bare(printed.Value) == bare(correct.Value) || figure.Same(printed.Value, correct.Value)) {
		c.problems.Errorf(correct.Pos, "claim %s: the correction is the same as what the source prints", claim.ID.Value)
		return false
	}
	f := k.read(ctx, printed.Value, t)
	if holds, known := f.isTrue(t); known && holds {
		c.doubtCharge(result, printed, "the printed %s is true%s, where holds fails; holds must say what the source does", brief(printed.Value), t.where())
	}
	// theirs is the side of the failed comparison that the source prints.
	stated, theirs := f.stated(), -1
	for i, part := range t.last {
		if part.Relation != "" && stated.gives(part.Value, claim.Rule()) && (theirs < 0 || part.Lead < 0) {
			theirs = i
		}
	}
	if theirs >= 0 {
		c.doubtAccused(result, stated, t, theirs)
	}
	if result.InDoubt {
		return true
	}
	at, why := k.faultInCorrection(ctx, claim, theirs, others)
	switch {
	case why == "":
	case at == t && theirs >= 0 && len(f) == 1 && len(k.read(ctx, correct.Value, t)) == 1:
		c.problems.Errorf(correct.Pos, "claim %s: the correction says %s, but%s %s", claim.ID.Value, brief(correct.Value), at.where(), why)
		return false
	default:
		c.doubtCharge(result, correct, "the correction says %s, but%s %s", brief(correct.Value), at.where(), why)
	}
	return true
}

// doubtAccused doubts a charge against the side that does the testing, or against a value that was only rounded or bounded.
func (c *Checker) doubtAccused(result *ClaimResult, stated side, t *trial, theirs int) {
	claim, part := result.Claim, t.last[theirs]
	typed, err := expr.Parse(sourceOf(stated.Side))
	switch {
	case !part.Differs && !offersBound(claim, part),
		part.Differs && part.Lead > 0 && err == nil && typed.Effort(t.Scope) < part.Effort:
		c.doubtCharge(result, claim.Printed.Text, "the printed %s is just what holds computes%s; compare that with what the source prints", brief(claim.Printed.Value), t.where())
	case stated.Literal && part.Differs && part.Lead <= 0:
		c.doubtFairness(result, stated.Expr, part.Other)
	}
}

// faultInCorrection finds a case in which a correction is false, or is not the value that the source missed.
func (k comparison) faultInCorrection(ctx context.Context, claim *book.Claim, theirs int, others func() []*trial) (at *trial, why string) {
	first, correct := k.trials[0], claim.Erratum.Correct.Value
	k.counts = func(_ *trial, part expr.Part) bool { return !part.Typed }
	fault := func(t *trial) string {
		f := k.read(ctx, correct, t)
		holds, known := f.isTrue(t)
		switch stated := f.stated(); {
		case known && !holds && (t == first || f[len(f)-1].joins()):
			return "it is false"
		case !stated.hasValue(), t.last[0].Relation != "==", t.last[0].At != first.last[0].At, !holdsNumber(t.last[0].Value):
		case theirs >= 0 && !stated.gives(t.last[theirs].Other, claim.Erratum.Rule()):
			return "holds finds " + figure.Describe(t.last[theirs].Other)
		case theirs < 0 && !stated.Literal && !k.hasSide(t, stated):
			return "that is " + figure.Describe(stated.Value) + ", which holds never finds"
		}
		return ""
	}
	trials := k.trials
	if slices.ContainsFunc(k.read(ctx, correct, first), func(s side) bool { return s.Variables }) {
		trials = slices.Concat(trials, others())
	}
	for _, t := range trials {
		if why := fault(t); why != "" {
			return t, why
		}
	}
	return nil, ""
}

// tryAgain watches a statement in its first cases, past its counterexample. It stops at one
// that cannot be computed, which is no fault. A deep claim has no records for such cases.
func tryAgain(ctx context.Context, claim *book.Claim, cases []expr.Case) (trials []*trial) {
	parsed, err := expr.Parse(claim.Holds[len(claim.Holds)-1].Value)
	evaluator := expr.NewEvaluator(gathering(ctx, &Evidence{}))
	for i := 0; err == nil && !claim.Deep && i < min(len(cases), maxTrials); i++ {
		t := &trial{Case: cases[i]}
		evaluator.Watch(t.see)
		if _, err = evaluator.Eval(parsed, t.Scope); err == nil {
			trials = append(trials, t)
		}
	}
	return trials
}
