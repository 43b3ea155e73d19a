package check

import (
	"context"
	"slices"
	"strings"

	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/base/lists"
	"alcuin/generator/internal/base/problem"
	"alcuin/generator/internal/lang/expr"
	"alcuin/generator/internal/lang/figure"
	"alcuin/generator/internal/lang/value"
)

// examine marks a method that only retypes the figure for which it vouches, or that picks it from typed values.
func (c *Checker) examine(m *Method, at problem.Position, typed string) {
	if m.Value == nil {
		return
	}
	switch {
	case m.form.Foregone():
		c.restated(m, at, "has no case that could fail")
	case m.states || m.spells(figure.Retyped(typed)):
		c.restated(m, at, "only restates the figure; compute it from the rules, or mark a premise with {.given}")
	case !m.form.IsTyped():
		results := expr.TypedResults(m.form)[0]
		if !slices.ContainsFunc(results, func(result value.Value) bool { return holdsNumber(result) && within(result, m.Value) }) {
			return
		}
		m.TypedList = true
		c.reportTyped(at, []value.Value{m.Value}, figure.Prose, "it is picked from typed values; compute it from the rules")
	}
}

// spells reports whether a method only spells some plain arithmetic.
func (m *Method) spells(source string) bool {
	plain, err := expr.Parse(source)
	return err == nil && m.parsed.Spells(plain, m.form, m.scope)
}

func within(part, whole value.Value) bool {
	items, _ := whole.(value.List)
	return value.Equal(part, whole) || slices.ContainsFunc(items, func(item value.Value) bool { return within(part, item) })
}

func (c *Checker) restated(m *Method, at problem.Position, why string) {
	m.Restated = true
	c.doubt(at, "the check %s %s", brief(m.Source), why)
}

// formOf reduces plain arithmetic. It gives nil for what is no expression.
func formOf(source string) *expr.Form {
	parsed, err := expr.Parse(source)
	if err != nil {
		return nil
	}
	return expr.NewEvaluator(context.Background()).Reducer(expr.NewScope(nil)).Form(parsed)
}

// examineCases marks the conditions of a statement that cannot fail or that ignore
// its cases, and counts only the cases that they tell apart.
func (c *Checker) examineCases(result *ClaimResult, who string, cases []expr.Case) {
	claim, used := result.Claim, map[string]bool{}
	for i := range result.Methods {
		m, at := &result.Methods[i], claim.Holds[i].Pos
		switch {
		case m.Value == nil:
			return
		case m.form.Foregone():
			c.restated(m, at, "has no case that could fail")
		case len(cases) > 1 && len(m.uses) == 0:
			c.restated(m, at, "never uses what for gives it, so all its cases are one")
		}
		for _, name := range m.uses {
			used[name] = true
		}
	}
	if len(cases) < 2 {
		return
	}
	distinct := map[string]bool{}
	for _, each := range cases {
		distinct[slices.DeleteFunc(slices.Clone(each.Bound), func(f value.Field) bool { return !used[f.Name] }).String()] = true
	}
	if result.Cases = len(distinct); len(used) > 0 && len(distinct) < len(cases) {
		c.doubt(claim.For.Pos, "%s: of these %d cases only %d differ in a name that holds uses", who, len(cases), len(distinct))
	}
}

// allRestated reports whether a claim has methods, and none that does any work.
func allRestated(methods []Method) bool {
	return len(methods) > 0 && lists.All(methods, func(m Method) bool { return m.Restated })
}

// examineAll examines the methods of a claim or a reading against the figure that they are to give.
// It also finds those that agree with the others only because they give too few digits to differ.
func (c *Checker) examineAll(methods []Method, sources []input.Text, typed input.Text, rule figure.Rule) {
	for i := range methods {
		c.examine(&methods[i], sources[i].Pos, strings.TrimSpace(typed.Value))
		_, undecided := figure.Agrees(typed.Value, methods[i].Value, rule)
		methods[i].vague = undecided != nil
	}
}
