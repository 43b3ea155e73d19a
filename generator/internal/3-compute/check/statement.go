package check

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"alcuin/generator/internal/1-load/book"
	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/lang/expr"
	"alcuin/generator/internal/lang/figure"
	"alcuin/generator/internal/lang/value"
)

// judgeStatement tries a formula or a general statement on its cases. Its problems start with name.
func (c *Checker) judgeStatement(ctx context.Context, result *ClaimResult, name string, scope *expr.Scope) Verdict {
	claim := result.Claim
	cases := []expr.Case{{Scope: scope}}
	if claim.For.Present() {
		var ok bool
		if cases, ok = c.cases(ctx, claim.For, scope); !ok {
			return Failed
		}
		if result.Cases = len(cases); len(cases) == 0 {
			c.problems.Errorf(claim.For.Pos, "%s: %s gives no case, so nothing is checked", name, brief(claim.For.Value))
			return Failed
		}
	}
	verdict := Confirmed
	if claim.Erratum != nil {
		verdict = Erratum
	}
	trials := newTrials(claim, cases)
	for _, source := range claim.Holds {
		m, counterexample := c.tryCases(ctx, claim, scope, source, cases, trials)
		result.Methods = append(result.Methods, m)
		if result.Value == nil {
			result.Value, result.Counterexample = m.Value, counterexample
		}
		switch {
		case m.Value == nil:
			verdict = Failed
		case m.Value == value.Bool(true) && claim.Erratum != nil:
			c.problems.Errorf(source.Pos, "%s: this is marked as %s, but %s is true in every case", name, claim.Charge(), brief(m.Source))
			verdict = Mismatch
		case m.Value == value.Bool(false) && claim.Erratum == nil:
			where := ""
			if len(counterexample) > 0 {
				where = " for " + expr.DescribeCase(counterexample)
			}
			c.problems.Errorf(source.Pos, "%s: %s is false%s%s", name, brief(m.Source), where, m.whyFalse())
			verdict = Mismatch
		}
	}
	c.examineCases(result, name, cases)
	if verdict != Failed && verdict != Mismatch && len(trials) > 0 && !c.judgePrinted(ctx, result, trials, cases) {
		return Mismatch
	}
	return verdict
}

// newTrials makes room to watch the first cases of a statement, or an erratum's counterexample.
func newTrials(claim *book.Claim, cases []expr.Case) (trials []*trial) {
	if claim.Erratum != nil {
		return []*trial{{}}
	}
	for i := 0; claim.Mention != nil && i < min(len(cases), maxTrials); i++ {
		trials = append(trials, &trial{Case: cases[i]})
	}
	return trials
}

// tryCases gives true if a statement holds in every case, or else false and the first that fails.
func (c *Checker) tryCases(ctx context.Context, claim *book.Claim, scope *expr.Scope, source input.Text, cases []expr.Case, trials []*trial) (m Method, counterexample value.Record) {
	m.Source = strings.TrimSpace(source.Value)
	evaluator, parsed := expr.NewEvaluator(gathering(ctx, &m.Evidence)), c.parseCheck(source, scope)
	if parsed == nil {
		return m, nil
	}
	holds, pending := value.Bool(true), error(nil)
	for i := 0; i < len(cases) && bool(holds); i++ {
		switch {
		case claim.Erratum != nil:
			*trials[0] = trial{Case: cases[i]}
			evaluator.Watch(trials[0].see)
		case i < len(trials):
			evaluator.Watch(trials[i].see)
		default:
			evaluator.Watch(nil)
		}
		v, err := evaluator.Eval(parsed, cases[i].Scope)
		if errors.Is(err, expr.ErrPending) {
			pending = cmp.Or(pending, err)
			continue
		} else if err != nil {
			c.report(source, err)
			return m, nil
		}
		var ok bool
		if holds, ok = v.(value.Bool); !ok {
			c.problems.Errorf(source.Pos, "holds must be true or false, but this is %s", v.Kind())
			return m, nil
		}
		if !holds {
			counterexample, m.WhyFalse = cases[i].Bound, evaluator.WhyFalse()
		}
	}
	if pending != nil {
		c.report(source, pending)
		return m, nil
	}
	reducer := evaluator.Reducer(scope)
	if clauses, err := expr.ParseClauses(claim.For.Value); err == nil {
		reducer.Bind(clauses)
	}
	m.Value, m.form = holds, reducer.Form(parsed)
	for _, field := range cases[0].Bound {
		if reducer.Uses(m.form, field.Name) {
			m.uses = append(m.uses, field.Name)
		}
	}
	return m, counterexample
}

// judgePrinted compares what a statement prints, and its correction, with what was tested.
func (c *Checker) judgePrinted(ctx context.Context, result *ClaimResult, trials []*trial, cases []expr.Case) (sound bool) {
	claim := result.Claim
	k := comparison{trials, claim.Rule(), isTested, numeralsIn(append(SourcesOf(result.Methods), claim.For.Value)...)}
	report := func(who string, typed input.Text, found finding) bool {
		switch found {
		case contradicted:
			c.problems.Errorf(typed.Pos, "claim %s: %s %s, which is not what %s tests%s", claim.ID.Value, who, brief(typed.Value), brief(claim.Holds[0].Value), k.tested())
		case notCompared:
			result.Partly = input.OneLine(typed.Value)
			c.doubt(typed.Pos, "claim %s: %s %s, but holds never compares that; for a figure, use check", claim.ID.Value, who, brief(typed.Value))
		}
		return found != contradicted
	}
	if claim.Erratum == nil {
		result.tested = k.kept()
		found := k.words(ctx, claim.Printed.Value, true)
		if k.counts = isWorkedOut; found == contradicted {
			found = max(notCompared, k.words(ctx, claim.Printed.Value, true))
		}
		if found == compared {
			c.judgeBoundPrinted(ctx, result, k)
		}
		return report("the source prints", claim.Printed.Text, found)
	}
	k.counts = isAccused
	result.tested = k
	sound = report("the source prints", claim.Printed.Text, k.words(ctx, claim.Printed.Value, false))
	k.rule, k.counts = claim.Erratum.Rule(), func(_ *trial, part expr.Part) bool { return !part.Typed }
	if correct := claim.Erratum.Correct.Text; isFigure(correct.Value) {
		sound = report("the correction says", correct, k.figure(correct.Value)) && sound
	}
	return sound && c.judgeCharge(ctx, result, k, func() []*trial { return tryAgain(ctx, claim, cases) })
}

// judgeBoundPrinted looks for a printed value that the check finds to be only a bound, where the claim shows it as the
// value itself. The verdict then says which bound it is. If that cannot be said, or the claim says otherwise, it is a doubt.
func (c *Checker) judgeBoundPrinted(ctx context.Context, result *ClaimResult, k comparison) {
	claim := result.Claim
	for _, t := range k.trials {
		stated, isValue, bound := k.read(ctx, claim.Printed.Value, t).stated(), false, expr.Part{}
		for _, part := range t.parts {
			switch {
			case part.Relation == "" || !stated.gives(part.Value, k.rule):
			case isBound(part) && !offersBound(claim, part):
				bound = part
			default:
				isValue = true
			}
		}
		if bound.Relation == "" || isValue {
			continue
		}
		side := sideOf(bound)
		bound.Value, bound.Other = bound.Other, bound.Value
		if side != "" && !offersBound(claim, bound) && claim.Match == "" && cmp.Or(result.bound, side) == side {
			result.bound = side
		} else {
			result.bound, result.Partly = "", input.OneLine(claim.Printed.Value)
			c.doubt(claim.Printed.Pos, "claim %s: the source prints %s, but%s holds finds %s; if it is only a bound, say which in wording, or with match: above or below",
				claim.ID.Value, brief(claim.Printed.Value), t.where(), figure.Describe(bound.Value))
			return
		}
	}
}

// sideOf says where the other side of an inequality lies, as match would. It is "" for any other comparison.
func sideOf(bound expr.Part) string {
	switch {
	case bound.Relation == "==" || bound.Relation == "!=":
		return ""
	case bound.Other.(value.Number).Rat.Cmp(bound.Value.(value.Number).Rat) > 0:
		return "above"
	}
	return "below"
}
