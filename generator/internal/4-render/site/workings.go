package site

import (
	"html/template"

	"alcuin/generator/internal/1-load/book"
	"alcuin/generator/internal/3-compute/check"
	"alcuin/generator/internal/4-render/catalogue"
	"alcuin/generator/internal/4-render/house"
	"alcuin/generator/internal/4-render/recipes"
	"alcuin/generator/internal/base/address"
	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/base/lists"
	"alcuin/generator/internal/base/problem"
	"alcuin/generator/internal/doc"
)

// WorkingsView is the data of workings.html: how one page's own figures were computed.
type WorkingsView struct {
	*Frame
	// Page is the page whose workings these are.
	Page     Link
	Figures  []Working
	Blocks   []BlockWorking
	Theorems []BlockWorking
	Grounds  Grounds
	// Commands check the whole page again.
	Commands []string
}

// A Working is one span with is. Href leads back to it.
type Working struct {
	ID, Href string
	Shown    template.HTML
	Verdict  house.Verdict
	Method
	// Task is set if a browser can recompute the figure.
	Task string
}

// A BlockWorking is one table, chart or other block that was computed, or a theorem that was tested.
type BlockWorking struct {
	ID, Href, Label string
	Caption         template.HTML
	Expressions     []string
	Calls           []Link
	// RestsOnCitation is set if it uses a figure that is only cited.
	RestsOnCitation bool
	Evidence        house.Strength
}

func (f *Frame) workingsHref() string {
	if !f.site.catalogue.WorksheetOf[f.Path].HasWorkings() {
		return ""
	}
	return f.href(address.Workings(f.Path), "")
}

func (s *site) planWorkings() {
	for _, sheet := range s.catalogue.Worksheets {
		if sheet.HasWorkings() {
			addPage(s, address.Workings(sheet.Text.Path), "workings.html", problem.Position{File: sheet.Text.File},
				func(f *Frame) WorkingsView { return f.workings(sheet) })
		}
	}
}

func (f *Frame) workings(sheet *catalogue.Worksheet) WorkingsView {
	text := sheet.Text
	view := WorkingsView{Frame: f, Page: Link{Href: f.href(text.Path, ""), Title: f.site.TitleOf(text)}, Commands: []string{f.site.recipes.VerifyCommand(text.File, false)}}
	f.Title, f.Description = f.site.Say("Workings: {1}", view.Page.Title), f.site.Say("How each figure in “{1}” is computed.", view.Page.Title)
	var pageNames []input.Field
	if text.Page != nil {
		pageNames = text.Page.Let
	}
	var evidence []check.Evidence
	var expressions []string
	for _, r := range sheet.Figures {
		view.Commands = lists.AppendNew(view.Commands, f.site.recipes.VerifyCommand(r.Text.File, false))
		command := ""
		if recipes.DefinitionsFor([]string{r.Source}, pageNames) == nil { // compute knows only the book's names
			command = recipes.ComputeCommand(r.Source, r.Evidence)
		}
		shown := f.linkText(f.site.Shown(r.Span))
		view.Figures = append(view.Figures, Working{r.Anchor, f.href(text.Path, r.Anchor), shown, f.site.SpanVerdict(r), f.method(r.Method, command), f.site.TaskAddress(text.Path, r.Anchor)})
		evidence, expressions = append(evidence, r.Evidence), append(expressions, r.Source)
	}
	for _, b := range sheet.Blocks {
		result, id := f.site.Results.Blocks[b], b.Anchor
		working := BlockWorking{
			ID: id, Href: f.href(text.Path, id), Label: f.site.Say(book.TitleFromName(b.Kind.Name)),
			Caption: f.elsewhere(b.Caption), Expressions: result.Expressions,
			Calls: f.calls(result.Evidence), RestsOnCitation: result.RestsOnCitation(), Evidence: f.site.StrengthNamed(result.Strength()),
		}
		if b.Label != nil {
			working.Label = b.Label.Name(f.site)
		}
		if result.Method != "" {
			working.Expressions = []string{result.Method}
		}
		view.Blocks = append(view.Blocks, working)
		evidence, expressions = append(evidence, result.Evidence), append(expressions, working.Expressions...)
	}
	for _, theorem := range text.Tested {
		if result := f.site.Results.Theorems[theorem]; result != nil {
			working := f.theoremWorking(theorem)
			view.Theorems = append(view.Theorems, working)
			evidence, expressions = append(evidence, result.Evidence), append(expressions, working.Expressions...)
		}
	}
	view.Grounds = f.grounds(evidence, expressions, pageNames)
	return view
}

func (f *Frame) theoremWorking(t *doc.Theorem) BlockWorking {
	result := f.site.Results.Theorems[t]
	working := BlockWorking{
		ID: t.Anchor, Href: f.href(result.Claim.Text.Path, t.Anchor), Label: doc.PlainText(t.Name(f.site), f.site),
		Caption: f.elsewhere(f.site.TrialWords(result)), Calls: f.calls(result.Evidence),
		RestsOnCitation: result.RestsOnCitation(), Evidence: f.site.StrengthNamed(result.Strength()),
	}
	for _, m := range result.Methods {
		working.Expressions = append(working.Expressions, input.OneLine(recipes.InEveryCase(m, result.Claim)))
	}
	return working
}
