package doc

import (
	"regexp"
	"slices"
	"strings"

	"alcuin/generator/internal/base/input"
)

// Attributes are written as in Pandoc: {#id .class key=value key="two words"}.
type Attributes []Attribute

// An Attribute's Name keeps its # or its dot. Its Value is as typed, without the quotes.
type Attribute struct{ Name, Value input.Text }

var (
	attribute     = regexp.MustCompile(`^\s*([.#][\pL\pN_:.-]+|[\w-]+)(?:\s*=\s*(?:"((?:[^"\\]|\\.)*)"|'([^']*)'|[“”„]([^“”]*)[“”]|[‘’]([^‘’]*)[‘’]|([^\s"'“”‘’{}]+)))?`)
	attributesEnd = regexp.MustCompile(`^\s*\}`)
)

const needsValue = `%s needs a value, as in %[1]s="…", with both its quotes`

// readAttributes reads from the brace at s[open] to the offset after its partner. If it
// cannot, it returns those that it did read and where it stopped. slice places a piece of s.
func readAttributes(s string, open int, slice func(from, to int) input.Text) (list Attributes, end int, ok bool) {
	for at := open + 1; ; {
		if closing := attributesEnd.FindString(s[at:]); closing != "" {
			return list, at + len(closing), true
		}
		match := attribute.FindStringSubmatchIndex(s[at:])
		if match == nil {
			return list, at, false
		}
		a := Attribute{Name: slice(at+match[2], at+match[3])}
		for group := 4; group < len(match); group += 2 {
			if match[group] >= 0 {
				a.Value = slice(at+match[group], at+match[group+1])
			}
		}
		list, at = append(list, a), at+match[1]
	}
}

// CutAttributes takes off the attributes with which a text ends. It leaves braces that
// hold anything else, and those of a span or an image.
func (d *Document) CutAttributes(t input.Text) (rest input.Text, list Attributes) {
	s := strings.TrimRight(t.Value, " \t\n")
	if !strings.HasSuffix(s, "}") {
		return t, nil
	}
	for at := 0; at < len(s); at = SkipOpaque(s, at) {
		if s[at] != '{' {
			continue
		}
		list, end, ok := readAttributes(s, at, t.Slice)
		ofSpan := at > 0 && s[at-1] == ']' && list.ID().Value == ""
		if ok && end == len(s) && len(list) > 0 && !ofSpan && !list.hasBareWord() {
			d.refuseChecks(list)
			return t.Slice(0, len(strings.TrimRight(s[:at], " \t\n"))), list
		}
		at = max(at, end-1)
	}
	return t, nil
}

// refuseChecks reports the attributes that ask for a check, on something that has none.
func (d *Document) refuseChecks(list Attributes) {
	for _, a := range list {
		switch name := a.Name.Value; strings.ToLower(name) {
		case "holds":
			d.Problems.Errorf(a.Name.Pos, "holds goes on a theorem or the like, such as ::: {#thm-name holds=…}, so here it would check nothing")
		case "is", "claim":
			d.Problems.Errorf(a.Name.Pos, `%s goes on a span, such as [figure]{%[1]s="…"}, so here it would check nothing`, name)
		}
	}
}

func (a Attribute) isClassOrID() bool { return strings.ContainsAny(a.Name.Value[:1], ".#") }

// hasBareWord reports whether one is a mere word, so that the braces may be prose.
func (list Attributes) hasBareWord() bool {
	return slices.ContainsFunc(list, func(a Attribute) bool { return !a.Value.Present() && a.Name.Value != "-" && !a.isClassOrID() })
}

// ID returns the id, without its #.
func (list Attributes) ID() input.Text {
	for _, a := range list {
		if a.Name.Value[0] == '#' {
			return a.Name.Slice(1, len(a.Name.Value))
		}
	}
	return list.Get("id")
}

// Classes lists the classes, without their dots. A lone - stands for unnumbered.
func (list Attributes) Classes() (classes []string) {
	for _, a := range list {
		if class, is := strings.CutPrefix(a.Name.Value, "."); is {
			classes = append(classes, class)
		} else if class == "-" {
			classes = append(classes, "unnumbered")
		}
	}
	return classes
}

// Has reports whether a class is among them.
func (list Attributes) Has(class string) bool { return slices.Contains(list.Classes(), class) }

// All returns each value of a key, with \" read as a quotation mark.
func (list Attributes) All(key string) (values []input.Text) {
	for _, a := range list {
		if a.Name.Value == key {
			a.Value.Value = strings.ReplaceAll(a.Value.Value, `\"`, `"`)
			values = append(values, a.Value)
		}
	}
	return values
}

// Get returns the first value of a key.
func (list Attributes) Get(key string) input.Text { return append(list.All(key), input.Text{})[0] }
