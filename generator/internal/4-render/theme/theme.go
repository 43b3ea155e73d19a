// Package theme holds a site's templates, styles and scripts: ours, overlaid file by file with the book's own.
package theme

import (
	"bytes"
	"cmp"
	"html/template"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"alcuin/generator/internal/1-load/book"
	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/base/parallel"
	"alcuin/generator/internal/base/problem"
	"alcuin/generator/internal/base/words"
	"alcuin/templates"
)

const (
	// Folder holds a book's own templates.
	Folder = "templates"
	// Assets is the part of it that is copied to the site.
	Assets = "assets/"

	layoutTemplate = "layout.html"
	// partsTemplate holds the definitions that several pages share.
	partsTemplate = "parts.html"
)

// A Theme is the files, in the book's words.
type Theme struct {
	// Files holds each file under its name within the folder.
	Files     map[string][]byte
	pages     parallel.Memo[string, *template.Template]
	functions template.FuncMap
	// ourParts is our own partsTemplate, whether or not the book has one.
	ourParts []byte
}

// Load gives nil if one of the book's templates cannot be read.
func Load(root fs.FS, own *words.Words, functions template.FuncMap, problems *problem.List) *Theme {
	t := &Theme{functions: functions, Files: map[string][]byte{}}
	_ = fs.WalkDir(templates.Files, ".", func(name string, entry fs.DirEntry, _ error) (err error) {
		if !entry.IsDir() {
			t.Files[name], err = fs.ReadFile(templates.Files, name) // embedded, so it cannot fail
			t.Files[name] = own.Apply(name, t.Files[name])
		}
		return err
	})
	t.ourParts = t.Files[partsTemplate]
	ours := slices.Sorted(maps.Keys(t.Files))
	ok := true
	for _, file := range book.ListFiles(root, Folder, problems) {
		name := strings.TrimPrefix(file, Folder+"/")
		var err error
		switch {
		case strings.HasPrefix(name, Assets) && !slices.Contains([]string{".css", ".js"}, path.Ext(name)):
			if t.Files[name], err = fs.ReadFile(root, file); err != nil {
				problems.Errorf(problem.Position{File: file}, "cannot read the file: %v", err)
			}
		case strings.HasPrefix(name, Assets), slices.Contains(ours, name):
			text, _ := input.Read(root, file, problems)
			t.Files[name] = own.Apply(name, []byte(text.Value))
			if path.Ext(name) == ".html" {
				if _, err := template.New(name).Funcs(functions).Parse(string(t.Files[name])); err != nil {
					problems.Add(faultIn(err).Problem)
					ok = false
				}
			}
		case path.Ext(name) == ".html" || path.Ext(name) == ".css":
			problems.Warnf(problem.Position{File: file}, "this overrides none of alcuin's templates, so it is not used%s", problem.DidYouMean(name, ours))
		}
	}
	if !ok {
		return nil
	}
	return t
}

// parse joins a page's template, which defines "main", to the layout.
func (t *Theme) parse(name string) (*template.Template, error) {
	page := template.New(layoutTemplate).Funcs(t.functions)
	_, err := page.Parse(string(t.Files[layoutTemplate]))
	if err == nil && !bytes.Equal(t.ourParts, t.Files[partsTemplate]) {
		// A book's own parts may be older than our pages, and lack a definition that they use.
		_, err = page.New("alcuin/" + partsTemplate).Parse(string(t.ourParts))
	}
	for _, part := range []string{partsTemplate, name} {
		if err == nil {
			_, err = page.New(part).Parse(string(t.Files[part]))
		}
	}
	return page, err
}

// Page appends to buffer what a page's template makes of a view. Its error is a Fault.
func (t *Theme) Page(name string, view any, buffer []byte) ([]byte, error) {
	page, err := t.pages.Try(name, func() (*template.Template, error) { return t.parse(name) })
	return execute(page, err, view, buffer)
}

// Alone is Page for a template that takes no layout.
func (t *Theme) Alone(name string, view any) ([]byte, error) {
	page, err := template.New(name).Funcs(t.functions).Parse(string(t.Files[name]))
	return execute(page, err, view, nil)
}

func execute(page *template.Template, err error, view any, buffer []byte) ([]byte, error) {
	out := bytes.NewBuffer(buffer)
	if err == nil {
		err = page.Execute(out, view)
	}
	if err != nil {
		return nil, faultIn(err)
	}
	return out.Bytes(), nil
}

// A Fault is a problem in a template, which every page that uses it runs into.
type Fault struct{ problem.Problem }

func (f Fault) Error() string { return f.String() }

var templatePlace = regexp.MustCompile(`^(?:html/)?template: ?([^:]+):(?:(\d+):)?(?:(\d+):)? ?`)

func faultIn(err error) Fault {
	p := problem.Problem{Position: problem.Position{File: Folder}, Severity: problem.Error, Message: err.Error()}
	if place := templatePlace.FindStringSubmatch(p.Message); place != nil {
		p.File, p.Message = path.Join(Folder, place[1]), p.Message[len(place[0]):]
		p.Line, _ = strconv.Atoi(place[2])
		p.Column, _ = strconv.Atoi(cmp.Or(place[3], "0"))
		p.Column++
	}
	return Fault{p}
}

// WithDrawingStyles adds what every edition needs for formulas, boards, charts and theorems. MathML
// Core leaves alignment, rules and enclosures to a style sheet.
func (t *Theme) WithDrawingStyles(style string) []byte {
	return slices.Concat([]byte(style), t.Files["formulas.css"], t.Files["diagrams.css"], t.Files["theorems.css"])
}
