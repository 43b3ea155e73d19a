package recipes

import (
	"fmt"

	"alcuin/generator/internal/3-compute/check"
	"alcuin/generator/internal/doc"
	"alcuin/generator/internal/lang/figure"
	"alcuin/generator/internal/lang/recipe"
	"alcuin/generator/internal/lang/value"
)

func (r *Recipes) claimTask(result *check.ClaimResult) (recipe.Task, bool) {
	claim := result.Claim
	switch {
	case result.Value == nil, result.Verdict == check.Failed, !RunsInBrowser(result.Evidence):
		return recipe.Task{}, false
	case result.Verdict == check.CitedOnly:
		return recipe.Task{Cited: claim.Printed.Value}, true
	}
	task := recipe.Task{Seals: map[recipe.Place]recipe.Seal{}}
	if claim.Printed.Value != "" {
		task.Seals[recipe.Printed] = r.seal(r.Printed(claim), claim.Printed.Value)
	}
	asPrinted := recipe.Test{Place: recipe.Printed, Typed: claim.Printed.Value, Rule: claim.Rule()}
	// ours tests a correction or a reading's figure by the rule that it passed in the build.
	ours := func(place recipe.Place, typed string, v value.Value, rule figure.Rule) recipe.Test {
		if agreed, _ := figure.Agrees(typed, v, rule); !agreed {
			rule = claim.Rule()
		}
		task.Seals[place] = r.seal(doc.Numeral(typed), typed)
		return recipe.Test{Place: place, Typed: typed, Rule: rule}
	}
	whole := recipe.Check{Methods: check.SourcesOf(result.Methods), Tests: []recipe.Test{asPrinted}}
	switch e := claim.Erratum; {
	case claim.IsStatement():
		whole.Statement, whole.For, whole.Tests = true, claim.For.Value, []recipe.Test{{Typed: fmt.Sprint(e == nil)}}
		if e != nil {
			task.Seals[recipe.Correct] = r.seal(e.Correct.Content, e.Correct.Value)
		}
	case e != nil:
		asPrinted.Differs = true
		whole.Tests = []recipe.Test{ours(recipe.Correct, e.Correct.Value, result.Value, e.Rule()), asPrinted}
	}
	if len(claim.Check) > 0 && !result.RestsOnCitation() {
		whole.Tests = append(whole.Tests, recipe.Test{Place: recipe.Computed})
	}
	for i, reading := range result.Readings {
		asPrinted.Differs = !reading.GivesPrinted
		gives := ours(recipe.Place(fmt.Sprint("gives.", i)), reading.Reading.Gives.Value, reading.Methods[0].Value, reading.Reading.Rule())
		task.Checks = append(task.Checks, recipe.Check{Methods: check.SourcesOf(reading.Methods), Tests: []recipe.Test{gives, asPrinted}})
	}
	if task.Checks == nil {
		task.Checks = []recipe.Check{whole}
	}
	return r.priced(task, result.Evidence, r.VerifyCommand(claim.Pos.File, claim.Deep)), true
}

// Offers reports whether a claim has a button. A check that only retypes its figure would agree for nothing,
// and one that the build doubts would seem to vouch for it.
func (r *Recipes) Offers(result *check.ClaimResult) bool {
	return r.Common.Claims[result.Claim.ID.Value].Checks != nil && !result.Restated && result.Partly == ""
}

func (r *Recipes) spanTask(result *check.SpanResult) (recipe.Task, bool) {
	if result == nil || result.Verdict == check.Failed || result.Partly != "" {
		return recipe.Task{}, false
	}
	if r.FigureText(result) != r.Styled(result.Shown, result.Value) { // the browser reads a figure's words only in English
		return recipe.Task{}, false
	}
	span := result.Span
	seal := r.seal(r.Shown(span), result.Shown)
	if span.Formula {
		seal = r.seal(r.Shown(span), "$")
	}
	if result.Claim != nil {
		claim := result.Claim.Claim
		task := r.Common.Claims[claim.ID.Value]
		if task.Place = recipe.Wording; !seal.Digits && !span.As.Present() && figure.Same(result.Shown, claim.Printed.Value) {
			task.Place = recipe.Printed
		}
		task.Seals = map[recipe.Place]recipe.Seal{task.Place: seal}
		return task, r.Offers(result.Claim)
	}
	if result.Value == nil || result.Restated || !RunsInBrowser(result.Evidence) {
		return recipe.Task{}, false
	}
	task, tests := recipe.Task{Place: recipe.Figure}, []recipe.Test{{Place: recipe.Figure, Rule: span.Rule}}
	sealed := span.Rule.Match != "" || span.Rule.Digits != 0
	switch {
	case span.Text == "":
		tests[0].Format, sealed = new(check.FormatOf(span)), false
	case span.As.Present():
		tests[0], sealed = recipe.Test{Typed: span.As.Value, Rule: span.Rule}, true
	case result.Sides != nil:
		tests, sealed = nil, true
		for _, side := range result.Sides {
			tests = append(tests, recipe.Test{Side: &side, Rule: span.Rule})
		}
	}
	if sealed {
		task.Seals = map[recipe.Place]recipe.Seal{recipe.Figure: seal}
	}
	if result.Text.Page != nil {
		task.Page = result.Text.Path
	}
	task.Checks = []recipe.Check{{Methods: []string{result.Source}, Tests: tests}}
	command := ComputeCommand(result.Source, result.Evidence)
	if result.Text.Page != nil && DefinitionsFor([]string{result.Source}, result.Text.Page.Let) != nil {
		command = r.VerifyCommand(result.Text.File, false)
	}
	return r.priced(task, result.Evidence, command), true
}
