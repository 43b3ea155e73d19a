package bibconvert

import (
	"slices"
	"strings"

	"alcuin/generator/internal/1-load/bib"
	"alcuin/generator/internal/1-load/bibtex"
)

func (r *record) readNames() {
	add := func(role string, field bibtex.Field) {
		names := bib.NameVariables.Of(r.work, role)
		earlier := *names
		for _, name := range r.names(field) {
			if len(earlier) > bibtex.MaxFields || !slices.Contains(earlier, name) {
				*names = append(*names, name)
			}
		}
	}
	addContributors := func(role string, field bibtex.Field) {
		r.im.lose(field.Pos, "CSL has no role %q, so those who have it become contributors", role)
		add("contributor", field)
	}
	for _, p := range nameFields {
		if p.field != "editor" {
			add(p.variable, r.field(p.field))
		}
	}
	for _, name := range []string{"editor", "editora", "editorb", "editorc"} {
		if !r.has(name) {
			continue
		}
		if role := r.text(name + "type"); editorRoles[role] != "" {
			add(editorRoles[role], r.field(name))
		} else {
			addContributors(role, r.field(name))
		}
	}
	for _, name := range contributorFields {
		if r.has(name) {
			addContributors(name, r.field(name))
		}
	}
}

// usesPrefix reports whether "von" is cited as part of the family name, which it is unless the entry says not.
func (r *record) usesPrefix() bool {
	field, _ := r.entry.Get("options")
	options := bibtex.Keys(strings.ReplaceAll(field.Value, " ", ""))
	if len(options) == 1 && strings.HasPrefix(options[0], "useprefix") {
		r.taken["options"] = true
	}
	return !slices.Contains(options, "useprefix=false")
}

func (r *record) names(field bibtex.Field) []bib.Name {
	var names []bib.Name
	items := bibtex.List(field.Value)
	usesPrefix := len(items) > 0 && r.usesPrefix()
	for _, item := range items {
		if item == "others" || item == "et al." {
			names = append(names, bib.Others)
		} else if name := r.name(field, bibtex.ParseName(item), usesPrefix); name.Family+name.Given+name.Literal != "" {
			names = append(names, name)
		}
	}
	return names
}

func (r *record) name(field bibtex.Field, typed bibtex.Name, usesPrefix bool) bib.Name {
	text := func(tex string) string { return bib.Clean("name", r.decode(field, tex)) }
	name := bib.Name{Family: text(typed.Family), Given: text(typed.Given), Suffix: text(typed.Suffix), Literal: text(typed.Literal)}
	if name.Suffix != "" && bib.IsSuffix(name.Given) { // "Loyd, Sam, Jr."
		name.Given, name.Suffix = name.Suffix, name.Given
	} else if strings.Contains(typed.Suffix, ",") || strings.Contains(name.Suffix, " ") {
		r.im.problems.Warnf(field.Pos, "%s seems to part its names with commas; BibTeX parts them with \"and\"", field.Name)
	}
	prefix := text(typed.Prefix)
	for _, part := range typed.Extended {
		switch value := text(part.Value); {
		case part.Name == "prefix":
			prefix = value
		case part.Name == "useprefix":
			usesPrefix = value != "false"
		case !setNamePart(&name, part.Name, value):
			r.im.lose(field.Pos, "the part %q of a name is not carried over", part.Name)
		}
	}
	if prefix != "" && usesPrefix {
		name.NonDroppingParticle = prefix
	} else if prefix != "" {
		name.DroppingParticle = prefix
	}
	return name
}

func setNamePart(name *bib.Name, key, value string) (known bool) {
	for _, part := range name.Parts() {
		if part.Key == key {
			*part.Value = value
			return true
		}
	}
	for _, flag := range name.Flags() {
		if flag.Key == key {
			*flag.Value = value == "true"
			return true
		}
	}
	return false
}

// classicName writes a name as every BibTeX reads it: "von Last, Jr, First".
func classicName(n bib.Name) string {
	part := func(text string) string {
		if strings.ContainsAny(text, ",=") || hasAnd.MatchString(text) {
			return "{" + bibtex.Escape(text) + "}"
		}
		return bibtex.Escape(text)
	}
	family := part(n.Family)
	switch {
	case n == bib.Others:
		return "others"
	case n.Literal != "" || n.Family == "" || n.Given == "" && strings.Contains(n.Display(), " "):
		return "{" + bibtex.Escape(n.Display()) + "}"
	case strings.Contains(n.Family, " ") && !strings.HasPrefix(family, "{"):
		family = "{" + family + "}"
	}
	return joined(", ", joined(" ", part(n.DroppingParticle), part(n.NonDroppingParticle), family), part(n.Suffix), part(n.Given))
}

// exactName writes every part of a name, in biblatex's extended form but with CSL's keys.
func exactName(n bib.Name) string {
	var parts []string
	for _, part := range n.Parts() {
		if *part.Value != "" {
			parts = append(parts, part.Key+"={"+bibtex.Escape(*part.Value)+"}")
		}
	}
	for _, flag := range n.Flags() {
		if *flag.Value {
			parts = append(parts, flag.Key+"=true")
		}
	}
	return strings.Join(parts, ", ")
}
