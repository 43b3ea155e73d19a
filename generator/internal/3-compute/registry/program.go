package registry

import (
	"context"

	"alcuin/generator/internal/3-compute/source"
	"alcuin/generator/internal/lang/value"
)

// A Program is what stands behind a function. The engine, the checks and the
// site know a computation only through this. It is safe for concurrent use.
type Program interface {
	// Accepts tests the argument for a parameter, counted from 0, before anything runs.
	// Its error follows the parameter's name: "must be a whole number, not 1/2".
	Accepts(parameter int, argument value.Value) error
	// Run computes a value, and should stop when ctx ends.
	Run(ctx context.Context, arguments []value.Value) (value.Value, error)
	// Decode reads back a result that Function.Encode wrote to the cache or a record.
	Decode(data []byte) (value.Value, error)

	// ID names the code that runs, and Hash covers all that can change its answers.
	// Together they key the cache and the records. An error refuses every call.
	ID() string
	Hash() (source.Hash, error)
	// BelongsTo reports whether it is the own code of a book whose Go module is
	// module, or "". If not, a record outlives a change to it, with a warning.
	BelongsTo(module string) bool

	// Declaration is its listing. Package is nil if it is not Go in this binary.
	Declaration() source.Declaration
	// Reach lists the code that it can run, from which two methods are told apart.
	Reach() source.Reach
	// Proof finds the separate checker, if any, that must accept its result.
	Proof() (source.Proof, bool)
}

// An External is a Program that runs in a process of its own. Its Run returns soon after ctx ends.
type External interface {
	Program
	// Toolchain describes what runs it on this machine, which the cache heeds and records do not.
	// An error refuses every call but those that a record answers.
	Toolchain(ctx context.Context) (string, error)
	// Encode writes a result as the JSON that Decode reads.
	Encode(result value.Value) []byte
}

// IsExternal reports whether the function is one of a book's own programs.
func (f *Function) IsExternal() bool {
	_, external := f.Program.(External)
	return external
}

// Encode writes a result for the cache or a record.
func (f *Function) Encode(result value.Value) []byte {
	if external, ok := f.Program.(External); ok {
		return external.Encode(result)
	}
	return value.Stored(result)
}

// Toolchain is "" for Go in this binary.
func (f *Function) Toolchain(ctx context.Context) (string, error) {
	if external, ok := f.Program.(External); ok {
		return external.Toolchain(ctx)
	}
	return "", nil
}

// Inputs lists the files and folders that hold its code, from the root of the book that it belongs to.
func (f *Function) Inputs() []string {
	if onDisk, ok := f.Program.(interface{ Inputs() []string }); ok {
		return onDisk.Inputs()
	}
	return nil
}
