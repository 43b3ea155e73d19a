package site

import (
	"fmt"
	"slices"
	"strings"

	"alcuin/generator/internal/1-load/book"
	"alcuin/generator/internal/3-compute/check"
	"alcuin/generator/internal/3-compute/registry"
	"alcuin/generator/internal/3-compute/wasm"
	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/doc"
	"alcuin/generator/internal/lang/figure"
	"alcuin/generator/internal/lang/recipe"
	"alcuin/generator/internal/lang/value"
)

// recipes say how a browser computes the book again.
type recipes struct {
	book recipe.Book
	// sheets holds the tasks of spans and tables, by their page's path and their anchor.
	sheets map[string]map[string]recipe.Task
}

// A run that took less than these needs no warning.
const (
	longRerunSeconds = 2
	longRerunMiB     = 200
)

// gatherRecipes comes before any page is written, since a figure has a button only if it has a task.
func (s *site) gatherRecipes() {
	s.recipes = recipes{
		book: recipe.Book{
			Numbers: s.Book.Settings.Style, Names: definitions(s.Book.Settings.Let), Pages: map[string][]recipe.Definition{},
			Games: map[string]recipe.Game{}, Claims: map[string]recipe.Task{}, Costs: map[string]recipe.Cost{},
		},
		sheets: map[string]map[string]recipe.Task{},
	}
	for _, page := range s.Book.Pages {
		if len(page.Let) > 0 {
			s.recipes.book.Pages[page.Path] = definitions(page.Let)
		}
	}
	for name, game := range s.Book.Games {
		s.recipes.book.Games[name] = game.Recipe(game.Page.Path)
	}
	for _, claim := range s.Book.Claims {
		if task, ok := s.claimTask(s.Results.Claims[claim]); ok {
			s.recipes.book.Claims[claim.ID.Value] = task
		}
	}
	for _, text := range s.Book.Texts {
		for _, span := range text.Spans {
			if task, ok := s.spanTask(s.Results.Spans[span]); ok {
				s.recipes.add(text, s.Results.Spans[span].Anchor, task)
			}
		}
		for _, b := range text.Blocks {
			if result := s.Results.Blocks[b]; result != nil && result.Recipe != nil && runsInBrowser(result.Evidence) {
				task := recipe.Task{Page: text.Path, Table: result.Recipe}
				s.recipes.add(text, b.Anchor, s.priced(task, result.Evidence, s.verifyCommand(text.File, false)))
			}
		}
	}
}

func (r recipes) add(text *book.Text, anchor string, task recipe.Task) {
	if r.sheets[text.Path] == nil {
		r.sheets[text.Path] = map[string]recipe.Task{}
	}
	r.sheets[text.Path][anchor] = task
}

func definitions(fields []input.Field) (all []recipe.Definition) {
	for _, field := range fields {
		all = append(all, recipe.Definition{Name: field.Key.Value, Is: field.Value.Text.Value})
	}
	return all
}

// runsInBrowser is false of whatever needs a data file or an outside program, which the site does not hold.
func runsInBrowser(evidence check.Evidence) bool {
	return len(evidence.Data) == 0 && !slices.ContainsFunc(evidence.Functions, func(f *registry.Function) bool { return !wasm.Runs(f) })
}

// priced adds the cost of a task's long calls, and the commands that make them. If it has
// none, command does its work outside a browser.
func (s *site) priced(task recipe.Task, evidence check.Evidence, command string) recipe.Task {
	var deepCommands []string
	for _, r := range evidence.Records {
		cost := recipe.Cost{Seconds: r.Record.Work(), MiB: int(r.Record.PeakMiB)}
		if cost.Seconds < longRerunSeconds && cost.MiB < longRerunMiB {
			continue
		}
		if s.recipes.book.Costs[r.Call.Text] = cost; task.Cost != nil {
			cost = recipe.Cost{Seconds: cost.Seconds + task.Cost.Seconds, MiB: max(cost.MiB, task.Cost.MiB)}
		}
		task.Cost, deepCommands = &cost, append(deepCommands, computeCommand(r.Call.Text, evidence))
	}
	if task.Cost != nil {
		command = strings.Join(deepCommands, "\n")
	}
	if len(evidence.Functions) > 0 {
		task.Command = command
	}
	return task
}

func (s *site) seal(node doc.Node, typed string) recipe.Seal {
	return recipe.NewSeal(doc.PlainText(node, s), strings.Contains(typed, "$"))
}

func (s *site) claimTask(result *check.ClaimResult) (recipe.Task, bool) {
	claim := result.Claim
	switch {
	case result.Value == nil, result.Verdict == check.Failed, !runsInBrowser(result.Evidence):
		return recipe.Task{}, false
	case result.Verdict == check.CitedOnly:
		return recipe.Task{Cited: claim.Printed.Value}, true
	}
	task := recipe.Task{Seals: map[recipe.Place]recipe.Seal{}}
	if claim.Printed.Value != "" {
		task.Seals[recipe.Printed] = s.seal(s.printed(claim), claim.Printed.Value)
	}
	asPrinted := recipe.Test{Place: recipe.Printed, Typed: claim.Printed.Value, Rule: claim.Rule()}
	// ours tests a correction or a reading's figure by the rule that it passed in the build.
	ours := func(place recipe.Place, typed string, v value.Value, rule figure.Rule) recipe.Test {
		if agreed, _ := figure.Agrees(typed, v, rule); !agreed {
			rule = claim.Rule()
		}
		task.Seals[place] = s.seal(doc.Numeral(typed), typed)
		return recipe.Test{Place: place, Typed: typed, Rule: rule}
	}
	whole := recipe.Check{Methods: check.SourcesOf(result.Methods), Tests: []recipe.Test{asPrinted}}
	switch e := claim.Erratum; {
	case claim.IsStatement():
		whole.Statement, whole.For, whole.Tests = true, claim.For.Value, []recipe.Test{{Typed: fmt.Sprint(e == nil)}}
		if e != nil {
			task.Seals[recipe.Correct] = s.seal(e.Correct.Content, e.Correct.Value)
		}
	case e != nil:
		asPrinted.Differs = true
		whole.Tests = []recipe.Test{ours(recipe.Correct, e.Correct.Value, result.Value, e.Rule()), asPrinted}
	}
	if len(claim.Check) > 0 && !result.RestsOnCitation() {
		whole.Tests = append(whole.Tests, recipe.Test{Place: recipe.Computed})
	}
	for i, r := range result.Readings {
		asPrinted.Differs = !r.GivesPrinted
		gives := ours(recipe.Place(fmt.Sprint("gives.", i)), r.Reading.Gives.Value, r.Methods[0].Value, r.Reading.Rule())
		task.Checks = append(task.Checks, recipe.Check{Methods: check.SourcesOf(r.Methods), Tests: []recipe.Test{gives, asPrinted}})
	}
	if task.Checks == nil {
		task.Checks = []recipe.Check{whole}
	}
	return s.priced(task, result.Evidence, s.verifyCommand(claim.Pos.File, claim.Deep)), true
}

// offers reports whether a claim has a button. A check that only retypes its figure would agree for nothing.
func (s *site) offers(result *check.ClaimResult) bool {
	return s.recipes.book.Claims[result.Claim.ID.Value].Checks != nil && !result.Restated
}

func (s *site) spanTask(result *check.SpanResult) (recipe.Task, bool) {
	if result == nil || result.Verdict == check.Failed {
		return recipe.Task{}, false
	}
	if s.figureText(result) != s.styled(result.Shown, result.Value) { // the browser reads a figure's words only in English
		return recipe.Task{}, false
	}
	span := result.Span
	seal := s.seal(s.shown(span), result.Shown)
	if span.Formula {
		seal = s.seal(s.shown(span), "$")
	}
	if result.Claim != nil {
		claim := result.Claim.Claim
		task := s.recipes.book.Claims[claim.ID.Value]
		if task.Place = recipe.Wording; !seal.Digits && !span.As.Present() && figure.Same(result.Shown, claim.Printed.Value) {
			task.Place = recipe.Printed
		}
		task.Seals = map[recipe.Place]recipe.Seal{task.Place: seal}
		return task, s.offers(result.Claim)
	}
	if result.Value == nil || result.Restated || !runsInBrowser(result.Evidence) {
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
	command := computeCommand(result.Source, result.Evidence)
	if result.Text.Page != nil && definitionsFor([]string{result.Source}, result.Text.Page.Let) != nil {
		command = s.verifyCommand(result.Text.File, false)
	}
	return s.priced(task, result.Evidence, command), true
}
