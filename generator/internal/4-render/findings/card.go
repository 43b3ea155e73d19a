package findings

import (
	"strings"

	"alcuin/generator/internal/3-compute/check"
	"alcuin/generator/internal/base/input"
)

// cardAttributes holds what a figure's card shows, as names and values. Each
// method has a line. Where they give different values, data-gives has a line for
// each, in place of data-value.
func (f *Findings) cardAttributes(result *check.SpanResult) []string {
	verdict, methods, evidence := f.SpanVerdict(result), []check.Method{result.Method}, result.Evidence
	if result.Claim != nil {
		methods, evidence = result.Claim.AllMethods(), result.Claim.Evidence
	}
	var sources, gives []string
	common, differ := "", false
	for i, m := range methods {
		given := ""
		if !evidence.RestsOnCitation() { // its digits would claim more than the source printed
			given = input.OneLine(f.Describe(m.Value))
		}
		sources, gives = append(sources, input.OneLine(m.Source)), append(gives, given)
		common, differ = given, differ || i > 0 && given != common
	}
	if differ {
		common = ""
	} else {
		gives = nil
	}
	return []string{
		"data-verdict", verdict.String(), "data-value", common, "data-method", strings.Join(sources, "\n"),
		"data-gives", strings.Join(gives, "\n"), "data-evidence", verdict.Evidence.Name,
	}
}
