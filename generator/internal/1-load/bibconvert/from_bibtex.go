package bibconvert

import (
	"cmp"
	"slices"
	"strings"

	"alcuin/generator/internal/1-load/bib"
	"alcuin/generator/internal/1-load/bibtex"
	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/base/lists"
)

func (im *importer) readBibTeX(file input.Text) {
	parsed := bibtex.Parse(file, im.problems)
	decoder := bibtex.NewDecoder(parsed.Preamble)
	for _, entry := range parsed.Entries {
		if entry.Type == "xdata" {
			continue
		}
		r := im.convert(entry, decoder)
		if r.work.ID == "" {
			im.problems.Errorf(entry.Pos, "@%s is left out: its key is blank", entry.Type)
		} else if im.add(r.work) {
			im.links, im.inverseLinks = append(im.links, r.links...), append(im.inverseLinks, r.inverseLinks...)
		}
	}
}

// A record is an entry on its way to being a work. A field that no step takes is reported.
type record struct {
	im                  *importer
	entry               *bibtex.Entry
	decoder             *bibtex.Decoder
	taken               map[string]bool
	work                *bib.Work
	links, inverseLinks []bib.Link
}

func (im *importer) convert(entry *bibtex.Entry, decoder *bibtex.Decoder) *record {
	r := &record{im: im, entry: entry, decoder: decoder, taken: map[string]bool{"crossref": true, "xdata": true, "key": true},
		work: &bib.Work{ID: bib.Clean("id", entry.Key), Pos: entry.Pos}}
	for _, p := range textFields {
		if text := bib.TextVariables.Of(r.work, p.variable); *text == "" && (p.field != "annote" || !r.has(exactPrefix+noteIn)) {
			*text = r.text(p.field)
		}
	}
	r.readType()
	r.readTitles()
	r.readNumbers()
	r.readImprint()
	r.readAddresses()
	r.readLanguage()
	r.readNames()
	r.readDates()
	r.readRelations()
	setNote(r.work, joined(". ", r.text("note"), r.text("addendum")))
	r.readExact()
	for _, v := range bib.TextVariables {
		*v.In(r.work) = bib.Clean(v.Name, *v.In(r.work))
	}
	for _, field := range entry.Fields {
		if !r.taken[field.Name] && strings.TrimSpace(field.Value) != "" {
			im.skip(field.Pos, field.Name)
		}
	}
	return r
}

// field takes the first of some fields that has a value.
func (r *record) field(names ...string) bibtex.Field {
	for _, name := range names {
		if field, _ := r.entry.Get(name); strings.TrimSpace(field.Value) != "" {
			r.taken[name] = true
			return field
		}
	}
	return bibtex.Field{}
}

func (r *record) has(name string) bool {
	field, _ := r.entry.Get(name)
	return strings.TrimSpace(field.Value) != ""
}

func (r *record) decode(field bibtex.Field, tex string) string {
	if tex == "" {
		return ""
	}
	text, unknown := r.decoder.Text(tex)
	for _, command := range unknown {
		r.im.lose(field.Pos, "cannot convert %s from TeX; check the text", command)
	}
	return strings.TrimSpace(text)
}

func (r *record) text(names ...string) string {
	field := r.field(names...)
	return r.decode(field, field.Value)
}

func (r *record) list(names ...string) []string {
	field := r.field(names...)
	return lists.Map(bibtex.List(field.Value), func(item string) string { return r.decode(field, item) })
}

func phrase(key string) string { return cmp.Or(phrases[key], key) }

// joined joins the parts that are not empty, without doubling punctuation.
func joined(separator string, parts ...string) string {
	var text strings.Builder
	previous := ""
	for _, part := range parts {
		switch {
		case part == "":
			continue
		case previous == "":
		case (separator == ". " || separator == ": ") && strings.ContainsAny(previous[len(previous)-1:], "?!"+separator[:1]):
			text.WriteString(" ")
		default:
			text.WriteString(separator)
		}
		text.WriteString(part)
		previous = part
	}
	return text.String()
}

// readExact reads the fields that our export writes for what BibTeX cannot otherwise say. They override the rest.
func (r *record) readExact() {
	w := r.work
	for _, field := range r.entry.Fields {
		name, isExact := strings.CutPrefix(field.Name, exactPrefix)
		if !isExact {
			continue
		}
		name, r.taken[field.Name] = cslName(w, name), true
		if names := bib.NameVariables.Of(w, name); names != nil {
			*names = r.names(field)
		} else if date := bib.DateVariables.Of(w, name); date != nil {
			*date = bib.DateOrLiteral(r.decode(field, field.Value))
		} else if text := bib.TextVariables.Of(w, name); text != nil {
			*text = r.decode(field, field.Value)
		} else if slices.Contains(linkFields, name) {
			for _, id := range r.list(field.Name) {
				r.links = append(r.links, bib.Link{From: w, Field: name, Target: input.Text{Value: id, Pos: field.Pos}})
			}
		} else {
			r.taken[field.Name] = r.readOwn(name, r.decode(field, field.Value))
		}
	}
}

func (r *record) readOwn(name, text string) (known bool) {
	switch {
	case name == "id":
		r.work.ID = bib.Clean(name, text)
	case name == "type" && slices.Contains(bib.Types, text):
		r.work.Type = text
	case name == "note":
		setNote(r.work, text)
	case name == noteIn:
		r.readCommentary()
	case r.work.Flag(name) != nil:
		*r.work.Flag(name) = text == "true"
	default:
		return false
	}
	return true
}
