package site

import (
	"html"
	"html/template"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"alcuin/generator/internal/1-load/bib"
	"alcuin/generator/internal/4-render/search"
	"alcuin/generator/internal/base/address"
	"alcuin/generator/internal/base/problem"
	"alcuin/generator/internal/doc"
)

const (
	byAuthorPath  = address.Bibliography
	byDatePath    = address.Generated + "bibliography-by-date.html"
	bySubjectPath = address.Generated + "bibliography-by-subject.html"
	timelinePath  = address.Generated + "timeline.html"
)

// BibliographyView is the data of bibliography.html, which also draws the timeline.
type BibliographyView struct {
	*Frame
	// Tabs leads to the other orders.
	Tabs Navigation
	// ByAuthor is set when the groups are letters, and the entries need no date beside them.
	ByAuthor bool
	Groups   []Group[Entry]
	// Downloads holds the whole bibliography in other programs' formats.
	Downloads []Link
}

// A Group is a headed run of a long list. Href, if any, is where its heading leads.
type Group[Item any] struct {
	ID, Title, Href string
	Items           []Item
}

// addUnder files an item in the group with a title, which it starts if need be.
func addUnder[Item any](groups []Group[Item], title string, item Item) []Group[Item] {
	at := slices.IndexFunc(groups, func(g Group[Item]) bool { return g.Title == title })
	if at < 0 {
		at, groups = len(groups), append(groups, Group[Item]{ID: "at." + doc.Slug(title), Title: title})
	}
	groups[at].Items = append(groups[at].Items, item)
	return groups
}

func (s *site) planBibliography() {
	works := s.Book.Bibliography.Works()
	if len(works) == 0 {
		return
	}
	s.addWayIn(byAuthorPath, s.Say("Sources"))
	s.addWayIn(timelinePath, s.Say("Timeline"))
	var downloads []NavLink
	for _, format := range exportFormats {
		name := address.Generated + "bibliography" + format.extension
		text := sync.OnceValue(func() []byte { return format.write(works) })
		s.addFile(name, func() ([]byte, error) { return text(), nil })
		s.addFile(name+".js", func() ([]byte, error) { return search.Script(text()) }) // for downloads.js
		downloads = append(downloads, NavLink{Href: name, Title: format.name})
	}
	all := s.Counted(len(works), "{1} work", "{1} works")
	orders := []struct {
		path, tab, title, description string
		groups                        func(*Frame) []Group[Entry]
	}{
		{byAuthorPath, s.Say("By author"), s.Say("Sources by author"), s.Say("The bibliography: {1}, by author.", all), (*Frame).byAuthor},
		{byDatePath, s.Say("By date"), s.Say("Sources by date"), s.Say("The bibliography: {1}, from the earliest.", all), (*Frame).byDate},
		{bySubjectPath, s.Say("By subject"), s.Say("Sources by subject"), s.Say("The bibliography: {1}, with a note under each subject.", all), (*Frame).bySubject},
		{timelinePath, s.Say("Timeline"), s.Say("Timeline"), s.Say("The whole history, work by work."), (*Frame).timeline},
	}
	var tabs []NavLink
	for _, order := range orders {
		tabs = append(tabs, NavLink{Href: order.path, Title: order.tab})
		addPage(s, order.path, "bibliography.html", problem.Position{}, func(f *Frame) BibliographyView {
			f.Title, f.Description = order.title, order.description
			view := BibliographyView{Frame: f, Tabs: f.navigation(tabs), ByAuthor: order.path == byAuthorPath, Groups: order.groups(f)}
			for _, download := range f.navigation(downloads) {
				view.Downloads = append(view.Downloads, Link{Href: download.Href, Title: download.Title})
			}
			return view
		})
	}
}

func (f *Frame) byAuthor() (groups []Group[Entry]) {
	for _, work := range f.site.Book.Bibliography.Works() {
		groups = addUnder(groups, initial(work.SortKey()), f.entry(work))
	}
	return groups
}

// initial is the letter under which a term is filed.
func initial(term string) string {
	term = strings.TrimLeftFunc(norm.NFD.String(term), isNotAlphanumeric)
	if first, _ := utf8.DecodeRuneInString(term); unicode.IsLetter(first) {
		return string(unicode.ToUpper(first))
	}
	return "0–9"
}

func isNotAlphanumeric(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) }

func (f *Frame) byDate() (groups []Group[Entry]) {
	for _, work := range f.site.catalogue.ByDate {
		groups = addUnder(groups, f.site.period(work.FirstDate()), f.entry(work))
	}
	return groups
}

// period is a date's century, or its decade once works come thick and fast.
func (s *site) period(date bib.Date) string {
	switch year, known := date.Year(); {
	case !known:
		return s.Say("Undated")
	case year < 0:
		return s.Say("Before the common era")
	case year < 1800:
		return s.Say("{1} century", bib.Ordinal(s.Words(), year/100+1))
	default:
		return s.Say("{1}s|a decade", strconv.Itoa(year/10*10))
	}
}

func (f *Frame) bySubject() (groups []Group[Entry]) {
	for _, s := range f.site.catalogue.Subjects {
		group := Group[Entry]{ID: subjectID(s.Name), Title: s.Title, Items: f.annotated(s.Mentions)}
		if s.Chapter != nil {
			group.Href = f.href(s.Chapter.Path, "")
		}
		groups = append(groups, group)
	}
	return groups
}

func (f *Frame) timeline() (groups []Group[Entry]) {
	type event struct {
		date  bib.Date
		entry Entry
	}
	var events []event
	for _, page := range f.site.Book.Pages {
		if page.Life != "" {
			life := Entry{When: page.Life, IsLife: true, Reference: template.HTML(doc.Wrap("a", html.EscapeString(page.Title), "href", f.href(page.Path, "")))}
			if page.Description != "" {
				life.Notes = []Note{{HTML: template.HTML(doc.Wrap("p", html.EscapeString(page.Description)))}}
			}
			events = append(events, event{bib.DateOrLiteral(page.Life), life})
		}
	}
	for _, work := range f.site.catalogue.ByDate {
		events = append(events, event{work.FirstDate(), f.milestone(work)})
	}
	slices.SortStableFunc(events, func(a, b event) int { return a.date.Compare(b.date) })
	for _, e := range events {
		groups = addUnder(groups, f.site.period(e.date), e.entry)
	}
	return groups
}

// milestone is a work as the timeline tells it: briefly named, with all its notes.
func (f *Frame) milestone(work *bib.Work) Entry {
	name := doc.Wrap("a", f.site.titleHTML(work), "href", f.href(address.Source(work.ID), ""))
	if len(work.Author)+len(work.Editor) > 0 {
		name = html.EscapeString(f.site.Curled(work.CiteAuthor())) + ", " + name
	}
	if work.Mark != "" {
		name += html.EscapeString(" [" + work.Mark + "]")
	}
	entry := Entry{When: f.site.when(work), Reference: template.HTML(name)}
	for _, mention := range work.Mentions {
		if note := f.note(mention, f.elsewhere); note.HTML != "" {
			note.Subjects, note.Locator = f.subjectLinks(mention), ""
			entry.Notes = append(entry.Notes, note)
		}
	}
	return entry
}
