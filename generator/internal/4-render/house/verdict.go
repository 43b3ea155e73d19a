package house

import (
	"slices"
	"strings"

	"alcuin/generator/internal/3-compute/check"
	"alcuin/generator/internal/base/words"
	"alcuin/generator/internal/lang/figure"
)

// A Verdict is what a check found, ready to show.
type Verdict struct {
	// Class is its name in ledger.json, Name that in words, and Meaning a sentence.
	Class, Name, Meaning string
	// Mark is the printer's mark that follows such a figure in the text.
	Mark string
	// Qualifiers holds any loosened rule, and what the result rests on.
	Qualifiers []string
	// Evidence says how much stands behind it.
	Evidence Strength

	// tally is the phrase for a count: "3 confirmed".
	tally string
}

var verdicts = []Verdict{
	{Class: string(check.Confirmed), Name: words.Mark("Confirmed"), Meaning: words.Mark("Our computation agrees with what is printed."), tally: words.Mark("{1} confirmed")},
	{Class: string(check.Erratum), Name: words.Mark("Erratum"), Mark: "†", Meaning: words.Mark("Our computation shows that what is printed is wrong."), tally: words.Mark("{1} found wrong")},
	{Class: string(check.Refuted), Name: words.Mark("Refuted conjecture"), Mark: "‖", Meaning: words.Mark("The source offered it as a guess, and our computation shows that it does not hold."), tally: words.Mark("{1} conjectured and refuted")},
	{Class: string(check.DependsOnRules), Name: words.Mark("Depends on the rules"), Mark: "§", Meaning: words.Mark("Some readings of the rules give the printed figure, and others do not."), tally: words.Mark("{1} depending on the rules")},
	{Class: string(check.NotReproduced), Name: words.Mark("Not reproduced"), Mark: "‡", Meaning: words.Mark("No reading of the rules that we tried gives the printed figure."), tally: words.Mark("{1} not reproduced")},
	{Class: string(check.CitedOnly), Name: words.Mark("Cited only"), Mark: "¶", Meaning: words.Mark("We have not recomputed it, so it stands on the word of its source."), tally: words.Mark("{1} only cited")},
}

// worded puts one of our verdicts into the book's words.
func (s Style) worded(v Verdict) Verdict {
	v.Name, v.Meaning = s.Say(v.Name), s.Say(v.Meaning)
	return v
}

// loosened is Rule.Describe in the book's words.
func (s Style) loosened(rule figure.Rule) string {
	var parts []string
	if rule.Digits > 0 {
		parts = append(parts, s.Counted(rule.Digits, "to {1} significant digit", "to {1} significant digits"))
	}
	if rule.Match != "" {
		parts = append(parts, s.Say(figure.Rule{Match: rule.Match}.Describe()))
	}
	return strings.Join(parts, ", ")
}

func (s Style) verdictNamed(verdict check.Verdict) Verdict {
	for _, v := range verdicts {
		if v.Class == string(verdict) {
			return s.worded(v)
		}
	}
	return Verdict{Class: string(verdict)} // one that fails the build
}

func (s Style) qualified(verdict check.Verdict, rule figure.Rule, evidence check.Evidence) Verdict {
	v := s.verdictNamed(verdict)
	if loosened := s.loosened(rule); loosened != "" {
		v.Qualifiers = append(v.Qualifiers, loosened)
	}
	if evidence.Recorded() {
		v.Qualifiers = append(v.Qualifiers, s.Say("from a recorded run"))
	}
	if evidence.RestsOnCitation() {
		v.Qualifiers = append(v.Qualifiers, s.Say("resting on a citation"))
		if v.Mark == "" {
			v.Mark = s.verdictNamed(check.CitedOnly).Mark
		}
	}
	return s.cautioned(v, evidence)
}

// ClaimVerdict words what a claim's check found, with all that qualifies it.
func (s Style) ClaimVerdict(result *check.ClaimResult) Verdict {
	v := s.backedBy(s.qualified(result.Verdict, result.Rule(), result.Evidence), result.Strength())
	if result.Cases > 0 && result.Strength() != check.Restated && result.Verdict == check.Confirmed {
		v.Qualifiers = slices.Insert(v.Qualifiers, 0, s.Say("checked for {1}", s.Counted(result.Cases, "{1} case", "{1} cases")))
	}
	return v
}

// SpanVerdict is ClaimVerdict for a figure in the text.
func (s Style) SpanVerdict(result *check.SpanResult) Verdict {
	if result.Claim != nil {
		return s.cautioned(s.ClaimVerdict(result.Claim), result.Evidence)
	}
	return s.backedBy(s.qualified(result.Verdict, result.Span.Rule, result.Evidence), result.Strength())
}

// String words a verdict with all that qualifies it.
func (v Verdict) String() string {
	return strings.Join(append([]string{v.Name}, v.Qualifiers...), ", ")
}

// Legend lists the verdicts that have these marks.
func (s Style) Legend(marks map[string]bool) (used []Verdict) {
	for _, v := range append(slices.Clone(verdicts), partlyChecked, onlyRestated, inDoubt) {
		if marks[v.Mark] {
			used = append(used, s.worded(v))
		}
	}
	return used
}

// CountByVerdict lists the verdicts that occur, and words their counts: "3 confirmed and 1 found wrong".
func (s Style) CountByVerdict(counts map[check.Verdict]int) (occurring []Verdict, phrase string) {
	var parts []string
	for _, v := range verdicts {
		if n := counts[check.Verdict(v.Class)]; n > 0 {
			occurring, parts = append(occurring, s.worded(v)), append(parts, s.Say(v.tally, s.Grouped(n)))
		}
	}
	return occurring, s.Words().List(parts)
}
