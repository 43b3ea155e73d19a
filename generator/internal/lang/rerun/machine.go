// Package rerun computes a book's figures again from their recipes, and compares
// them with what a page shows. It is what runs in a reader's browser, so it has
// no cache and no records. docs/rerun.md describes it.
package rerun

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"alcuin/generator/internal/base/problem"
	"alcuin/generator/internal/lang/calls"
	"alcuin/generator/internal/lang/expr"
	"alcuin/generator/internal/lang/figure"
	"alcuin/generator/internal/lang/native"
	"alcuin/generator/internal/lang/notation"
	"alcuin/generator/internal/lang/recipe"
	"alcuin/generator/internal/lang/value"
)

// A Machine answers requests about one book, one at a time.
type Machine struct {
	book      recipe.Book
	functions map[string]function
	// Watch is told of each call as it starts, and returns the context in which to make it.
	Watch func(ctx context.Context, call string) context.Context
	// remembered holds the calls that were made for requests with Remember.
	remembered map[string]value.Value
}

type function struct {
	native.Signature
	native.Func
}

// New takes Go functions by their signatures.
func New(book recipe.Book, functions map[string]any) (*Machine, error) {
	m := &Machine{book: book, functions: map[string]function{}, remembered: map[string]value.Value{}}
	for text, listed := range functions {
		signature, err := native.ReadSignature(text)
		if err != nil {
			return nil, err
		}
		f, err := native.NewFunc(listed, signature.Len())
		if err != nil {
			return nil, err
		}
		m.functions[signature.Name] = function{signature, f}
	}
	return m, nil
}

// A run is the work on one request. It answers the calls of its expressions.
type run struct {
	*Machine
	long   bool
	calls  map[string]value.Value
	claims map[string]value.Value
	scopes map[string]*expr.Scope
	within calls.Path
	// cited is set once a figure that nothing computes has been used.
	cited bool
}

// scope holds the names of the book and of one page.
func (r *run) scope(page string) (*expr.Scope, error) {
	if scope := r.scopes[page]; scope != nil {
		return scope, nil
	}
	scope := calls.NewScope(r)
	for _, definition := range slices.Concat(r.book.Names, r.book.Pages[page]) {
		body, err := expr.Parse(definition.Is)
		if err == nil {
			scope, err = scope.Define(definition.Name, body)
		}
		if err != nil {
			return nil, err
		}
	}
	r.scopes[page] = scope
	return scope, nil
}

func evaluate(ctx context.Context, source string, scope *expr.Scope) (value.Value, error) {
	parsed, err := expr.Parse(source)
	if err != nil {
		return nil, err
	}
	return parsed.Eval(ctx, scope)
}

// Data implements calls.Book.
func (r *run) Data(context.Context, calls.Call) (value.Value, error) {
	return nil, errors.New("a browser cannot read the book's data files")
}

// Function implements calls.Book.
func (r *run) Function(ctx context.Context, c calls.Call) (value.Value, error) {
	f, found := r.functions[c.Name]
	if !found {
		return nil, fmt.Errorf("there is no function %s that a browser can run%s", c.Name, didYouMean(c.Name, r.functions))
	}
	call, args, err := f.Bind(ctx, f.Accepts, c.Args, c.Named)
	if err != nil {
		return nil, err
	}
	return r.once(call, func() (value.Value, error) {
		if cost, deep := r.book.Costs[call]; deep && !r.long {
			return nil, longCall{cost}
		}
		if r.Watch != nil {
			ctx = r.Watch(ctx, problem.Shorten(call))
		}
		v, err := f.Run(ctx, args)
		if err != nil {
			return nil, failedCall{problem.Shorten(call), err}
		}
		return v, nil
	})
}

// A failedCall is a computation's own complaint, and the call that it was made of.
type failedCall struct {
	call string
	err  error
}

func (f failedCall) Error() string { return f.call + ": " + f.err.Error() }
func (f failedCall) Unwrap() error { return f.err }

// A longCall stops a request that has not been warned of its cost.
type longCall struct{ recipe.Cost }

func (longCall) Error() string { return "this is a long run" }

func didYouMean[T any](name string, known map[string]T) string {
	return problem.DidYouMean(name, slices.Sorted(maps.Keys(known)))
}

func (r *run) once(key string, find func() (value.Value, error)) (value.Value, error) {
	if v := r.calls[key]; v != nil {
		return v, nil
	}
	v, err := find()
	if err == nil {
		r.calls[key] = v
	}
	return v, err
}

// enter evaluates a claim or a game, unless that makes a circle.
func (r *run) enter(name string, find func() (value.Value, error)) (value.Value, error) {
	within, err := r.within.Into(name)
	if err != nil {
		return nil, err
	}
	r.within = within
	defer func() { r.within = r.within[:len(r.within)-1] }()
	return find()
}

// Claim gives the value of the first check that agrees with the printed figure, or else of the first.
func (r *run) Claim(ctx context.Context, id string) (value.Value, error) {
	task, found := r.book.Claims[id]
	switch {
	case !found:
		return nil, fmt.Errorf("there is no claim %q whose value a browser can find%s", id, didYouMean(id, r.book.Claims))
	case task.Cited != "":
		r.cited = true
		return figure.Read(task.Cited)
	}
	if v := r.claims[id]; v != nil {
		return v, nil
	}
	return r.enter(calls.ClaimName(id), func() (value.Value, error) {
		scope, err := r.scope("")
		if err != nil {
			return nil, err
		}
		var chosen value.Value
		for _, check := range task.Checks {
			found, err := r.method(ctx, check, check.Methods[0], scope)
			if err != nil {
				return nil, err
			}
			gives := givesPrinted(check, found.value)
			if chosen == nil || gives {
				chosen = found.value
			}
			if gives {
				break
			}
		}
		r.claims[id] = chosen
		return chosen, nil
	})
}

func givesPrinted(check recipe.Check, v value.Value) bool {
	return slices.ContainsFunc(check.Tests, func(t recipe.Test) bool {
		agreed, _ := figure.Agrees(t.Typed, v, t.Rule)
		return t.Place == recipe.Printed && agreed
	})
}

// Game implements calls.Book.
func (r *run) Game(ctx context.Context, c calls.Call) (value.Value, error) {
	written, name, err := calls.FindGame(c, r.book.Games)
	if err != nil {
		return nil, err
	}
	return r.once(c.Key(), func() (value.Value, error) {
		return r.enter(c.Name, func() (value.Value, error) {
			game, err := notation.FromRecipe(name, written)
			if err != nil {
				return nil, err
			}
			scope, err := r.scope(written.Page)
			if err != nil {
				return nil, err
			}
			return game.Call(ctx, scope, c.Args, c.Named)
		})
	})
}
