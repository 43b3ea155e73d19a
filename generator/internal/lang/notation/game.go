// Package notation reads random procedures written as short programs, typesets
// them, and finds their distributions exactly. docs/notation.md describes it.
package notation

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/base/lists"
	"alcuin/generator/internal/base/problem"
	"alcuin/generator/internal/lang/expr"
	"alcuin/generator/internal/lang/value"
)

// Limits on a game. Those on expressions hold too, with one limit on work for the whole game.
const (
	MaxStates     = 200_000
	MaxStatements = 1000
	// MaxNesting bounds blocks within blocks, and games within games.
	MaxNesting = 50
)

// An Error is a fault at a place in a game's block.
type Error struct {
	Pos problem.Position
	Err error
}

func (e *Error) Error() string { return e.Err.Error() }
func (e *Error) Unwrap() error { return e.Err }

// A Game is a parsed block. It is immutable.
type Game struct {
	Name string
	// Pos is where the name stands.
	Pos        problem.Position
	parameters []parameter
	code       input.Text
	body       []*statement
}

type parameter struct {
	name      string
	otherwise *expr.Expr // nil if there is no default
	typed     input.Text
}

// Read reads the body of a game block. It returns nil if it reported a problem.
func Read(body *input.Node, problems *problem.List) *Game {
	var block struct {
		Name       input.Text    `yaml:"name"`
		Parameters []input.Field `yaml:"parameters"`
		Code       input.Text    `yaml:"code"`
	}
	if !input.Bind(body, &block, problems) {
		return nil
	}
	g := &Game{Name: block.Name.Value, Pos: block.Name.Pos, code: block.Code}
	var faults []*Error
	if !block.Name.Present() || !block.Code.Present() {
		faults = append(faults, &Error{body.Text.Pos, errors.New("a game needs a name and its code")})
	} else {
		faults = append(g.readParameters(block.Parameters), g.parse()...)
		if !expr.IsName(g.Name) {
			faults = append(faults, badName(block.Name))
		}
	}
	for _, fault := range faults {
		problems.Errorf(fault.Pos, "%v", fault)
	}
	if faults != nil {
		return nil
	}
	return g
}

func badName(name input.Text) *Error {
	return &Error{name.Pos, fmt.Errorf("%q cannot be a name: use letters, digits and _, start with a letter, and avoid words such as in and if", name.Value)}
}

func (g *Game) readParameters(fields []input.Field) (faults []*Error) {
	for _, field := range fields {
		p := parameter{name: field.Key.Value, typed: field.Value.Text}
		if !expr.IsName(p.name) {
			faults = append(faults, badName(field.Key))
		}
		switch field.Value.Kind {
		case input.Null:
		case input.Scalar:
			var err error
			if p.otherwise, err = expr.Parse(p.typed.Value); err != nil {
				faults = append(faults, locate(p.typed, 0, err))
			}
		default:
			faults = append(faults, &Error{p.typed.Pos, errors.New("a default is an expression; quote it if it starts with [ or {")})
		}
		g.parameters = append(g.parameters, p)
	}
	return faults
}

// locate places an error from an expression that starts at an offset in a text.
func locate(text input.Text, offset int, err error) *Error {
	if inner, ok := errors.AsType[*expr.Error](err); ok {
		offset, err = offset+inner.Offset, inner.Err
	}
	if offset > 0 && offset < len(text.Value) && (text.Value[offset] == ' ' || text.Value[offset] == '\n') {
		// Stay on this line: At would pass over the space to the next one.
		before := strings.TrimRightFunc(text.Value[:offset], unicode.IsSpace)
		_, size := utf8.DecodeLastRuneInString(before)
		at := text.At(len(before) - size)
		at.Column++
		return &Error{at, err}
	}
	return &Error{text.At(offset), err}
}

type depthKey struct{}

// Call evaluates the game. The result is a record of outcomes, mean and steps,
// and the error is an *Error.
func (g *Game) Call(ctx context.Context, scope *expr.Scope, args []value.Value, named []value.Field) (value.Value, error) {
	depth, _ := ctx.Value(depthKey{}).(int)
	if depth >= MaxNesting {
		return nil, &Error{g.Pos, fmt.Errorf("games call each other past the limit of %d deep; to repeat a game, use while", MaxNesting)}
	}
	e := expr.NewEvaluator(context.WithValue(ctx, depthKey{}, depth+1))
	scope, err := g.bind(e, scope, args, named)
	if err != nil {
		return nil, err
	}
	c, err := g.chain(e, scope)
	if err != nil {
		return nil, err
	}
	return c.result()
}

// NeedsArguments reports whether some parameter has no default.
func (g *Game) NeedsArguments() bool {
	return slices.ContainsFunc(g.parameters, func(p parameter) bool { return p.otherwise == nil })
}

// bind adds the parameters to the scope. A default sees the parameters before it.
func (g *Game) bind(e *expr.Evaluator, scope *expr.Scope, args []value.Value, named []value.Field) (*expr.Scope, error) {
	args, err := expr.Arrange("game."+g.Name, g.parameterNames(), 0, args, named)
	if err != nil {
		return nil, &Error{g.Pos, err}
	}
	for i, p := range g.parameters {
		if args[i] == nil && p.otherwise == nil {
			return nil, &Error{g.Pos, fmt.Errorf("game.%s needs the argument %q", g.Name, p.name)}
		}
		if args[i] == nil {
			if args[i], err = e.Eval(p.otherwise, scope); err != nil {
				return nil, locate(p.typed, 0, err)
			}
		}
		scope = scope.With(p.name, args[i])
	}
	return scope, nil
}

func (g *Game) parameterNames() []string {
	return lists.Map(g.parameters, func(p parameter) string { return p.name })
}

// chain first tries to keep a counter out of the states, since it may have no bound.
func (g *Game) chain(e *expr.Evaluator, scope *expr.Scope) (*chain, error) {
	if counter := counterOf(g.body); counter != "" && !slices.Contains(g.parameterNames(), counter) {
		c, err := explore(g, e, scope, counter)
		if err == nil && c.countsInCycle() || err != nil && !errors.Is(err, errNoCount) {
			return c, err
		}
	}
	return explore(g, e, scope, "")
}
