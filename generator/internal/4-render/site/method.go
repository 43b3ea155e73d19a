package site

import (
	"fmt"
	"html/template"
	"slices"

	"alcuin/generator/internal/1-load/book"
	"alcuin/generator/internal/3-compute/check"
	"alcuin/generator/internal/4-render/recipes"
	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/doc"
	"alcuin/generator/internal/lang/value"
)

// A Method is an expression, what it gave, and how to run it again.
type Method struct {
	Expression string
	Value      template.HTML
	// Command is quoted for a POSIX shell. It is "" if the expression needs its page's names.
	Command string
	// Try leads to the expression on the page for trying them, and may be "".
	Try string
	// Calls links to the functions and games that it uses, further down the page.
	Calls []Link
}

// Grounds is everything that the methods on a page rest on.
type Grounds struct {
	Names []recipes.Definition
	Code  []CodeView
	Games []GameView
	// Rules holds the doc comments of the packages used.
	Rules   []PackageRules
	Records []RecordView
	Data    []DataView
	// Cited holds the cited-only claims whose figures were used.
	Cited []ClaimRow
	// GoRun is set when the book's folder is a Go module.
	GoRun bool
}

// A GameView is a procedure in game notation, typeset. Its link leads to its chapter.
type GameView struct {
	Link
	ID   string
	HTML template.HTML
}

// A RecordView is one run of a deep computation.
type RecordView struct {
	Call, Date, Time, CPUTime, PeakMemory, Hardware string
	DependencyChanged                               bool
}

func (f *Frame) method(m check.Method, command string) Method {
	gives := f.site.ValueOf(m.Value, m.Evidence)
	if holds, ok := m.Value.(value.Bool); ok {
		gives = template.HTML(doc.Wrap("span", template.HTMLEscapeString(f.site.Truth(holds)), "class", "value"))
	}
	return Method{Expression: m.Source, Value: gives, Command: command, Calls: f.calls(m.Evidence)}
}

func (f *Frame) calls(evidence check.Evidence) (links []Link) {
	for _, function := range evidence.Functions {
		links = append(links, Link{Href: f.href(f.Path, "go."+function.Name), Title: function.Name})
	}
	for _, game := range evidence.Games {
		links = append(links, Link{Href: f.href(f.Path, "game."+game.Name), Title: "game." + game.Name})
	}
	return links
}

// grounds gathers what some expressions rest on. pageNames are the page's own, if any.
func (f *Frame) grounds(all []check.Evidence, expressions []string, pageNames []input.Field) Grounds {
	g := Grounds{GoRun: f.site.isModule()}
	seen := map[string]bool{}
	isNew := func(key string) bool {
		known := seen[key]
		seen[key] = true
		return !known
	}
	for _, evidence := range all {
		for _, function := range evidence.Functions {
			if isNew("go." + function.Name) {
				code := f.code(function)
				if function.IsExternal() && !isNew("file "+code.Href) {
					code.HTML = ""
				}
				g.Code = append(g.Code, code)
			}
			if p := function.Declaration().Package; p != nil && isNew("package "+p.ImportPath) && p.Doc() != "" {
				g.Rules = append(g.Rules, PackageRules{f.packageLink(p), docHTML(p)})
			}
		}
		for _, game := range evidence.Games {
			if isNew("game." + game.Name) {
				g.Games, expressions = append(g.Games, f.game(game)), append(expressions, game.Code)
			}
		}
		for _, r := range evidence.Records {
			if isNew("record " + r.Call.Text) {
				run := r.Record.Run
				g.Records = append(g.Records, RecordView{
					r.Call.Text, run.Date, f.site.Duration(run.Seconds), f.site.Duration(run.CPUSeconds),
					f.site.Grouped(int(run.PeakMiB)) + " MiB", run.Hardware, r.DependencyChanged,
				})
			}
		}
		for _, set := range evidence.Data {
			if isNew(fmt.Sprintf("data %s %p", set.Name, set.Source)) {
				g.Data = append(g.Data, f.dataView(set))
			}
		}
		for _, claim := range evidence.Cited {
			if isNew("claim " + claim.ID.Value) {
				g.Cited = append(g.Cited, f.claimRow(claim))
			}
		}
	}
	g.Names = recipes.DefinitionsFor(expressions, slices.Concat(f.site.Book.Settings.Let, pageNames))
	return g
}

func (f *Frame) game(game *book.Game) GameView {
	link := Link{f.href(game.Page.Path, game.Block.Anchor), game.Name, game.Page.Title}
	return GameView{link, "game." + game.Name, template.HTML(game.Typeset)}
}
