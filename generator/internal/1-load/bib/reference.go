package bib

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"alcuin/generator/internal/base/words"
	"alcuin/generator/internal/doc"
)

var (
	// periodicalTypes appear in something that has volumes and issues.
	periodicalTypes = []string{"article", "article-journal", "article-magazine", "article-newspaper", "periodical", "review", "review-book"}
	// wholeTypes have their titles in italics; other titles are quoted.
	wholeTypes = []string{"book", "classic", "collection", "graphic", "map", "motion_picture", "musical_score", "pamphlet", "periodical", "report", "software", "standard", "thesis", "dataset"}
	// kindNames say what a work is when it gives no genre.
	kindNames = map[string]string{"manuscript": words.Mark("Manuscript"), "patent": words.Mark("Patent"), "thesis": words.Mark("Thesis"), "speech": words.Mark("Lecture"), "personal_communication": words.Mark("Letter"), "interview": words.Mark("Interview")}

	endsSentence = regexp.MustCompile(`[.?!…]’?”?$`)
	bareNumber   = regexp.MustCompile(`^([0-9]+[A-Za-z]?|[IVXLC]+|[A-Z])([–/.][0-9IVXLC]+)?$`)
	numeralFirst = regexp.MustCompile(`^[ivxlc]+ ?[+,–]`)
	namesEdition = regexp.MustCompile(`(?i)\b(ed|edn|edition|aufl|auflage)\b|éd`)
)

// A Reference is a work's full reference, in author-date style. Head is all up to its year, after any mark.
type Reference struct{ Head, Rest doc.Nodes }

// Nodes is the whole of it.
func (r Reference) Nodes() doc.Nodes { return doc.Nodes{r.Head, r.Rest} }

// A run is a piece of a reference, in a tag, or linked to a URL, or plain.
type run struct{ text, tag, url string }

// A sentence is a part of a reference that a full stop ends.
type sentence []run

// Reference writes the reference. adjust sets the punctuation of all but its addresses.
func (w *Work) Reference(adjust func(string) string) Reference {
	creators, role := w.creators()
	opening, parts := sentence{{text: w.referenceNames(creators, role)}}, []sentence{w.titleSentence()}
	if len(creators) == 0 {
		opening, parts = parts[0], nil
	}
	if w.ReviewedTitle != "" {
		parts = append(parts, sentence{{text: w.words.Say("Review of") + " "}, italic(w.ReviewedTitle), {text: labelled(", ", w.credit("by {1}", w.ReviewedAuthor))}})
	}
	inPeriodical := slices.Contains(periodicalTypes, w.Type) && (w.ContainerTitle != "" || w.Type == "periodical")
	if inPeriodical {
		parts = slices.Concat(parts, sentences(w.credits(role)...), sentences(w.Genre), []sentence{w.periodical()})
	} else {
		parts = slices.Concat(parts, w.container(role), sentences(w.publication()...))
	}
	year := w.CiteYear()
	r := Reference{Head: append(opening.nodes(adjust), doc.Literal(" "+year)), Rest: sentence{{text: year}}.nodes(adjust)[1:]}
	if w.Mark != "" {
		r.Head = append(doc.Nodes{doc.Literal("[" + w.Mark + "]" + noBreakSpace)}, r.Head...)
	}
	for _, part := range slices.Concat(parts, sentences(w.provenance()...), w.links()) {
		if nodes := part.nodes(adjust); nodes != nil {
			r.Rest = append(r.Rest, doc.Text(" "), nodes)
		}
	}
	return r
}

// nodes ends the sentence, unless it is empty or ends itself.
func (s sentence) nodes(adjust func(string) string) (nodes doc.Nodes) {
	ended := true
	for _, r := range s {
		switch {
		case r.text == "":
			continue
		case r.url != "":
			nodes = append(nodes, doc.Anchor{To: doc.Destination{URL: r.url}, Node: doc.Literal(r.text)})
		case r.tag != "":
			nodes = append(nodes, doc.Styled{Tag: r.tag, Node: doc.Literal(adjust(r.text))})
		default:
			nodes = append(nodes, doc.Literal(adjust(r.text)))
		}
		ended = r.url == "" && endsSentence.MatchString(r.text)
	}
	if !ended {
		nodes = append(nodes, doc.Text("."))
	}
	return nodes
}

// sentences gives each piece of text a capital.
func sentences(texts ...string) (all []sentence) {
	for _, text := range texts {
		first, size := utf8.DecodeRuneInString(text)
		if words := strings.Fields(text); len(words) > 0 && words[0] != "c." && !numeralFirst.MatchString(text) && words[0] == strings.ToLower(words[0]) { // spares "arXiv"
			text = string(unicode.ToUpper(first)) + text[size:]
		}
		all = append(all, sentence{{text: text}})
	}
	return all
}

func italic(text string) run { return run{text: text, tag: "i"} }

func (w *Work) titleSentence() sentence {
	switch {
	case w.Title == "" && len(w.Author)+len(w.Editor) > 0 && len(w.Recipient) == 0:
		return nil
	case w.Title == "", w.TitleSupplied:
		return sentence{{text: w.DisplayTitle()}}
	case slices.Contains(wholeTypes, w.Type):
		return sentence{{text: w.Title, tag: "cite"}}
	}
	return sentence{{text: w.words.Say("“{1}”", nestQuotes(w.Title))}}
}

var (
	doubleQuoted = regexp.MustCompile(`[“"]([^“”"]*)[”"]`)
	singleQuoted = regexp.MustCompile(`‘(.*?)’(\PL|$)`)
)

// nestQuotes turns the double quotes of a title into single ones, and any inside those into double.
func nestQuotes(title string) string {
	return doubleQuoted.ReplaceAllStringFunc(title, func(quoted string) string {
		return "‘" + singleQuoted.ReplaceAllString(doubleQuoted.FindStringSubmatch(quoted)[1], "“$1”$2") + "’"
	})
}

func (w *Work) credit(phrase string, names []Name) string {
	return w.sayOf(phrase, w.displayNames(names))
}

// sayOf fills a phrase, unless there is nothing to fill it with.
func (w *Work) sayOf(phrase, text string) string {
	if text == "" {
		return ""
	}
	return w.words.Say(phrase, text)
}

func labelled(label, text string) string {
	if text == "" {
		return ""
	}
	return label + text
}

// numbered labels a bare number, and leaves one that has words of its own.
func numbered(label, text string) string {
	if text = dashed(text); bareNumber.MatchString(text) {
		return label + noBreakSpace + text
	}
	return text
}

// credits names those who worked on it, apart from those in the role that opens the reference.
func (w *Work) credits(openingRole string) []string {
	unless := func(role string, names []Name) []Name {
		if role == openingRole {
			return nil
		}
		return names
	}
	editors, translators, both := unless("ed.", w.Editor), w.Translator, unless("ed. and trans.", w.EditorTranslator)
	if len(both) == 0 && slices.Equal(editors, translators) {
		editors, translators, both = nil, nil, editors
	}
	return []string{w.credit("edited and translated by {1}", both), w.credit("edited by {1}", editors), w.credit("translated by {1}", translators),
		w.credit("compiled by {1}", unless("comp.", w.Compiler)), w.credit("illustrated by {1}", w.Illustrator), w.credit("interview by {1}", w.Interviewer)}
}

// exactDate returns the date if it says more than the year that opens the reference.
func (w *Work) exactDate() string {
	if w.Issued.In(w.words) == w.Issued.Years(w.words) {
		return ""
	}
	return w.Issued.In(w.words)
}

func (w *Work) periodical() sentence {
	place := join(", ", dashed(w.Volume), numbered(w.words.Say("no."), w.Issue))
	if date := w.exactDate(); date != "" {
		place = join(" ", place, "("+date+")")
	}
	pages := cmp.Or(dashed(w.Page), numbered(w.words.Say("article"), w.Number))
	text := join(": ", place, pages)
	if place == "" && w.Page != "" {
		text = Locator(w.words, w.Page)
	}
	separator := " "
	if w.CollectionTitle != "" || w.Volume == "" && !strings.HasPrefix(text, "(") {
		separator = ", "
	}
	if w.ContainerTitle == "" {
		separator = ""
	}
	return sentence{italic(w.ContainerTitle), {text: labelled(separator, join(", ", w.CollectionTitle, text))}}
}

// container says which book or site holds the work, and who prepared it.
func (w *Work) container(openingRole string) []sentence {
	if w.ContainerTitle == "" {
		return sentences(w.credits(openingRole)...)
	}
	in := w.words.Say("In") + " "
	if w.Type == "webpage" || strings.HasPrefix(w.Type, "post") {
		in = ""
	}
	by := w.credit("by {1}", w.ContainerAuthor)
	if slices.Equal(w.ContainerAuthor, w.Author) {
		by = ""
	}
	details := slices.Concat([]string{by}, w.credits(openingRole), []string{numbered(w.words.Say("chap."), w.ChapterNumber), Locator(w.words, w.Page)})
	return []sentence{{{text: in}, italic(w.ContainerTitle), {text: labelled(", ", join(", ", details...))}}}
}

func (w *Work) publication() []string {
	edition := w.Edition
	if n, err := strconv.Atoi(edition); err == nil && n > 0 {
		edition = Ordinal(w.words, n)
	}
	if edition != "" && !namesEdition.MatchString(edition) {
		edition = w.words.Say("{1} ed.|an edition", edition)
	}
	ownVolume, inSeries := w.Volume, w.CollectionNumber
	if w.CollectionTitle != "" && inSeries+w.VolumeTitle+w.NumberOfVolumes == "" && bareNumber.MatchString(ownVolume) { // as BibTeX's styles read it
		ownVolume, inSeries = "", ownVolume
	}
	volume := join(", ", numbered(w.words.Say("vol."), ownVolume), numbered(w.words.Say("part"), w.Part), numbered(w.words.Say("no."), w.Issue), w.VolumeTitle)
	if volume == "" && w.NumberOfVolumes != "" && w.NumberOfVolumes != "1" {
		volume = w.NumberOfVolumes + noBreakSpace + w.words.Say("vols.")
	}
	kind := cmp.Or(w.Genre, w.words.Say(kindNames[w.Type]))
	if w.Title == "" && len(w.Recipient) > 0 {
		kind = w.Genre
	} else if len(w.Recipient) > 0 {
		kind = join(" ", kind, w.credit("to {1}", w.Recipient))
	}
	if kind == "" {
		kind = numbered(w.words.Say("no."), w.Number)
	} else {
		kind = join(" ", kind, w.Number)
	}
	pages := ""
	if w.ContainerTitle == "" {
		pages = join(", ", numbered(w.words.Say("chap."), w.ChapterNumber), w.pagesOrExtent())
	}
	imprint := join(": ", w.PublisherPlace, w.Publisher)
	if w.Type == "thesis" || w.Type == "speech" {
		kind, imprint = join(", ", kind, w.Publisher, w.PublisherPlace), ""
	}
	event := ""
	if w.EventTitle != "" || w.EventPlace != w.PublisherPlace {
		event = join(", ", w.EventTitle, w.EventPlace, w.EventDate.In(w.words))
	}
	return []string{edition, w.sayOf("version {1}", w.Version), volume, join(" ", w.CollectionTitle, inSeries),
		join(", ", kind, w.Authority, w.Jurisdiction), w.Medium, event, join(", ", imprint, w.exactDate()), pages}
}

// extent matches the length of a book, with its preliminary pages: xii+261.
var extent = regexp.MustCompile(`(?i)^([ivxlc]+ ?[+,] ?[0-9]+(?: ?\+ ?[0-9ivxlc]+)*|[0-9]+(?: ?\+ ?[0-9ivxlc]+)+)(?: ?pp?\.?)?$`)

// pagesOrExtent gives the pages that are meant, or the length where that was typed in their place.
func (w *Work) pagesOrExtent() string {
	if match := extent.FindStringSubmatch(w.Page); match != nil && (strings.Contains(w.Page, "+") || slices.Contains(wholeTypes, w.Type)) {
		return match[1] + noBreakSpace + w.words.Say("pp.|a length")
	}
	if w.Page == "" && w.NumberOfPages != "" && strings.Trim(w.NumberOfPages, "0123456789ivxlc+, ") == "" {
		return w.NumberOfPages + noBreakSpace + w.words.Say("pp.|a length")
	}
	return Locator(w.words, w.Page)
}

// provenance says where the work came from and where it is kept.
func (w *Work) provenance() []string {
	filed := words.Mark("submitted {1}")
	if w.Type == "patent" {
		filed = words.Mark("filed {1}")
	}
	return []string{
		w.sayOf(filed, w.Submitted.In(w.words)),
		w.sayOf("first published {1}", join(" ", w.sayOf("as {1}", w.OriginalTitle), w.sayOf("by {1}|a publisher", w.OriginalPublisher), w.sayOf("in {1}", w.OriginalPublisherPlace))),
		join(", ", w.Archive, w.ArchivePlace, w.ArchiveCollection, w.ArchiveLocation),
		w.Status,
	}
}
