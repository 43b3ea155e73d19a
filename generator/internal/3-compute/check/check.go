// Package check computes a book: it tests every claim and span, and draws every block.
package check

import (
	"cmp"
	"context"
	"runtime"
	"sync"

	"alcuin/generator/internal/1-load/book"
	"alcuin/generator/internal/2-resolve/resolve"
	"alcuin/generator/internal/3-compute/data"
	"alcuin/generator/internal/3-compute/engine"
	"alcuin/generator/internal/3-compute/registry"
	"alcuin/generator/internal/base/parallel"
	"alcuin/generator/internal/base/problem"
	"alcuin/generator/internal/doc"
	"alcuin/generator/internal/lang/calls"
	"alcuin/generator/internal/lang/expr"
)

// A Verdict is what a check found.
type Verdict string

// The verdicts. Mismatch and Failed fail the build.
const (
	Confirmed      Verdict = "confirmed"
	Erratum        Verdict = "erratum"
	Refuted        Verdict = "refuted"
	DependsOnRules Verdict = "depends-on-rules"
	NotReproduced  Verdict = "not-reproduced"
	CitedOnly      Verdict = "cited-only"
	Mismatch       Verdict = "mismatch"
	// Failed is for a figure that could not be read or computed.
	Failed Verdict = "error"
	// Given is for a premise, which is not checked.
	Given Verdict = "given"
)

// Options choose how much to check.
type Options struct {
	// Selected says whether to check the figure at a place, or with no line, all the text of a file.
	// If it is nil, all are checked. Any other claim is checked only if one of these needs it.
	Selected func(at problem.Position) bool
	Deep     DeepOptions
}

// Results hold what was found. A span or block that was not selected has no entry.
type Results struct {
	Book   *resolve.Book
	Claims map[*book.Claim]*ClaimResult
	Spans  map[*doc.Span]*SpanResult
	Blocks map[*doc.Block]*BlockResult
	// Theorems holds each as if it were a claim.
	Theorems map[*doc.Theorem]*ClaimResult
	Deep     DeepTally
}

// AllEvidence lists that of every result, in no order.
func (r *Results) AllEvidence() (all []Evidence) {
	r.EachEvidence(func(_ problem.Position, e Evidence) { all = append(all, e) })
	return all
}

// EachEvidence visits that of every result, with the place by which it is selected.
func (r *Results) EachEvidence(visit func(problem.Position, Evidence)) {
	for claim, result := range r.Claims {
		visit(claim.At(), result.Evidence)
	}
	for theorem, result := range r.Theorems {
		visit(theorem.Label.Pos, result.Evidence)
	}
	for span, result := range r.Spans {
		visit(span.Pos, result.Evidence)
		if result.Claim != nil {
			visit(span.Pos, result.Claim.Evidence)
		}
	}
	for block, result := range r.Blocks {
		visit(block.Pos, result.Evidence)
	}
}

// A Checker evaluates expressions against one book.
type Checker struct {
	book     *resolve.Book
	registry *registry.Registry
	engine   *engine.Engine
	shelf    *data.Shelf
	problems *problem.List
	scope    *expr.Scope
	scopes   map[*book.Page]*expr.Scope
	faults   deepFaults
	selected func(at problem.Position) bool
	// rehearsed, if it is not nil, gathers the text of each call, and no call is answered.
	rehearsed map[string]bool

	mu      sync.Mutex
	results Results
	games   map[string]played
}

// New prepares to check a book, and reads the names that it defines with let.
func New(b *resolve.Book, r *registry.Registry, e *engine.Engine, problems *problem.List) *Checker {
	c := &Checker{
		book: b, registry: r, engine: e, shelf: &data.Shelf{Files: b.Files}, problems: problems,
		scopes:   map[*book.Page]*expr.Scope{},
		faults:   deepFaults{toldAt: map[*engine.DeepError]problem.Position{}},
		games:    map[string]played{},
		selected: func(problem.Position) bool { return true },
		results: Results{
			Book:     b,
			Claims:   map[*book.Claim]*ClaimResult{},
			Spans:    map[*doc.Span]*SpanResult{},
			Blocks:   map[*doc.Block]*BlockResult{},
			Theorems: map[*doc.Theorem]*ClaimResult{},
		},
	}
	c.scope = c.define(calls.NewScope(host{c}), b.Settings.Let)
	for _, page := range b.Pages {
		if len(page.Let) > 0 {
			c.scopes[page] = c.define(c.scope, page.Let)
		}
	}
	return c
}

// scopeOf returns the names that a page may use. The page may be nil.
func (c *Checker) scopeOf(page *book.Page) *expr.Scope { return cmp.Or(c.scopes[page], c.scope) }

// Run checks the book.
func (c *Checker) Run(ctx context.Context, options Options) *Results {
	if options.Selected != nil {
		c.selected = options.Selected
	}
	c.checkDeepClaims(ctx, options.Deep)
	c.checkSelected(ctx)
	c.pointToCode()
	return &c.results
}

func (c *Checker) checkSelected(ctx context.Context) {
	// Most workers wait for a call that another has started, so there are more of them than cores.
	workers := 8 * runtime.GOMAXPROCS(0)
	var both sync.WaitGroup // so that a slow claim holds up no chapter's problems
	both.Go(func() {
		parallel.Wide(workers, c.book.Claims, func(_ int, claim *book.Claim) {
			if c.selected(claim.At()) {
				c.claim(ctx, claim)
			}
		})
	})
	parallel.Wide(workers, c.book.Texts, func(_ int, text *book.Text) { c.checkText(ctx, text) })
	both.Wait()
}

func (c *Checker) checkText(ctx context.Context, text *book.Text) {
	whole := c.selected(problem.Position{File: text.File})
	for _, b := range text.Blocks {
		if whole || c.selected(b.Pos) {
			keep(c, c.results.Blocks, b, c.draw(ctx, text, b))
		}
	}
	for i, span := range text.Spans {
		if whole || c.selected(span.Pos) {
			keep(c, c.results.Spans, span, c.checkSpan(ctx, text, span, i+1))
		}
	}
	for _, theorem := range text.Tested {
		if whole || c.selected(theorem.Label.Pos) {
			keep(c, c.results.Theorems, theorem, c.checkTheorem(ctx, text, theorem))
		}
	}
	for _, formula := range text.Formulas {
		if whole || c.selected(formula.TeX.Pos) {
			c.checkFree(ctx, formula)
		}
	}
}

// keep puts a result into one of the checker's maps, unless another worker has, and returns the one that is there.
func keep[K comparable, R any](c *Checker, results map[K]*R, key K, result *R) *R {
	c.mu.Lock()
	defer c.mu.Unlock()
	results[key] = cmp.Or(results[key], result)
	return results[key]
}
