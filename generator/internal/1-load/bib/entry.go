package bib

import (
	"cmp"
	"slices"
	"strings"

	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/base/problem"
)

// An entry is one item of a bibliography file: a definition, or a `see`.
type entry struct {
	id input.Text
	// work is nil in a `see`.
	work    *Work
	mention *Mention
	links   []Link
}

var (
	mentionFields = append([]string{"locator", "note", "subject", "claims"}, RelationFields...)
	seeFields     = append([]string{"see"}, mentionFields...)
	seenFields    = []string{SeenVia, "via-not-seen", "not-seen", "title-supplied"}
	workFields    = slices.Concat([]string{"id", "type", "custom", "categories"}, seenFields,
		mentionFields, NameVariables.names(), DateVariables.names(), TextVariables.names())
)

// IsOwnField reports whether a field is one that we add to CSL's.
func IsOwnField(name string) bool {
	return name != "note" && slices.Contains(seeFields, name) || slices.Contains(seenFields, name)
}

func (e entry) attachTo(w *Work) []Link {
	e.mention.Work, w.Mentions = w, append(w.Mentions, e.mention)
	for i := range e.links {
		e.links[i].From = w
	}
	return e.links
}

// bindField reads a field's value, so that a wrong shape is reported under the field's name.
func bindField[T any](field input.Field, target *T, problems *problem.List) bool {
	var faults problem.List
	if input.Bind(field.Value, target, &faults) {
		return true
	}
	for _, fault := range faults.Sorted() {
		fault.Message = field.Key.Value + strings.TrimPrefix(fault.Message, "this")
		problems.Add(fault)
	}
	return false
}

func decodeEntry(node *input.Node, subject string, problems *problem.List) (entry, bool) {
	if node.Kind != input.Mapping {
		problems.Errorf(node.Text.Pos, "a work is a mapping of fields, starting with \"id:\"")
		return entry{}, false
	}
	e := entry{mention: &Mention{Pos: node.Text.Pos}}
	key, known := "see", seeFields
	if node.Get("see") == nil || node.Get("id") != nil {
		key, known = "id", workFields
		e.work = &Work{Type: DefaultType}
	}
	for _, field := range node.Fields {
		switch name := field.Key.Value; {
		case name == key:
			bindField(field, &e.id, problems)
		case e.decodeMention(field, problems):
		case e.work != nil && e.decodeWork(field, problems):
		case name == "see":
			problems.Errorf(field.Key.Pos, "an entry has either id, to define a work, or see, to add to one")
		case slices.Contains(workFields, name):
			problems.Errorf(field.Key.Pos, "%s belongs in the entry that defines the work; see takes only %s", name, strings.Join(mentionFields, ", "))
		default:
			input.ReportUnknown(field, known, problems)
		}
	}
	if e.id.Value = oneLine(e.id.Value); e.id.Value == "" {
		problems.Errorf(node.Text.Pos, "the entry needs an id, or see with the id of a work defined elsewhere")
		return entry{}, false
	}
	if len(e.mention.Subjects) == 0 {
		e.mention.Subjects = []string{subject}
	}
	if e.work != nil {
		e.work.ID, e.work.Pos = e.id.Value, node.Text.Pos
		e.checkSeen(node, problems)
		if e.work.TitleSupplied && e.work.Title == "" {
			problems.Errorf(node.Get("title-supplied").Text.Pos, "title-supplied needs title, the words that stand in for the work's own")
		}
	}
	return e, true
}

func (e *entry) checkSeen(node *input.Node, problems *problem.List) {
	hasVia := slices.ContainsFunc(e.links, func(l Link) bool { return l.Field == SeenVia })
	if e.work.ViaNotSeen && !hasVia {
		problems.Errorf(node.Get("via-not-seen").Text.Pos, "via-not-seen needs seen-via, the work whose author had not seen this one")
	}
	if e.work.NotSeen && hasVia {
		problems.Errorf(node.Get("not-seen").Text.Pos, "not-seen is for a work known through no other; with seen-via, leave it out or write via-not-seen")
	}
}

// decodeMention reads a field that both kinds of entry take, and reports whether it was one.
func (e *entry) decodeMention(field input.Field, problems *problem.List) bool {
	switch name := field.Key.Value; {
	case name == "locator":
		bindField(field, &e.mention.Locator, problems)
		e.mention.Locator = oneLine(e.mention.Locator)
	case name == "note":
		bindField(field, &e.mention.Note, problems)
	case name == "subject":
		bindField(field, &e.mention.Subjects, problems)
		e.mention.Subjects = slices.DeleteFunc(e.mention.Subjects, func(s string) bool { return s == "" })
	case name == "claims":
		bindField(field, &e.mention.Claims, problems)
		e.mention.Claims = slices.DeleteFunc(e.mention.Claims, func(n *input.Node) bool { return n == nil })
	case slices.Contains(RelationFields, name):
		var targets []input.Text
		if bindField(field, &targets, problems) {
			e.addLinks(name, targets...)
		}
	default:
		return false
	}
	return true
}

func (e *entry) addLinks(field string, targets ...input.Text) {
	for _, target := range targets {
		if target.Present() {
			e.links = append(e.links, Link{Field: field, Target: target})
		}
	}
}

// decodeWork reads a field that only a definition takes, and reports whether it was one.
func (e *entry) decodeWork(field input.Field, problems *problem.List) bool {
	w := e.work
	switch field.Key.Value {
	case "type":
		var name string
		if bindField(field, &name, problems) && name != "" && !slices.Contains(Types, name) {
			problems.Errorf(field.Value.Text.Pos, "unknown type %q%s", name, suggestType(name))
		} else if name != "" {
			w.Type = name
		}
	case SeenVia:
		var target input.Text
		if bindField(field, &target, problems) {
			e.addLinks(SeenVia, target)
		}
	case "via-not-seen", "not-seen", "title-supplied":
		bindField(field, w.Flag(field.Key.Value), problems)
	case "custom", "categories": // CSL leaves these to the file's owner
	default:
		return w.DecodeVariable(field, problems)
	}
	return true
}

// Flag returns the switch that one of our own fields sets, or nil for any other field.
func (w *Work) Flag(field string) *bool {
	return map[string]*bool{"via-not-seen": &w.ViaNotSeen, "not-seen": &w.NotSeen, "title-supplied": &w.TitleSupplied}[field]
}

// DecodeVariable reads a field that is a CSL variable, and reports whether it was one.
func (w *Work) DecodeVariable(field input.Field, problems *problem.List) bool {
	name := field.Key.Value
	if text := TextVariables.Of(w, name); text != nil {
		var typed string
		bindField(field, &typed, problems)
		*text = Clean(name, typed)
	} else if names := NameVariables.Of(w, name); names != nil {
		*names = DecodeNames(field.Value, problems)
	} else if date := DateVariables.Of(w, name); date != nil {
		*date = DecodeDate(field.Value, problems)
	} else {
		return false
	}
	return true
}

// everydayTypes maps the words that people reach for to CSL's.
var everydayTypes = map[string]string{
	"letter": "personal_communication", "email": "personal_communication", "lecture": "speech", "talk": "speech",
	"journal": "article-journal", "magazine": "article-magazine", "newspaper": "article-newspaper",
	"incollection": "chapter", "inbook": "chapter", "inproceedings": "paper-conference", "techreport": "report",
	"phdthesis": "thesis", "misc": "document", "online": "webpage", "website": "webpage", "painting": "graphic",
	"preprint": "article", "film": "motion_picture", "unpublished": "manuscript",
}

func suggestType(typed string) string {
	if name, ok := everydayTypes[strings.ToLower(typed)]; ok {
		return "; did you mean \"" + name + "\"?"
	}
	return cmp.Or(problem.DidYouMean(typed, Types), "; the types are "+strings.Join(Types, ", "))
}
