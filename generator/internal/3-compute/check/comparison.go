package check

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"alcuin/generator/internal/1-load/book"
	"alcuin/generator/internal/base/lists"
	"alcuin/generator/internal/lang/expr"
	"alcuin/generator/internal/lang/figure"
	"alcuin/generator/internal/lang/value"
)

// Limits on what is kept of a statement's evaluation.
const (
	maxTrials = 100
	maxParts  = 5000
)

// A trial is one case of a statement, with the values that its parts had.
type trial struct {
	expr.Case
	parts []expr.Part
	// last holds the sides of the last comparison, which as a rule decided the case.
	last [2]expr.Part
}

// where names the case within a message.
func (t *trial) where() string {
	if len(t.Bound) == 0 {
		return ""
	}
	return " for " + expr.DescribeCase(t.Bound)
}

// see keeps a part. The sides of comparisons have room of their own.
func (t *trial) see(part expr.Part) {
	if part.Relation != "" {
		t.last = [2]expr.Part{t.last[1], part}
	}
	if len(t.parts) < maxParts || part.Relation != "" && len(t.parts) < 2*maxParts {
		t.parts = append(t.parts, part)
	}
}

// A comparison sets the words of a statement against what was tested.
type comparison struct {
	trials []*trial
	rule   figure.Rule
	// counts says which parts the words may stand for.
	counts   func(*trial, expr.Part) bool
	numerals numerals
}

// kept is as much of a comparison as its quotations need. Of many cases, that is only their sides.
func (k comparison) kept() comparison {
	if len(k.trials) > 1 {
		k.trials = lists.Map(k.trials, func(t *trial) *trial {
			return &trial{Case: t.Case, parts: slices.Clone(slices.DeleteFunc(slices.Clone(t.parts), func(part expr.Part) bool { return part.Relation == "" }))}
		})
	}
	return k
}

// A finding is how the words of a statement stand to what was tested.
type finding int

const (
	compared finding = iota
	notCompared
	contradicted
)

// isTested is true of a side of a comparison, unless it is a typed figure that the value is not.
func isTested(_ *trial, part expr.Part) bool {
	return part.Relation != "" && (!part.Typed || part.Relation != "!=" && (part.Relation != "==" || !part.Differs))
}

// isBound is true of a side that was only found to lie above, below or apart from the value that was computed.
func isBound(part expr.Part) bool {
	_, isNumber := part.Value.(value.Number)
	_, besideNumber := part.Other.(value.Number)
	return isNumber && besideNumber && part.Differs && (part.Lead < 0 || part.Lead == 0 && (part.Relation == "==" || part.Relation == "!="))
}

// offersBound reports whether a claim's page tells the reader that what is printed is a bound, on the side where a part lies.
func offersBound(claim *book.Claim, part expr.Part) bool {
	n, isNumber := part.Value.(value.Number)
	other, besideNumber := part.Other.(value.Number)
	if !isNumber || !besideNumber {
		return true
	}
	order := other.Rat.Cmp(n.Rat)
	if claim.Rule().IsBound() {
		return order == 0 || order > 0 == (claim.Match == "above")
	}
	return slices.ContainsFunc([]string{claim.Printed.Value, claim.Wording.Value, claim.Says.Value}, func(text string) bool {
		return order >= 0 && figure.Allows(text, true) || order <= 0 && figure.Allows(text, false)
	})
}

// isWorkedOut is true also of a step on the way to a side.
func isWorkedOut(t *trial, part expr.Part) bool { return !part.Typed || isTested(t, part) }

// isAccused is true of the side of a failed statement that speaks for the source: the typed one, if there is one.
func isAccused(_ *trial, part expr.Part) bool {
	besideTyped := part.Lead == part.Effort
	return part.Relation != "" && (part.Relation != "==" || !besideTyped)
}

var (
	loneFormula = regexp.MustCompile(`^\$+([^$]+)\$+\.?$`)
	// closingValue finds the value in "The sum is $2^n$", or in 2^n with no dollars.
	closingValue = regexp.MustCompile(`\b(?:is|are|equals) \$([^$]+)\$\.?$|^([^$]*[0-9^][^$]*)$`)
)

// numerals are the numbers that are typed in some expressions.
type numerals []string

func (all numerals) include(number string) bool { return slices.Contains(all, number) }

func numeralsIn(sources ...string) numerals {
	return figure.Numerals(strings.ReplaceAll(strings.Join(sources, " "), ",", " "))
}

func isFigure(text string) bool {
	v, err := figure.Read(text)
	return err == nil && holdsNumber(v)
}

// words compares a figure, a formula or a phrase. A formula must be true if holds is.
func (k comparison) words(ctx context.Context, text string, holds bool) finding {
	if plain := figure.InPlainDigits(text); plain != text { // such a figure is never more than doubted
		return min(notCompared, k.words(ctx, plain, holds))
	}
	text = strings.TrimSpace(text)
	if tex := loneFormula.FindStringSubmatch(text); tex != nil {
		sides := k.sides(tex[1])
		if len(sides) == 1 && sides[0].Literal {
			return k.figure(sides[0].Expr)
		}
		if found := k.formula(ctx, sides, holds); found != compared || len(sides) == 1 && sides[0].Expr != "" {
			return found
		}
	}
	if bare := strings.Trim(text, "*_.“”\""); isFigure(bare) {
		return k.figure(bare)
	}
	found := max(k.result(text), k.phrase(text))
	if tex := closingValue.FindStringSubmatch(text); tex != nil {
		if sides := k.sides(tex[1] + tex[2]); len(sides) == 1 && sides[0].Variables && k.formula(ctx, sides, holds) != compared {
			found = max(found, notCompared)
		}
	}
	return found
}

// sides reads a formula in the letters of the cases.
func (k comparison) sides(tex string) []figure.Side {
	sides, _ := figure.Sides(tex, func(name string) bool { _, bound := k.trials[0].Bound.Get(name); return bound })
	return sides
}

func (k comparison) has(t *trial, typed string) bool {
	return slices.ContainsFunc(t.parts, func(part expr.Part) bool {
		if !k.counts(t, part) {
			return false
		}
		agreed, _ := figure.Agrees(typed, part.Value, k.rule)
		return agreed
	})
}

func (k comparison) hasSide(t *trial, s side) bool {
	return s.Literal && k.has(t, s.Expr) ||
		slices.ContainsFunc(t.parts, func(part expr.Part) bool {
			return k.counts(t, part) && (value.Equal(part.Value, s.Value) || part.Value == value.String(s.Value.String()))
		})
}

func (k comparison) some(test func(expr.Part) bool) bool {
	return slices.ContainsFunc(k.trials, func(t *trial) bool { return slices.ContainsFunc(t.parts, test) })
}

// missing is the finding for a number that is not there. It is wrong if other numbers are compared.
func (k comparison) missing() finding {
	if k.some(func(part expr.Part) bool { return part.Relation != "" && holdsNumber(part.Value) }) {
		return contradicted
	}
	return notCompared
}

// tested words the first number or word that was computed and compared.
func (k comparison) tested() string {
	for _, part := range k.trials[0].parts {
		if _, isBool := part.Value.(value.Bool); part.Relation != "" && !part.Typed && !isBool && len(k.trials) == 1 {
			return " (it finds " + figure.Describe(part.Value) + ")"
		}
	}
	return ""
}

func (k comparison) typesAll(text string) bool {
	return lists.All(figure.Numerals(text), func(n string) bool { return n == "0" || n == "1" || k.numerals.include(n) })
}

// figure wants a figure in every case, or each item of a list in its own case or in the only one.
func (k comparison) figure(text string) finding {
	if lists.All(k.trials, func(t *trial) bool { return k.has(t, text) }) {
		return compared
	}
	items := figure.Items(text)
	all := len(items) > 0 && (len(k.trials) == 1 || len(k.trials) == len(items))
	for i := 0; all && i < len(items); i++ {
		all = k.has(k.trials[i%len(k.trials)], items[i])
	}
	sameKind := k.some(func(part expr.Part) bool {
		_, isList := part.Value.(value.List)
		return part.Relation == "==" && isList == (items != nil)
	})
	switch typed := figure.Numerals(text); {
	case all:
		return compared
	case len(typed) > 0 && lists.All(typed, k.numerals.include) && (len(k.trials) > 1 || !sameKind):
		return notCompared
	}
	return k.missing()
}

// formula evaluates a formula in each case. A lone side must be a value that was tested.
func (k comparison) formula(ctx context.Context, sides []figure.Side, holds bool) finding {
	for _, t := range k.trials {
		f := evaluateSides(ctx, sides, t.Scope)
		related := false
		for i := range f {
			_, isTrue, known := f.relate(i)
			if related = related || known; known && holds && !isTrue {
				return contradicted
			}
			if f[i].err != nil {
				return notCompared
			}
		}
		namesValue := len(f) == 1 || len(f) == 2 && f[0].Name && f[1].Relation == figure.Equal
		if !related && namesValue && f[len(f)-1].hasValue() && !k.hasSide(t, f[len(f)-1]) {
			return k.missing()
		}
	}
	return compared
}

// result tests wording that is just one word of a result, such as "first player".
func (k comparison) result(text string) finding {
	var set []string
	k.some(func(part expr.Part) bool { set = wordsOf(part.Value); return set != nil })
	found := compared
	for _, t := range k.trials {
		for _, part := range t.parts {
			if word, isText := value.Text(part.Value); isText && part.Relation == "==" && k.counts(t, part) {
				if _, certain := figure.Contradicts(text, word, set); !certain {
					return compared
				}
				found = contradicted
			}
		}
	}
	return found
}

// phrase wants each number in free wording to be typed in the expressions, or to be a value that they had.
func (k comparison) phrase(text string) finding {
	found, rest := compared, []byte(text)
	for _, at := range figure.Unchecked(text, figure.Prose) {
		number := text[at.From:at.To]
		copy(rest[at.From:at.To], strings.Repeat(" ", len(number)))
		switch {
		case k.typesAll(number) || slices.ContainsFunc(k.trials, func(t *trial) bool { return k.has(t, number) }):
		case at.Doubtful:
			found = max(found, notCompared)
		default:
			found = max(found, k.missing())
		}
	}
	for _, number := range figure.Numerals(string(rest)) {
		if len(number) < 3 && !k.typesAll(number) && !k.has(k.trials[0], number) {
			found = max(found, notCompared)
		}
	}
	return found
}
