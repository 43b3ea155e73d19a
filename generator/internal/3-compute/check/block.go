package check

import (
	"cmp"
	"context"
	"strings"

	"alcuin/generator/internal/1-load/book"
	"alcuin/generator/internal/3-compute/source"
	"alcuin/generator/internal/base/address"
	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/base/problem"
	"alcuin/generator/internal/base/words"
	"alcuin/generator/internal/doc"
	"alcuin/generator/internal/lang/calls"
	"alcuin/generator/internal/lang/expr"
	"alcuin/generator/internal/lang/figure"
	"alcuin/generator/internal/lang/value"
)

// A BlockResult is a block, drawn. One that failed has no Body.
type BlockResult struct {
	doc.Drawing
	Text *book.Text
	// Expressions lists the clauses and expressions that it evaluated, and Listed the code that it shows.
	Expressions []string
	Listed      []source.Declaration
	Evidence
}

// IsComputed reports whether the block has workings to show.
func (r *BlockResult) IsComputed() bool {
	return r != nil && (len(r.Expressions)+len(r.Functions) > 0 || r.Method != "")
}

// blockEnv implements doc.Env.
type blockEnv struct {
	checker   *Checker
	start     problem.Position
	ctx       context.Context
	evaluator *expr.Evaluator
	scope     *expr.Scope
	result    *BlockResult
	parsed    map[input.Text]*expr.Expr
}

func (e *blockEnv) Problems() *problem.List { return e.checker.problems }
func (e *blockEnv) Scope() *expr.Scope      { return e.scope }

func (e *blockEnv) Numbers() figure.Style { return e.checker.book.Settings.Style }

func (e *blockEnv) Words() *words.Words { return e.checker.book.Words }

func (e *blockEnv) Reruns() bool { return e.checker.book.Settings.Rerun }

func (e *blockEnv) note(source input.Text) {
	e.result.Expressions = union(e.result.Expressions, []string{strings.TrimSpace(source.Value)})
}

func (e *blockEnv) Eval(source input.Text, scope *expr.Scope) (value.Value, bool) {
	source.Pos = cmp.Or(source.Pos, e.start) // a field that is missing has no place
	parsed, known := e.parsed[source]
	if !known {
		parsed = e.checker.parse(source)
		e.parsed[source] = parsed
		e.note(source)
	}
	return e.checker.eval(e.evaluator, source, parsed, scope)
}

func (e *blockEnv) Cases(source input.Text, scope *expr.Scope) ([]expr.Case, bool) {
	source.Pos = cmp.Or(source.Pos, e.start)
	e.note(source)
	return e.checker.cases(e.ctx, source, scope)
}

func (e *blockEnv) Try(function input.Text) {
	if _, err := (host{e.checker}).Game(gathering(e.ctx, &Evidence{}), calls.Call{Name: function.Value}); err != nil {
		e.checker.report(input.Text{Pos: function.Pos}, err)
	}
}

func (e *blockEnv) Declaration(name input.Text) (code doc.Code, place address.Target, found bool) {
	d, known := e.checker.registry.Declaration(name.Value)
	if place, found = d.Address(); !found {
		e.Problems().Errorf(name.Pos, "the computations declare no %s%s", name.Value, e.checker.adviseOn(name.Value, known))
		return code, place, false
	}
	e.result.Listed = append(e.result.Listed, d)
	return doc.Code{Language: d.Language(), Text: d.Code}, place, true
}

func (c *Checker) draw(ctx context.Context, text *book.Text, b *doc.Block) *BlockResult {
	result := &BlockResult{Text: text}
	if b.Content == nil {
		return result
	}
	ctx = gathering(ctx, &result.Evidence)
	result.Drawing = b.Content.Draw(&blockEnv{c, b.Pos, ctx, expr.NewEvaluator(ctx), c.scopeOf(text.Page), result, map[input.Text]*expr.Expr{}})
	return result
}
