package doc

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"

	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/base/lists"
	"alcuin/generator/internal/base/problem"
	"alcuin/generator/internal/lang/figure"
)

var spanSyntax = Syntax{Parsers: []parser.Option{inlineReaders("[]!", 120, (*Reading).span)}}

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
	if styled, length := r.styledSpan(open, closer); styled != nil {
		return styled, length
	}
	content := r.slice(open+1, closer)
	span := &Span{Pos: content.Pos}
	end, ok := r.attributesOfSpan(span, closer+1)
	if r.inSpan {
		r.Problems.Errorf(span.Pos, "a span cannot stand inside another")
		ok = false
	}
	if ok {
		if err := r.readContent(span, content); err != nil {
			r.Problems.Errorf(span.Pos, "%v", err)
			ok = false
		}
	}
	if !ok {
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

// readContent reads what stands between the brackets, if the span's attributes are sound.
func (r *Reading) readContent(span *Span, content input.Text) error {
	if err := span.validate(); err != nil {
		return err
	}
	inside := r.dialect.NewDocument(r.Problems).reading(content, InlineForm)
	inside.inSpan, inside.outer = true, r.whole()
	root := inside.parse()
	if paragraph := root.FirstChild(); paragraph != nil && paragraph.ChildCount() == 1 {
		span.Formula = carried[formula](paragraph.FirstChild()) != nil
	}
	span.Text, span.Content = strings.TrimSpace(inside.typed(root)), inside.Children(root)
	if err := r.Numbers.Misfit(span.Text, span.Formula); err != nil && !span.Given && !span.As.Present() {
		return err
	}
	if span.Formula {
		span.Text = r.Numbers.TeXToUsual(span.Text)
		span.Wording = "$" + span.Text + "$"
	} else {
		span.Text = r.Numbers.ToUsual(span.Text)
		span.Wording = r.Numbers.ToUsual(inside.typedWith(root, (*carrier).asNeighbour))
	}
	span.Numbers, span.Formulas = inside.Unchecked, inside.Formulas
	for i := range span.Numbers {
		span.Numbers[i].Hint = noSpanHere
	}
	if len(inside.Citations)+len(inside.Links)+len(inside.References) > 0 {
		return errors.New("a span holds only its figure; put the link or citation after it")
	}
	if span.Text == "" && (span.Given || span.As.Present()) {
		return errors.New("this span needs text between its brackets")
	}
	return nil
}

var (
	attributeNames = []string{"is", "claim", ".given", "as", "digits", "match", "decimals", "show"}
	straightQuotes = strings.NewReplacer(`\"`, `"`, "\n", " ")
)

// attributesOfSpan reads from the brace, and returns the offset after the span.
func (r *Reading) attributesOfSpan(span *Span, open int) (end int, ok bool) {
	paragraph := r.inline.text
	list, end, ok := readAttributes(paragraph, open, r.slice)
	stopped := min(end, len(paragraph)-1)
	if !ok {
		end += strings.IndexByte(paragraph[end:], '}') + 1
	}
	for i, a := range list {
		if err := span.setAttribute(a, list[:i]); err != nil {
			r.Problems.Errorf(a.Name.Pos, "%v", err)
			return end, false
		}
	}
	if !ok {
		r.Errorf(r.inline.source(stopped), `cannot read this span's attributes; write them as {is="expression" digits=3}, with matching quotes and a closing brace`)
	}
	return end, ok
}

func (s *Span) setAttribute(a Attribute, earlier Attributes) error {
	name, given := a.Name.Value, a.Value
	if slices.ContainsFunc(earlier, func(e Attribute) bool { return e.Name.Value == name }) {
		return fmt.Errorf("the attribute %s is given twice", name)
	}
	if name[0] == '#' {
		s.id = a.Name.Slice(1, len(name))
		return nil
	}
	switch name {
	case ".given":
		s.Given = true
		return nil
	case "is":
		s.Is = given
		s.Is.Value = strings.ReplaceAll(given.Value, `\"`, `"`)
	case "claim":
		s.Claim = given
	case "as":
		s.As = given
		s.As.Value = straightQuotes.Replace(given.Value)
	case "match":
		s.Rule.Match = given.Value
	case "show":
		s.Format.Show = given.Value
	case "digits", "decimals":
		number, err := strconv.Atoi(given.Value)
		if err != nil || number < 0 || number == 0 && name == "digits" {
			return fmt.Errorf("%s must be a whole number, such as %[1]s=3", name)
		}
		if name == "decimals" {
			s.Format.Decimals = &number
		} else {
			s.Rule.Digits, s.Format.Digits = number, number
		}
	default:
		advice := cmp.Or(problem.DidYouMean(name, attributeNames), "; a span takes "+strings.Join(attributeNames, ", ")+", and a value with spaces needs quotes")
		return fmt.Errorf("unknown attribute %q%s", name, advice)
	}
	if strings.TrimSpace(given.Value) == "" {
		return fmt.Errorf(needsValue, name)
	}
	return nil
}

func (s *Span) validate() error {
	switch {
	case lists.CountTrue(s.Is.Present(), s.Claim.Present(), s.Given) != 1:
		return errors.New("a span needs exactly one of is, claim and .given")
	case !s.Is.Present() && (s.Rule != figure.Rule{} || s.Format != figure.Format{}):
		return errors.New("digits, match, decimals and show go with is; a claim sets its own rule in the bibliography")
	case s.Given && s.As.Present():
		return errors.New("as goes with is or claim")
	}
	return cmp.Or(s.Rule.Validate(), s.Format.Validate())
}
