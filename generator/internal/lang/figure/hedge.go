package figure

import (
	"math/big"
	"regexp"
	"strings"

	"alcuin/generator/internal/lang/value"
)

// The words with which a writer says that a figure is not the value itself.
var (
	roughly = regexp.MustCompile(`(?i)\b(?:about|around|roughly|approx\w*|nearly|almost|some|circa|ca?\.|close to|or so)(?:\s|$)|[~≈]|\\approx|\\sim`)
	above   = regexp.MustCompile(`(?i)\b(?:over|above|(?:more|greater|larger) than|at least|exceeds?|or more|upwards of|lower (?:bound|limit))\b|[>≥]|\\g(?:t|eq?)\b`)
	below   = regexp.MustCompile(`(?i)\b(?:under|below|(?:less|fewer|smaller) than|at most|up to|or (?:less|fewer)|upper (?:bound|limit))\b|[<≤]|\\l(?:t|eq?)\b`)
	denied  = regexp.MustCompile(`(?i)\b(?:no|not|never|cannot|differs?|other than)\b|n['’]t\b|≠|\\neq?\b`)
	limited = regexp.MustCompile(`(?i)\b(?:bound(?:s|ed)?|limits?|than|within|between|suffices?|enough)\b`)
)

// Allows reports whether wording lets the value be above a figure, or else below it.
func Allows(wording string, isAbove bool) bool {
	up, down := above.MatchString(wording), below.MatchString(wording)
	if denied.MatchString(wording) || !up && !down && limited.MatchString(wording) || roughly.MatchString(wording) {
		return true
	}
	return up && isAbove || down && !isAbove
}

// Excuse says how a figure that does not agree with a value may still be right as its
// writer meant it, or else returns "". wording is the phrase in which it stands.
func Excuse(printed, wording string, v value.Value, rule Rule) string {
	agrees := func(text string, rule Rule) bool {
		agreed, _ := Agrees(text, v, rule)
		return agreed
	}
	n, err := readNumber(tidy(printed))
	exact, isNumber := v.(value.Number)
	isNumber = isNumber && err == nil
	_, after, _ := strings.Cut(wording, printed)
	switch {
	case agrees(printed, Rule{}):
		return "it is right to its last digit"
	case rule.IsBound(), rule.Match == "order", isNumber && n.value.Sign() == 0:
	case isNumber && roughly.MatchString(wording) && isRoughly(printed, n.value, exact):
		return "its wording offers it only as a rough figure"
	case isNumber && above.MatchString(wording) != below.MatchString(wording):
		if isLower := above.MatchString(wording) != denied.MatchString(wording); isLower == (exact.Rat.Cmp(n.value) > 0) {
			return "its wording offers it only as a bound, which holds"
		}
	case agrees(printed, Rule{Digits: rule.Digits, Match: "truncated"}), agrees(printed, Rule{Match: "truncated"}):
		return "it is only cut short, as match: truncated allows"
	case !isNumber:
	case n.ratio == "" && value.Round(exact.Rat, n.place).Rat().Cmp(n.value) == 0:
		return "it is only rounded, as digits allows"
	case agrees(printed+"%", rule):
		return "it is right as a percentage, so printed may lack its %"
	case agrees(printed+touchAfter(printed, after).Text, rule):
		return "it is right with the unit that its wording gives it, which belongs in printed"
	}
	return ""
}

// isRoughly reports whether a figure is right up to its closing zeros, or within a twentieth.
func isRoughly(printed string, n *big.Rat, v value.Number) bool {
	gap := new(big.Rat).Sub(n, v.Rat)
	return gap.Abs(gap.Mul(gap, big.NewRat(20, 1))).Cmp(new(big.Rat).Abs(v.Rat)) <= 0 ||
		near(Quantity{Side{Expr: tidy(printed), Literal: true}, value.Number{Rat: n}}, Quantity{Value: v})
}
