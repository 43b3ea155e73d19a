package bib

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/base/lists"
	"alcuin/generator/internal/base/problem"
	"alcuin/generator/internal/base/words"
)

// A Bibliography is all the works of a book.
type Bibliography struct {
	works   []*Work
	byID    map[string]*Work
	shelved map[string][]shelved
	speller problem.Speller
}

// Works returns the works in author order: see CompareByAuthor.
func (b *Bibliography) Works() []*Work { return b.works }

// UseWords has the works cited in a book's own words. Their order and labels stay the same.
func (b *Bibliography) UseWords(own *words.Words) {
	for _, w := range b.works {
		w.words = own
	}
}

// Work returns the work with an id, or nil.
func (b *Bibliography) Work(id string) *Work { return b.byID[id] }

// IDs returns the ids in the order of Works.
func (b *Bibliography) IDs() []string {
	return lists.Map(b.works, func(w *Work) string { return w.ID })
}

// DidYouMean suggests the id nearest to a mistyped one, to end a message with.
func (b *Bibliography) DidYouMean(id string) string {
	if entries := b.shelved[id]; len(entries) > 0 { // named only by a computation, which is too late
		return "; to take it from " + entries[0].pos.File + ", cite it, or name it under nocite in book.yaml"
	}
	return b.speller.DidYouMean(id, func() []string { return append(b.IDs(), slices.Sorted(maps.Keys(b.shelved))...) })
}

// ReportUnknownID reports a field that names no work.
func (b *Bibliography) ReportUnknownID(field string, id input.Text, problems *problem.List) {
	problems.Errorf(id.Pos, "%s", b.unknownID(field, id.Value))
}

func (b *Bibliography) unknownID(field, id string) string {
	return fmt.Sprintf("%s names %q, but no work has that id%s", field, id, b.DidYouMean(id))
}

// A Loader gathers a bibliography. Its steps are Read, Shelve, AttachSees, Use and Finish.
type Loader struct {
	*Bibliography
	problems *problem.List
	sees     []entry
	links    []Link
}

// NewLoader starts an empty bibliography.
func NewLoader(problems *problem.List) *Loader {
	return &Loader{Bibliography: &Bibliography{byID: map[string]*Work{}, shelved: map[string][]shelved{}}, problems: problems}
}

// SubjectOf is the subject of a file's works, unless they name another.
func SubjectOf(file string) string { return strings.TrimSuffix(path.Base(file), path.Ext(file)) }

// Read takes in a file of our own YAML. A work with a fault is still defined,
// so that its citations do not fail too.
func (l *Loader) Read(root *input.Node) {
	for _, node := range Items(root, l.problems) {
		switch e, ok := decodeEntry(node, SubjectOf(node.Text.Pos.File), l.problems); {
		case !ok:
		case e.work == nil || !l.define(e.work):
			l.sees = append(l.sees, e)
		default:
			l.links = append(l.links, e.attachTo(e.work)...)
		}
	}
}

// AttachSees adds each `see` to its work.
func (l *Loader) AttachSees() {
	for _, e := range l.sees {
		if w := l.Use(e.id.Value); w != nil {
			l.links = append(l.links, e.attachTo(w)...)
		} else {
			l.ReportUnknownID("see", e.id, l.problems)
		}
	}
}

// Finish ties the works together, and puts them in order.
func (l *Loader) Finish(style Style) *Bibliography {
	for i := 0; i < len(l.links); i++ { // a work that is taken may add links
		l.Use(oneLine(l.links[i].Target.Value))
	}
	l.connect(l.links, l.problems)
	for _, w := range l.works {
		w.sortKey = w.makeSortKey()
	}
	slices.SortFunc(l.works, CompareByAuthor)
	tellApart(l.works, style)
	for _, w := range l.works {
		slices.SortStableFunc(w.Relations, compareRelations)
		w.ViaNotSeen = w.ViaNotSeen && w.SeenVia != nil
	}
	return l.Bibliography
}

func (l *Loader) define(w *Work) bool {
	if first := l.byID[w.ID]; first != nil {
		l.problems.Add(problem.Problem{Position: w.Pos, Severity: problem.Error,
			Message: "the id \"" + w.ID + "\" is repeated; it is first defined at " + first.Pos.String(),
			Hint:    "if it is the same work, write `see: " + w.ID + "` here and keep only the locator, note and claims"})
		return false
	}
	l.byID[w.ID], l.works = w, append(l.works, w)
	return true
}

// Items returns the entries of a file: a list, or a list under `references`.
func Items(root *input.Node, problems *problem.List) []*input.Node {
	if root.Get("references") != nil && root.Get("id") == nil {
		root = root.Get("references")
	}
	switch {
	case root == nil || root.Kind == input.Null:
		return nil
	case root.Kind == input.Sequence:
		return root.Items
	case root.Get("id") != nil || root.Get("see") != nil:
		return []*input.Node{root}
	}
	problems.Errorf(root.Text.Pos, "a bibliography is a list of works, each starting with \"- id:\"")
	return nil
}
