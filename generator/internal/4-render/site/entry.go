package site

import (
	"cmp"
	"html"
	"html/template"

	"alcuin/generator/internal/1-load/bib"
	"alcuin/generator/internal/1-load/book"
	"alcuin/generator/internal/4-render/findings"
	"alcuin/generator/internal/base/address"
	"alcuin/generator/internal/doc"
)

// An Entry is a work in a list, or a life in the timeline.
type Entry struct {
	When string
	// Reference holds the link to the work's page.
	Reference template.HTML
	Notes     []Note
	IsLife    bool
}

// A Note is what the book says of a work on some subjects.
type Note struct {
	Subjects []Link
	Locator  string
	HTML     template.HTML
}

// A Provenance says how the book knows a work.
type Provenance struct {
	// Chain leads from the work that reports it to the one that was consulted.
	Chain []Witness
	// NotSeen is set when the last work in the chain, or the work itself, was not opened.
	NotSeen bool
}

// A Witness is a work through which another is known.
type Witness struct {
	Link
	// HadNotSeen is set if its author had not seen the work that it reports.
	HadNotSeen bool
	// Skipped counts the works of a long chain that are left out before this one.
	Skipped int
}

func (f *Frame) workLink(work *bib.Work) Link {
	return Link{f.href(address.Source(work.ID), ""), f.site.Curled(findings.ShortCitation(work)), f.site.Curled(work.DisplayTitle())}
}

// titleHTML sets a title in italics, unless it is one that we supplied.
func (s *site) titleHTML(work *bib.Work) string {
	title := html.EscapeString(s.Curled(work.DisplayTitle()))
	if work.TitleSupplied {
		return title
	}
	return doc.Wrap("cite", title)
}

// provenance shows the start and the end of a long chain, or every work's page would list all the rest.
func (f *Frame) provenance(work *bib.Work) (p Provenance) {
	const shown = 5
	for ; work.SeenVia != nil; work = work.SeenVia {
		skipped := 0
		if left, last := work.ChainEnd(); len(p.Chain) == shown && left > 2 {
			work, skipped = last, left-1
		}
		p.Chain = append(p.Chain, Witness{f.workLink(work.SeenVia), work.ViaNotSeen, skipped})
	}
	p.NotSeen = work.NotSeen
	return p
}

// claimProvenance is that of the claim's work, unless the claim gives its own.
func (f *Frame) claimProvenance(claim *book.Claim) Provenance {
	if via := f.site.Book.Bibliography.Work(claim.SeenVia.Value); via != nil {
		return f.provenance(&bib.Work{SeenVia: via})
	}
	if claim.Seen {
		return Provenance{}
	}
	return f.provenance(claim.Mention.Work)
}

func (s *site) when(work *bib.Work) string {
	return cmp.Or(work.FirstDate().Years(s.Words()), s.Say("n.d."))
}

func (f *Frame) entry(work *bib.Work) Entry {
	return Entry{When: f.site.when(work), Reference: f.reference(work)}
}

// annotated lists the works of some mentions, in which those of one work are adjacent.
func (f *Frame) annotated(mentions []*bib.Mention) (entries []Entry) {
	for i, mention := range mentions {
		if i == 0 || mentions[i-1].Work != mention.Work {
			entries = append(entries, f.entry(mention.Work))
		}
		if note := f.note(mention, f.elsewhere); note.HTML != "" || note.Locator != "" {
			last := &entries[len(entries)-1]
			last.Notes = append(last.Notes, note)
		}
	}
	return entries
}

func (f *Frame) note(mention *bib.Mention, write writeFunc) Note {
	return Note{Locator: f.site.Locator(mention.Locator), HTML: write(f.site.Book.Annotations[mention].Note)}
}

// subjectLinks leads to each subject's chapter, or else to its part of the bibliography.
func (f *Frame) subjectLinks(mention *bib.Mention) (links []Link) {
	for _, name := range mention.Subjects {
		s := f.site.catalogue.SubjectNamed[name]
		href := f.href(bySubjectPath, subjectID(name))
		if s.Chapter != nil {
			href = f.href(s.Chapter.Path, "")
		}
		links = append(links, Link{Href: href, Title: s.Title})
	}
	return links
}

func subjectID(name string) string { return "subject." + address.Escape(name) }

// reference is the full reference, with a link to the work's page on all up to its year.
func (f *Frame) reference(work *bib.Work) template.HTML {
	r := f.site.Reference(work)
	return f.elsewhere(doc.Nodes{doc.Anchor{To: doc.To(address.Source(work.ID), ""), Node: r.Head}, r.Rest})
}
