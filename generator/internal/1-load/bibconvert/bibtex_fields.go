package bibconvert

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"alcuin/generator/internal/1-load/bib"
	"alcuin/generator/internal/1-load/bibtex"
	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/base/lists"
)

func (r *record) readType() {
	w, kind := r.work, r.entry.Type
	if w.Type = cslTypes[kind]; w.Type == "" {
		w.Type = bib.DefaultType
		r.im.lose(r.entry.Pos, "@%s is not a known type, so the work becomes a %s", kind, bib.DefaultType)
	}
	w.Genre, w.Status = phrase(r.text("type")), phrase(r.text("pubstate"))
	switch subtype, _ := r.entry.Get("entrysubtype"); {
	case kind == "article" && (subtype.Value == "magazine" || subtype.Value == "newspaper"):
		w.Type = "article-" + r.text("entrysubtype")
	case kind == "phdthesis" || kind == "mastersthesis":
		w.Genre = cmp.Or(w.Genre, phrases[kind])
	case kind == "unpublished" && r.has("eventtitle"):
		w.Type = "speech"
	case kind == "set":
		w.References = strings.Join(bibtex.Keys(r.field("entryset").Value), ", ")
		r.im.problems.Warnf(r.entry.Pos, "CSL has no sets, so %s only lists its members' keys; cite the members", w.ID)
	}
}

func (r *record) title(prefix string) string {
	main := r.text(prefix + "title")
	if prefix == "journal" && main == "" {
		main = r.text("journal")
	}
	return joined(". ", joined(": ", main, r.text(prefix+"subtitle")), r.text(prefix+"titleaddon"))
}

func (r *record) readTitles() {
	w := r.work
	w.Title = r.title("")
	book, main, journal, issue := r.title("book"), r.title("main"), r.title("journal"), r.title("issue")
	if w.Type == "book" && strings.HasPrefix(w.Title, book) { // a copy, for its chapters to inherit
		book = ""
	}
	switch {
	case w.Type == "periodical" && issue != "":
		w.Title, w.ContainerTitle = issue, joined(". ", w.Title, journal, book, main)
	case main != "" && w.Type == "book":
		w.Title, w.VolumeTitle, w.ContainerTitle = main, joined(". ", w.Title, issue), joined(". ", journal, book)
	case main != "":
		w.ContainerTitle, w.VolumeTitle = joined(". ", journal, main), joined(". ", book, issue)
	case journal != "" && journal != book:
		w.ContainerTitle, w.VolumeTitle = journal, joined(". ", book, issue)
	default:
		w.ContainerTitle, w.VolumeTitle = book, issue
	}
}

func inPeriodical(w *bib.Work) bool {
	return strings.HasPrefix(w.Type, "article-") || strings.HasPrefix(w.Type, "review") || w.Type == "periodical"
}

// numberVariable returns what the field `number` means for a work.
func numberVariable(w *bib.Work) *string {
	switch {
	case inPeriodical(w):
		return &w.Issue
	case slices.Contains([]string{"book", "classic", "chapter", "paper-conference"}, w.Type), strings.HasPrefix(w.Type, "entry"):
		return &w.CollectionNumber
	}
	return &w.Number
}

func (r *record) readNumbers() {
	w := r.work
	*numberVariable(w) = r.text("number")
	w.Issue = joined(", ", w.Issue, r.text("issue"))
	if w.Number == "" {
		w.Number = r.text("eid", "articleno")
	}
	w.Page = strings.NewReplacer(" – ", "-", "–", "-", "—", "-").Replace(r.text("pages"))
	w.CollectionTitle = phrase(r.text("series"))
	if _, err := strconv.Atoi(w.Page); err == nil && r.entry.Type == "book" && w.NumberOfPages == "" { // catalogues put its length here
		w.NumberOfPages, w.Page = w.Page, ""
	}
	if n, err := strconv.Atoi(w.CollectionTitle); err == nil && n > 0 && inPeriodical(w) {
		w.CollectionTitle = bib.Ordinal(nil, n) + " series"
	}
}

func (r *record) readImprint() {
	w := r.work
	// In biblatex "and" parts two publishers, but in classic BibTeX it is part of a name.
	isBiblatex := r.has("date") || r.has("location")
	var publishers []string
	for _, name := range []string{"school", "institution", "organization", "publisher"} {
		if isBiblatex {
			publishers = append(publishers, r.list(name)...)
		} else if r.has(name) {
			publishers = append(publishers, r.text(name))
		}
	}
	how := r.field("howpublished")
	if address := bibtex.Verbatim(how.Value); strings.HasPrefix(address, "http") && !strings.Contains(address, " ") && !r.has("url") {
		w.URL = address
	} else {
		publishers = append(publishers, r.decode(how, how.Value))
	}
	w.Publisher = joined("; ", slices.Compact(publishers)...)
	places := lists.Map(r.list("location"), phrase)
	switch {
	case w.Type == "patent":
		w.Jurisdiction, w.PublisherPlace = joined("; ", places...), r.text("address")
	case r.has("address") && len(places) > 0 && w.EventPlace == "": // as the ACM writes a conference
		w.EventPlace, w.PublisherPlace = joined("; ", places...), r.text("address")
	case len(places) > 0:
		w.PublisherPlace = joined("; ", places...)
	default:
		w.PublisherPlace = r.text("address")
	}
}

func (r *record) readAddresses() {
	w := r.work
	w.DOI, w.URL = bibtex.Verbatim(r.field("doi").Value), cmp.Or(bibtex.Verbatim(r.field("url").Value), w.URL)
	if !r.has("eprint") {
		return
	}
	eprint, archive := bibtex.Verbatim(r.field("eprint").Value), r.text("eprinttype", "archiveprefix")
	kind := strings.ToLower(archive)
	if kind == "arxiv" {
		eprint = strings.TrimPrefix(eprint, "arXiv:")
	}
	switch prefix := eprintAddresses[kind]; {
	case kind == "pubmed" && w.PMID == "":
		w.PMID = eprint
	case (kind == "pmcid" || kind == "pmc") && w.PMCID == "":
		w.PMCID = eprint
	case w.URL == "" && (prefix != "" || strings.HasPrefix(eprint, "http")):
		w.URL = prefix + eprint
	case !strings.HasSuffix(w.URL, eprint):
		w.Archive, w.ArchiveLocation = archive, eprint
	}
}

func (r *record) readLanguage() {
	if name := r.text("langid", "hyphenation"); name != "" {
		r.work.Language = cmp.Or(languageTags[strings.ToLower(name)], name)
		options, _ := r.entry.Get("langidopts")
		if tag := languageTags[strings.TrimPrefix(options.Value, "variant=")]; tag != "" {
			r.work.Language, r.taken["langidopts"] = tag, true
		}
		return
	}
	tags := lists.Map(r.list("language"), func(name string) string {
		return cmp.Or(languageTags[strings.TrimPrefix(strings.ToLower(name), "lang")], name)
	})
	r.work.Language = joined(", ", tags...)
}

func (r *record) readRelations() {
	kind, _ := r.entry.Get("relatedtype")
	relation, known := relatedTypes[strings.TrimSpace(kind.Value)]
	if !known {
		return
	}
	r.taken["relatedtype"] = true
	field := r.field("related")
	for _, key := range bibtex.Keys(field.Value) {
		link := bib.Link{From: r.work, Field: relation.field, Target: input.Text{Value: key, Pos: field.Pos}}
		if relation.inverse {
			r.inverseLinks = append(r.inverseLinks, link)
		} else {
			r.links = append(r.links, link)
		}
	}
}
