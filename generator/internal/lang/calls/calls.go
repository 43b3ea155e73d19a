// Package calls says what a call in a book's expression means. The build and the browser share it.
package calls

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"alcuin/generator/internal/base/problem"
	"alcuin/generator/internal/lang/expr"
	"alcuin/generator/internal/lang/value"
)

// A Call is a name, with the arguments that an expression gives it.
type Call struct {
	Name  string
	Args  []value.Value
	Named []value.Field
}

// Key is the same for two calls that are written with the same values.
func (c Call) Key() string {
	return fmt.Sprintf("%s(%s, %s)", c.Name, value.List(c.Args), value.Record(c.Named))
}

// A Book answers each kind of call.
type Book interface {
	Claim(ctx context.Context, id string) (value.Value, error)
	Data(ctx context.Context, c Call) (value.Value, error)
	Game(ctx context.Context, c Call) (value.Value, error)
	Function(ctx context.Context, c Call) (value.Value, error)
}

// NewScope returns a scope whose calls the book answers.
func NewScope(b Book) *expr.Scope { return expr.NewScope(host{b}) }

type host struct{ book Book }

const gamePrefix = "game."

func (h host) Call(ctx context.Context, name string, args []value.Value, named []value.Field) (value.Value, error) {
	switch c := (Call{name, args, named}); {
	case name == "claim" && (len(args) != 1 || len(named) != 0):
		return nil, errors.New(`claim takes one id, as in claim("babbage-sum")`)
	case name == "claim":
		return h.book.Claim(ctx, value.Plain(args[0]))
	case name == "data":
		return h.book.Data(ctx, c)
	case strings.HasPrefix(name, gamePrefix):
		return h.book.Game(ctx, c)
	case strings.Contains(name, "."):
		return h.book.Function(ctx, c)
	}
	return nil, expr.ErrUnknownFunction
}

// FindGame returns the game that a call names, and its name among the games.
func FindGame[G any](c Call, games map[string]G) (game G, name string, err error) {
	name = strings.TrimPrefix(c.Name, gamePrefix)
	game, found := games[name]
	if !found {
		err = fmt.Errorf("no game block is named %s%s", name, problem.DidYouMean(name, slices.Sorted(maps.Keys(games))))
	}
	return game, name, err
}

// A Path names the claims and games that are being evaluated, outermost first.
type Path []string

// ClaimName is a claim's name in a Path. A game's is that of its call.
func ClaimName(id string) string { return fmt.Sprintf("claim(%q)", id) }

// Into returns the path with one more name, unless that makes a circle.
func (p Path) Into(name string) (Path, error) {
	if slices.Contains(p, name) {
		return nil, fmt.Errorf("%s depends on itself", problem.Shorten(name))
	}
	return append(slices.Clip(p), name), nil
}
