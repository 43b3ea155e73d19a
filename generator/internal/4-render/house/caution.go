package house

import (
	"alcuin/generator/internal/3-compute/check"
	"alcuin/generator/internal/base/words"
)

// The marks of a figure that agrees with its check, where that says less than "Confirmed" would.
var (
	partlyChecked = Verdict{Class: "partly-checked", Name: words.Mark("Partly checked"), Mark: "?", Meaning: words.Mark("Our computation tests only part of what is printed.")}
	onlyRestated  = Verdict{Class: "only-restated", Name: words.Mark("Only restated"), Mark: "°", Meaning: words.Mark("Its check retypes it, or could not have failed.")}
)

// inDoubt is the mark of an erratum or a refutation that the build doubts.
var inDoubt = Verdict{Class: "partly-checked", Name: words.Mark("In doubt"), Mark: "†?", Meaning: words.Mark("We take it to be wrong, but our computation may not show that, or may not bear out our correction.")}

// cautioned weakens a verdict whose check is restated, or covers only part of the figure.
func (s Style) cautioned(v Verdict, evidence check.Evidence) Verdict {
	weaker := v
	if evidence.InDoubt {
		weaker = s.worded(inDoubt)
	} else if evidence.Partly != "" {
		weaker, v.Qualifiers = s.worded(partlyChecked), append(v.Qualifiers, s.Say("with no check of {1}", evidence.Partly))
	}
	if evidence.Restated {
		weaker = s.worded(onlyRestated)
	}
	if v.Class == string(check.Confirmed) || evidence.InDoubt {
		v.Class, v.Name, v.Mark, v.Meaning = weaker.Class, weaker.Name, weaker.Mark, weaker.Meaning
	}
	return v
}
