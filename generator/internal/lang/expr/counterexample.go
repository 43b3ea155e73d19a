package expr

import (
	"fmt"
	"strings"

	"alcuin/generator/internal/base/lists"
	"alcuin/generator/internal/base/problem"
	"alcuin/generator/internal/lang/value"
)

// A failure is a comparison that came out false, in some case of a comprehension or in none.
type failure struct {
	left, right value.Value
	relation    string
	in          *comprehension
	scope       *Scope
}

// WhyFalse says how the last thing evaluated came to be false: the first case that
// failed an all(…), and the values that were compared. It is "" if that is not known.
func (e *Evaluator) WhyFalse() string {
	f := e.failed
	var parts []string
	if f.in != nil {
		parts = append(parts, "it first fails for "+DescribeCase(boundBy(f.in.clauses, f.scope)))
	}
	if f.relation != "" {
		parts = append(parts, fmt.Sprintf("%s %s %s is false", problem.Shorten(f.left.String()), f.relation, problem.Shorten(f.right.String())))
	}
	return strings.Join(parts, ", where ")
}

// DescribeCase words the names that a case binds: "n = 3, k = 2".
func DescribeCase(bound value.Record) string {
	parts := lists.Map(bound, func(f value.Field) string { return f.Name + " = " + problem.Shorten(f.Value.String()) })
	return strings.Join(parts, ", ")
}
