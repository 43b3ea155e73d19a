// Package problem describes what is wrong with a book, as data with a position.
package problem

import (
	"cmp"
	"fmt"
	"slices"
	"sync"
)

// A Position is a place in a file of the book. File is relative to the root,
// with forward slashes. Line and Column count from 1, Column in characters;
// 0 means unknown.
type Position struct {
	File   string `json:"file"`
	Line   int    `json:"line"`
	Column int    `json:"column"`
}

func (p Position) String() string {
	switch {
	case p.Line == 0:
		return p.File
	case p.Column == 0:
		return fmt.Sprintf("%s:%d", p.File, p.Line)
	}
	return fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Column)
}

// Compare orders positions by file, line and column.
func (p Position) Compare(q Position) int {
	return cmp.Or(cmp.Compare(p.File, q.File), cmp.Compare(p.Line, q.Line), cmp.Compare(p.Column, q.Column))
}

// Between reports whether the position lies from first to last.
func (p Position) Between(first, last Position) bool {
	return p.Compare(first) >= 0 && p.Compare(last) <= 0
}

// Severity says whether a problem fails the build.
type Severity string

// The severities.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
)

// A Problem is one thing to mend.
type Problem struct {
	Position
	Severity Severity `json:"severity"`
	Message  string   `json:"message"`
	// Hint, if any, says how to mend it.
	Hint string `json:"hint,omitempty"`
}

func (p Problem) String() string {
	if p.File == "" {
		return fmt.Sprintf("%s: %s", p.Severity, p.Message)
	}
	return fmt.Sprintf("%s: %s: %s", p.Position, p.Severity, p.Message)
}

// Split parts some problems by their severity.
func Split(problems []Problem) (errors, warnings []Problem) {
	for _, p := range problems {
		if p.Severity == Error {
			errors = append(errors, p)
		} else {
			warnings = append(warnings, p)
		}
	}
	return errors, warnings
}

// A List collects problems. The zero value is ready, and safe for concurrent use.
type List struct {
	// Found, if set while the list is not in use, is told of each problem as it is added.
	Found func(Problem)

	mu       sync.Mutex
	problems []Problem
}

// Add appends problems.
func (l *List) Add(problems ...Problem) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.problems = append(l.problems, problems...)
	if l.Found != nil {
		for _, p := range problems {
			l.Found(p)
		}
	}
}

// Advise gives a hint to each error that has none, and stands at one of these places.
func (l *List) Advise(hints map[Position]string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for i, p := range l.problems {
		if p.Severity == Error && p.Hint == "" {
			l.problems[i].Hint = hints[p.Position]
		}
	}
}

// Keep drops the problems that are not wanted.
func (l *List) Keep(wanted func(Problem) bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.problems = slices.DeleteFunc(l.problems, func(p Problem) bool { return !wanted(p) })
}

// Errorf adds an error.
func (l *List) Errorf(at Position, format string, args ...any) {
	l.Add(Problem{Position: at, Severity: Error, Message: fmt.Sprintf(format, args...)})
}

// Warnf adds a warning.
func (l *List) Warnf(at Position, format string, args ...any) {
	l.Add(Problem{Position: at, Severity: Warning, Message: fmt.Sprintf(format, args...)})
}

// Failed reports whether the list holds an error.
func (l *List) Failed() bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.ContainsFunc(l.problems, func(p Problem) bool { return p.Severity == Error })
}

// Sorted returns the problems in order of position, each once.
func (l *List) Sorted() []Problem {
	l.mu.Lock()
	defer l.mu.Unlock()
	sorted := append([]Problem{}, l.problems...)
	slices.SortFunc(sorted, func(a, b Problem) int {
		return cmp.Or(a.Compare(b.Position), cmp.Compare(a.Message, b.Message), cmp.Compare(a.Severity, b.Severity), cmp.Compare(a.Hint, b.Hint))
	})
	return slices.Compact(sorted)
}
