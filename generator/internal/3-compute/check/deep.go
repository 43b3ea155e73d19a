package check

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"alcuin/generator/internal/3-compute/engine"
	"alcuin/generator/internal/3-compute/records"
	"alcuin/generator/internal/3-compute/registry"
	"alcuin/generator/internal/base/problem"
	"alcuin/generator/internal/lang/expr"
)

// DeepOptions say which deep calls to run. The zero value runs none.
type DeepOptions struct {
	Rerun bool
	// OnlyMissing skips a call whose record is current.
	OnlyMissing bool
	// Shard counts from 1 to Shards. With no Shards, every call is this run's.
	Shard, Shards int
}

// A DeepTally counts what became of the deep calls that were to be rerun.
type DeepTally struct {
	// These were run: each has a record that agreed, differed or was written, or else it failed.
	Agreed, Differed, Wrote, Failed int
	// These were not: each had a current record, or was left to another shard.
	Current, Left int
}

// A deepRun answers the calls of deep claims, one at a time.
type deepRun struct {
	DeepOptions
	engine *engine.Engine
	// surveying is set if the calls are only being listed, when nothing is run or remembered.
	surveying *deal
	// deal is nil if there are no other shards.
	deal  *deal
	tally DeepTally
	files []string
}

func (d *deepRun) answer(ctx context.Context, call registry.Call) (engine.Result, error) {
	if d.surveying != nil {
		return d.surveying.survey(d.engine, call)
	}
	file := records.File(call.Text)
	if slices.Contains(d.files, file) {
		return d.engine.Recorded(call) // which remembers the first answer
	}
	if d.files = append(d.files, file); !d.Rerun {
		return d.engine.Recorded(call)
	}
	switch recorded, err := d.engine.Lookup(call); {
	case d.deal.leaves(call, d.Shard):
		if d.tally.Left++; errors.Is(err, engine.ErrNoRecord) {
			return d.engine.Fail(call, fmt.Errorf("%s has no current record, and %w", call.Brief(), expr.ErrPending))
		}
		return d.engine.Recorded(call)
	case d.OnlyMissing && err == nil && !recorded.DependencyChanged:
		d.tally.Current++
		return d.engine.Recorded(call)
	}
	if _, err := call.Function.Toolchain(ctx); err != nil { // no call of this function can start
		return d.engine.Fail(call, err)
	}
	result, err := d.engine.Rerun(ctx, call, d.deal.newRound())
	switch {
	case result.Wrote:
		d.tally.Wrote++
	case result.Reran:
		d.tally.Agreed++
	case errors.Is(err, engine.ErrContradicted):
		d.tally.Differed++
	case err != nil && ctx.Err() == nil:
		d.tally.Failed++
	}
	return result, err
}

// checkDeepClaims comes first, so that the engine knows which calls are deep
// before a span or a table makes one.
func (c *Checker) checkDeepClaims(ctx context.Context, options DeepOptions) {
	chosen, others := c.chooseDeepClaims(ctx, options.Rerun)
	run := &deepRun{DeepOptions: options, engine: c.engine}
	if options.Rerun && options.Shards > 1 {
		run.deal = c.dealCalls(ctx, chosen, options.Shards)
	}
	inRun, complete := trail{deep: run}.in(ctx), true
	for more := true; more; more = len(chosen) > 0 {
		for _, claim := range chosen {
			complete = c.claim(inRun, claim).Verdict != Failed && complete
		}
		if chosen = nil; options.Rerun {
			chosen, others = c.reachDeepClaims(ctx, others, run.files)
		}
	}
	if len(others) > 0 {
		run.Rerun = false
		aside := c.aside()
		for _, claim := range others {
			complete = aside.claim(inRun, claim).Verdict != Failed && complete
		}
	}
	c.results.Deep = run.tally
	for _, file := range records.Files(c.book.Files) {
		if at := (problem.Position{File: file}); complete && c.selected(at) && !slices.Contains(run.files, file) {
			c.problems.Warnf(at, "no deep claim makes this call, so the record is not used; delete it")
		}
	}
}

// aside returns a checker of the same book, whose results and problems go no further.
func (c *Checker) aside() *Checker { return New(c.book, c.registry, c.engine, &problem.List{}) }
