// Package recipes says how a reader computes a figure again: in a browser, or with a command.
package recipes

import (
	"net/url"
	"slices"
	"strings"

	"alcuin/generator/internal/1-load/book"
	"alcuin/generator/internal/3-compute/check"
	"alcuin/generator/internal/3-compute/registry"
	"alcuin/generator/internal/3-compute/wasm"
	"alcuin/generator/internal/4-render/findings"
	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/doc"
	"alcuin/generator/internal/lang/recipe"
)

// Recipes say how to compute a book again.
type Recipes struct {
	*findings.Findings
	// HasPrograms is set if the book has programs of its own.
	HasPrograms bool
	// Common holds what any page may need, and Sheets the tasks of spans and tables, by their page's path and their anchor.
	Common recipe.Book
	Sheets map[string]map[string]recipe.Task
}

func (r *Recipes) taskAddress(path, anchor string) string {
	if _, found := r.Sheets[path][anchor]; !found {
		return ""
	}
	return (&url.URL{Path: path}).EscapedPath() + "#" + anchor
}

// Gather works out the browser's tasks. It comes before any page is written, since a figure has a button only if it has a task.
func (r *Recipes) Gather() {
	r.Sheets, r.TaskAddress = map[string]map[string]recipe.Task{}, r.taskAddress
	r.Common = recipe.Book{
		Numbers: r.Book.Settings.Style, Names: definitions(r.Book.Settings.Let), Pages: map[string][]recipe.Definition{},
		Games: map[string]recipe.Game{}, Claims: map[string]recipe.Task{}, Costs: map[string]recipe.Cost{},
	}
	for _, page := range r.Book.Pages {
		if len(page.Let) > 0 {
			r.Common.Pages[page.Path] = definitions(page.Let)
		}
	}
	for name, game := range r.Book.Games {
		r.Common.Games[name] = game.Recipe(game.Page.Path)
	}
	for _, claim := range r.Book.Claims {
		if task, ok := r.claimTask(r.Results.Claims[claim]); ok {
			r.Common.Claims[claim.ID.Value] = task
		}
	}
	for _, text := range r.Book.Texts {
		for _, span := range text.Spans {
			if task, ok := r.spanTask(r.Results.Spans[span]); ok {
				r.add(text, r.Results.Spans[span].Anchor, task)
			}
		}
		for _, b := range text.Blocks {
			if result := r.Results.Blocks[b]; result != nil && result.Recipe != nil && RunsInBrowser(result.Evidence) {
				task := recipe.Task{Page: text.Path, Table: result.Recipe}
				r.add(text, b.Anchor, r.priced(task, result.Evidence, r.VerifyCommand(text.File, false)))
			}
		}
	}
}

func (r *Recipes) add(text *book.Text, anchor string, task recipe.Task) {
	if r.Sheets[text.Path] == nil {
		r.Sheets[text.Path] = map[string]recipe.Task{}
	}
	r.Sheets[text.Path][anchor] = task
}

func definitions(fields []input.Field) (all []recipe.Definition) {
	for _, field := range fields {
		all = append(all, recipe.Definition{Name: field.Key.Value, Is: field.Value.Text.Value})
	}
	return all
}

// RunsInBrowser is false of whatever needs a data file or an outside program, which the site does not hold.
func RunsInBrowser(evidence check.Evidence) bool {
	return len(evidence.Data) == 0 && !slices.ContainsFunc(evidence.Functions, func(f *registry.Function) bool { return !wasm.Runs(f) })
}

// A run that took less than these needs no warning.
const (
	longRerunSeconds = 2
	longRerunMiB     = 200
)

// priced adds the cost of a task's long calls, and the commands that make them. If it has
// none, command does its work outside a browser.
func (r *Recipes) priced(task recipe.Task, evidence check.Evidence, command string) recipe.Task {
	var deepCommands []string
	for _, run := range evidence.Records {
		cost := recipe.Cost{Seconds: run.Record.Work(), MiB: int(run.Record.PeakMiB)}
		if cost.Seconds < longRerunSeconds && cost.MiB < longRerunMiB {
			continue
		}
		if r.Common.Costs[run.Call.Text] = cost; task.Cost != nil {
			cost = recipe.Cost{Seconds: cost.Seconds + task.Cost.Seconds, MiB: max(cost.MiB, task.Cost.MiB)}
		}
		task.Cost, deepCommands = &cost, append(deepCommands, ComputeCommand(run.Call.Text, evidence))
	}
	if task.Cost != nil {
		command = strings.Join(deepCommands, "\n")
	}
	if len(evidence.Functions) > 0 {
		task.Command = command
	}
	return task
}

func (r *Recipes) seal(node doc.Node, typed string) recipe.Seal {
	return recipe.NewSeal(doc.PlainText(node, r), strings.Contains(typed, "$"))
}
