package bib

import (
	"cmp"
	"reflect"
	"strings"
	"unicode"

	"alcuin/generator/internal/base/lists"

	"golang.org/x/text/unicode/norm"
)

// Types lists the item types of CSL 1.0.2.
var Types = strings.Fields(`article article-journal article-magazine article-newspaper bill book
	broadcast chapter classic collection dataset document entry entry-dictionary entry-encyclopedia
	event figure graphic hearing interview legal_case legislation manuscript map motion_picture
	musical_score pamphlet paper-conference patent performance periodical personal_communication
	post post-weblog regulation report review review-book software song speech standard thesis
	treaty webpage`)

// DefaultType is the type of a work that gives none.
const DefaultType = "document"

// A Variable is one CSL variable, whose values have the type T.
type Variable[T string | Date | []Name] struct {
	Name, Label string
	index       int
}

// In returns the variable's field in a work.
func (v Variable[T]) In(w *Work) *T {
	return reflect.ValueOf(w).Elem().Field(v.index).Addr().Interface().(*T)
}

// Variables lists the variables of one type, in the order of display.
type Variables[T string | Date | []Name] []Variable[T]

// Of returns a work's field for the variable that has a name, or had it before CSL 1.0.2. It is nil if there is none.
func (list Variables[T]) Of(w *Work, name string) *T {
	name = cmp.Or(formerNames[name], name)
	for _, v := range list {
		if v.Name == name {
			return v.In(w)
		}
	}
	return nil
}

func (list Variables[T]) names() []string {
	return lists.Map(list, func(v Variable[T]) string { return v.Name })
}

// The CSL variables, by type.
var (
	NameVariables = variablesOf[[]Name]()
	DateVariables = variablesOf[Date]()
	TextVariables = variablesOf[string]()
)

// formerNames holds other spellings that CSL's schema or specification allows.
var formerNames = map[string]string{
	"event":               "event-title",
	"journalAbbreviation": "container-title-short",
	"shortTitle":          "title-short",
	"part-number":         "part",
	"printing-number":     "printing",
	"supplement-number":   "supplement",
}

func variablesOf[T string | Date | []Name]() Variables[T] {
	var list Variables[T]
	for i, field := range reflect.VisibleFields(reflect.TypeFor[Work]()) {
		if name := field.Tag.Get("csl"); name != "" && field.Type == reflect.TypeFor[T]() {
			list = append(list, Variable[T]{Name: name, Label: field.Tag.Get("label"), index: i})
		}
	}
	return list
}

// Clean returns a variable's value as it is stored: on one line, except that
// an abstract, an annotation or a note keeps its paragraphs.
func Clean(variable, text string) string {
	if variable != "abstract" && variable != "annote" && variable != "note" {
		return oneLine(text)
	}
	return join("\n\n", lists.Map(strings.Split(text, "\n\n"), oneLine)...)
}

// oneLine makes one space of each run of spaces and of characters that XML forbids.
func oneLine(text string) string {
	words := strings.FieldsFunc(text, func(r rune) bool {
		return r == ' ' || unicode.IsControl(r) || r == '\u2028' || r == '\u2029' || r == '\ufeff' || r == '\ufffe' || r == '\uffff'
	})
	return norm.NFC.String(strings.TrimSpace(strings.Join(words, " ")))
}
