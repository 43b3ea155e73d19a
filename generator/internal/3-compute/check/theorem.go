package check

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"alcuin/generator/internal/1-load/book"
	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/doc"
	"alcuin/generator/internal/lang/expr"
	"alcuin/generator/internal/lang/figure"
	"alcuin/generator/internal/lang/value"
)

// checkTheorem tries a theorem as it would a claim with holds-all, but with its page's names.
func (c *Checker) checkTheorem(ctx context.Context, text *book.Text, t *doc.Theorem) *ClaimResult {
	claim := &book.Claim{Pos: t.Label.Pos, ID: t.Label.ID, Holds: t.Holds, HoldsAll: t.Holds, For: t.For, Text: text}
	result := &ClaimResult{Claim: claim}
	name := strings.TrimSpace(strings.ToLower(string(t.Label.Series)) + " " + cmp.Or(t.Label.ID.Value, c.book.Numbers[t.Label]))
	result.Verdict = c.judgeStatement(gathering(ctx, &result.Evidence), result, name, c.scopeOf(text.Page))
	c.weighClaim(result)
	result.Restated = result.Restated || allRestated(result.Methods)
	if result.Verdict == Confirmed && !result.Restated {
		c.compareStatement(gathering(ctx, &Evidence{}), t, result, name, c.scopeOf(text.Page))
	}
	return result
}

// casesCompared is the number of cases in which a theorem's formulas are set against its check.
const casesCompared = 20

// compareStatement doubts a relation in a theorem that is plainly not the one that holds tests.
func (c *Checker) compareStatement(ctx context.Context, t *doc.Theorem, result *ClaimResult, name string, scope *expr.Scope) {
	if !t.For.Present() || t.Formulas == nil {
		return
	}
	var k comparison
	cases, _ := c.cases(ctx, t.For, scope)
	for i := 0; i < len(cases); i += 1 + len(cases)/casesCompared {
		each := &trial{Case: cases[i]}
		for _, source := range t.Holds {
			c.method(ctx, source, each.Scope, each.see)
		}
		k.trials = append(k.trials, each)
	}
	for i, free := range t.Formulas {
		sides := k.sides(free.TeX.Value)
		if len(sides) != 2 || sides[1].Relation == "" {
			continue
		}
		if why := k.misstates(ctx, sides, i == len(t.Formulas)-1); why != "" {
			result.Partly = input.OneLine(free.TeX.Value)
			c.doubt(free.TeX.Pos, "%s: %s is not what holds tests: %s", name, brief(free.TeX.Value), why)
		}
	}
}

// misstates says why a relation differs from what was tested, or else returns "". It may be a mere
// supposition, so it counts only if holds tests one side of it in every case (and, for an inequality,
// it is never true), or if it is the conclusion and equates something to a value that holds seldom meets.
func (k comparison) misstates(ctx context.Context, sides []figure.Side, concludes bool) (why string) {
	var tested [2]int
	equation, everTrue := sides[1].Relation == figure.Equal, false
	falsehood, unmet, worked := "", 0, comparison{counts: func(*trial, expr.Part) bool { return true }}
	for _, t := range k.trials {
		f := evaluateSides(ctx, sides, t.Scope)
		for i, s := range f {
			_, isLetter := t.Bound.Get(s.Expr)
			if s.hasValue() && !s.Literal && !isLetter && slices.ContainsFunc(t.parts, func(p expr.Part) bool {
				return p.Relation != "" && (p.Relation == "==") == equation && value.Equal(p.Value, s.Value)
			}) {
				tested[i]++
			}
		}
		_, holds, known := f.relate(1)
		if everTrue = everTrue || holds; known && !holds && falsehood == "" {
			falsehood = "it is false for " + expr.DescribeCase(t.Bound)
		}
		if concludes && equation && !f[0].hasValue() && f[1].hasValue() && !f[1].Literal && !worked.hasSide(t, f[1]) {
			unmet, why = unmet+1, cmp.Or(why, "for "+expr.DescribeCase(t.Bound)+" it gives "+figure.Describe(f[1].Value))
		}
	}
	switch {
	case falsehood != "" && (equation || !everTrue) && max(tested[0], tested[1]) == len(k.trials):
		return falsehood
	case 2*unmet > len(k.trials):
		return why
	}
	return ""
}
