package bib

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/base/problem"
	"alcuin/generator/internal/base/words"
)

// A Name is a person or a body, in CSL's parts.
type Name struct {
	Family              string `yaml:"family"`
	Given               string `yaml:"given"`
	DroppingParticle    string `yaml:"dropping-particle"`
	NonDroppingParticle string `yaml:"non-dropping-particle"`
	Suffix              string `yaml:"suffix"`
	Literal             string `yaml:"literal"`
	// RealName is the person behind a pseudonym.
	RealName string `yaml:"real-name"`
	// Pseudonym marks a pen name whose owner is unknown.
	Pseudonym   bool `yaml:"pseudonym"`
	CommaSuffix bool `yaml:"comma-suffix"`
	// StaticOrdering puts the family name first everywhere.
	StaticOrdering bool `yaml:"static-ordering"`
	// Role is the CSL variable that holds the name, such as "editor". Only Work.Names sets it.
	Role string
}

// Others ends a list of names that is not complete.
var Others = Name{Literal: "others"}

// A NamePart is one of the texts or switches in a Name, under its key.
type NamePart[T string | bool] struct {
	Key   string
	Value *T
}

// Parts returns the name's texts.
func (n *Name) Parts() []NamePart[string] {
	return []NamePart[string]{{"family", &n.Family}, {"given", &n.Given}, {"dropping-particle", &n.DroppingParticle},
		{"non-dropping-particle", &n.NonDroppingParticle}, {"suffix", &n.Suffix}, {"literal", &n.Literal}, {"real-name", &n.RealName}}
}

// Flags returns the name's switches.
func (n *Name) Flags() []NamePart[bool] {
	return []NamePart[bool]{{"pseudonym", &n.Pseudonym}, {"comma-suffix", &n.CommaSuffix}, {"static-ordering", &n.StaticOrdering}}
}

// Display returns the name as it is spoken: "John von Neumann".
func (n Name) Display() string {
	switch {
	case n.Literal != "":
		return n.Literal
	case n.StaticOrdering:
		return join(" ", n.surname(), n.Given, n.DroppingParticle, n.Suffix)
	}
	name := join(" ", n.Given, withParticle(n.DroppingParticle, n.surname()))
	if n.CommaSuffix {
		return join(", ", name, n.Suffix)
	}
	return join(" ", name, n.Suffix)
}

// Sorted returns the name as an index has it: "Neumann, John von".
func (n Name) Sorted() string {
	if n.Literal != "" || n.StaticOrdering {
		return n.Display()
	}
	return join(", ", n.Family, join(" ", n.Given, n.DroppingParticle, n.NonDroppingParticle), n.Suffix)
}

// inverted returns the name as it opens a reference, where it must match the citation.
func (n Name) inverted() string {
	if n.Literal != "" || n.StaticOrdering {
		return n.Display()
	}
	return join(", ", n.surname(), join(" ", n.Given, n.DroppingParticle), n.Suffix)
}

func (n Name) surname() string { return withParticle(n.NonDroppingParticle, n.Family) }

func (n Name) cited() string { return cmp.Or(n.Literal, n.surname(), n.Given) }

// credited adds to a form of the name what is known of a pseudonym.
func (n Name) credited(form string, own *words.Words) string {
	switch {
	case n.RealName != "":
		return form + " [" + n.RealName + "]"
	case n.Pseudonym:
		return own.Say("{1} [pseud.]", form)
	}
	return form
}

func withParticle(particle, name string) string {
	if last, _ := utf8.DecodeLastRuneInString(particle); strings.ContainsRune("'’-", last) {
		return particle + name
	}
	return join(" ", particle, name)
}

// join joins the parts that are not empty.
func join(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), func(s string) bool { return s == "" }), separator)
}

// Names returns everyone whom the work credits, with their roles, authors first.
func (w *Work) Names() []Name {
	var names []Name
	for _, v := range NameVariables {
		for _, name := range *v.In(w) {
			if name != Others {
				name.Role = v.Name
				names = append(names, name)
			}
		}
	}
	return names
}

var (
	nameSeparator = regexp.MustCompile(` and | & |; `)
	nameSuffix    = regexp.MustCompile(`^(Jn?r\.?|Sn?r\.?|Junr\.?|II|III|IV)$`)
)

// IsSuffix reports whether a word is one such as "Jr." or "III".
func IsSuffix(word string) bool { return nameSuffix.MatchString(word) }

// DecodeNames reads one name or a list, each as CSL's parts or as plain text.
func DecodeNames(node *input.Node, problems *problem.List) []Name {
	items := node.Items
	if node.Kind != input.Sequence {
		items = []*input.Node{node}
	} else if len(items) == 2 && items[0].Kind == input.Scalar && items[1].Kind == input.Scalar &&
		items[0].Text.Pos.Line == items[1].Text.Pos.Line && !strings.Contains(items[0].Text.Value, " ") {
		problems.Warnf(node.Text.Pos, "YAML reads this as two names; if it is one, quote it: %q", items[0].Text.Value+", "+items[1].Text.Value)
	}
	var names []Name
	for _, item := range items {
		switch item = item.AsText(); item.Kind {
		case input.Null:
		case input.Scalar:
			for _, text := range nameSeparator.Split(oneLine(strings.ReplaceAll(item.Text.Value, noBreakSpace, " ")), -1) {
				if name := parseName(text); name != (Name{}) {
					names = append(names, name)
				}
			}
		default:
			if name, ok := decodeName(item, problems); ok {
				names = append(names, name)
			}
		}
	}
	return names
}

func decodeName(node *input.Node, problems *problem.List) (Name, bool) {
	var typed struct {
		Name
		ParseNames string `yaml:"parse-names"` // an instruction to CSL processors, with nothing to keep
	}
	bound := input.Bind(node, &typed, problems)
	name := typed.Name
	for _, part := range name.Parts() {
		*part.Value = oneLine(*part.Value)
	}
	named := name.Family != "" || name.Given != "" || name.Literal != ""
	if !named && bound {
		problems.Errorf(node.Text.Pos, "a name needs a family name or a literal; leave it out if the work is anonymous")
	}
	return name, named
}

// parseName reads "John von Neumann", "von Neumann, John", "Loyd, Sam, Jr." or "Alcuin".
func parseName(text string) Name {
	if text == "et al." {
		return Others
	}
	var name Name
	var parts []string
	for part := range strings.SplitSeq(text, ",") {
		if part = strings.TrimSpace(part); IsSuffix(part) && len(parts) > 0 {
			name.Suffix = part
		} else if part != "" {
			parts = append(parts, part)
		}
	}
	if len(parts) == 0 || len(parts) > 2 || !strings.ContainsAny(text, ", ") {
		return Name{Literal: strings.TrimSpace(text)}
	}
	words := strings.Fields(parts[0])
	if last := len(words) - 1; last > 0 && name.Suffix == "" && IsSuffix(words[last]) {
		name.Suffix, words = words[last], words[:last]
	}
	isParticle := func(word string) bool {
		first, _ := utf8.DecodeRuneInString(word)
		return unicode.IsLower(first)
	}
	if len(parts) == 2 {
		name.Given = parts[1]
	} else {
		given := 0
		for given < len(words)-1 && !isParticle(words[given]) {
			given++
		}
		name.Given, words = strings.Join(words[:given], " "), words[given:]
	}
	particle := 0
	for particle < len(words)-1 && isParticle(words[particle]) {
		particle++
	}
	name.NonDroppingParticle, name.Family = strings.Join(words[:particle], " "), strings.Join(words[particle:], " ")
	return name
}
