package check

import (
	"context"
	"errors"
	"strings"

	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/base/lists"
	"alcuin/generator/internal/base/problem"
	"alcuin/generator/internal/lang/expr"
	"alcuin/generator/internal/lang/figure"
	"alcuin/generator/internal/lang/notation"
	"alcuin/generator/internal/lang/value"
)

// A Method is an expression, with what it gave.
type Method struct {
	Source string
	// Value is nil if the expression failed.
	Value value.Value
	// WhyFalse names the first case that failed, and what was compared, if the value is false.
	WhyFalse string
	Evidence

	// form shows what work it does, if it has a value. states is set if it merely states that value.
	form   *expr.Form
	states bool
	// parsed and scope are what was evaluated, unless it is a statement.
	parsed *expr.Expr
	scope  *expr.Scope
	// vague is set if its value is too inexact to confirm the figure alone.
	vague bool
	// uses lists the names of a statement's cases on which it depends.
	uses []string
}

// SourcesOf lists the expressions of some methods.
func SourcesOf(methods []Method) []string {
	return lists.Map(methods, func(m Method) string { return m.Source })
}

func (m *Method) explain(evaluator *expr.Evaluator) {
	if m.Value == value.Bool(false) {
		m.WhyFalse = evaluator.WhyFalse()
	}
}

// whyFalse ends a message.
func (m *Method) whyFalse() string {
	if m.WhyFalse == "" {
		return ""
	}
	return " (" + m.WhyFalse + ")"
}

// report turns an error from parsing or evaluating source into a problem at the right place.
func (c *Checker) report(source input.Text, err error) {
	at := source.Pos
	if fault, ok := errors.AsType[*expr.Error](err); ok {
		at = source.At(fault.Offset)
	}
	if c.faults.report(c.problems, at, err) {
		return
	}
	switch inGame, ok := errors.AsType[*notation.Error](err); {
	case errors.Is(err, context.Canceled), (errors.Is(err, errReported) || errors.Is(err, errClaimPending)) && c.problems.Failed():
	case errors.Is(err, expr.ErrPending):
		c.problems.Warnf(at, "%v", err)
	case ok:
		c.problems.Errorf(inGame.Pos, "%v", inGame.Err)
		c.problems.Errorf(at, "the game fails at %s", inGame.Pos)
	default:
		c.problems.Errorf(at, "%v", err)
	}
}

// doubt reports a check that is weak or doubtful: a warning, or an error in a strict book.
func (c *Checker) doubt(at problem.Position, format string, args ...any) {
	c.book.Doubt(c.problems, at, format, args...)
}

func (c *Checker) parse(source input.Text) *expr.Expr {
	parsed, err := expr.Parse(source.Value)
	if err != nil {
		c.report(source, err)
		return nil
	}
	return parsed
}

// parseCheck is parse for an expression that vouches for a figure.
func (c *Checker) parseCheck(source input.Text, scope *expr.Scope) *expr.Expr {
	parsed := c.parse(source)
	if parsed != nil && parsed.IsConstant(scope) {
		c.problems.Errorf(source.Pos, "%s is a bare constant, so it checks nothing; compute the figure, or mark a premise with {.given}", brief(source.Value))
		return nil
	}
	return parsed
}

// eval counts its work against the limit of evaluator, which all the cells of a
// table or the cases of a statement share.
func (c *Checker) eval(evaluator *expr.Evaluator, source input.Text, parsed *expr.Expr, scope *expr.Scope) (value.Value, bool) {
	if parsed == nil {
		return nil, false
	}
	v, err := evaluator.Eval(parsed, scope)
	if err != nil {
		c.report(source, err)
		return nil, false
	}
	return v, true
}

func (c *Checker) cases(ctx context.Context, source input.Text, scope *expr.Scope) ([]expr.Case, bool) {
	cases, err := expr.Cases(ctx, source.Value, scope)
	if err != nil {
		c.report(source, err)
	}
	return cases, err == nil
}

// method evaluates an expression that vouches for a figure. see, unless it is nil, is shown the values of its parts.
func (c *Checker) method(ctx context.Context, source input.Text, scope *expr.Scope, see func(expr.Part)) Method {
	m := Method{Source: strings.TrimSpace(source.Value)}
	evaluator, parsed := expr.NewEvaluator(gathering(ctx, &m.Evidence)), c.parseCheck(source, scope)
	evaluator.Watch(see)
	if m.Value, _ = c.eval(evaluator, source, parsed, scope); m.Value != nil {
		m.explain(evaluator)
		reducer := evaluator.Reducer(scope)
		m.form, m.parsed, m.scope = reducer.Form(parsed), parsed, scope
		m.states = m.form.Stated() || reducer.Echoes(parsed, m.form, m.Value)
	}
	return m
}

// Compute evaluates one expression with the book's names, claims and games.
// With useRecords, a current record answers its call.
func (c *Checker) Compute(ctx context.Context, source input.Text, useRecords bool) Method {
	m := Method{Source: source.Value}
	t := trail{evidence: &m.Evidence, records: noRecords}
	if useRecords {
		t.records = anyRecord
	}
	evaluator := expr.NewEvaluator(t.in(ctx))
	m.Value, _ = c.eval(evaluator, source, c.parse(source), c.scope)
	m.explain(evaluator)
	return m
}

func (c *Checker) define(scope *expr.Scope, definitions []input.Field) *expr.Scope {
	for _, definition := range definitions {
		if definition.Value.Kind != input.Scalar {
			c.problems.Errorf(definition.Key.Pos, "%s must be an expression; quote it if it starts with [ or {", definition.Key.Value)
			continue
		}
		body := c.parse(definition.Value.Text)
		if body == nil {
			continue
		}
		if wider, err := scope.Define(definition.Key.Value, body); err != nil {
			c.report(definition.Key, err)
		} else {
			scope = wider
		}
	}
	return scope
}

// agrees compares a typed figure with a value. A figure that cannot be read is
// reported, and gives Failed; the caller reports a Mismatch in its own words.
func (c *Checker) agrees(typed input.Text, v value.Value, rule figure.Rule) Verdict {
	switch agreed, err := figure.Agrees(typed.Value, v, rule); {
	case err != nil:
		c.problems.Errorf(typed.Pos, "%v", err)
		return Failed
	case agreed:
		return Confirmed
	}
	return Mismatch
}

// gives words what a method gave, in the book's style.
func (c *Checker) gives(m Method) string {
	return brief(m.Source) + " is " + c.book.Settings.Style.FromUsual(figure.Describe(m.Value)) + m.whyFalse()
}

// shown fits a figure on the line of a message, in the book's style.
func (c *Checker) shown(figure string) string { return c.book.Settings.Style.FromUsual(brief(figure)) }

// brief fits an expression or a figure on the line of a message.
func brief(text string) string { return problem.Shorten(input.OneLine(text)) }
