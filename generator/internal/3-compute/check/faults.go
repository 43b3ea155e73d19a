package check

import (
	"errors"
	"sync"

	"alcuin/generator/internal/3-compute/engine"
	"alcuin/generator/internal/base/problem"
)

// deepFaults tells of every deep call that fails, though an expression gives only
// its first error, and tells of each in full only once.
type deepFaults struct {
	mu     sync.Mutex
	untold []*engine.DeepError
	toldAt map[*engine.DeepError]problem.Position
}

// note keeps an error for the next report, if it is a deep call's.
func (f *deepFaults) note(err error) {
	if fault, ok := errors.AsType[*engine.DeepError](err); ok {
		f.mu.Lock()
		defer f.mu.Unlock()
		f.untold = append(f.untold, fault)
	}
}

// report tells of the faults that were noted, and of err if it is one, which it returns.
func (f *deepFaults) report(problems *problem.List, at problem.Position, err error) bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	for _, fault := range f.untold {
		if _, told := f.toldAt[fault]; !told {
			problems.Errorf(at, "%v", fault)
			f.toldAt[fault] = at
		}
	}
	f.untold = nil
	fault, isDeep := errors.AsType[*engine.DeepError](err)
	switch first, told := f.toldAt[fault]; {
	case isDeep && !told:
		problems.Errorf(at, "%v", fault)
	case isDeep && first != at:
		problems.Errorf(at, "this needs %s, which fails at %s", fault.Call.Brief(), first)
	}
	return isDeep
}
