package check

import (
	"slices"
	"strings"

	"alcuin/generator/internal/3-compute/source"
	"alcuin/generator/internal/base/lists"
	"alcuin/generator/internal/base/words"
	"alcuin/generator/internal/lang/value"
)

// Support is the strength of some methods for one value, and the reason for it.
type Support struct {
	Strength Strength
	// Pair is set where there are several methods: to two that are independent,
	// or else to the first two.
	Pair *Pair
	// Proofs is set where separate checkers accept the value.
	Proofs []source.Proof
}

// A Pair is two methods, compared.
type Pair struct {
	// First and Second count from 1.
	First, Second int
	source.Overlap
	// Objection says why they are not two methods. It is "" if they are.
	Objection string
}

// GamePackage stands for the package in the name of a game block.
const GamePackage = "game"

// weighClaim finds the claim's support, and then has its evidence take in that of its methods.
// Until then it holds only what they have in common: the cases of its for.
func (c *Checker) weighClaim(result *ClaimResult) {
	claim := result.Claim
	switch {
	case len(result.Readings) > 0:
		var each []Strength
		for i := range result.Readings {
			reading := &result.Readings[i]
			reading.Support = c.weigh(reading.Methods, Evidence{}, true)
			each = append(each, reading.Support.Strength)
		}
		result.Support.Strength = together(each)
	case len(claim.HoldsAll) > 0:
		each := lists.Map(result.Methods, func(m Method) Strength { return c.weigh([]Method{m}, result.Evidence, false).Strength })
		result.Support.Strength = together(each)
	default:
		// Any true sum agrees with a true statement, so it confirms one only case by case.
		result.Support = c.weigh(result.Methods, result.Evidence, !claim.IsStatement() || claim.For.Present())
	}
	for _, m := range result.AllMethods() {
		result.include(m.Evidence)
	}
}

// together weighs checks that are all needed: as the weakest, except that
// arithmetic beside a program still calls a program.
func together(each []Strength) Strength {
	all := TwoMethods
	for _, strength := range each {
		all = weaker(all, strength)
	}
	if all == Arithmetic && (slices.Contains(each, OneProgram) || slices.Contains(each, TwoMethods)) {
		return OneProgram
	}
	return all
}

// weigh finds the best that some methods show. formulas says whether an
// expression that calls nothing can be one of two.
func (c *Checker) weigh(methods []Method, common Evidence, formulas bool) Support {
	methods = slices.Clone(methods)
	support := Support{Strength: Citation}
	for i := range methods {
		m := &methods[i]
		own := m.Evidence
		m.Evidence = Evidence{Restated: own.Restated}
		m.include(own)
		m.include(common)
		if strength := m.Strength(); i == 0 || weaker(support.Strength, strength) == support.Strength {
			support.Strength = strength
		}
		if support.Proofs == nil {
			support.Proofs = m.Proofs()
		}
	}
	for i, a := range methods {
		for j := i + 1; j < len(methods); j++ {
			pair := c.compare(a, methods[j], formulas)
			if pair.First, pair.Second = i+1, j+1; pair.Objection == "" {
				return Support{TwoMethods, pair, support.Proofs}
			} else if support.Pair == nil {
				support.Pair = pair
			}
		}
	}
	return support
}

func (c *Checker) compare(a, b Method, formulas bool) *Pair {
	pair := &Pair{Overlap: source.Compare(c.reach(a.Evidence), c.reach(b.Evidence))}
	switch {
	case a.Value == nil || b.Value == nil || !value.Equal(a.Value, b.Value):
		pair.Objection = words.Mark("they do not give the same value")
	case a.vague || b.vague:
		pair.Objection = words.Mark("one of them gives too few digits to confirm the figure")
	case a.Restated || b.Restated:
		pair.Objection = words.Mark("one of them only restates the figure")
	case a.TypedList || b.TypedList:
		pair.Objection = words.Mark("one of them rests on typed data")
	case a.RestsOnCitation() || b.RestsOnCitation():
		pair.Objection = words.Mark("one of them rests on a citation")
	case !a.callsProgram() && !b.callsProgram():
		pair.Objection = words.Mark("neither calls a program")
	case !formulas && (!a.callsProgram() || !b.callsProgram()):
		pair.Objection = words.Mark("one of them calls no program, and has no cases to try")
	case len(pair.Faults) > 0:
		pair.Objection = words.Mark("they share more than the rules")
	}
	return pair
}

// reach lists all the code that a method can run.
func (c *Checker) reach(e Evidence) (parts []source.Part) {
	for _, function := range e.Functions {
		reach := c.engine.Reach(function)
		if len(reach) == 0 { // its source cannot be read, so it may share anything
			reach = source.Reach{{Name: source.Unread}}
		}
		parts = append(parts, reach...)
	}
	for _, game := range e.Games {
		parts = append(parts, source.Part{Name: source.Name{Package: GamePackage, Declared: game.Name}, Loops: true})
	}
	return parts
}

// Proofs lists the checkers that accept a method's value. A checker vouches for
// an outcome, which is a word, and not for the counts that come with it.
func (m Method) Proofs() (proofs []source.Proof) {
	if _, isWord := m.Value.(value.Word); !isWord || m.Evidence.Strength() != OneProgram || len(m.Games) > 0 || m.RestsOnCitation() {
		return nil
	}
	for _, function := range m.Functions {
		proof, found := function.Proof()
		if !found {
			return nil
		}
		proofs = append(proofs, proof)
	}
	return proofs
}

// Strength weighs one expression.
func (m Method) Strength() Strength {
	if m.Proofs() != nil {
		return TwoMethods
	}
	return m.Evidence.Strength()
}

// WhyNotIndependent words the first objection to a claim's methods, or to those of a reading.
func (r *ClaimResult) WhyNotIndependent() string {
	pairs := []*Pair{r.Support.Pair}
	for _, reading := range r.Readings {
		pairs = append(pairs, reading.Support.Pair)
	}
	for _, pair := range pairs {
		if pair == nil || pair.Objection == "" {
			continue
		}
		names := lists.Map(pair.Faults, source.Fault.String)
		return strings.TrimSuffix(pair.Objection+": "+strings.Join(names, ", "), ": ")
	}
	return ""
}
