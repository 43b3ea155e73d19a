package site

import (
	"cmp"
	"html/template"
	"strings"
	"sync"

	"alcuin/generator/internal/1-load/bib"
	"alcuin/generator/internal/1-load/bibconvert"
	"alcuin/generator/internal/4-render/findings"
	"alcuin/generator/internal/base/address"
)

// SourceView is the data of source.html.
type SourceView struct {
	*Frame
	Kind, Citation string
	Reference      template.HTML
	// Fields and MetaTags have Label, Value and URL.
	Fields, MetaTags []bib.Field
	Provenance       Provenance
	Biographies      []Link
	Notes            []Note
	Relations        []Relation
	Claims           []ClaimRow
	Withdrawn        []Link
	CitedIn          []Backlink
	Exports          []Export
}

// A Relation ties a work to another: "Reprinted as", "Copied from".
type Relation struct {
	Label     string
	Reference template.HTML
}

// An Export is a work's entry in another program's format.
type Export struct{ Format, Href, Text string }

var exportFormats = []struct {
	name, extension string
	write           func([]*bib.Work) []byte
}{{"BibTeX", ".bib", bibconvert.BibTeX}, {"CSL-JSON", ".json", bibconvert.CSLJSON}}

func exportPath(work *bib.Work, extension string) string {
	return address.Generated + "sources/" + address.Escape(work.ID) + extension
}

func (s *site) planSources() {
	exported := map[string]bool{}
	for _, work := range s.Book.Bibliography.Works() {
		exports := sync.OnceValue(func() (texts [][]byte) {
			for _, format := range exportFormats {
				texts = append(texts, format.write([]*bib.Work{work}))
			}
			return texts
		})
		addPage(s, address.Source(work.ID), "source.html", work.Pos, func(f *Frame) SourceView { return f.source(work, exports()) })
		for i, format := range exportFormats {
			// Ids that differ only in case are reported once, for their pages.
			if name := exportPath(work, format.extension); !exported[strings.ToLower(name)] {
				exported[strings.ToLower(name)] = true
				s.addFile(name, func() ([]byte, error) { return exports()[i], nil })
			}
		}
	}
}

// source takes the work in each of exportFormats.
func (f *Frame) source(work *bib.Work, exports [][]byte) SourceView {
	view := SourceView{
		Frame: f, Kind: work.TypeLabel(), Citation: findings.ShortCitation(work), Reference: f.elsewhere(f.site.Reference(work).Nodes()),
		Fields: work.Fields(), MetaTags: work.MetaTags(), Provenance: f.provenance(work),
		Biographies: f.biographies(work), Claims: f.claimsOf(work), Withdrawn: f.withdrawnOf(work),
	}
	f.AboutAnotherWork = true
	if work.Mark != "" {
		view.Citation = "[" + work.Mark + "]"
	}
	for _, mention := range work.Mentions {
		note := f.note(mention, f.atHome)
		note.Subjects = f.subjectLinks(mention)
		view.Notes, f.Description = append(view.Notes, note), cmp.Or(f.Description, f.site.Summarise(f.site.Book.Annotations[mention].Note...))
	}
	f.Title, f.Description = f.site.Curled(work.DisplayTitle()), cmp.Or(f.Description, f.site.Summarise(f.site.Reference(work).Nodes()))
	for _, relation := range work.Relations {
		view.Relations = append(view.Relations, Relation{f.site.Say(relation.Label), f.reference(relation.Other)})
	}
	view.CitedIn = f.citedIn(work)
	for i, format := range exportFormats {
		text := strings.TrimSpace(string(exports[i]))
		view.Exports = append(view.Exports, Export{format.name, f.href(exportPath(work, format.extension), ""), text})
	}
	return view
}
