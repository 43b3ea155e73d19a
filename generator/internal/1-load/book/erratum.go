package book

import (
	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/base/problem"
	"alcuin/generator/internal/base/words"
)

// An Erratum is our correction of a printed figure.
type Erratum struct {
	Pos     problem.Position
	Correct Prose `yaml:"correct"`
	Note    Prose `yaml:"note"`
	// Bound is "lower" or "upper" if Correct only bounds the right figure.
	Bound input.Text `yaml:"bound"`
	// Literal holds the source to its figure, though that may be only rough, cut short or in other units.
	Literal bool `yaml:"literal"`
	Agreement
}

var boundWords = map[string]string{"lower": words.Mark("at least {1}"), "upper": words.Mark("at most {1}")}

// BoundWords is the phrase for a correction that is only a bound, and is otherwise "".
func (e *Erratum) BoundWords() string { return boundWords[e.Bound.Value] }

func (e *Erratum) validateBound(inStatement bool, fail func(problem.Position, string)) {
	switch {
	case !e.Bound.Present():
	case e.BoundWords() == "":
		fail(e.Bound.Pos, "bound must be lower or upper")
	case inStatement:
		fail(e.Bound.Pos, "bound goes with check, since holds gives no figure")
	}
}

// adoptRefutation lets a refuted conjecture be tested as an erratum is.
func (c *Claim) adoptRefutation(fail func(problem.Position, string)) {
	if c.Refuted == nil {
		return
	}
	if c.Erratum != nil {
		fail(c.Refuted.Pos, "it has erratum and refuted, but may have only one of them")
	}
	c.Erratum = c.Refuted
}

// Charge names what a claim with an Erratum is marked as, for messages.
func (c *Claim) Charge() string {
	if c.Refuted != nil {
		return "a refuted conjecture"
	}
	return "an erratum"
}
