package expr

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"alcuin/generator/internal/base/problem"
	"alcuin/generator/internal/lang/value"
)

func (n *call) eval(e *Evaluator, s *Scope) (value.Value, error) {
	defined, builtin := s.findFunction(n.function), e.builtins[n.function]
	if defined == nil && builtin != nil && builtin.overDraws != nil && len(n.children()) == 1 {
		if draws, ok := n.children()[0].(*comprehension); ok {
			return builtin.overDraws(e, draws, s)
		}
	}
	arguments, err := e.evalAll(n.arguments, s)
	if err != nil {
		return nil, err
	}
	named, err := n.named.fields(e, s)
	if err != nil {
		return nil, err
	}
	var v value.Value
	if n.function != "all" {
		e.failed = failure{}
	}
	switch {
	case defined != nil:
		v, err = e.callDefined(defined, arguments, named)
	case builtin != nil:
		v, err = builtin.call(e, n.function, arguments, named)
	default:
		v, err = e.callHost(n.function, s, arguments, named)
	}
	return v, placed(n.offset(), err)
}

// Arrange puts a call's arguments in the order of the parameters. Those not
// given are nil, which is an error among the first so many that are required.
func Arrange(function string, parameters []string, required int, arguments []value.Value, named []value.Field) ([]value.Value, error) {
	signature := func() string { return function + "(" + strings.Join(parameters, ", ") + ")" }
	if len(arguments) > len(parameters) {
		return nil, fmt.Errorf("too many arguments for %s: it is given %d", signature(), len(arguments))
	}
	arranged := make([]value.Value, len(parameters))
	copy(arranged, arguments)
	for _, field := range named {
		at := slices.Index(parameters, field.Name)
		if at < 0 {
			return nil, fmt.Errorf("%s has no argument %q%s", signature(), field.Name, problem.DidYouMean(field.Name, parameters))
		}
		if arranged[at] != nil {
			return nil, fmt.Errorf("%s is given %q twice", signature(), field.Name)
		}
		arranged[at] = field.Value
	}
	if at := slices.Index(arranged[:required], nil); at >= 0 {
		return nil, fmt.Errorf("%s needs the argument %q", signature(), parameters[at])
	}
	return arranged, nil
}

func (e *Evaluator) callDefined(defined *Scope, arguments []value.Value, named []value.Field) (value.Value, error) {
	parameters := defined.definition.parameters
	arguments, err := Arrange(defined.name, parameters, len(parameters), arguments, named)
	if err != nil {
		return nil, err
	}
	inner := defined.parent
	if defined.definition.seesItself {
		inner = defined
	}
	for i, parameter := range parameters {
		inner = inner.With(parameter, arguments[i])
	}
	if slices.Contains(e.definitions, defined.definition) {
		return e.recur(defined, inner, arguments)
	}
	return e.expand(defined, inner)
}

func (e *Evaluator) callHost(function string, s *Scope, arguments value.List, named value.Record) (value.Value, error) {
	const callCost = 50
	if err := cmp.Or(e.Spend(callCost), e.weigh(arguments), e.weigh(named)); err != nil {
		return nil, err
	}
	if s.host != nil && !e.skipsHost {
		// A wrapped ErrUnknownFunction comes from further in, and has its name already.
		if v, err := s.host.Call(e.ctx, function, arguments, named); !errors.Is(err, ErrUnknownFunction) || errors.Unwrap(err) != nil {
			return v, err
		}
	}
	if s.find(function) != nil {
		return nil, fmt.Errorf("%s is a value, not a function; a product needs *", function)
	}
	known := slices.AppendSeq(append(s.names(true), "claim", "data"), maps.Keys(e.builtins))
	return nil, fmt.Errorf("%w %q%s", ErrUnknownFunction, function, problem.DidYouMean(function, known))
}
