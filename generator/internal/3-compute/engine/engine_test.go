package engine

import (
	"context"
	"strings"
	"sync/atomic"
	"testing"
	"testing/fstest"
	"time"

	"alcuin/generator/internal/3-compute/cache"
	"alcuin/generator/internal/3-compute/records"
	"alcuin/generator/internal/3-compute/registry"
	"alcuin/generator/internal/3-compute/source"
	"alcuin/generator/internal/lang/value"
)

// An echo is a Program with no Go behind it. It returns its argument, but waits for ever on 0.
type echo struct {
	version        string
	runs, analyses atomic.Int32
}

func (*echo) Accepts(int, value.Value) error     { return nil }
func (*echo) Decode([]byte) (value.Value, error) { return value.Int(1), nil }
func (*echo) ID() string                         { return "programs/echo" }
func (e *echo) Hash() (source.Hash, error)       { return source.Hash{Own: e.version}, nil }
func (*echo) BelongsTo(string) bool              { return true }
func (*echo) Declaration() source.Declaration    { return source.Declaration{File: "echo.sh", Line: 1} }
func (*echo) Proof() (source.Proof, bool)        { return source.Proof{}, false }

func (e *echo) Reach() source.Reach {
	e.analyses.Add(1)
	return source.Reach{{Name: source.Name{Package: "programs/echo"}, Loops: true}}
}

func (e *echo) Run(ctx context.Context, arguments []value.Value) (value.Value, error) {
	if e.runs.Add(1); value.Equal(arguments[0], value.Int(0)) {
		<-ctx.Done()
	}
	return arguments[0], nil
}

func callsOf(t *testing.T, program *echo) func(int64) registry.Call {
	r, _ := registry.New(nil)
	if err := r.Add("my.echo(n)", func(int) (registry.Program, error) { return program, nil }); err != nil {
		t.Fatal(err)
	}
	return func(n int64) registry.Call {
		call, _ := r.Function("my.echo").Bind(t.Context(), []value.Value{value.Int(n)}, nil)
		return call
	}
}

func TestAnyProgramIsCachedUnderItsHash(t *testing.T) {
	kept := cache.Open(t.TempDir())
	defer kept.Close()
	for i, version := range []string{"a", "a", "b"} {
		program := &echo{version: version}
		e, call := New(Options{Files: fstest.MapFS{}, Cache: kept, TimeLimit: time.Minute}), callsOf(t, program)(1)
		result, err := e.Compute(t.Context(), call)
		reach := e.Reach(call.Function)
		if want := []int32{1, 0, 1}[i]; err != nil || !value.Equal(result.Value, value.Int(1)) || len(reach) != 1 || !reach[0].Loops ||
			program.runs.Load() != want || program.analyses.Load() != want {
			t.Errorf("run %d: %v, %v, %v after %d runs", i, result.Value, reach, err, program.runs.Load())
		}
	}
}

func TestAFunctionThatRunsOutOfTimeIsNotCalledAgain(t *testing.T) {
	slow, sound := &echo{}, &echo{}
	e, call := New(Options{Files: fstest.MapFS{}, TimeLimit: 500 * time.Millisecond}), callsOf(t, slow)
	if _, err := e.Compute(t.Context(), call(0)); err == nil || !strings.Contains(err.Error(), "ran past the time limit") || !strings.Contains(err.Error(), "echo.sh:1") {
		t.Error(err)
	}
	if _, err := e.Compute(t.Context(), call(1)); err == nil || !strings.Contains(err.Error(), "was given up") || slow.runs.Load() != 1 {
		t.Error(err, slow.runs.Load())
	}
	e.TimeLimit = time.Minute
	if _, err := e.Compute(t.Context(), callsOf(t, sound)(2)); err != nil {
		t.Error(err)
	}
}

func TestACallWithARecordHasItsOwnLimit(t *testing.T) {
	call := callsOf(t, &echo{})(0)
	for want, book := range map[string]fstest.MapFS{"limit of 1ms": {}, "limit of 2ms": {records.File(call.Text): {}}} {
		e := New(Options{Files: book, TimeLimit: time.Millisecond, RecordedTimeLimit: 2 * time.Millisecond})
		if _, err := e.Compute(t.Context(), call); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want the %s", err, want)
		}
	}
}
