package engine

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"time"

	"alcuin/computations/job"
	"alcuin/generator/internal/3-compute/records"
	"alcuin/generator/internal/3-compute/registry"
	"alcuin/generator/internal/lang/value"
)

// errOutOfTime marks a call that outlasts its limit.
var errOutOfTime = errors.New("ran past the time limit")

func (e *Engine) limitOf(call registry.Call) time.Duration {
	if e.RecordedTimeLimit > 0 {
		if _, err := fs.Stat(e.Files, records.File(call.Text)); err == nil {
			return e.RecordedTimeLimit
		}
	}
	return e.TimeLimit
}

func (e *Engine) adviceOnTime(limit time.Duration) string {
	switch {
	case limit == DeepTimeLimit:
		return "divide it into parts"
	case e.RecordedTimeLimit > 0:
		return "raise --time-limit"
	}
	return "raise --time-limit, or mark its claim deep: true"
}

// A fuse is blown by the first call of a function to run out of time.
type fuse struct {
	blown context.Context
	blow  context.CancelFunc
}

func newFuse() fuse {
	blown, blow := context.WithCancel(context.Background())
	return fuse{blown, blow}
}

// runOrdinary runs a call when a core is free. Once one call of a function has
// run out of time, the others are stopped, and no more begin.
func (e *Engine) runOrdinary(ctx context.Context, call registry.Call, limit time.Duration) (value.Value, error) {
	fuse := e.fuses.Get(call.Function, newFuse)
	fused, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(fuse.blown, cancel)()
	defer e.takeSlot(fused)()
	if fuse.blown.Err() != nil {
		cancel() // AfterFunc may not have run yet
	}
	v, err := e.run(fused, call, limit, &supervisor{})
	switch {
	case errors.Is(err, errOutOfTime):
		fuse.blow()
	case errors.Is(err, context.Canceled) && ctx.Err() == nil && fuse.blown.Err() != nil:
		err = fmt.Errorf("%s was given up, since another call of %s ran out of time", call.Brief(), call.Function.Name)
	}
	return v, err
}

// longCall is how long a call keeps its slot. It then moves to a long slot, so
// that a few runaways cannot hold up the quick calls that would show their fault.
const longCall = 5 * time.Second

func (e *Engine) takeSlot(ctx context.Context) (release func()) {
	select {
	case e.slots <- struct{}{}:
	case <-ctx.Done():
		return func() {}
	}
	done := make(chan struct{})
	moving := time.AfterFunc(longCall, func() {
		select {
		case e.longSlots <- struct{}{}:
			<-e.slots
			<-done
			<-e.longSlots
		case <-done:
			<-e.slots
		}
	})
	return func() {
		if close(done); moving.Stop() {
			<-e.slots
		}
	}
}

// run gives up on a computation that outlasts the limit, even one that ignores its context.
func (e *Engine) run(ctx context.Context, call registry.Call, limit time.Duration, s *supervisor) (value.Value, error) {
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	s.task = e.Display.Start(call.Brief())
	defer s.task.End()
	limited, cancel := context.WithTimeout(job.Supervised(ctx, s), limit)
	defer cancel()
	var v value.Value
	finished := make(chan error, 1)
	go func() {
		var err error
		v, err = call.Run(limited)
		finished <- err
	}()
	var err error
	select {
	case err = <-finished:
	case <-limited.Done():
		if call.Function.IsExternal() {
			<-finished // or its processes might outlive ours
		}
	}
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case errors.Is(limited.Err(), context.DeadlineExceeded):
		return nil, fmt.Errorf("%s %w of %s; %s (its code is at %s)", call.Brief(), errOutOfTime, limit, e.adviceOnTime(limit), call.Function.Declaration().Place())
	case err != nil:
		return nil, fmt.Errorf("%s: %w", call.Brief(), err)
	}
	return v, nil
}
