package doc

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"

	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/base/problem"
	"alcuin/generator/internal/lang/figure"
)

var spanSyntax = Syntax{Parsers: []parser.Option{inlineReaders("[!", 120, (*Reading).span)}}

var attributesStart = regexp.MustCompile(`^\{\s*[.#a-zA-Z}]`)

func (r *Reading) span(open int) (ast.Node, int) {
	t := &r.inline
	exclaimed := strings.HasPrefix(t.text[open:], "![")
	if exclaimed {
		open++
	}
	closer, found := t.closer(open)
	if !found || !attributesStart.MatchString(t.text[closer+1:]) {
		return nil, 0
	}
	if exclaimed {
		return exclamation()
	}
	if styled, end := r.styledSpan(open, closer); styled != nil {
		return styled, end - open
	}
	content := r.slice(open+1, closer)
	span := &Span{Pos: content.Pos}
	end, ok := r.readAttributes(span, closer+1)
	if r.inSpan {
		r.Problems.Errorf(span.Pos, "a span cannot stand inside another")
		ok = false
	}
	if !ok || !r.validate(span) || !r.readContent(span, content) {
		return carry(Literal(content.Value), content.Value), end - open
	}
	if f, is := firstOf(span.Content).(*formula); is && span.Formula && f.display {
		if end = r.equationID(f, end); span.id.Present() {
			r.nameEquation(f, span.id)
		}
	} else if span.id.Present() {
		r.Problems.Errorf(span.id.Pos, "a figure's span takes an id only round a displayed formula")
	}
	r.Spans = append(r.Spans, span)
	return carry(span, span.Text), end - open
}

func (r *Reading) readContent(span *Span, content input.Text) bool {
	inside := r.dialect.NewDocument(r.Problems).reading(content, InlineForm)
	inside.inSpan, inside.outer = true, r.whole()
	root := inside.parse()
	if paragraph := root.FirstChild(); paragraph != nil && paragraph.ChildCount() == 1 {
		span.Formula = carried[formula](paragraph.FirstChild()) != nil
	}
	span.Text, span.Content = strings.TrimSpace(inside.typed(root)), inside.Children(root)
	if err := r.Numbers.Misfit(span.Text, span.Formula); err != nil && !span.Given && !span.As.Present() {
		r.Problems.Errorf(span.Pos, "%v", err)
		return false
	}
	if span.Formula {
		span.Text = r.Numbers.TeXToUsual(span.Text)
	} else {
		span.Text = r.Numbers.ToUsual(span.Text)
	}
	span.Numbers, span.Formulas = inside.Unchecked, inside.Formulas
	for i := range span.Numbers {
		span.Numbers[i].Hint = noSpanHere
	}
	if len(inside.Citations)+len(inside.Links)+len(inside.References) > 0 {
		r.Problems.Errorf(span.Pos, "a span holds only its figure; put the link or citation after it")
		return false
	}
	if span.Text == "" && (span.Given || span.As.Present()) {
		r.Problems.Errorf(span.Pos, "this span needs text between its brackets")
		return false
	}
	return true
}

var (
	attributeNames = []string{"is", "claim", ".given", "as", "digits", "match", "decimals", "show"}
	straightQuotes = strings.NewReplacer(`\"`, `"`, "\n", " ")
)

// readAttributes reads from the brace, and returns the offset after the span.
func (r *Reading) readAttributes(span *Span, open int) (end int, ok bool) {
	paragraph, seen := r.inline.text, map[string]bool{}
	list, end, ok := ReadAttributes(paragraph, open, r.slice)
	stopped := min(end, len(paragraph)-1)
	if !ok {
		end += strings.IndexByte(paragraph[end:], '}') + 1
	}
	for _, a := range list {
		if seen[a.Name.Value] {
			r.Problems.Errorf(a.Name.Pos, "the attribute %s is given twice", a.Name.Value)
			return end, false
		}
		if seen[a.Name.Value] = true; !r.setAttribute(span, a.Name, a.Value) {
			return end, false
		}
	}
	if !ok {
		r.Errorf(r.inline.source(stopped), `cannot read this span's attributes; write them as {is="expression" digits=3}, with matching quotes and a closing brace`)
	}
	return end, ok
}

func (r *Reading) setAttribute(span *Span, name, given input.Text) bool {
	if name.Value[0] == '#' {
		span.id = name.Slice(1, len(name.Value))
		return true
	}
	number, err := strconv.Atoi(given.Value)
	switch name.Value {
	case ".given":
		span.Given = true
		return true
	case "is":
		span.Is = given
		span.Is.Value = strings.ReplaceAll(given.Value, `\"`, `"`)
	case "claim":
		span.Claim = given
	case "as":
		span.As = given
		span.As.Value = straightQuotes.Replace(given.Value)
	case "match":
		span.Rule.Match = given.Value
	case "show":
		span.Format.Show = given.Value
	case "digits", "decimals":
		if err != nil || number < 0 || number == 0 && name.Value == "digits" {
			r.Problems.Errorf(name.Pos, "%s must be a whole number, such as %[1]s=3", name.Value)
			return false
		}
		if name.Value == "decimals" {
			span.Format.Decimals = &number
		} else {
			span.Rule.Digits, span.Format.Digits = number, number
		}
	default:
		advice := cmp.Or(problem.DidYouMean(name.Value, attributeNames), "; a span takes "+strings.Join(attributeNames, ", ")+", and a value with spaces needs quotes")
		r.Problems.Errorf(name.Pos, "unknown attribute %q%s", name.Value, advice)
		return false
	}
	if strings.TrimSpace(given.Value) == "" {
		r.Problems.Errorf(name.Pos, `%s needs a value, as in %[1]s="…", with both its quotes`, name.Value)
		return false
	}
	return true
}

func (r *Reading) validate(span *Span) bool {
	kinds := 0
	for _, present := range []bool{span.Is.Present(), span.Claim.Present(), span.Given} {
		if present {
			kinds++
		}
	}
	switch {
	case kinds != 1:
		r.Problems.Errorf(span.Pos, "a span needs exactly one of is, claim and .given")
	case !span.Is.Present() && (span.Rule != figure.Rule{} || span.Format != figure.Format{}):
		r.Problems.Errorf(span.Pos, "digits, match, decimals and show go with is; a claim sets its own rule in the bibliography")
	case span.Given && span.As.Present():
		r.Problems.Errorf(span.Pos, "as goes with is or claim")
	case span.Rule.Validate() != nil:
		r.Problems.Errorf(span.Pos, "%v", span.Rule.Validate())
	case span.Format.Validate() != nil:
		r.Problems.Errorf(span.Pos, "%v", span.Format.Validate())
	default:
		return true
	}
	return false
}
