package check

import (
	"cmp"
	"context"
	"slices"

	"alcuin/generator/internal/1-load/book"
	"alcuin/generator/internal/3-compute/engine"
	"alcuin/generator/internal/3-compute/registry"
	"alcuin/generator/internal/lang/expr"
)

// A deal shares the deep calls among shards, so that no record which one shard
// writes can make another skip a call.
//
// It goes in rounds. Each sees only the records of that round or earlier, and
// deals their calls for good. A shard writes its records into a round after all
// that it saw, so it moves only calls that it has itself just run.
type deal struct {
	shards int
	// calls are in the order in which they were found, which gives each its turn.
	calls []*dealtCall
	named map[string]*dealtCall
	work  []float64
	// round is the one being dealt, and next the first after it that has a record, or 0.
	round, next int
}

type dealtCall struct {
	// shard counts from 0. Until the call is settled, it is the one whose turn it is.
	shard   int
	settled bool
	// seconds is 0 until the call's record is seen.
	seconds float64
}

const (
	// leastSeconds is the precision of a record, and stands for any shorter time.
	leastSeconds = 0.1
	// tolerance is how many even shares a shard may hold, to keep the calls whose records it wrote.
	tolerance = 1.25
)

// dealCalls finds the calls of some deep claims, and runs none of them.
func (c *Checker) dealCalls(ctx context.Context, claims []*book.Claim, shards int) *deal {
	d := &deal{shards: shards, named: map[string]*dealtCall{}}
	ctx = trail{deep: &deepRun{engine: c.engine, surveying: d}}.in(ctx)
	for {
		surveyor := c.aside()
		for _, claim := range claims {
			surveyor.claim(ctx, claim)
		}
		if d.settle(); d.next == 0 {
			return d
		}
		d.round, d.next = d.next, 0
	}
}

// survey notes a call, and answers it if this round may see its record. It does not
// ask whether a rerun has contradicted that, since only one machine would know.
func (d *deal) survey(e *engine.Engine, call registry.Call) (engine.Result, error) {
	if d.named[call.Text] == nil {
		d.named[call.Text] = &dealtCall{shard: len(d.calls) % d.shards}
		d.calls = append(d.calls, d.named[call.Text])
	}
	recorded, err := e.ReadRecord(call)
	if err != nil || recorded.DependencyChanged {
		return engine.Result{}, expr.ErrPending
	}
	if round := recorded.Record.Round; round > d.round {
		d.next = min(cmp.Or(d.next, round), round)
		return engine.Result{}, expr.ErrPending
	}
	d.named[call.Text].seconds = max(recorded.Record.Work(), leastSeconds)
	return recorded, nil
}

// settle deals the calls of this round: the longest first, each to the shard with the least
// work so far. But one that a shard wrote stays in its turn if there is room, or else shards
// that follow one another would run it twice.
func (d *deal) settle() {
	timed := slices.DeleteFunc(slices.Clone(d.calls), func(c *dealtCall) bool { return c.seconds == 0 })
	slices.SortStableFunc(timed, func(a, b *dealtCall) int { return cmp.Compare(b.seconds, a.seconds) })
	mean := 0.0
	for _, c := range timed {
		mean += c.seconds / float64(len(timed))
	}
	room := tolerance * mean * float64((len(d.calls)-1)/d.shards+1)
	d.work = append(d.work, make([]float64, min(d.shards, len(d.calls))-len(d.work))...)
	for _, c := range timed {
		if c.settled {
			continue
		}
		if held := d.work[c.shard]; d.round == 0 || held > 0 && held+c.seconds > room {
			c.shard = slices.Index(d.work, slices.Min(d.work))
		}
		c.settled = true
		d.work[c.shard] += c.seconds
	}
}

// leaves reports whether a call is for another shard than this, which counts from 1.
// One that the survey could not reach is for whichever shard does.
func (d *deal) leaves(call registry.Call, shard int) bool {
	return d != nil && d.named[call.Text] != nil && d.named[call.Text].shard != shard-1
}

// newRound is the round of the records that this run writes.
func (d *deal) newRound() int {
	if d == nil {
		return 0
	}
	return d.round + 1
}
