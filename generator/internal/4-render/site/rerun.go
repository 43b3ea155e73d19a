package site

import (
	"encoding/json"
	"html/template"
	"maps"
	"net/url"
	"slices"
	"strings"

	"alcuin/generator/internal/3-compute/check"
	"alcuin/generator/internal/3-compute/wasm"
	"alcuin/generator/internal/4-render/recipes"
	"alcuin/generator/internal/base/address"
	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/base/problem"
	"alcuin/generator/internal/base/words"
	"alcuin/generator/internal/lang/expr"
)

// rerunFolder holds all that is loaded at the first press of a button.
const rerunFolder = address.Generated + "rerun/"

func (s *site) reruns() bool { return s.Book.Settings.Rerun && !s.NoProgram }

func isRerunAsset(name string) bool {
	return strings.HasPrefix(name, "rerun/") || slices.Contains([]string{"rerun.js", "rerun.css", "try.js", "try-page.js"}, name)
}

// DataScript hands JSON to the page that loads it, which from disk cannot fetch.
func DataScript(data []byte) []byte {
	return slices.Concat([]byte("alcuinReader.receive("), data, []byte(");\n"))
}

func addData[T any](s *site, path string, data T) {
	s.addFile(path, func() ([]byte, error) {
		written, err := json.Marshal(data)
		return DataScript(written), err
	})
}

// planRerun keeps the page for trying expressions even without a program, since the book may link to it.
func (s *site) planRerun() {
	if s.Book.Settings.Rerun {
		addPage(s, address.Try, "try.html", problem.Position{}, (*Frame).tryView)
	}
	if !s.reruns() {
		return
	}
	s.recipes.Gather()
	addData(s, rerunFolder+"book.js", s.recipes.Common)
	for _, path := range slices.Sorted(maps.Keys(s.recipes.Sheets)) {
		addData(s, rerunFolder+"pages/"+path+".js", s.recipes.Sheets[path])
	}
	if s.Program != nil {
		s.addFile(address.Program, func() ([]byte, error) { return DataScript(s.Program), nil })
	}
}

var (
	tryTitle   = words.Mark("Try an expression")
	trySummary = words.Mark("Work out any figure with the book’s own computations, in your browser.")
)

// tryHref leads to the page for trying expressions, with one filled in. It is "" if a browser cannot run it.
func (f *Frame) tryHref(expression string, evidence check.Evidence) string {
	if !f.site.reruns() || !recipes.RunsInBrowser(evidence) {
		return ""
	}
	return f.href(address.Try, "") + "?e=" + url.QueryEscape(strings.ReplaceAll(expression, "\n", " "))
}

// TryView is the data of try.html.
type TryView struct {
	*Frame
	Groups []FunctionGroup
	// LongFlags are the flags with which compute makes a long run.
	LongFlags string
}

// A FunctionGroup is the functions of one game, or of the language itself.
type FunctionGroup struct {
	Title     string
	Functions []FunctionDoc
}

// A FunctionDoc is one thing that an expression can use.
type FunctionDoc struct {
	Signature string
	Doc       template.HTML
}

func (f *Frame) tryView() TryView {
	f.Title, f.Description = f.site.Say(tryTitle), f.site.Say(trySummary)
	view := TryView{Frame: f, LongFlags: "--no-cache" + recipes.LongTimeLimit}
	add := func(group, signature, text string) {
		if len(view.Groups) == 0 || view.Groups[len(view.Groups)-1].Title != group {
			view.Groups = append(view.Groups, FunctionGroup{Title: group})
		}
		last := &view.Groups[len(view.Groups)-1]
		last.Functions = append(last.Functions, FunctionDoc{signature, commentHTML(text)})
	}
	for _, builtin := range append(expr.Builtins(), expr.Builtin{Signature: "claim(id)", Doc: "The value of a claim, worked out afresh."}) {
		add(f.site.Say("Built in"), builtin.Signature, builtin.Doc)
	}
	for _, name := range f.site.Book.Settings.Let {
		add(f.site.Say("The book’s names"), name.Key.Value, "\t"+input.OneLine(name.Value.Text.Value))
	}
	for _, name := range slices.Sorted(maps.Keys(f.site.Book.Games)) {
		game := f.site.Book.Games[name]
		var parameters []string
		for _, p := range game.Recipe("").Parameters {
			parameters = append(parameters, strings.TrimSuffix(p.Name+"="+p.Is, "="))
		}
		add(f.site.Say("In game notation"), "game."+name+"("+strings.Join(parameters, ", ")+")", f.site.Say("A record of the outcomes, mean and steps of a game in “{1}”.", game.Page.Title))
	}
	for _, name := range f.site.Registry.Names() {
		if function := f.site.Registry.Function(name); wasm.Runs(function) {
			group, _, _ := strings.Cut(name, ".")
			add(group, function.Signature, function.Declaration().Doc)
		}
	}
	return view
}
