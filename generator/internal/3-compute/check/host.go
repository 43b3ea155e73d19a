package check

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"alcuin/generator/internal/1-load/book"
	"alcuin/generator/internal/3-compute/engine"
	"alcuin/generator/internal/3-compute/records"
	"alcuin/generator/internal/3-compute/registry"
	"alcuin/generator/internal/base/problem"
	"alcuin/generator/internal/lang/calls"
	"alcuin/generator/internal/lang/expr"
	"alcuin/generator/internal/lang/value"
)

// maxChain is the limit on claims that use one another. It is measured from the far end, so that
// it gives one error whichever claim is checked first. maxWithin only keeps the stack in bounds.
const (
	maxChain  = 100
	maxWithin = 20 * maxChain
)

var errChain = fmt.Errorf("claims pass the limit of %d that depend on one another in a chain", maxChain)

// errReported stops an evaluation whose cause already stands among the problems.
var errReported = errors.New("it depends on a claim that fails")

// errClaimPending stops one that needs a claim which lacks the value of a deep call.
var errClaimPending = fmt.Errorf("this needs a claim that has no value yet, since %w", expr.ErrPending)

// host implements calls.Book.
type host struct{ *Checker }

func (h host) Function(ctx context.Context, c calls.Call) (value.Value, error) {
	function, asked := h.registry.Function(c.Name), &trailOf(ctx).evidence.asked
	asked.functions = union(asked.functions, []*registry.Function{function})
	if function == nil {
		return nil, fmt.Errorf("there is no function %s%s", c.Name, cmp.Or(h.adviseOn(c.Name, h.registry.Names()), "; alcuin compute --list shows them all"))
	}
	call, err := function.Bind(ctx, c.Args, c.Named)
	if err != nil {
		return nil, err
	}
	result, err := h.answer(ctx, call)
	if _, isDeep := errors.AsType[*engine.DeepError](err); isDeep || result.Record != nil {
		asked.records = union(asked.records, []string{records.File(call.Text)})
	}
	if err != nil {
		trailOf(ctx).evidence.include(Evidence{pending: errors.Is(err, expr.ErrPending)})
		return nil, err
	}
	used := Evidence{Functions: []*registry.Function{function}}
	if result.Record != nil {
		used.Records = []engine.Result{result}
	}
	trailOf(ctx).evidence.include(used)
	return result.Value, nil
}

func (h host) answer(ctx context.Context, call registry.Call) (engine.Result, error) {
	if h.rehearsed != nil {
		h.mu.Lock()
		defer h.mu.Unlock()
		h.rehearsed[call.Text] = true
		return engine.Result{}, expr.ErrPending
	}
	t := trailOf(ctx)
	if t.deep != nil && t.records == noRecords {
		return h.engine.RunInFull(ctx, call)
	}
	if t.deep != nil {
		result, err := t.deep.answer(ctx, call)
		h.faults.note(err)
		return result, err
	}
	if t.records == anyRecord {
		if result, err := h.engine.Lookup(call); err == nil && !result.DependencyChanged {
			return result, nil
		}
	}
	return h.engine.Compute(ctx, call)
}

// adviseOn says why no code may have been found under a name.
func (c *Checker) adviseOn(name string, known []string) string {
	advice := problem.DidYouMean(name, known)
	if c.registry.Source.LacksGoOf(c.book.Files) {
		return "; this binary lacks the book's own Go, so use go run . in place of alcuin" + advice
	}
	return advice
}

// entering notes that the evaluation goes into a claim or a game, unless that makes a circle.
func entering(ctx context.Context, name string) (context.Context, error) {
	t := trailOf(ctx)
	var err error
	if t.within, err = t.within.Into(name); err != nil {
		return nil, err
	}
	if len(t.within) > maxWithin {
		return nil, errChain
	}
	return t.in(ctx), nil
}

func (h host) Claim(ctx context.Context, id string) (value.Value, error) {
	claim := h.book.Claim(id)
	if claim == nil {
		return nil, errors.New(h.book.NoSuchClaim(id))
	}
	if _, err := entering(ctx, calls.ClaimName(claim.ID.Value)); err != nil {
		return nil, err
	}
	result, t := h.claim(ctx, claim), trailOf(ctx)
	switch {
	case result.Value == nil && result.Verdict == CitedOnly:
		return nil, fmt.Errorf("the claim %s prints no figure that can be used as a value", claim.ID.Value)
	case result.Value == nil && result.pending:
		t.evidence.pending = true
		return nil, errClaimPending
	case result.Value == nil:
		return nil, errReported
	case result.chain+1 >= maxChain && len(t.within) > 0:
		return nil, errChain
	}
	t.evidence.include(result.Evidence)
	t.evidence.chain = max(t.evidence.chain, result.chain+1)
	t.evidence.Restated = t.evidence.Restated || result.Strength() == Restated
	if result.Verdict == CitedOnly {
		t.evidence.include(Evidence{Cited: []*book.Claim{claim}})
	}
	return result.Value, nil
}

// played is the outcome of one call of a game.
type played struct {
	value    value.Value
	evidence Evidence
	err      error
}

func (h host) Game(ctx context.Context, c calls.Call) (value.Value, error) {
	game, name, err := calls.FindGame(c, h.book.Games)
	if draft := h.book.DraftGames[name]; err != nil && draft != "" {
		return nil, fmt.Errorf("the game %s is in the draft %s, which is left out; publish that, or move the game", name, draft)
	} else if err != nil {
		return nil, err
	}
	key := c.Key()
	h.mu.Lock()
	outcome, known := h.games[key]
	h.mu.Unlock()
	if !known {
		inside, err := entering(ctx, c.Name)
		if err != nil {
			return nil, err
		}
		outcome.evidence.Games = []*book.Game{game}
		outcome.value, outcome.err = game.Call(gathering(inside, &outcome.evidence), h.scopeOf(game.Page), c.Args, c.Named)
		h.mu.Lock()
		h.games[key] = outcome
		h.mu.Unlock()
	}
	caller := trailOf(ctx).evidence
	caller.include(outcome.evidence)
	caller.Restated = caller.Restated || outcome.evidence.Restated
	return outcome.value, outcome.err
}
