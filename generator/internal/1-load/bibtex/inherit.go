package bibtex

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"alcuin/generator/internal/base/lists"
	"alcuin/generator/internal/base/problem"
)

const (
	maxAncestors = 32
	costOfField  = 32
)

// These follow appendix B of biblatex's manual.
var (
	neverInherited = strings.Fields(`ids crossref xref xdata entryset entrysubtype execute label options presort
		related relatedoptions relatedstring relatedtype shorthand shorthandintro sortkey`)
	titleParts    = []string{"title", "subtitle", "titleaddon"}
	titleVariants = []string{"shorttitle", "sorttitle", "indextitle", "indexsorttitle"}
	bookTypes     = []string{"book", "collection", "reference", "proceedings"}
)

type inheritance struct {
	byKey    map[string]*Entry
	done     map[*Entry]bool
	path     []*Entry
	copied   int
	problems *problem.List
}

// inherit fills in each entry from those that its xdata and crossref name.
func inherit(entries []*Entry, problems *problem.List) {
	h := inheritance{byKey: map[string]*Entry{}, done: map[*Entry]bool{}, problems: problems}
	for _, entry := range slices.Backward(entries) {
		h.byKey[strings.ToLower(entry.Key)] = entry
	}
	for _, entry := range entries {
		h.resolve(entry)
	}
}

// Keys splits a field that lists keys.
func Keys(value string) []string {
	return slices.DeleteFunc(lists.Map(strings.Split(value, ","), strings.TrimSpace), func(key string) bool { return key == "" })
}

func (h *inheritance) resolve(child *Entry) {
	if h.done[child] {
		return
	}
	h.done[child], h.path = true, append(h.path, child)
	for i, field := range child.Fields {
		if strings.Contains(strings.ToLower(field.Value), xdataMarker) {
			child.Fields[i].Value = h.expand(field)
		}
	}
	for _, name := range []string{"xdata", "crossref"} {
		field, _ := child.Get(name)
		for _, key := range Keys(field.Value) {
			switch parent := h.parent(field, key); {
			case parent == nil:
			case name == "xdata":
				h.overwrite(parent, child)
			default:
				h.copyFields(parent, child)
			}
		}
	}
	h.path = h.path[:len(h.path)-1]
}

// parent returns the entry that a field names, with its own inheritance done, or nil.
func (h *inheritance) parent(field Field, key string) *Entry {
	switch parent := h.byKey[strings.ToLower(key)]; {
	case parent == nil:
		h.problems.Warnf(field.Pos, "%s names %s, which is not in the file, so nothing is inherited", field.Name, key)
	case slices.Contains(h.path, parent):
		h.problems.Warnf(field.Pos, "%s goes round in a circle through %s, so nothing is inherited", field.Name, key)
	case len(h.path) > maxAncestors || h.copied > MaxExpansion:
		h.problems.Errorf(field.Pos, "inheritance passes the limit of %d levels or %d MiB", maxAncestors, MaxExpansion>>20)
	default:
		h.resolve(parent)
		return parent
	}
	return nil
}

// overwrite gives an entry the fields of an @xdata. As in Biber, they replace those that it has.
func (h *inheritance) overwrite(data, child *Entry) {
	for _, field := range data.Fields {
		h.copied += costOfField + len(field.Value)
		switch at := slices.IndexFunc(child.Fields, func(f Field) bool { return f.Name == field.Name }); {
		case field.Name == "ids" || field.Name == "xdata":
		case at >= 0:
			child.Fields[at] = field
		case len(child.Fields) < MaxFields:
			child.Fields = append(child.Fields, field)
		}
	}
}

const xdataMarker = "xdata="

// xdataPart matches a value, or an item of a list, that is taken from an @xdata: its key, a field and perhaps a place in it.
var xdataPart = regexp.MustCompile(`(?i)^` + xdataMarker + `(\S+?)-([a-z]+)(?:-([0-9]+))?$`)

// expand replaces each such part of a field.
func (h *inheritance) expand(field Field) string {
	items := List(field.Value)
	for i, item := range items {
		match := xdataPart.FindStringSubmatch(strings.TrimSpace(item))
		if match == nil {
			continue
		}
		data := h.parent(field, match[1])
		if data == nil {
			continue
		}
		given, found := data.Get(strings.ToLower(match[2]))
		if place, err := strconv.Atoi(match[3]); err == nil {
			list := List(given.Value)
			if found = place >= 1 && place <= len(list); found {
				given.Value = list[place-1]
			}
		}
		if found {
			items[i], h.copied = given.Value, h.copied+len(given.Value)
		} else {
			h.problems.Warnf(field.Pos, "%s has nothing for %s, so it is kept as typed", data.Key, match[0])
		}
	}
	return strings.Join(items, " and ")
}

func (h *inheritance) copyFields(parent, child *Entry) {
	_, hasDate := child.Get("date")
	_, hasYear := child.Get("year")
	prefix := titlePrefix(parent.Type, child.Type)
	give := func(field Field, name string) {
		h.copied += costOfField
		if _, has := child.Get(name); !has && len(child.Fields) < MaxFields {
			field.Name = name
			child.Fields, h.copied = append(child.Fields, field), h.copied+len(field.Value)
		}
	}
	for _, field := range parent.Fields {
		switch name := field.Name; {
		case slices.Contains(neverInherited, name):
		case name == "date" && hasYear, hasDate && (name == "year" || name == "month" || name == "day"):
		case prefix != "" && slices.Contains(titleVariants, name):
		case prefix != "" && slices.Contains(titleParts, name):
			// Classic BibTeX gives the parent a booktitle, which is the one meant for its children.
			if _, has := parent.Get(prefix + "title"); !has {
				give(field, prefix+name)
			}
		case name == "author" && strings.HasSuffix(parent.Type, "book") && strings.HasSuffix(child.Type, "book") && child.Type != "book":
			give(field, "author")
			give(field, "bookauthor")
		default:
			give(field, name)
		}
	}
}

// titlePrefix says what a parent's title is to its child: its maintitle, booktitle or journaltitle.
func titlePrefix(parent, child string) string {
	switch {
	case parent == child:
		return ""
	case strings.HasPrefix(parent, "mv"):
		return "main"
	case parent == "periodical":
		return "journal"
	case slices.Contains(bookTypes, parent) && !slices.Contains(bookTypes, child):
		return "book"
	}
	return ""
}
