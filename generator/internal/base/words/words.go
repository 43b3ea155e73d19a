// Package words holds the site's own words, which a book may replace.
//
// A phrase is its own key: the English, with {1} and {2} for what is put into it.
// Where one spelling has two senses, a bar and the sense follow: "Figure|a number".
package words

import (
	"io/fs"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode/utf16"

	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/base/problem"
	"alcuin/templates"
)

// File is where a book keeps its own words.
const File = "templates/words.yaml"

// Words holds the phrases that a book replaces. Nil is English.
type Words struct{ replaced map[string]string }

// Phrases lists the keys of our own file. Each starts a line, in quotes, so no build has to parse its YAML.
var Phrases = sync.OnceValue(func() (phrases []string) {
	for line := range strings.Lines(templates.Words) {
		if quoted, err := strconv.QuotedPrefix(line); err == nil {
			phrase, _ := strconv.Unquote(quoted) // it is known to be well quoted
			phrases = append(phrases, phrase)
		}
	}
	return phrases
})

// Load reads a book's words, if it has any.
func Load(files fs.FS, problems *problem.List) *Words {
	if _, err := fs.Lstat(files, File); err != nil {
		return nil
	}
	text, ok := input.Read(files, File, problems)
	if !ok {
		return nil
	}
	root := input.ParseYAML(text, problems)
	if root == nil || root.Kind == input.Null {
		return nil
	}
	if root.Kind != input.Mapping {
		problems.Errorf(root.Text.Pos, `each line here is an English phrase and your own, such as "Contents": "Inhalt"`)
		return nil
	}
	w := &Words{replaced: map[string]string{}}
	for _, field := range root.Fields {
		w.replace(field.Key, field.Value.AsText(), problems)
	}
	return w
}

var (
	place       = regexp.MustCompile(`\{[0-9]+\}`)
	languageTag = regexp.MustCompile(`^[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2}|-[0-9]{3})?$`)
)

const (
	// ownLanguage is the entry that tells a browser what language the rest are in.
	ownLanguage = "en|the language of these words"
	// resultLetters is the entry from which a script takes one letter.
	resultLetters = "LDW|a letter each for lose, draw and win"
)

func (w *Words) replace(key input.Text, value *input.Node, problems *problem.List) {
	own := strings.Join(strings.FieldsFunc(value.Text.Value, func(c rune) bool { return c <= ' ' }), " ")
	switch wanted := placesIn(key.Value); {
	case !slices.Contains(Phrases(), key.Value):
		problems.Warnf(key.Pos, "the site has no phrase %q, so this is not used%s", key.Value, problem.DidYouMean(key.Value, Phrases()))
	case value.Kind == input.Mapping || value.Kind == input.Sequence:
		problems.Errorf(key.Pos, "the words for %q must be text; put them in quotes", key.Value)
	case own == "" || own == english(key.Value):
	case placesIn(own) != wanted:
		problems.Errorf(value.Text.Pos, "the words for %q must have %s, but have %s", key.Value, wanted, placesIn(own))
	case key.Value == ownLanguage && !languageTag.MatchString(own):
		problems.Errorf(value.Text.Pos, "the language of the words must be a tag such as de or de-CH, not %q", own)
	case key.Value == resultLetters && len(utf16.Encode([]rune(own))) != 3:
		problems.Errorf(value.Text.Pos, "give three letters, for lose, draw and win, not %q", own)
	default:
		w.replaced[key.Value] = own
	}
}

// placesIn words the places of a phrase, in order.
func placesIn(phrase string) string {
	places := place.FindAllString(phrase, -1)
	if places == nil {
		return "no place"
	}
	slices.Sort(places)
	return strings.Join(places, " and ")
}

func english(phrase string) string {
	text, _, _ := strings.Cut(phrase, "|")
	return text
}

// Mark shows that a string is a phrase, where it is kept to be said later.
func Mark(phrase string) string { return phrase }

func (w *Words) own(phrase string) (string, bool) {
	if w != nil {
		if own, found := w.replaced[phrase]; found {
			return own, true
		}
	}
	return english(phrase), false
}

// Say gives a phrase in the book's words, with its places filled. With nothing to fill them, they stay.
func (w *Words) Say(phrase string, fillings ...string) string {
	text, _ := w.own(phrase)
	if len(fillings) == 0 {
		return text
	}
	return Fill(text, func(text string) string { return text }, fillings)
}

// Split calls text for each run of a phrase's words, and filling for each of its count places, from 0.
func Split(phrase string, count int, text func(string), filling func(int)) {
	start := 0
	for i := 0; i+2 < len(phrase); i++ {
		if n := int(phrase[i+1]) - '1'; phrase[i] == '{' && phrase[i+2] == '}' && n >= 0 && n < count {
			text(phrase[start:i])
			filling(n)
			start = i + len("{1}")
		}
	}
	text(phrase[start:])
}

// Fill escapes a phrase's words, and puts the fillings in its places as they are.
func Fill(phrase string, escape func(string) string, fillings []string) string {
	var out strings.Builder
	Split(phrase, len(fillings), func(text string) { out.WriteString(escape(text)) }, func(n int) { out.WriteString(fillings[n]) })
	return out.String()
}

// List joins items with commas, and the last with "and".
func (w *Words) List(items []string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return w.Say("{1} and {2}", strings.Join(items[:last], ", "), items[last])
}
