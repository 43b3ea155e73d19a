package house

import (
	"alcuin/generator/internal/3-compute/check"
	"alcuin/generator/internal/base/words"
)

// A Strength is a figure's evidence, ready to show.
type Strength struct {
	// Class is its name in ledger.json, Name that in words, and Meaning a sentence.
	Class, Name, Meaning string
	// tally is the phrase for a count: "3 on one program".
	tally string
}

var strengths = []Strength{
	{string(check.TwoMethods), words.Mark("Two methods"), words.Mark("Two methods that share no code but the rules agree, or a separate checker accepts a proof."), words.Mark("{1} on two methods")},
	{string(check.OneProgram), words.Mark("One program"), words.Mark("A program computes it, and no independent method confirms it here."), words.Mark("{1} on one program")},
	{string(check.Arithmetic), words.Mark("Arithmetic"), words.Mark("It is worked out from a formula, with no program."), words.Mark("{1} on arithmetic alone")},
	{string(check.Data), words.Mark("Data"), words.Mark("It comes from typed or stored data, and rests on that."), words.Mark("{1} on data")},
	{string(check.Citation), words.Mark("Citation"), words.Mark("It is not computed here, and rests on a source."), words.Mark("{1} on a citation")},
	{string(check.Restated), words.Mark("Restated"), words.Mark("The check only retypes the figure, or has no case that could fail, so it shows nothing."), words.Mark("{1} on a mere restatement")},
}

// StrengthNamed words one kind of evidence.
func (s Style) StrengthNamed(strength check.Strength) Strength {
	for _, known := range strengths {
		if known.Class == string(strength) {
			known.Name, known.Meaning = s.Say(known.Name), s.Say(known.Meaning)
			return known
		}
	}
	return Strength{Class: string(strength)}
}

// backedBy adds a verdict's evidence. The weakest kinds qualify it wherever it stands.
func (s Style) backedBy(v Verdict, strength check.Strength) Verdict {
	switch v.Evidence = s.StrengthNamed(strength); strength {
	case check.Restated:
		if v.Meaning = s.Say("Nothing was computed that could have disagreed."); v.Class != onlyRestated.Class {
			v.Qualifiers = append(v.Qualifiers, s.Say("but only restated"))
		}
	case check.Citation:
		if v.Class == string(check.Confirmed) {
			v.Meaning = s.Say("It agrees with a figure that we only cite.")
		}
	case check.Data:
		v.Qualifiers = append(v.Qualifiers, s.Say("resting on data"))
	}
	return v
}

// CountByEvidence words some counts: "3 on two methods and 1 on one program".
func (s Style) CountByEvidence(counts map[check.Strength]int) string {
	var parts []string
	for _, known := range strengths {
		if n := counts[check.Strength(known.Class)]; n > 0 {
			parts = append(parts, s.Say(known.tally, s.Grouped(n)))
		}
	}
	return s.Words().List(parts)
}
