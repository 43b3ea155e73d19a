package check

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"alcuin/generator/internal/lang/expr"
	"alcuin/generator/internal/lang/figure"
	"alcuin/generator/internal/lang/value"
)

var (
	// leadIn is the words before a value: "the sum is", or "at most" before a formula.
	leadIn = regexp.MustCompile(`(?i)^(?:.*\b(?:is|are|equals|exactly|worth) )?(?:at (?:most|least) (\$))?`)
	// unit is a plural after a figure, but not after a clause, or any word after a formula.
	unit = regexp.MustCompile(`^((?:[^,]|,\S)*) \pL+s$|(\$) \pL+$`)
	// incidental is a year, or the size of a board.
	incidental = regexp.MustCompile(`\b(?:1[0-9]|20)[0-9]{2}\b|[0-9]+(?:[ -]?(?:×|x|by|\\times)[ -]?[0-9]+)+`)
)

// gist is the one figure or formula that some wording comes to, as in "there are 25 ways", or else "".
func gist(wording string) string {
	text := leadIn.ReplaceAllString(strings.Trim(strings.Join(strings.Fields(wording), " "), "*_.“”\""), "$1")
	for _, rest := range []string{text, unit.ReplaceAllString(text, "$1$2")} {
		// "no moves" and "first moves" give no figure.
		if loneFormula.MatchString(rest) || isFigure(rest) && !slices.Contains([]string{"no", "none", "one", "first", "second", "third"}, strings.ToLower(rest)) {
			return rest
		}
	}
	return ""
}

// read evaluates the gist of some wording in one case. A figure is a formula of one side.
func (k comparison) read(ctx context.Context, wording string, t *trial) formula {
	text := gist(wording)
	if tex := loneFormula.FindStringSubmatch(text); tex != nil {
		return evaluateSides(ctx, k.sides(tex[1]), t.Scope)
	} else if text == "" {
		return nil
	}
	return evaluateSides(ctx, []figure.Side{{TeX: text, Expr: text, Literal: true}}, t.Scope)
}

// stated is the value that a formula gives: its only side, or what it equates to a side that we cannot read.
func (f formula) stated() side {
	if len(f) == 1 || len(f) == 2 && !f[0].hasValue() && f[1].Relation == figure.Equal {
		return f[len(f)-1]
	}
	return side{}
}

// gives reports whether a side has a value, which if it is a figure may be rounded.
func (s side) gives(v value.Value, rule figure.Rule) bool {
	if s.Literal {
		agreed, _, _ := s.GivesOrRounds(v, rule)
		return agreed
	}
	return s.hasValue() && value.Equal(s.Value, v)
}

// isTrue tests all the relations of a formula in one case. One with a bare letter for a
// side, such as n ≥ 3, may only say which cases are meant, unless that is what was compared.
func (f formula) isTrue(t *trial) (holds, known bool) {
	holds = true
	for i, s := range f {
		_, isLetter := t.Bound.Get(s.Expr)
		if isLetter && !slices.ContainsFunc(t.last[:], func(part expr.Part) bool {
			return part.Relation != "" && !part.Typed && part.Lead == 0 && s.gives(part.Value, figure.Rule{})
		}) {
			return false, false
		}
		if _, isTrue, settled := f.relate(i); s.Relation != "" && !settled {
			return false, false
		} else if settled {
			holds, known = holds && isTrue, true
		}
	}
	return holds, known
}

// misworded reports whether free wording gives a figure or a formula other than the one that was tested.
func (k comparison) misworded(ctx context.Context, wording string, holds bool) bool {
	text := gist(wording)
	if tex := loneFormula.FindStringSubmatch(text); tex != nil {
		sides := k.sides(tex[1])
		if len(sides) != 1 || !sides[0].Literal {
			return k.formula(ctx, sides, holds) == contradicted
		}
		text = sides[0].Expr
	}
	if len(k.trials) > 1 { // a number may then belong to any of the cases
		return false
	}
	k.counts = func(*trial, expr.Part) bool { return true }
	if text != "" {
		return k.figure(text) == contradicted
	}
	// In a longer phrase, a number that the check never meets must stand in place of the one that it expects.
	numbers := figure.Numerals(incidental.ReplaceAllString(wording, " "))
	said := slices.Concat(figure.Numerals(wording), strings.Fields(wording), []string{"0", "1"})
	isStray := func(n string) bool { return !k.typesAll(n) && !k.has(k.trials[0], n) }
	return slices.ContainsFunc(numbers, isStray) && k.some(func(part expr.Part) bool {
		_, isNumber := part.Value.(value.Number)
		return isNumber && part.Typed && part.Relation == "==" && !part.Differs && !slices.ContainsFunc(said, func(word string) bool {
			agreed, _ := figure.Agrees(word, part.Value, k.rule)
			return agreed
		})
	})
}
