package rerun

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"alcuin/generator/internal/lang/expr"
	"alcuin/generator/internal/lang/figure"
	"alcuin/generator/internal/lang/recipe"
	"alcuin/generator/internal/lang/value"
)

// task agrees only if every check does, and the page still reads as it did.
func (r *run) task(ctx context.Context, task recipe.Task, shown map[recipe.Place]string, cells [][]string) (Answer, error) {
	scope, err := r.scope(task.Page)
	switch {
	case err != nil:
		return Answer{}, err
	case task.Table != nil:
		return r.checkTable(ctx, *task.Table, scope, cells)
	case len(task.Checks) == 0:
		return Answer{}, errors.New("there is nothing to compute")
	}
	answer := Answer{Agrees: true}
	for i, check := range task.Checks {
		finding, agrees, err := r.check(ctx, check, scope, shown)
		if err != nil {
			return Answer{}, err
		}
		if len(task.Checks) > 1 {
			finding = fmt.Sprintf("Reading %d: %s", i+1, finding)
		}
		answer.Findings, answer.Agrees = append(answer.Findings, finding), answer.Agrees && agrees
		answer.Disputed = answer.Disputed || disputes(check)
	}
	for place, seal := range task.Seals {
		if text, isShown := shown[place]; isShown && answer.Agrees && !seal.Fits(text) {
			answer.Agrees = false
			answer.Findings = append(answer.Findings, "But the figure on this page is not the one that the book checked.")
		}
	}
	return answer, nil
}

// disputes reports whether a check is to show that a printed figure or statement is wrong.
func disputes(check recipe.Check) bool {
	return slices.ContainsFunc(check.Tests, func(t recipe.Test) bool { return t.Differs || check.Statement && t.Typed == "false" })
}

// An outcome is what one method gave. A statement has its cases, and the first in which it fails.
type outcome struct {
	value          value.Value
	cases          int
	counterexample value.Record
}

func (r *run) method(ctx context.Context, check recipe.Check, source string, scope *expr.Scope) (outcome, error) {
	parsed, err := expr.Parse(source)
	if err != nil {
		return outcome{}, err
	}
	all := []expr.Case{{Scope: scope}}
	if check.For != "" {
		if all, err = expr.Cases(ctx, check.For, scope); err != nil {
			return outcome{}, err
		}
	}
	found, evaluator := outcome{cases: len(all)}, expr.NewEvaluator(ctx)
	for _, each := range all {
		if found.value, err = evaluator.Eval(parsed, each.Scope); err != nil {
			return outcome{}, err
		}
		if holds, _ := found.value.(value.Bool); check.Statement && !bool(holds) {
			found.counterexample = each.Bound
			break
		}
	}
	if found.value == nil {
		return outcome{}, errors.New("there is no case to try")
	}
	return found, nil
}

func (r *run) word(o outcome, check recipe.Check) string {
	holds, isBool := o.value.(value.Bool)
	switch {
	case !check.Statement && !isBool:
		return "gets " + r.describe(o.value)
	case bool(holds) && o.cases > 1:
		return fmt.Sprintf("finds that the check holds in all %s cases tried", r.describe(value.Int(int64(o.cases))))
	case len(o.counterexample) > 0:
		return "finds that the statement fails for " + expr.DescribeCase(o.counterexample)
	}
	return fmt.Sprintf("finds that the check is %t", holds)
}

func (r *run) check(ctx context.Context, check recipe.Check, scope *expr.Scope, shown map[recipe.Place]string) (finding string, agrees bool, err error) {
	var first outcome
	for i, source := range check.Methods {
		found, err := r.method(ctx, check, source, scope)
		switch {
		case err != nil:
			return "", false, err
		case i == 0:
			first = found
		case !value.Equal(first.value, found.value):
			return fmt.Sprintf("Your browser %s by one method, but %s by another.", r.word(first, check), r.word(found, check)), false, nil
		}
	}
	finding = "Your browser " + r.word(first, check)
	if len(check.Methods) > 1 && !check.Statement {
		finding += fmt.Sprintf(" by each of %d checks", len(check.Methods))
	}
	differs := ""
	for _, test := range check.Tests {
		text, isShown := shown[test.Place]
		if !isShown && test.Place == recipe.Computed {
			continue
		} else if !isShown {
			text = r.book.Numbers.For(first.value).FromUsual(test.Typed)
		}
		switch agreed, err := r.passes(ctx, test, text, first.value, scope); {
		case agreed && test.Differs:
			return fmt.Sprintf("%s, which agrees with %s, though the book says that it does not.", finding, quote(text)), false, nil
		case err != nil, !agreed && !test.Differs:
			if test.Side != nil {
				text = cmp.Or(test.Side.Expr, text)
			}
			return fmt.Sprintf("%s, but the page says %s.", finding, quote(text)), false, nil
		case test.Differs:
			differs = fmt.Sprintf(", and not the printed %s", quote(text))
		}
	}
	return finding + differs + ".", true, nil
}

func (r *run) passes(ctx context.Context, test recipe.Test, text string, v value.Value, scope *expr.Scope) (bool, error) {
	switch style := r.book.Numbers.For(v); {
	case test.Place == recipe.Computed: // it is written in full, perhaps beside a short form
		return strings.Contains(recipe.NewSeal(text, false).Marks, recipe.NewSeal(value.Plain(v), false).Marks), nil
	case test.Format != nil:
		filled, err := figure.Fill(v, *test.Format)
		return readsAs(text, style.FromUsual(filled)), err
	case test.Side == nil:
		return figure.Agrees(style.ToUsual(text), v, test.Rule)
	case test.Side.Literal:
		agreed, _, err := test.Side.GivesOrRounds(v, test.Rule)
		return agreed, err
	}
	side, err := evaluate(ctx, test.Side.Expr, scope)
	return err == nil && figure.SameBy(side, v, test.Rule), err
}
