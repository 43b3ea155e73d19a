package check

import (
	"context"
	"slices"

	"alcuin/generator/internal/1-load/book"
	"alcuin/generator/internal/3-compute/engine"
	"alcuin/generator/internal/3-compute/program"
	"alcuin/generator/internal/3-compute/registry"
	"alcuin/generator/internal/lang/calls"
)

// Evidence is what a value rests on, each thing once, in order of first use.
type Evidence struct {
	Functions []*registry.Function
	// Records holds the deep calls, which were answered by a record.
	Records []engine.Result
	Games   []*book.Game
	// Cited holds the cited-only claims whose printed figures were used.
	Cited []*book.Claim
	Data  []Dataset
	// Restated is set if the check only retypes the figure, or has no case that could fail.
	Restated bool
	// TypedList is set if results were picked from a typed list or a data file, and so rest on that.
	TypedList bool
	// Partly quotes the part of what is shown that nothing tests, if there is one.
	Partly string
	// InDoubt is set, with Partly, for an erratum that may be unfair or may correct wrongly.
	InDoubt bool
	// chain is the length of the longest chain of claims behind it.
	chain int
	// pending is set if it lacks the value of a deep call.
	pending bool
	// asked holds the functions, records and data files that it asked for, whether or not they answered.
	asked struct {
		functions     []*registry.Function
		records, data []string
	}
}

// Inputs lists the files and folders, apart from the book's text, in which an edit could change the value.
func (e Evidence) Inputs() []string {
	inputs := slices.Concat(e.asked.records, e.asked.data)
	for _, function := range e.asked.functions {
		if function == nil { // any program may have ceased to declare it
			inputs = append(inputs, program.Folder)
		} else {
			inputs = append(inputs, function.Inputs()...)
		}
	}
	return inputs
}

// Recorded reports whether a record stands in for a run.
func (e Evidence) Recorded() bool { return len(e.Records) > 0 }

// RestsOnCitation reports whether a figure that nobody here checked was used.
func (e Evidence) RestsOnCitation() bool { return len(e.Cited) > 0 }

func (e *Evidence) include(other Evidence) {
	e.Functions = union(e.Functions, other.Functions)
	e.Games = union(e.Games, other.Games)
	e.Data = union(e.Data, other.Data)
	e.Cited = union(e.Cited, other.Cited)
	e.TypedList, e.chain = e.TypedList || other.TypedList, max(e.chain, other.chain)
	e.pending = e.pending || other.pending
	e.asked.functions = union(e.asked.functions, other.asked.functions)
	e.asked.records = union(e.asked.records, other.asked.records)
	e.asked.data = union(e.asked.data, other.asked.data)
	for _, r := range other.Records {
		if !slices.ContainsFunc(e.Records, func(known engine.Result) bool { return known.Call.Text == r.Call.Text }) {
			e.Records = append(e.Records, r)
		}
	}
}

func union[T comparable](list, more []T) []T {
	for _, item := range more {
		if !slices.Contains(list, item) {
			list = append(list, item)
		}
	}
	return list
}

// A trail travels in the context of an evaluation, on one goroutine.
type trail struct {
	evidence *Evidence
	within   calls.Path
	// deep is set inside a deep claim.
	deep    *deepRun
	records recordUse
}

// A recordUse says which calls a record may answer.
type recordUse int

const (
	deepRecords recordUse = iota // those of deep claims, as in a build
	anyRecord
	noRecords
)

type trailKey struct{}

func trailOf(ctx context.Context) trail {
	t, _ := ctx.Value(trailKey{}).(trail)
	return t
}

func (t trail) in(ctx context.Context) context.Context { return context.WithValue(ctx, trailKey{}, t) }

// gathering returns a context whose calls are noted in evidence.
func gathering(ctx context.Context, evidence *Evidence) context.Context {
	t := trailOf(ctx)
	t.evidence = evidence
	return t.in(ctx)
}
