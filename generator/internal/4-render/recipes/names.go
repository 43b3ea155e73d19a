package recipes

import (
	"regexp"
	"slices"
	"strings"

	"alcuin/generator/internal/base/input"
)

// A Definition is a name made with let.
type Definition struct{ Name, Expression string }

// identifier also matches strings and fields, so that no name is found inside them.
var identifier = regexp.MustCompile(`"[^"]*"|'[^'\n]*'|\.\.|\.?[\pL_][\pL\pN_]*`)

// DefinitionsFor picks the definitions that some expressions use, directly or not.
func DefinitionsFor(expressions []string, definitions []input.Field) (used []Definition) {
	if len(definitions) == 0 {
		return nil
	}
	wanted := map[string]bool{}
	want := func(expression string) {
		for _, name := range identifier.FindAllString(expression, -1) {
			wanted[name] = true
		}
	}
	for _, expression := range expressions {
		want(expression)
	}
	for _, definition := range slices.Backward(definitions) { // each sees only those before it
		if name, _, _ := strings.Cut(definition.Key.Value, "("); wanted[strings.TrimSpace(name)] {
			want(definition.Value.Text.Value)
			used = append(used, Definition{definition.Key.Value, strings.TrimSpace(definition.Value.Text.Value)})
		}
	}
	slices.Reverse(used)
	return used
}
