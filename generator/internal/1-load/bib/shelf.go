package bib

import (
	"fmt"

	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/base/problem"
)

// A Shelf is a file in another program's format. It may serve many books, so
// a work joins the bibliography only when this one uses it.
type Shelf interface {
	// Keys lists the entries in the file's order, with any repeats.
	Keys() []input.Text
	// Take reads one of them. It returns nil if it cannot.
	Take(index int) (*Work, []Link)
}

// A shelved is an entry that has not been taken.
type shelved struct {
	shelf Shelf
	index int
	pos   problem.Position
}

// Shelve lists a shelf's entries, apart from those that are already defined.
func (l *Loader) Shelve(shelf Shelf) {
	var hidden []input.Text
	for i, key := range shelf.Keys() {
		if l.byID[key.Value] != nil {
			hidden = append(hidden, key)
		} else {
			l.shelved[key.Value] = append(l.shelved[key.Value], shelved{shelf, i, key.Pos})
		}
	}
	if len(hidden) == 0 {
		return
	}
	message := fmt.Sprintf("%q is also defined at %s, and that entry is the one used", hidden[0].Value, l.byID[hidden[0].Value].Pos)
	if len(hidden) > 1 {
		message += fmt.Sprintf(" (here and %d more)", len(hidden)-1)
	}
	l.problems.Add(problem.Problem{Position: hidden[0].Pos, Severity: problem.Warning, Message: message,
		Hint: "keep one of the two; `see:` adds a note or claims to a work of this file"})
}

// Use returns the work with an id, which it takes from a shelf if need be, or nil.
func (l *Loader) Use(id string) *Work {
	entries := l.shelved[id]
	if len(entries) == 0 {
		return l.byID[id]
	}
	delete(l.shelved, id)
	for _, repeat := range entries[1:] {
		l.problems.Warnf(repeat.pos, "the key %q is repeated; the entry at %s is the one used", id, entries[0].pos)
	}
	w, links := entries[0].shelf.Take(entries[0].index)
	if w == nil {
		return nil
	}
	if w.ID = id; len(w.Mentions) == 0 {
		w.Mentions = []*Mention{{Work: w}}
	}
	own := w.Mentions[0]
	own.Pos, own.Subjects, own.Shelved = w.Pos, []string{SubjectOf(w.Pos.File)}, true
	l.define(w)
	for _, link := range links {
		link.shelved = true
		l.links = append(l.links, link)
	}
	return w
}

// UseAll takes every work of a shelf.
func (l *Loader) UseAll(shelf Shelf) {
	for _, key := range shelf.Keys() {
		l.Use(key.Value)
	}
}
