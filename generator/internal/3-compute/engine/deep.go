package engine

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"time"

	"alcuin/generator/internal/3-compute/cache"
	"alcuin/generator/internal/3-compute/progress"
	"alcuin/generator/internal/3-compute/records"
	"alcuin/generator/internal/3-compute/registry"
	"alcuin/generator/internal/base/problem"
	"alcuin/generator/internal/lang/expr"
	"alcuin/generator/internal/lang/value"
)

// DeepTimeLimit bounds one run of a deep call.
const DeepTimeLimit = 7 * 24 * time.Hour

// ErrNoRecord marks a deep call whose record is missing, stale or damaged.
var ErrNoRecord = errors.New("run alcuin verify --deep --missing to write it")

// ErrContradicted marks a deep call whose rerun differs from its record.
var ErrContradicted = errors.New("if the record was altered, delete it and run alcuin verify --deep --missing")

// A DeepError is the failure of one deep call. It counts as expr.ErrPending, so
// that the expression still makes its other calls.
type DeepError struct {
	Call registry.Call
	err  error
}

func (e *DeepError) Error() string { return e.err.Error() }

func (e *DeepError) Unwrap() []error { return []error{e.err, expr.ErrPending} }

// answerDeep gives this and every later caller the same result, or the same DeepError.
func (e *Engine) answerDeep(call registry.Call, find func() (Result, error)) (Result, error) {
	return e.calls.Try(call.Text, func() (Result, error) {
		result, err := find()
		if err != nil && !errors.Is(err, context.Canceled) {
			err = &DeepError{call, err}
		}
		return result, err
	})
}

// Recorded answers a deep call from its record, for this and every later caller.
func (e *Engine) Recorded(call registry.Call) (Result, error) {
	return e.answerDeep(call, func() (Result, error) { return e.Lookup(call) })
}

// Lookup reads a call's record, and remembers nothing. It refuses a record that
// a rerun has contradicted.
func (e *Engine) Lookup(call registry.Call) (Result, error) {
	recorded, err := e.ReadRecord(call)
	if err != nil {
		return Result{}, err
	}
	if data, found := e.Reruns.Get(rerunGroup(call), call.Text); found {
		if v, err := call.Function.Decode(data); err == nil && !value.Equal(recorded.Value, v) {
			return Result{}, contradiction(recorded, v)
		}
	}
	return recorded, nil
}

func rerunGroup(call registry.Call) string {
	group, _ := cacheGroup(call.Function) // reading the record has checked it
	return "reruns " + group + call.Text
}

func contradiction(recorded Result, v value.Value) error {
	return fmt.Errorf("the record %s says %s, but %s is %s; %w",
		records.File(recorded.Call.Text), problem.Shorten(recorded.Value.String()), recorded.Call.Brief(), problem.Shorten(v.String()), ErrContradicted)
}

// ReadRecord is Lookup, but takes no account of reruns.
func (e *Engine) ReadRecord(call registry.Call) (Result, error) {
	hash, err := call.Function.Hash()
	if err != nil {
		return Result{}, err
	}
	file := records.File(call.Text)
	record, err := records.Read(e.Files, call.Text)
	if errors.Is(err, fs.ErrNotExist) {
		return Result{}, fmt.Errorf("the record of the deep call %s is missing; %w", call.Brief(), ErrNoRecord)
	} else if err != nil {
		return Result{}, fmt.Errorf("the record %s is damaged: %w; %w", file, err, ErrNoRecord)
	}
	codeChanged := record.Source != hash.Own || record.Function != call.Function.ID()
	if codeChanged && call.Function.BelongsTo(e.module) {
		return Result{}, fmt.Errorf("the record %s is stale, since the code of %s has changed; %w", file, call.Brief(), ErrNoRecord)
	}
	v, err := call.Function.Decode(record.Result)
	if err != nil {
		return Result{}, fmt.Errorf("the record %s is damaged: %w; %w", file, err, ErrNoRecord)
	}
	return Result{Call: call, Value: v, Record: record, DependencyChanged: codeChanged || record.Dependencies != hash.Dependencies}, nil
}

// RunInFull answers a deep call without its record, and writes none.
func (e *Engine) RunInFull(ctx context.Context, call registry.Call) (Result, error) {
	return e.calls.Try(call.Text, func() (Result, error) {
		v, err := e.run(ctx, call, DeepTimeLimit, &supervisor{})
		return Result{Call: call, Value: v}, err
	})
}

// Rerun really runs a deep call. It fails if a current record differs, and
// writes a record, of the given round, where there is no current one. Run one at a
// time: each uses every core, and its cost is measured on the whole process.
func (e *Engine) Rerun(ctx context.Context, call registry.Call, round int) (Result, error) {
	return e.answerDeep(call, func() (Result, error) {
		v, cost, err := e.runResumably(ctx, call)
		if err != nil {
			return Result{}, err
		}
		e.Reruns.Drop(rerunGroup(call))
		if old, err := e.ReadRecord(call); err == nil && !old.DependencyChanged {
			if !value.Equal(old.Value, v) {
				e.Reruns.Put(rerunGroup(call), call.Text, call.Function.Encode(v))
				return Result{}, contradiction(old, v)
			}
			old.Reran = true
			return old, nil
		}
		hash, _ := call.Function.Hash() // runResumably has checked it
		record := &records.Record{
			Format: records.Format, Call: call.Text, Function: call.Function.ID(),
			Source: hash.Own, Dependencies: hash.Dependencies, Result: call.Function.Encode(v), Run: cost, Round: round,
		}
		if err := records.Write(e.Writable, record); err != nil {
			return Result{}, fmt.Errorf("%s is %s, but its record cannot be written: %w", call.Brief(), v, err)
		}
		return Result{Call: call, Value: v, Record: record, Reran: true, Wrote: true}, nil
	})
}

func (e *Engine) runResumably(ctx context.Context, call registry.Call) (value.Value, records.Run, error) {
	group, err := cacheGroup(call.Function)
	if err != nil {
		return nil, records.Run{}, err
	}
	s := &supervisor{checkpoints: e.Cache, group: "checkpoints " + group + call.Text}
	var earlier records.Run
	if data, found := e.Cache.Get(s.group, costKey); found {
		_ = json.Unmarshal(data, &earlier) // the cache has checked that it is what Save wrote
	}
	s.meter = records.StartMeter(earlier)
	defer s.meter.Stop()
	v, err := e.run(s.meter.Watching(ctx), call, DeepTimeLimit, s)
	if err == nil {
		e.Cache.Drop(s.group)
	}
	return v, s.meter.Reading(), err
}

// costKey holds the cost of a run up to its last checkpoint.
const costKey = "cost"

// A supervisor implements job.Supervisor. Only a deep run keeps checkpoints.
type supervisor struct {
	task        *progress.Task
	checkpoints *cache.Cache
	group       string
	meter       *records.Meter
}

func (s *supervisor) Progress(done, total int64) { s.task.Progress(done, total) }

func (s *supervisor) Load(name string) ([]byte, bool) {
	return s.checkpoints.Get(s.group, "state "+name)
}

func (s *supervisor) Save(name string, state []byte) {
	if s.checkpoints == nil {
		return
	}
	s.checkpoints.Put(s.group, "state "+name, state)
	if cost, err := json.Marshal(s.meter.Reading()); err == nil {
		s.checkpoints.Put(s.group, costKey, cost)
	}
}

// Fail answers a deep call with an error, for this and every later caller.
func (e *Engine) Fail(call registry.Call, err error) (Result, error) {
	return e.calls.Try(call.Text, func() (Result, error) { return Result{}, err })
}
