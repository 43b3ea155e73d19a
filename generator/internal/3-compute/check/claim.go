package check

import (
	"cmp"
	"context"
	"slices"

	"alcuin/generator/internal/1-load/book"
	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/lang/calls"
	"alcuin/generator/internal/lang/figure"
	"alcuin/generator/internal/lang/value"
)

// A ClaimResult is the verdict on a claim, and the grounds for it.
type ClaimResult struct {
	Claim   *book.Claim
	Verdict Verdict
	// Value is what claim("id") gives. It is nil if there is none.
	Value value.Value
	// Methods holds each of check or holds.
	Methods  []Method
	Readings []ReadingResult
	// Cases is the number of cases for which a statement was tried, and
	// Counterexample is the first in which it fails.
	Cases          int
	Counterexample value.Record
	Support        Support
	Evidence

	// tested is what a statement compared, against which a chapter's wording of it is set.
	tested comparison
	// bound is "above" or "below" if only the check shows that what is printed is a bound.
	bound string
}

// Rule is that by which the claim was found to agree.
func (r *ClaimResult) Rule() figure.Rule {
	rule := r.Claim.Rule()
	rule.Match = cmp.Or(r.bound, rule.Match)
	return rule
}

// A ReadingResult is what one reading of a claim gives.
type ReadingResult struct {
	Reading      *book.Reading
	Methods      []Method
	GivesPrinted bool
	Support      Support
}

// AllMethods lists the methods of the claim and of its readings.
func (r *ClaimResult) AllMethods() []Method {
	all := slices.Clip(r.Methods)
	for _, reading := range r.Readings {
		all = append(all, reading.Methods...)
	}
	return all
}

// claim checks a claim, or returns the earlier result. Two workers may check
// the same one, which is harmless and cannot deadlock on a circle of claims.
func (c *Checker) claim(ctx context.Context, claim *book.Claim) *ClaimResult {
	c.mu.Lock()
	result := c.results.Claims[claim]
	c.mu.Unlock()
	if result != nil {
		return result
	}
	return keep(c, c.results.Claims, claim, c.judge(ctx, claim))
}

func (c *Checker) judge(ctx context.Context, claim *book.Claim) *ClaimResult {
	result := &ClaimResult{Claim: claim, Verdict: Failed}
	ctx, err := entering(ctx, calls.ClaimName(claim.ID.Value))
	if claim.Malformed && !c.selected(claim.At()) {
		c.problems.Errorf(claim.Pos, "claim %s has a fault in its fields", claim.ID.Value)
	}
	if err != nil || claim.Malformed {
		return result
	}
	t := trailOf(ctx)
	if !claim.Deep {
		t.deep = nil
	} else if t.deep == nil {
		t.deep = &deepRun{engine: c.engine}
	}
	t.evidence = &result.Evidence
	ctx = t.in(ctx)

	switch {
	case claim.IsStatement():
		result.Verdict = c.judgeStatement(ctx, result, "claim "+claim.ID.Value, c.scope)
	case len(claim.Readings) > 0:
		result.Verdict = c.judgeReadings(ctx, result)
	case len(claim.Check) > 0:
		result.Verdict = c.judgeFigure(ctx, result)
	default:
		result.Verdict = CitedOnly
		if printed, err := figure.Read(claim.Printed.Value); err == nil {
			result.Value = printed
		}
	}
	if result.Verdict == Erratum && claim.Refuted != nil {
		result.Verdict = Refuted
	}
	c.weighClaim(result)
	result.Restated = result.Restated || allRestated(result.AllMethods())
	c.doubtWording(result)
	for _, r := range result.Records {
		if r.DependencyChanged {
			c.problems.Warnf(claim.At(), "the record of %s was made before a dependency's code changed; renew it with alcuin verify --deep --missing", r.Call.Brief())
		}
	}
	return result
}

// methods evaluates independent methods, and confirms that they agree.
func (c *Checker) methods(ctx context.Context, claim *book.Claim, sources []input.Text) ([]Method, Verdict) {
	methods, verdict := make([]Method, len(sources)), Confirmed
	for i, source := range sources {
		methods[i] = c.method(ctx, source, c.scope, nil)
		switch first, m := methods[0], methods[i]; {
		case m.Value == nil:
			verdict = Failed
		case first.Value != nil && !value.Equal(first.Value, m.Value):
			c.problems.Errorf(source.Pos, "claim %s: the methods disagree: %s is %s, but %s is %s (the source prints %s)",
				claim.ID.Value, brief(first.Source), figure.Describe(first.Value), brief(m.Source), figure.Describe(m.Value), claim.Printed.Value)
			verdict = Mismatch
		}
	}
	return methods, verdict
}

// expect reports a typed figure that does not agree with a method's value.
func (c *Checker) expect(claim *book.Claim, who string, typed input.Text, m Method, rule figure.Rule) Verdict {
	verdict := c.agrees(typed, m.Value, rule)
	if verdict == Mismatch {
		c.problems.Errorf(typed.Pos, "claim %s: %s %s, but %s", claim.ID.Value, who, c.shown(typed.Value), c.gives(m))
	}
	return verdict
}

func (c *Checker) judgeFigure(ctx context.Context, result *ClaimResult) Verdict {
	claim := result.Claim
	methods, verdict := c.methods(ctx, claim, claim.Check)
	first := methods[0]
	result.Methods, result.Value = methods, first.Value
	if verdict != Confirmed {
		if verdict == Mismatch && claim.Erratum == nil {
			c.expect(claim, "the source prints", claim.Printed.Text, first, claim.Rule())
		}
		return verdict
	}
	if claim.Erratum == nil {
		c.examineAll(methods, claim.Check, claim.Printed.Text, claim.Rule())
		return c.expect(claim, "the source prints", claim.Printed.Text, first, claim.Rule())
	}
	switch c.agrees(claim.Printed.Text, first.Value, claim.Rule()) {
	case Failed:
		return Failed
	case Confirmed:
		c.problems.Errorf(claim.At(), "claim %s: this is marked as %s, but the printed %s agrees with %s, which is %s",
			claim.ID.Value, claim.Charge(), claim.Printed.Value, brief(first.Source), figure.Describe(first.Value))
		return Mismatch
	}
	c.examineAll(methods, claim.Check, claim.Erratum.Correct.Text, claim.Erratum.Rule())
	verdict = c.expectOwn(result, "the correction says", claim.Erratum.Correct.Text, first, claim.Erratum.Rule())
	if verdict != Confirmed {
		return verdict
	}
	if verdict = c.judgeBound(claim, first); verdict == Erratum {
		c.doubtFairness(result, claim.Printed.Value, first.Value)
	}
	return verdict
}

func (c *Checker) judgeReadings(ctx context.Context, result *ClaimResult) Verdict {
	claim, failure, giving := result.Claim, Verdict(""), 0
	for _, reading := range claim.Readings {
		methods, verdict := c.methods(ctx, claim, reading.Check)
		first, found := methods[0], ReadingResult{Reading: reading, Methods: methods}
		if verdict == Confirmed {
			c.examineAll(methods, reading.Check, reading.Gives, reading.Rule())
			verdict = c.expectOwn(result, "this reading is said to give", reading.Gives, first, reading.Rule())
		}
		if verdict == Confirmed {
			printed := c.agrees(claim.Printed.Text, first.Value, claim.Rule())
			if found.GivesPrinted = printed == Confirmed; printed == Failed {
				verdict = Failed
			}
			result.Restated = result.Restated || found.GivesPrinted && allRestated(methods)
		}
		if verdict != Confirmed {
			failure = verdict
		}
		if result.Value == nil || found.GivesPrinted && giving == 0 {
			result.Value = first.Value
		}
		if found.GivesPrinted {
			giving++
		}
		result.Readings = append(result.Readings, found)
	}
	switch {
	case failure != "":
		return failure
	case giving == 0:
		return NotReproduced
	case giving == len(claim.Readings):
		c.problems.Errorf(claim.At(), "claim %s: every reading gives the printed %s, so it is simply confirmed; use check in place of readings", claim.ID.Value, claim.Printed.Value)
		return Failed
	}
	return DependsOnRules
}

// expectOwn tests a correction or a reading's figure, which is ours, so the source's looseness
// does not cover it. One that is right only by that looser rule is doubted.
func (c *Checker) expectOwn(result *ClaimResult, who string, typed input.Text, m Method, own figure.Rule) Verdict {
	claim := result.Claim
	agrees := func(rule figure.Rule) bool {
		agreed, _ := figure.Agrees(typed.Value, m.Value, rule)
		// An order of magnitude vouches for no digit, so it covers only a power of ten.
		return agreed && (rule.Match != "order" || figure.IsPowerOfTen(typed.Value))
	}
	switch inherited := claim.Rule(); {
	case own.Match == "order" && !agrees(own) && !agrees(figure.Rule{}):
		own = figure.Rule{}
	case own != figure.Rule{}, agrees(own), inherited.IsBound(), !agrees(inherited):
	case inherited == figure.Rule{Match: "set"}:
		return Confirmed
	default:
		result.Partly = typed.Value + ", which agrees only " + inherited.Describe()
		c.doubt(typed.Pos, "claim %s: %s %s, which agrees with %s only %s; give it in full, or with its own digits or match",
			claim.ID.Value, who, brief(typed.Value), figure.Describe(m.Value), inherited.Describe())
		return Confirmed
	}
	return c.expect(claim, who, typed, m, own)
}
