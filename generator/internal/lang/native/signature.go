package native

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"alcuin/generator/internal/base/lists"
	"alcuin/generator/internal/base/problem"
	"alcuin/generator/internal/lang/expr"
	"alcuin/generator/internal/lang/value"
)

// A Signature names a function and its parameters.
type Signature struct {
	// Name is "tictactoe.positions"; Text adds the parameters.
	Name, Text string
	parameters []parameter
}

type parameter struct {
	name string
	// fallback is the source of the default, or "" if the argument is required.
	fallback string
}

var (
	signatureForm = regexp.MustCompile(`^([a-zA-Z]\w*(?:\.[a-zA-Z]\w*)+)\((.*)\)$`)
	parameterForm = regexp.MustCompile(`^\s*([a-zA-Z]\w*)\s*(?:=\s*(\S.*))?$`)
)

// ReadSignature reads one such as "tictactoe.games(rows=3, cols=3, k=3)".
func ReadSignature(text string) (Signature, error) {
	parts := signatureForm.FindStringSubmatch(text)
	if parts == nil {
		return Signature{}, errors.New(`a signature looks like "game.function(n, board=\"flat\")"`)
	}
	s := Signature{Name: parts[1], Text: text}
	for _, written := range splitParameters(parts[2]) {
		p := parameterForm.FindStringSubmatch(written)
		if p == nil {
			return Signature{}, fmt.Errorf("cannot read the parameter %q", written)
		}
		s.parameters = append(s.parameters, parameter{p[1], p[2]})
	}
	return s, nil
}

// Len is the number of parameters.
func (s Signature) Len() int { return len(s.parameters) }

// splitParameters splits at the commas outside quotes and brackets.
func splitParameters(list string) (parts []string) {
	depth, start, quote := 0, 0, rune(0)
	for i, c := range list {
		switch {
		case quote != 0:
			if c == quote {
				quote = 0
			}
		case c == '"', c == '\'':
			quote = c
		case strings.ContainsRune("([{", c):
			depth++
		case strings.ContainsRune(")]}", c):
			depth--
		case c == ',' && depth == 0:
			parts, start = append(parts, list[start:i]), i+1
		}
	}
	if strings.TrimSpace(list) != "" {
		parts = append(parts, list[start:])
	}
	return parts
}

// Bind matches positional and named arguments to the parameters. text spells
// the call out, defaults included, so that the same call always reads the same.
func (s Signature) Bind(ctx context.Context, accepts func(int, value.Value) error, positional []value.Value, named []value.Field) (text string, args []value.Value, err error) {
	if len(positional) > len(s.parameters) {
		return "", nil, fmt.Errorf("%s takes at most %d arguments, not %d", s.Text, len(s.parameters), len(positional))
	}
	args = make([]value.Value, len(s.parameters))
	copy(args, positional)
	names := lists.Map(s.parameters, func(p parameter) string { return p.name })
	for _, field := range named {
		i := slices.Index(names, field.Name)
		if i < 0 {
			return "", nil, fmt.Errorf("%s has no parameter %q%s", s.Text, field.Name, problem.DidYouMean(field.Name, names))
		}
		if args[i] != nil {
			return "", nil, fmt.Errorf("%s is given %s twice", s.Text, field.Name)
		}
		args[i] = field.Value
	}
	for i, p := range s.parameters {
		var err error
		if args[i] == nil {
			args[i], err = p.defaultValue(ctx)
		}
		if err == nil {
			err = accepts(i, args[i])
		}
		if err != nil {
			return "", nil, fmt.Errorf("in %s, %s %w", s.Text, p.name, err)
		}
	}
	return s.Name + "(" + strings.Join(lists.Map(args, value.Value.String), ", ") + ")", args, nil
}

func (p parameter) defaultValue(ctx context.Context) (value.Value, error) {
	if p.fallback == "" {
		return nil, fmt.Errorf("is missing")
	}
	parsed, err := expr.Parse(p.fallback)
	if err != nil {
		return nil, fmt.Errorf("has a bad default: %w", err)
	}
	return parsed.Eval(ctx, expr.NewScope(noCalls{}))
}

type noCalls struct{}

func (noCalls) Call(context.Context, string, []value.Value, []value.Field) (value.Value, error) {
	return nil, fmt.Errorf("has a default that calls a computation")
}
