// Package edition binds a site's chapters into one: as a single page, or as an EPUB.
package edition

import (
	"cmp"

	"alcuin/generator/internal/base/address"
	"alcuin/generator/internal/doc"
)

// A Book is the text to bind.
type Book struct {
	Title, Description, Language string
	Authors                      []string
	// ContentsTitle heads the contents.
	ContentsTitle string
	// Key explains each mark on the figures.
	Key []string
	// BaseURL is the site's full address, or "".
	BaseURL  string
	Sections []Section
}

// A Section is a chapter or an appendix.
type Section struct {
	// Path is its page in the site.
	Path  string
	Title string
	// Depth is 0 for the front page, 1 for a part, and so on.
	Depth int
	// Write returns its body, title included, as well-formed XML.
	Write func(doc.Binding) string
	// Holds maps the other pages that it stands in for to their ids in it.
	Holds    map[string]string
	Headings []Heading
	// Bare is set if it has no text below its title.
	Bare bool
}

// A Heading is one within a section, as plain text.
type Heading struct {
	ID, Title string
	Level     int
}

// A place is a section's number, and an id in it or "".
type place struct {
	section int
	id      string
}

type places map[string]place

func (b *Book) places() places {
	all := places{}
	for i, section := range b.Sections {
		all[section.Path] = place{section: i}
		for path, id := range section.Holds {
			all[path] = place{i, id}
		}
	}
	return all
}

// binding sends each link to inside if its target is in the edition, and else to outside.
func (all places) binding(section Section, inside func(place) string, outside, image func(address.Target) string) doc.Binding {
	return doc.Binding{Path: section.Path, Image: image, Paged: true, Href: func(target address.Target) string {
		p, found := all[target.Path]
		if !found {
			return outside(target)
		}
		return inside(place{p.section, cmp.Or(p.id, target.Fragment)})
	}}
}

// onTheSite is the full address of a target, or "" if the site's is not known.
func (b *Book) onTheSite(target address.Target) string {
	if b.BaseURL == "" {
		return ""
	}
	return b.BaseURL + target.From("")
}

// An Entry is a line of the contents.
type Entry struct {
	Href, Title string
	Children    []Entry
	// Page is set only on paper.
	Page int
}

// contents nests the sections after the front page by their depth.
func (b *Book) contents(href func(place) string) []Entry {
	return b.nested(func(i int) Entry { return Entry{Href: href(place{section: i}), Title: b.Sections[i].Title} })
}

// nested is contents, given the entry for each section.
func (b *Book) nested(entry func(section int) Entry) []Entry {
	return nest(1, len(b.Sections), func(i int) int { return b.Sections[i].Depth }, entry)
}

// nest puts each of a range of entries under the last one before it that is less deep.
func nest(from, to int, depth func(int) int, entry func(int) Entry) (entries []Entry) {
	for from < to {
		end := from + 1
		for end < to && depth(end) > depth(from) {
			end++
		}
		e := entry(from)
		e.Children = append(e.Children, nest(from+1, end, depth, entry)...)
		entries, from = append(entries, e), end
	}
	return entries
}
