// Package project takes a book's folder through the stages: load, resolve,
// compute, render and check links.
package project

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"os"
	"slices"

	"alcuin/generator/internal/1-load/book"
	"alcuin/generator/internal/2-resolve/resolve"
	"alcuin/generator/internal/3-compute/check"
	"alcuin/generator/internal/3-compute/engine"
	"alcuin/generator/internal/3-compute/program"
	"alcuin/generator/internal/3-compute/registry"
	"alcuin/generator/internal/4-render/ledger"
	"alcuin/generator/internal/4-render/site"
	"alcuin/generator/internal/5-check-links/linkcheck"
	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/base/problem"
)

// A Project is a book, and the means to check it.
type Project struct {
	engine.Options
	// Registry holds the binary's functions, and Functions adds the book's.
	Registry *registry.Registry
	// Programs is nil unless the user has allowed the book's programs to run.
	Programs *program.Host
	// SameCode says that the Go on disk is known to be the binary's, so it is not hashed again.
	SameCode bool
	// Preview is set for a book that is loaded after each edit, with its drafts.
	Preview *book.Preview
	// Found, if set, is told of each problem as Verify finds it.
	Found func(problem.Problem)
	// Asked, if set, is told of each file that the book opens or misses, from any goroutine.
	Asked func(file string)

	// trace is set by Receipt.
	trace *trace
}

// An Outcome is a book, checked.
type Outcome struct {
	// Results is nil if the run was refused outright.
	*check.Results
	Problems *problem.List

	// selection is nil if the whole book was checked.
	selection *selection
	project   *Project
	functions *registry.Registry
	figures   *ledger.Ledger
	// program is set by AddProgram, and noProgram if that failed.
	program   []byte
	noProgram bool
}

// bookFiles is the way to all that a site is made from.
func (p *Project) bookFiles() fs.FS {
	if p.trace != nil {
		return p.trace
	}
	return p.Files
}

// Functions reads the book's programs as they now are, and runs none of them.
func (p *Project) Functions(problems *problem.List) *registry.Registry {
	return program.Load(p.bookFiles(), p.Registry, p.Programs, problems)
}

func (p *Project) checker(b *resolve.Book, functions *registry.Registry, problems *problem.List) *check.Checker {
	options := p.Options
	options.Files = p.bookFiles()
	return check.New(b, functions, engine.New(options), problems)
}

func (p *Project) load(problems *problem.List) *book.Book {
	files := p.bookFiles()
	if p.Asked != nil {
		files = askedFiles{files, p.Asked}
	}
	if p.Preview != nil {
		return p.Preview.Load(files, problems)
	}
	return book.Load(files, problems)
}

// refuseDrift stops an old binary from vouching for code that has since changed.
func (p *Project) refuseDrift(problems *problem.List) {
	for _, m := range p.Registry.Source.Meddlers(p.Files) {
		problems.Add(problem.Problem{
			Position: problem.Position{File: m.File}, Severity: problem.Error,
			Message: fmt.Sprintf("this package may change %s, and is in no library's source, so a change to it would go unnoticed", m.Variable),
			Hint:    "make the value an argument, or set it in the computation's own package",
		})
	}
	if p.SameCode {
		return
	}
	for _, folder := range p.Registry.Source.Drifted(p.Files) {
		problems.Add(problem.Problem{
			Position: problem.Position{File: folder}, Severity: problem.Error,
			Message: "the Go code here differs from the code in this binary; rebuild it",
			Hint:    "go run . always uses the current code, and go install . renews an installed alcuin",
		})
	}
}

// Verify loads the book and checks its figures and names.
func (p *Project) Verify(ctx context.Context, options check.Options) *Outcome {
	defer p.Display.Clear()
	o := &Outcome{Problems: &problem.List{}, project: p}
	if p.refuseDrift(o.Problems); o.Problems.Failed() {
		return o
	}
	o.Problems.Found = p.Found
	resolved := resolve.Names(p.load(o.Problems), o.Problems)
	o.functions = p.Functions(o.Problems)
	o.run(ctx, p.checker(resolved, o.functions, o.Problems), options)
	return o
}

func (o *Outcome) run(ctx context.Context, checker *check.Checker, options check.Options) {
	o.Results = checker.Run(ctx, options)
	if ctx.Err() != nil {
		o.Problems.Errorf(problem.Position{}, "interrupted")
	}
}

// Compute evaluates one expression. The book's own problems are not reported,
// and there need be no book.
func (p *Project) Compute(ctx context.Context, source input.Text, useRecords bool) (check.Method, *problem.List) {
	defer p.Display.Clear()
	problems := &problem.List{}
	if p.refuseDrift(problems); problems.Failed() {
		return check.Method{}, problems
	}
	var inPrograms problem.List
	method := p.checker(&resolve.Book{Book: book.LoadFor(source.Value, p.Files)}, p.Functions(&inPrograms), problems).Compute(ctx, source, useRecords)
	if method.Value == nil && ctx.Err() != nil {
		problems.Errorf(problem.Position{}, "interrupted")
	} else if method.Value == nil { // they may be the cause
		problems.Add(inPrograms.Sorted()...)
	}
	return method, problems
}

// Ledger lists the figures and the problems found so far.
func (o *Outcome) Ledger() *ledger.Ledger {
	if o.figures == nil {
		o.figures = ledger.New(o.Results)
		if o.selection != nil { // other claims are checked too, where the selected figures need them
			o.figures.Figures = slices.DeleteFunc(o.figures.Figures, func(f ledger.Figure) bool { return !o.selection.owns(f.Position) })
		}
	}
	l := *o.figures
	l.OK, l.Problems = !o.Problems.Failed(), o.Problems.Sorted()
	return &l
}

// Open opens a book's folder so that no path or link leads out of it.
func Open(folder string) (*os.Root, error) {
	root, err := os.OpenRoot(folder)
	if err != nil {
		return nil, fmt.Errorf("cannot open the book's root: %w", err)
	}
	return root, nil
}

// Render sends the site to sink, and adds its broken links to the problems.
// baseURL overrides the book's own.
func (o *Outcome) Render(ctx context.Context, baseURL string, sink func(path string, data []byte) error) error {
	if o.Results == nil {
		return nil
	}
	links := linkcheck.New()
	err := site.Render(ctx, o.input(baseURL), func(file site.File) error {
		if links.Add(file); file.Failed {
			return nil
		}
		return sink(file.Path, file.Data)
	}, o.Problems)
	if err == nil {
		links.Report(o.Book, o.Problems)
	}
	return err
}

// Printable binds the book for paper. Call it only if Render has found no error.
func (o *Outcome) Printable(baseURL string) (*site.Printable, error) {
	return site.NewPrintable(o.input(baseURL))
}

func (o *Outcome) input(baseURL string) site.Input {
	return site.Input{
		Checked: o.Results, Registry: o.functions, Ledger: o.Ledger(),
		BaseURL: cmp.Or(baseURL, o.Book.Settings.BaseURL.Value), Program: o.program, NoProgram: o.noProgram,
	}
}

// Discard is the sink for a site that is rendered only to be checked.
func Discard(string, []byte) error { return nil }
