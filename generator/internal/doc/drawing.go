package doc

import (
	"alcuin/generator/internal/base/address"
	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/base/problem"
	"alcuin/generator/internal/base/words"
	"alcuin/generator/internal/lang/expr"
	"alcuin/generator/internal/lang/figure"
	"alcuin/generator/internal/lang/recipe"
	"alcuin/generator/internal/lang/value"
)

// Content is a block that has been read, and waits to be computed.
type Content interface {
	// Draw returns the zero Drawing after a problem.
	Draw(Env) Drawing
}

// DrawFunc is Content that needs nothing but to be drawn.
type DrawFunc func(Env) Drawing

// Draw implements Content.
func (draw DrawFunc) Draw(env Env) Drawing { return draw(env) }

// A Drawing is a block, computed.
type Drawing struct {
	Body Node
	// Wide lets the body scroll sideways, from the keyboard too.
	Wide bool
	// Remarks follow the caption.
	Remarks Nodes
	// Files holds what the body loads, by its path in the site.
	Files map[string][]byte
	// Method is code that the workings show, where there are no expressions.
	Method string
	// Recipe is set for a table that a browser can compute again.
	Recipe *recipe.Table
}

// An Evaluator is the page on which a block stands. Its methods report their own
// problems, at the right place, and return false after one.
type Evaluator interface {
	Problems() *problem.List
	// Numbers is the style in which to show them.
	Numbers() figure.Style
	// Words are the book's own, or nil for English.
	Words() *words.Words
	// Reruns reports whether the site runs computations in a reader's browser.
	Reruns() bool
	// Scope holds the page's names.
	Scope() *expr.Scope
	// Eval evaluates an expression. It parses each source once.
	Eval(source input.Text, scope *expr.Scope) (value.Value, bool)
	// Cases lists the cases of clauses such as "n in 0..12".
	Cases(source input.Text, scope *expr.Scope) ([]expr.Case, bool)
}

// An Env is all that a block may ask of the compute stage.
type Env interface {
	Evaluator
	// Examine reports the numbers that a block shows just as they were typed. The body
	// has rows, and under the fields named, columns with is, for, head and given.
	Examine(body *input.Node, columns ...string)
	// Try calls a game, such as game.G, only to report its faults. It is no part of the block's workings.
	Try(function input.Text)
	// Declaration finds the code of that name, and its place on its package's or its program's page.
	Declaration(name input.Text) (code Code, place address.Target, found bool)
}
