package check

import (
	"context"
	"maps"
	"slices"

	"alcuin/generator/internal/1-load/book"
)

// chooseDeepClaims parts the deep claims into those of the selected files, and the others.
// A chapter holds no claim, so for a rerun it stands for those that it shows or rests on.
func (c *Checker) chooseDeepClaims(ctx context.Context, rerun bool) (chosen, others []*book.Claim) {
	for _, claim := range c.book.Claims {
		if claim.Deep && c.selected(claim.Pos.File) {
			chosen = append(chosen, claim)
		} else if claim.Deep {
			others = append(others, claim)
		}
	}
	if !rerun || len(others) == 0 {
		return chosen, others
	}
	chapters := slices.DeleteFunc(slices.Clone(c.book.Pages), func(page *book.Page) bool { return page.File == "" || !c.selected(page.File) })
	used := c.rehearsal()
	for _, page := range chapters {
		used.checkText(ctx, page.Text)
	}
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

// rehearsal returns a checker that only notes its calls. It reads no record, so every shard finds the same ones.
func (c *Checker) rehearsal() *Checker {
	r := c.aside()
	r.rehearsed = map[string]bool{}
	return r
}
