package check

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"alcuin/generator/internal/1-load/book"
	"alcuin/generator/internal/3-compute/engine"
	"alcuin/generator/internal/3-compute/registry"
	"alcuin/generator/internal/base/problem"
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

// host answers the calls that expressions make.
type host struct{ *Checker }

func (h host) Call(ctx context.Context, name string, args []value.Value, named []value.Field) (value.Value, error) {
	if name == "claim" {
		return h.claimValue(ctx, args, named)
	}
	if name == "data" {
		return h.dataValue(ctx, args, named)
	}
	if gameName, isGame := strings.CutPrefix(name, "game."); isGame {
		return h.play(ctx, gameName, args, named)
	}
	function := h.registry.Function(name)
	if function == nil {
		return nil, h.noSuchFunction(name)
	}
	call, err := function.Bind(ctx, args, named)
	if err != nil {
		return nil, err
	}
	result, err := h.answer(ctx, call)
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

func (h host) noSuchFunction(name string) error {
	if !strings.Contains(name, ".") {
		return expr.ErrUnknownFunction
	}
	return fmt.Errorf("there is no function %s%s", name, cmp.Or(h.adviseOn(name, h.registry.Names()), "; alcuin compute --list shows them all"))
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
	if slices.Contains(t.within, name) {
		return nil, fmt.Errorf("%s depends on itself", problem.Shorten(name))
	}
	if len(t.within) >= maxWithin {
		return nil, errChain
	}
	t.within = append(slices.Clip(t.within), name)
	return t.in(ctx), nil
}

func (h host) claimValue(ctx context.Context, args []value.Value, named []value.Field) (value.Value, error) {
	if len(args) != 1 || len(named) != 0 {
		return nil, errors.New(`claim takes one id, as in claim("babbage-sum")`)
	}
	claim := h.book.Claim(value.Plain(args[0]))
	if claim == nil {
		return nil, errors.New(h.book.NoSuchClaim(value.Plain(args[0])))
	}
	if _, err := entering(ctx, claimName(claim)); err != nil {
		return nil, err
	}
	result := h.claim(ctx, claim)
	if result.Value == nil && result.Verdict == CitedOnly {
		return nil, fmt.Errorf("the claim %s prints no figure that can be used as a value", claim.ID.Value)
	}
	if result.Value == nil && result.pending {
		trailOf(ctx).evidence.pending = true
		return nil, errClaimPending
	}
	if result.Value == nil {
		return nil, errReported
	}
	if result.chain+1 >= maxChain && len(trailOf(ctx).within) > 0 {
		return nil, errChain
	}
	trailOf(ctx).evidence.include(result.Evidence)
	trailOf(ctx).evidence.include(Evidence{chain: result.chain + 1})
	if result.Strength() == Restated {
		trailOf(ctx).evidence.Restated = true
	}
	if result.Verdict == CitedOnly {
		trailOf(ctx).evidence.include(Evidence{Cited: []*book.Claim{claim}})
	}
	return result.Value, nil
}

func claimName(claim *book.Claim) string { return fmt.Sprintf("claim(%q)", claim.ID.Value) }

// played is the outcome of one call of a game.
type played struct {
	value    value.Value
	evidence Evidence
	err      error
}

func (h host) play(ctx context.Context, name string, args []value.Value, named []value.Field) (value.Value, error) {
	game := h.book.Games[name]
	if game == nil {
		return nil, fmt.Errorf("no game block is named %s%s", name, problem.DidYouMean(name, slices.Collect(maps.Keys(h.book.Games))))
	}
	key := fmt.Sprintf("game.%s(%s, %s)", name, value.List(args), value.Record(named))
	h.mu.Lock()
	outcome, known := h.games[key]
	h.mu.Unlock()
	if !known {
		inside, err := entering(ctx, "game."+name)
		if err != nil {
			return nil, err
		}
		outcome.evidence.Games = []*book.Game{game}
		outcome.value, outcome.err = game.Call(gathering(inside, &outcome.evidence), h.scopeOf(game.Page), args, named)
		h.mu.Lock()
		h.games[key] = outcome
		h.mu.Unlock()
	}
	trailOf(ctx).evidence.include(outcome.evidence)
	return outcome.value, outcome.err
}
