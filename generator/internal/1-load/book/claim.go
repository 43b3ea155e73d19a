package book

import (
	"slices"
	"strings"

	"alcuin/generator/internal/1-load/bib"
	"alcuin/generator/internal/base/address"
	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/base/problem"
	"alcuin/generator/internal/doc"
	"alcuin/generator/internal/lang/figure"
)

// A Claim is a figure that a source prints. See docs/claims.md.
type Claim struct {
	Pos     problem.Position
	ID      input.Text `yaml:"id"`
	Locator string     `yaml:"locator"`
	Says    Prose      `yaml:"says"`
	// Printed is Markdown only in a general statement, which has Holds.
	Printed Prose `yaml:"printed"`
	Wording Prose `yaml:"wording"`
	Rules   Prose `yaml:"rules"`
	Note    Prose `yaml:"note"`
	Agreement
	Deep           bool         `yaml:"deep"`
	ContradictedBy []input.Text `yaml:"contradicted-by"`
	// SeenVia and Seen say how we know this passage, if not as we know the rest of the work.
	SeenVia input.Text `yaml:"seen-via"`
	Seen    bool       `yaml:"seen"`

	// A well-formed claim has exactly one of Check, Holds, Readings and Unchecked.
	Check []input.Text `yaml:"check"`
	Holds []input.Text `yaml:"holds"`
	// HoldsAll lists conditions that are no second method. Once read, they are in Holds too.
	HoldsAll  []input.Text `yaml:"holds-all"`
	For       input.Text   `yaml:"for"`
	Readings  []*Reading   `yaml:"readings"`
	Unchecked Prose        `yaml:"unchecked"`
	Erratum   *Erratum     `yaml:"erratum"`
	// Refuted answers a conjecture. It is tested as an erratum is, so Erratum is then the same.
	Refuted *Erratum `yaml:"refuted"`
	// Withdrawn says what now holds, of a claim that the book no longer makes.
	Withdrawn Prose `yaml:"withdrawn"`

	// Typed is the claim's YAML.
	Typed   *input.Node
	Mention *bib.Mention
	Text    *Text
	// Malformed is set once a fault in the fields has been reported.
	Malformed bool
}

// Prose is a field of Markdown, as typed and as read.
type Prose struct {
	input.Text
	Content doc.Nodes
}

// Agreement loosens the rule by which a figure agrees with a value.
type Agreement struct {
	Digits *int   `yaml:"digits"`
	Match  string `yaml:"match"`
}

// Rule is the agreement as the figure package takes it.
func (a Agreement) Rule() figure.Rule {
	rule := figure.Rule{Match: a.Match}
	if a.Digits != nil {
		rule.Digits = *a.Digits
	}
	return rule
}

// A Reading is one way to understand what a source left unsaid.
type Reading struct {
	Pos   problem.Position
	Rules Prose        `yaml:"rules"`
	Check []input.Text `yaml:"check"`
	Gives input.Text   `yaml:"gives"`
	Agreement
}

// IsStatement reports whether the claim is a formula or a general statement.
func (c *Claim) IsStatement() bool { return len(c.Holds) > 0 }

// At is the place of the printed figure, or else of the claim.
func (c *Claim) At() problem.Position {
	if c.Printed.Present() {
		return c.Printed.Pos
	}
	return c.Pos
}

func (b *Book) readClaim(node *input.Node, mention *bib.Mention, problems *problem.List) *Claim {
	c := &Claim{Typed: node, Mention: mention}
	c.Malformed = !input.Bind(node, c, problems)
	if c.ID.Value == "" {
		if !c.Malformed {
			problems.Errorf(node.Text.Pos, "a claim needs an id")
		}
		return nil
	}
	if !c.Malformed {
		c.validate(func(at problem.Position, fault string) {
			problems.Errorf(at, "claim %s: %s", c.ID.Value, fault)
			c.Malformed = true
		})
	}
	c.ContradictedBy = slices.DeleteFunc(c.ContradictedBy, func(id input.Text) bool {
		if id.Value == c.ID.Value {
			b.Doubt(problems, id.Pos, "claim %s cannot be contradicted by itself; name the other claim", id.Value)
		}
		return id.Value == c.ID.Value
	})
	c.Text = b.newText(c.Pos.File, address.Claim(c.ID.Value), problems)
	c.Text.Claim, c.Text.Work = c, mention.Work
	c.readProse()
	c.standardiseFigures(b.Settings.Style, problems)
	return c
}

func (c *Claim) validate(fail func(problem.Position, string)) {
	if len(c.HoldsAll) > 0 {
		if len(c.Holds) > 0 {
			fail(c.Pos, "it has holds and holds-all, but may have only one of them")
		} else if c.Erratum != nil {
			fail(c.Erratum.Pos, "an erratum needs holds, with only the statement that fails, in place of holds-all")
		}
		c.Holds = c.HoldsAll
	}
	if c.IsWithdrawn() {
		c.validateWithdrawn(fail)
		return
	}
	c.adoptRefutation(fail)
	var ways []string
	for name, present := range map[string]bool{"check": len(c.Check) > 0, "holds": len(c.Holds) > 0, "readings": len(c.Readings) > 0, "unchecked": strings.TrimSpace(c.Unchecked.Value) != ""} {
		if present {
			ways = append(ways, name)
		}
	}
	slices.Sort(ways)
	switch {
	case len(ways) == 0:
		fail(c.Pos, "it needs check, holds or readings, or else unchecked with the reason")
	case len(ways) > 1:
		fail(c.Pos, "it has "+strings.Join(ways, " and ")+", but may have only one of them")
	case c.Printed.Value == "" && (ways[0] == "check" || ways[0] == "readings"):
		fail(c.Pos, "it needs printed, the figure as the source gives it")
	case c.For.Present() && !c.IsStatement():
		fail(c.For.Pos, "for goes with holds")
	case c.Erratum != nil && ways[0] != "check" && ways[0] != "holds":
		fail(c.Erratum.Pos, c.Charge()+" needs check or holds, to show that the source is wrong")
	case c.Seen && c.SeenVia.Present():
		fail(c.SeenVia.Pos, "it has seen and seen-via, but may have only one of them")
	case c.Deep && ways[0] == "unchecked":
		fail(c.Pos, "an unchecked claim cannot be deep")
	}
	c.Agreement.validate(c.Pos, fail)
	validateMethods(c.Check, c.Pos, fail)
	validateMethods(c.Holds, c.Pos, fail)
	if e := c.Erratum; e != nil {
		if e.Note.Value == "" || e.Correct.Value == "" && !c.IsStatement() {
			fail(e.Pos, c.Charge()+" needs correct and note")
		}
		e.validate(e.Pos, fail)
		e.validateBound(c.IsStatement(), fail)
	}
	for _, r := range c.Readings {
		if r == nil {
			fail(c.Pos, "one of its readings is empty")
			continue
		}
		if r.Rules.Value == "" || len(r.Check) == 0 || r.Gives.Value == "" {
			fail(r.Pos, "a reading needs rules, check and gives")
		}
		r.validate(r.Pos, fail)
		validateMethods(r.Check, r.Pos, fail)
	}
	c.Readings = slices.DeleteFunc(c.Readings, func(r *Reading) bool { return r == nil })
}

func (a Agreement) validate(at problem.Position, fail func(problem.Position, string)) {
	if a.Digits != nil && *a.Digits < 1 {
		fail(at, "digits must be at least 1")
	} else if err := a.Rule().Validate(); err != nil {
		fail(at, err.Error())
	}
}

func validateMethods(methods []input.Text, at problem.Position, fail func(problem.Position, string)) {
	for i, method := range methods {
		if method.Value == "" {
			fail(at, "one of its methods is empty")
		} else if slices.ContainsFunc(methods[:i], func(other input.Text) bool { return other.Value == method.Value }) {
			fail(method.Pos, "this method is listed twice, and so is not independent")
		}
	}
}

func (c *Claim) readProse() {
	notes, lines := []*Prose{&c.Note, &c.Withdrawn}, []*Prose{&c.Says, &c.Rules, &c.Unchecked}
	// These quote the source or restate the verdict, so their numbers need no span.
	quoted := []*Prose{&c.Wording}
	if c.IsStatement() {
		quoted = append(quoted, &c.Printed)
	}
	if c.Erratum != nil {
		notes = append(notes, &c.Erratum.Note)
		if c.IsStatement() {
			lines = append(lines, &c.Erratum.Correct)
		}
	}
	for _, r := range c.Readings {
		if r != nil {
			lines = append(lines, &r.Rules)
		}
	}
	for _, p := range quoted {
		p.Content = c.Text.Inline(p.Text)
	}
	c.Text.Unchecked, c.Text.Formulas = nil, nil
	for _, p := range lines {
		p.Content = c.Text.Inline(p.Text)
	}
	for _, p := range notes {
		p.Content = c.Text.Note(p.Text)
	}
}
