package check

import (
	"context"
	"fmt"
	"slices"

	"alcuin/generator/internal/1-load/book"
	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/base/lists"
	"alcuin/generator/internal/doc"
	"alcuin/generator/internal/lang/expr"
	"alcuin/generator/internal/lang/figure"
	"alcuin/generator/internal/lang/value"
)

// A SpanResult is the verdict on a figure in the text.
type SpanResult struct {
	Span *doc.Span
	Text *book.Text
	// Anchor is the span's id on its page.
	Anchor  string
	Verdict Verdict
	// Shown is the figure as typed, or as the build filled it in.
	Shown string
	// Sides holds those sides of a formula that are the figure.
	Sides []figure.Side
	// Claim is set for a span that names one, and Method for a span with is.
	Claim *ClaimResult
	Method
}

// checks lists the span's own method, or those of its claim.
func (r *SpanResult) checks() []Method {
	if r.Claim != nil {
		return r.Claim.AllMethods()
	}
	return []Method{r.Method}
}

// mentions reports whether each of some numbers is typed in one of the span's checks.
func (r *SpanResult) mentions(numbers []string) bool {
	return lists.All(numbers, numeralsIn(SourcesOf(r.checks())...).include)
}

func (c *Checker) checkSpan(ctx context.Context, text *book.Text, span *doc.Span, number int) *SpanResult {
	result := &SpanResult{Span: span, Text: text, Anchor: fmt.Sprintf("n.%d", number), Verdict: Failed, Shown: span.Text}
	if text.Page == nil { // one page may show several notes
		result.Anchor = fmt.Sprintf("n.%s.%d.%d", doc.Slug(text.File), span.Pos.Line, number)
	}
	if span.As.Present() {
		c.checkWords(ctx, span)
	}
	switch {
	case span.Given:
		result.Verdict = Given
		return result
	case span.Claim.Present():
		if claim := c.book.Claim(span.Claim.Value); claim != nil {
			result.Claim = c.claim(ctx, claim)
			result.Verdict = c.judgeQuotation(ctx, result)
		}
	default:
		result.Verdict = c.judgeOwn(ctx, result)
	}
	if result.Verdict != Failed && result.Verdict != Mismatch && !span.As.Present() && !c.judgeNeighbours(result) {
		result.Verdict = Mismatch
	}
	return result
}

// checkWords treats the free wording of a span as any other text.
func (c *Checker) checkWords(ctx context.Context, span *doc.Span) {
	c.book.ReportUnchecked(span.Numbers, c.problems)
	for _, formula := range span.Formulas {
		c.checkFree(ctx, formula)
	}
}

// judgeOwn evaluates the author's own check, tests the figure, and examines the check.
func (c *Checker) judgeOwn(ctx context.Context, result *SpanResult) Verdict {
	span, seen := result.Span, &trial{}
	var see func(expr.Part)
	if span.As.Present() {
		see = seen.see
	}
	if result.Method = c.method(ctx, span.Is, c.scopeOf(result.Text.Page), see); result.Value == nil {
		return Failed
	}
	verdict := c.judgeSpan(ctx, result)
	if verdict != Confirmed {
		return verdict
	}
	if holds, isBool := result.Value.(value.Bool); isBool && span.As.Present() {
		c.doubtCondition(ctx, result, seen, bool(holds))
	}
	if span.As.Present() || !isEquation(span, result.Value) {
		c.examine(&result.Method, span.Pos, result.Shown)
	}
	return verdict
}

// judgeSpan tests the author's own figure.
func (c *Checker) judgeSpan(ctx context.Context, result *SpanResult) Verdict {
	span := result.Span
	switch {
	case span.Text == "":
		return c.fillIn(result)
	case span.Format.Decimals != nil || span.Format.Show != "":
		c.problems.Errorf(span.Pos, "decimals and show are for empty brackets; a typed figure is checked to its last digit")
		return Failed
	case span.As.Present():
		if holdsNumber(result.Value) {
			c.problems.Errorf(span.As.Pos, "as is for a result that is a word, but %s is %s; put the figure itself between the brackets", brief(result.Source), figure.Describe(result.Value))
			return Failed
		}
		if slices.Contains(wordsOf(result.Value), span.Text) && span.Text != value.Plain(result.Value) {
			c.reportMismatch(result, span.Text)
			return Mismatch
		}
		verdict := c.expectSaid(result, span.As)
		if verdict == Confirmed && !c.judgeWording(result, result.Value) {
			return Mismatch
		}
		return verdict
	case isEquation(span, result.Value):
		return c.judgeFormula(ctx, result)
	}
	return c.expectSaid(result, input.Text{Value: span.Text, Pos: span.Pos})
}

// expectSaid reports a figure or a word that does not agree with the span's value.
func (c *Checker) expectSaid(result *SpanResult, said input.Text) Verdict {
	verdict := c.agrees(said, result.Value, result.Span.Rule)
	if verdict == Mismatch {
		c.reportMismatch(result, said.Value)
	}
	return verdict
}

func (c *Checker) reportMismatch(result *SpanResult, said string) {
	c.problems.Errorf(result.Span.Pos, "the text says %s, but %s", c.shown(said), c.gives(result.Method))
}

// FormatOf says how empty brackets are filled in.
func FormatOf(span *doc.Span) figure.Format {
	format := span.Format
	if span.Rule.Match == "order" {
		format.Show = "order"
	}
	return format
}

func (c *Checker) fillIn(result *SpanResult) Verdict {
	span := result.Span
	if !slices.Contains([]string{"", "set", "order"}, span.Rule.Match) {
		c.problems.Errorf(span.Pos, "match=%s needs a typed figure between the brackets", span.Rule.Match)
		return Failed
	}
	var err error
	if result.Shown, err = figure.Fill(result.Value, FormatOf(span)); err != nil {
		result.Value = nil // it may be too large for the ledger as well
		c.problems.Errorf(span.Pos, "%v", err)
		return Failed
	}
	return Confirmed
}

func holdsNumber(v value.Value) bool {
	if list, ok := v.(value.List); ok {
		return slices.ContainsFunc(list, holdsNumber)
	}
	_, isNumber := v.(value.Number)
	return isNumber
}
