package check

import (
	"context"
	"maps"
	"slices"

	"alcuin/generator/internal/1-load/book"
	"alcuin/generator/internal/3-compute/engine"
	"alcuin/generator/internal/base/problem"
)

// chooseDeepClaims parts the deep claims into the selected ones, and the others. For a rerun it also chooses
// those that a selected chapter lists, or on which a selected figure can be foreseen to rest.
func (c *Checker) chooseDeepClaims(ctx context.Context, rerun bool) (chosen, others []*book.Claim) {
	for _, claim := range c.book.Claims {
		if claim.Deep && c.selected(claim.At()) {
			chosen = append(chosen, claim)
		} else if claim.Deep {
			others = append(others, claim)
		}
	}
	if !rerun || len(others) == 0 {
		return chosen, others
	}
	chapters := slices.DeleteFunc(slices.Clone(c.book.Pages), func(page *book.Page) bool { return !c.selected(problem.Position{File: page.File}) })
	used := c.rehearsal()
	used.selected = c.selected
	used.checkSelected(ctx)
	for _, claim := range others {
		if used.results.Claims[claim] != nil || slices.ContainsFunc(chapters, func(page *book.Page) bool { return page.Lists(claim.Mention) }) {
			chosen = append(chosen, claim)
		}
	}
	// A figure may also make a deep call without naming a claim. Any one claim that makes it will do.
	for _, claim := range slices.Concat(chosen, others) {
		own, unmet := c.rehearsal(), len(used.rehearsed)
		own.claim(ctx, claim)
		maps.DeleteFunc(used.rehearsed, func(call string, _ bool) bool { return own.rehearsed[call] })
		if len(used.rehearsed) < unmet && !slices.Contains(chosen, claim) {
			chosen = append(chosen, claim)
		}
	}
	return chosen, slices.DeleteFunc(others, func(claim *book.Claim) bool { return slices.Contains(chosen, claim) })
}

// reachDeepClaims chooses more of the others: those that the selected figures reach only through a call's
// result, as in f(g(1)). It reads the records as they now are, and answered lists those that need no claim.
func (c *Checker) reachDeepClaims(ctx context.Context, others []*book.Claim, answered []string) (reached, rest []*book.Claim) {
	if len(others) == 0 {
		return nil, nil
	}
	// An engine that has answered a call from its record will not rerun it, so this needs one of its own.
	makers := New(c.book, c.registry, engine.New(c.engine.Options), &problem.List{})
	for _, claim := range c.book.Claims {
		if claim.Deep {
			makers.claim(ctx, claim)
		}
	}
	used := makers.aside()
	used.selected = c.selected
	used.checkSelected(ctx)
	var needed []string
	for _, evidence := range used.results.AllEvidence() {
		needed = union(needed, evidence.asked.records)
	}
	isUnmet := func(file string) bool { return slices.Contains(needed, file) && !slices.Contains(answered, file) }
	for _, claim := range others {
		if made := makers.results.Claims[claim].asked.records; slices.ContainsFunc(made, isUnmet) {
			reached, answered = append(reached, claim), slices.Concat(answered, made)
		} else {
			rest = append(rest, claim)
		}
	}
	return reached, rest
}

// rehearsal returns a checker that only notes its calls. It reads no record, so every shard finds the same ones.
func (c *Checker) rehearsal() *Checker {
	r := c.aside()
	r.rehearsed = map[string]bool{}
	return r
}
