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
	// Selected says whether to check a file. If it is nil, all are checked.
	// A claim in another file is checked only if one of these needs it.
	Selected func(file string) bool
	Deep     DeepOptions
}

// Results hold what was found. A span or block of a file that was not selected has no entry.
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
	for _, result := range r.Claims {
		all = append(all, result.Evidence)
	}
	for _, result := range r.Theorems {
		all = append(all, result.Evidence)
	}
	for _, result := range r.Spans {
		all = append(all, result.Evidence)
	}
	for _, result := range r.Blocks {
		all = append(all, result.Evidence)
	}
	return all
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
	selected func(file string) bool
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
		selected: func(string) bool { return true },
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
	// Most workers wait for a call that another has started, so there are more of them than cores.
	workers := 8 * runtime.GOMAXPROCS(0)
	var both sync.WaitGroup // so that a slow claim holds up no chapter's problems
	both.Go(func() {
		parallel.Wide(workers, c.book.Claims, func(_ int, claim *book.Claim) {
			if c.selected(claim.Pos.File) {
				c.claim(ctx, claim)
			}
		})
	})
	parallel.Wide(workers, c.book.Texts, func(_ int, text *book.Text) {
		if c.selected(text.File) {
			c.checkText(ctx, text)
		}
	})
	both.Wait()
	c.pointToCode()
	return &c.results
}

func (c *Checker) checkText(ctx context.Context, text *book.Text) {
	for _, b := range text.Blocks {
		keep(c, c.results.Blocks, b, c.draw(ctx, text, b))
	}
	for i, span := range text.Spans {
		keep(c, c.results.Spans, span, c.checkSpan(ctx, text, span, i+1))
	}
	for _, theorem := range text.Tested {
		keep(c, c.results.Theorems, theorem, c.checkTheorem(ctx, text, theorem))
	}
	for _, formula := range text.Formulas {
		c.checkFree(ctx, formula)
	}
}

// keep puts a result into one of the checker's maps, unless another worker has, and returns the one that is there.
func keep[K comparable, R any](c *Checker, results map[K]*R, key K, result *R) *R {
	c.mu.Lock()
	defer c.mu.Unlock()
	results[key] = cmp.Or(results[key], result)
	return results[key]
}
