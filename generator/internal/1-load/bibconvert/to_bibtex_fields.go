package bibconvert

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"alcuin/generator/internal/1-load/bib"
	"alcuin/generator/internal/1-load/bibtex"
)

// misplaced lists, for each type, the fields that biblatex refuses there.
var misplaced = map[string][]string{
	"article":     strings.Fields("publisher address part edition pagetotal chapter eventtitle venue isbn volumes"),
	"booklet":     strings.Fields("booktitle series volume number part edition"),
	"unpublished": strings.Fields("booktitle series volume number part edition pages pagetotal"),
	"misc":        strings.Fields("booktitle series volume number part edition pages pagetotal chapter eventtitle venue"),
}

// addStandard writes the fields that other programs know.
func (e writtenEntry) addStandard() {
	w := e.work
	genre := w.Genre
	switch e.Type = cmp.Or(entryTypes[w.Type], "misc"); {
	case w.Type != "thesis":
		if w.Type == "patent" {
			genre = cmp.Or(genre, "Patent")
		}
	case genre == phrases["mastersthesis"]:
		e.Type, genre = "mastersthesis", ""
	case genre == phrases["phdthesis"]:
		genre = ""
	default:
		genre = cmp.Or(genre, "Thesis")
	}
	e.addNames()
	title := w.Title
	if w.TitleSupplied || title == "" && e.Type != "misc" && w.DisplayTitle() != w.ID {
		title = w.DisplayTitle()
	}
	e.add("title", protectCase(title))
	e.addDates()
	e.addPublication(genre)
	e.addText("type", genre)
	if subtype, found := strings.CutPrefix(w.Type, "article-"); found && subtype != "journal" {
		e.add("entrysubtype", subtype)
	}
	for i, p := range textFields {
		if i == 0 || textFields[i-1].variable != p.variable {
			e.addText(p.field, *bib.TextVariables.Of(w, p.variable))
		}
	}
	e.addText("pubstate", w.Status)
	e.addText("language", w.Language)
	encodeBraces := strings.NewReplacer("{", "%7B", "}", "%7D", `\`, "%5C")
	e.add("doi", encodeBraces.Replace(w.DOI))
	e.add("url", encodeBraces.Replace(w.URL))
	e.addNotes()
	e.Fields = slices.DeleteFunc(e.Fields, func(f bibtex.Field) bool { return slices.Contains(misplaced[e.Type], f.Name) })
}

func (e writtenEntry) addNames() {
	w := e.work
	for _, p := range nameFields {
		if names := nameList(*bib.NameVariables.Of(w, p.variable), classicName); p.field == "editor" && names != "" && e.Type == "book" && len(w.Author) > 0 {
			e.add("editora", names) // BibTeX allows a book only one of the two
			e.add("editoratype", "editor")
		} else {
			e.add(p.field, names)
		}
	}
	if len(w.Author) == 0 && (len(w.Editor) == 0 || e.Type != "book") {
		e.addText("key", w.CiteAuthor()) // BibTeX sorts and labels by it
	}
}

var pageRange = regexp.MustCompile(`(\w)[-–](\w)`)

func (e writtenEntry) addPublication(genre string) {
	w := e.work
	container, publisher, imprint := "booktitle", "publisher", w.Publisher
	series, numberField, number := w.CollectionTitle, "number", *numberVariable(w)
	switch e.Type {
	case "phdthesis", "mastersthesis":
		publisher = "school"
	case "techreport":
		publisher = "institution"
	case "article":
		if container = "journal"; w.Volume == "" {
			numberField = "issue" // BibTeX wants a volume with a number
		}
	case "misc", "booklet", "unpublished": // these print no other field that says where the work is
		if number != "" {
			number = joined(" ", genre, number)
		}
		publisher, imprint = "howpublished", joined(", ", w.ContainerTitle, w.EventTitle, series, w.Volume, number, w.Publisher, bib.Locator(nil, w.Page))
	default:
		if w.Volume != "" || series == "" { // BibTeX wants a series with a number, and no volume
			series, number = joined(" ", series, number), ""
		}
	}
	e.addText(container, w.ContainerTitle)
	e.addText("series", series)
	e.addText(numberField, number)
	e.add("pages", pageRange.ReplaceAllString(bibtex.Escape(w.Page), "$1--$2"))
	e.add(publisher, hasAnd.ReplaceAllString(bibtex.Escape(imprint), "$1{$2}$3"))
	e.add("address", hasAnd.ReplaceAllString(bibtex.Escape(w.PublisherPlace), "$1{$2}$3"))
}

// addDates keeps `year` a plain number, since Biber warns of any other.
func (e writtenEntry) addDates() {
	for _, p := range dateFields {
		date := *bib.DateVariables.Of(e.work, p.variable)
		if p.field == "" && date.Numeric() && date.From.Year > 0 {
			if e.add("year", strconv.Itoa(date.From.Year)); date == (bib.Date{From: bib.Point{Year: date.From.Year}}) {
				continue
			}
		}
		switch year := date.From.Year; {
		case date.Numeric():
			e.add(p.field+"date", date.EDTF())
		case date.Range || date.Bound != "" || year <= 0:
		case date.From.Unit == bib.Century:
			e.add(p.field+"date", fmt.Sprintf("%02dXX", year-1))
		case date.From.Unit == bib.Decade:
			e.add(p.field+"date", fmt.Sprintf("%03dX", year/10))
		}
	}
}

// addNotes puts in `note`, which styles print, only what belongs in a reference. The book's commentary goes in `annote`.
func (e writtenEntry) addNotes() {
	w := e.work
	var printed []string
	if e.Type == "unpublished" {
		printed = append(printed, joined(", ", cmp.Or(w.Genre, "Manuscript"), w.Archive, w.ArchiveLocation))
	}
	if year, _ := e.Get("year"); !w.Issued.IsZero() && w.Issued.Years(nil) != year.Value {
		printed = append(printed, "Dated "+w.Issued.Years(nil))
	}
	switch {
	case noteText(w) == "":
	case w.Mentions[0].Shelved:
		printed = append(printed, noteText(w))
	case w.Annote == "":
		e.add("annote", noteTeX(w))
		e.add(exactPrefix+noteIn, "annote")
	}
	e.addText("note", joined(". ", printed...))
}
