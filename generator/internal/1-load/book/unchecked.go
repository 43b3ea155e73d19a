package book

import (
	"cmp"
	"fmt"

	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/base/problem"
	"alcuin/generator/internal/doc"
)

// ReportUnchecked reports numbers that nothing checks, at the level that the book sets.
func (b *Book) ReportUnchecked(numbers []doc.Number, problems *problem.List) {
	level := b.Settings.Unchecked.Value
	if level == "off" {
		return
	}
	for _, n := range numbers {
		severity := problem.Warning
		if level == "error" && (b.Settings.Strict || !n.Doubtful) {
			severity = problem.Error
		}
		wrapped := cmp.Or(problem.Shorten(input.OneLine(n.Formula)), n.Text)
		problems.Add(problem.Problem{
			Position: n.Pos, Severity: severity,
			Message: fmt.Sprintf("the number %s is unchecked", problem.Shorten(n.Text)),
			Hint:    cmp.Or(n.Hint, fmt.Sprintf(`write [%s]{is="EXPRESSION"} to check it, or [%[1]s]{.given} if it is a premise`, wrapped)),
		})
	}
}

// Doubt reports what is weak or doubtful: a warning, or an error in a strict book.
func (b *Book) Doubt(problems *problem.List, at problem.Position, format string, args ...any) {
	if b.Settings.Strict {
		problems.Errorf(at, format, args...)
	} else {
		problems.Warnf(at, format, args...)
	}
}
