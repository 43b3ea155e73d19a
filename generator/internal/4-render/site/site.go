// Package site renders a checked book as pages.
// Each kind of page has a file, which plans its outputs and defines its view.
package site

import (
	"context"
	"errors"
	"html/template"
	"path"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/cases"

	"alcuin/generator/internal/3-compute/check"
	"alcuin/generator/internal/3-compute/registry"
	"alcuin/generator/internal/3-compute/source"
	"alcuin/generator/internal/4-render/catalogue"
	"alcuin/generator/internal/4-render/findings"
	"alcuin/generator/internal/4-render/ledger"
	"alcuin/generator/internal/4-render/recipes"
	"alcuin/generator/internal/4-render/theme"
	"alcuin/generator/internal/base/parallel"
	"alcuin/generator/internal/base/problem"
)

// Input is a checked book. It may have problems, and then the site is rendered
// only to find the rest of them.
type Input struct {
	Checked  *check.Results
	Registry *registry.Registry
	Ledger   *ledger.Ledger
	// BaseURL ends with a slash, or is "" if the site's address is not known.
	BaseURL string
	// Only, if set, is the path of the one file to render.
	Only string
	// Program is the JSON of a wasm.Program, or nil if the site is only checked or previewed.
	// NoProgram says that there can be none, and so no figure has a button.
	Program   []byte
	NoProgram bool
}

// A File is one file of the site.
type File struct {
	Path string
	Data []byte
	// IsPage is set for HTML of our own making, and Failed for a file that could not be made.
	IsPage, Failed bool
}

// A Sink takes the site's files. It is called from several goroutines, and must not keep their data.
type Sink func(File) error

type site struct {
	Input
	*findings.Findings
	catalogue *catalogue.Catalogue
	recipes   *recipes.Recipes
	theme     *theme.Theme
	problems  *problem.List
	// isModule reports whether the book's folder is a Go module.
	isModule func() bool
	// waysIn lists the pages that every masthead links to, by path.
	waysIn  []NavLink
	outputs []output
}

// An output is a file that is yet to be made.
type output struct {
	path string
	// origin is what gives rise to it, if the author wrote that.
	origin problem.Position
	// render returns the file, which may use the buffer's storage.
	render func(buffer []byte) ([]byte, error)
	// copied is set for an author's file, whose links are not checked.
	copied bool
}

// newSite gives nil if the book's templates cannot be read.
func newSite(in Input, problems *problem.List) *site {
	s := &site{Input: in, Findings: findings.Of(in.Checked), catalogue: catalogue.Of(in.Checked), problems: problems}
	if s.theme = theme.Load(s.Book.Files, s.Words(), template.FuncMap{"typeset": s.typesetHTML}, problems); s.theme == nil {
		return nil
	}
	s.recipes = &recipes.Recipes{Findings: s.Findings, HasPrograms: len(in.Registry.Externals()) > 0}
	s.isModule = sync.OnceValue(func() bool { return source.ModulePath(s.Book.Files) != "" })
	return s
}

// Render sends every file of the site to sink. The error is the sink's; faults
// of the book go to problems.
func Render(ctx context.Context, in Input, sink Sink, problems *problem.List) error {
	s := newSite(in, problems)
	if s == nil {
		return nil
	}
	for _, plan := range []func(){
		s.planRerun,
		s.planEditions,
		s.planAssets,
		s.planChapters,
		s.planContents,
		s.planDrawings,
		s.planData,
		s.planSources,
		s.planClaims,
		s.planWithdrawn,
		s.planBibliography,
		s.planLedger,
		s.planErrata,
		s.planIndex,
		s.planWorkings,
		s.planCode,
		s.planSearch,
	} {
		plan()
	}
	s.planPublishing()
	if in.Only != "" {
		s.outputs = slices.DeleteFunc(s.outputs, func(o output) bool { return o.path != in.Only })
	} else {
		s.dropClashes()
	}
	return s.renderAll(ctx, sink)
}

// addFile plans a file that is not made from a template.
func (s *site) addFile(name string, data func() ([]byte, error)) {
	s.outputs = append(s.outputs, output{path: name, render: func([]byte) ([]byte, error) { return data() }})
}

func (s *site) renderAll(ctx context.Context, sink Sink) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	buffers := sync.Pool{New: func() any { return new([]byte) }}
	parallel.Each(s.outputs, func(_ int, o output) {
		if ctx.Err() != nil {
			return
		}
		buffer := buffers.Get().(*[]byte)
		defer buffers.Put(buffer)
		data, err := o.render((*buffer)[:0])
		if fault, ok := errors.AsType[theme.Fault](err); ok {
			s.problems.Add(fault.Problem)
		} else if err != nil {
			s.problems.Errorf(o.origin, "cannot make %s: %v", o.path, err)
		}
		if err := sink(File{o.path, data, err == nil && !o.copied && strings.HasSuffix(o.path, ".html"), err != nil}); err != nil {
			stop(err)
		}
		if len(data) > cap(*buffer) && len(data) < 1<<20 {
			*buffer = make([]byte, 0, 2*len(data))
		}
	})
	return context.Cause(ctx)
}

// longestName leaves room for an ending within the 255 bytes that file systems allow.
const longestName = 200

// dropClashes reports outputs that one file system or another would confuse or refuse.
func (s *site) dropClashes() {
	fold, files, kept := cases.Fold(), make(map[string]output, len(s.outputs)), s.outputs[:0]
	clash := func(a, b output) {
		if a.origin.File == "" {
			a, b = b, a
		}
		from := "alcuin itself"
		if b.origin.File != "" {
			from = b.origin.String()
		}
		s.problems.Errorf(a.origin, "this is written to %s, which clashes with %s from %s; rename one of them", a.path, b.path, from)
	}
	for _, o := range s.outputs {
		if len(path.Base(o.path)) > longestName && o.origin.File != "" {
			s.problems.Errorf(o.origin, "this makes a name in an address that passes the limit of %d bytes; shorten it", longestName)
			continue
		}
		folded := fold.String(o.path)
		if first, taken := files[folded]; taken {
			clash(o, first)
			continue
		}
		files[folded], kept = o, append(kept, o)
	}
	s.outputs = kept[:0]
	for _, o := range kept {
		blocked := false
		for folder := path.Dir(o.path); folder != "." && folder != "/" && !blocked; folder = path.Dir(folder) {
			var file output
			if file, blocked = files[fold.String(folder)]; blocked {
				clash(file, o)
			}
		}
		if !blocked {
			s.outputs = append(s.outputs, o)
		}
	}
}

// addPage plans a page. view gives its template's data, which embeds the frame.
func addPage[View any](s *site, name, templateName string, origin problem.Position, view func(*Frame) View) {
	s.outputs = append(s.outputs, output{path: name, origin: origin, render: func(buffer []byte) ([]byte, error) {
		return s.theme.Page(templateName, view(s.frame(name)), buffer)
	}})
}
