// Package engine runs computations: each call once, in parallel, through the
// cache, and within a time limit. Deep calls come from records instead.
package engine

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"runtime"
	"time"

	"alcuin/generator/internal/3-compute/cache"
	"alcuin/generator/internal/3-compute/progress"
	"alcuin/generator/internal/3-compute/records"
	"alcuin/generator/internal/3-compute/registry"
	"alcuin/generator/internal/3-compute/source"
	"alcuin/generator/internal/base/parallel"
	"alcuin/generator/internal/lang/value"
)

// Options say where results are kept and shown. Memory, the caches, Display and Writable may be nil.
type Options struct {
	// Files is the book's root. Nothing outside it can be read.
	Files  fs.FS
	Memory *Memory
	Cache  *cache.Cache
	// Reruns keeps what a deep call really gave, where its record says otherwise.
	Reruns  *cache.Cache
	Display *progress.Display
	// TimeLimit bounds each ordinary call.
	TimeLimit time.Duration
	// RecordedTimeLimit is set where calls are made outside their claims. It then
	// bounds each call that has a record, current or not.
	RecordedTimeLimit time.Duration
	// Writable is the book's root, where Rerun writes records.
	Writable *os.Root
}

// An Engine remembers every call made through it. It is safe for concurrent use.
type Engine struct {
	Options
	module           string
	slots, longSlots chan struct{}

	// calls is keyed by a call's text, so every caller gets the answer of the first.
	calls   parallel.Memo[string, Result]
	fuses   parallel.Memo[*registry.Function, fuse]
	reaches parallel.Memo[*registry.Function, source.Reach]
}

// A Result is a call's value, and where it came from.
type Result struct {
	Call  registry.Call
	Value value.Value
	// Record is set when the value is a deep computation's.
	Record *records.Record
	// DependencyChanged says that Record was made with other versions of code
	// that is not the book's own.
	DependencyChanged bool
	// Reran says that the deep call was really run, and Wrote that Record is new.
	Reran, Wrote bool
}

// New returns an engine that has run nothing.
func New(options Options) *Engine {
	return &Engine{
		Options:   options,
		module:    source.ModulePath(options.Files),
		slots:     make(chan struct{}, runtime.GOMAXPROCS(0)),
		longSlots: make(chan struct{}, 2*runtime.GOMAXPROCS(0)),
	}
}

// Compute answers an ordinary call. If the call has already been made as a deep
// one, that answer serves.
func (e *Engine) Compute(ctx context.Context, call registry.Call) (Result, error) {
	return e.calls.Try(call.Text, func() (Result, error) {
		group, err := cacheGroup(call.Function)
		if err != nil {
			return Result{}, err
		}
		toolchain, err := call.Function.Toolchain(ctx)
		if err != nil {
			return Result{}, err
		}
		group += toolchain
		if v, found := e.Memory.recall(group, call); found {
			return Result{Call: call, Value: v}, nil
		}
		if data, found := e.Cache.Get(group, call.Text); found {
			if v, err := call.Function.Decode(data); err == nil {
				return e.Memory.keep(group, call, v), nil
			}
		}
		v, err := e.runOrdinary(ctx, call, e.limitOf(call))
		if err != nil {
			return Result{}, err
		}
		e.Cache.Put(group, call.Text, call.Function.Encode(v))
		return e.Memory.keep(group, call, v), nil
	})
}

// cacheGroup names the code that a function runs.
func cacheGroup(f *registry.Function) (string, error) {
	hash, err := f.Hash()
	return fmt.Sprintf("results 1 %s {%s %s}%s", f.ID(), hash.Own, hash.Dependencies, hash.LineEndings), err
}
