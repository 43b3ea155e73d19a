// Package bib holds the bibliography: CSL items with historical dates and
// names, the relations between them, and the ways to cite them.
package bib

import (
	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/base/problem"
	"alcuin/generator/internal/base/words"
)

// A Work is one source. Its tagged fields are the variables of CSL 1.0.2, and
// are the table from which it is read, shown, exported and described in the
// schema. A variable with no label is kept but not shown.
type Work struct {
	ID   string
	Pos  problem.Position
	Type string

	// Mentions holds the defining entry, then each `see`.
	Mentions []*Mention
	// SeenVia is the work through which alone we know this one. Its chain always ends.
	SeenVia             *Work
	ViaNotSeen, NotSeen bool
	Relations           []Relation
	// TitleSupplied is set if Title is our description, and not the work's own.
	TitleSupplied bool
	// Mark is what a citation shows in brackets, such as 12 or BCG82, unless it shows the author and date.
	Mark string
	// Rank is the Mark as a number, if it is one.
	Rank int

	Author            []Name `csl:"author" label:"Author"`
	Editor            []Name `csl:"editor" label:"Editor"`
	Translator        []Name `csl:"translator" label:"Translator"`
	EditorTranslator  []Name `csl:"editor-translator" label:"Editor and translator"`
	Compiler          []Name `csl:"compiler" label:"Compiler"`
	ContainerAuthor   []Name `csl:"container-author" label:"Author of the whole"`
	CollectionEditor  []Name `csl:"collection-editor" label:"Series editor"`
	EditorialDirector []Name `csl:"editorial-director" label:"Managing editor"`
	OriginalAuthor    []Name `csl:"original-author" label:"Original author"`
	ReviewedAuthor    []Name `csl:"reviewed-author" label:"Author reviewed"`
	Recipient         []Name `csl:"recipient" label:"Recipient"`
	Interviewer       []Name `csl:"interviewer" label:"Interviewer"`
	Illustrator       []Name `csl:"illustrator" label:"Illustrator"`
	Contributor       []Name `csl:"contributor" label:"Contributor"`
	Chair             []Name `csl:"chair" label:"Chair"`
	Composer          []Name `csl:"composer" label:"Composer"`
	Curator           []Name `csl:"curator" label:"Curator"`
	Director          []Name `csl:"director" label:"Director"`
	ExecutiveProducer []Name `csl:"executive-producer" label:"Executive producer"`
	Guest             []Name `csl:"guest" label:"Guest"`
	Host              []Name `csl:"host" label:"Host"`
	Narrator          []Name `csl:"narrator" label:"Narrator"`
	Organizer         []Name `csl:"organizer" label:"Organiser"`
	Performer         []Name `csl:"performer" label:"Performer"`
	Producer          []Name `csl:"producer" label:"Producer"`
	ScriptWriter      []Name `csl:"script-writer" label:"Scriptwriter"`
	SeriesCreator     []Name `csl:"series-creator" label:"Series creator"`

	Issued        Date `csl:"issued" label:"Date"`
	OriginalDate  Date `csl:"original-date" label:"Original date"`
	EventDate     Date `csl:"event-date" label:"Date of event"`
	Submitted     Date `csl:"submitted" label:"Submitted"`
	AvailableDate Date `csl:"available-date" label:"Available"`
	Accessed      Date `csl:"accessed" label:"Accessed"`

	Title                    string `csl:"title" label:"Title"`
	TitleShort               string `csl:"title-short" label:"Short title"`
	OriginalTitle            string `csl:"original-title" label:"Original title"`
	ContainerTitle           string `csl:"container-title" label:"Published in"`
	ContainerTitleShort      string `csl:"container-title-short" label:"Published in (short)"`
	VolumeTitle              string `csl:"volume-title" label:"Volume title"`
	VolumeTitleShort         string `csl:"volume-title-short" label:"Volume title (short)"`
	PartTitle                string `csl:"part-title" label:"Part title"`
	CollectionTitle          string `csl:"collection-title" label:"Series"`
	CollectionNumber         string `csl:"collection-number" label:"Number in series"`
	ReviewedTitle            string `csl:"reviewed-title" label:"Work reviewed"`
	ReviewedGenre            string `csl:"reviewed-genre" label:"Kind of work reviewed"`
	Genre                    string `csl:"genre" label:"Genre"`
	Medium                   string `csl:"medium" label:"Medium"`
	Edition                  string `csl:"edition" label:"Edition"`
	Version                  string `csl:"version" label:"Version"`
	Printing                 string `csl:"printing" label:"Printing"`
	Volume                   string `csl:"volume" label:"Volume"`
	NumberOfVolumes          string `csl:"number-of-volumes" label:"Volumes"`
	Part                     string `csl:"part" label:"Part"`
	Issue                    string `csl:"issue" label:"Issue"`
	Supplement               string `csl:"supplement" label:"Supplement"`
	Number                   string `csl:"number" label:"Number"`
	ChapterNumber            string `csl:"chapter-number" label:"Chapter"`
	Section                  string `csl:"section" label:"Section"`
	Division                 string `csl:"division" label:"Division"`
	Page                     string `csl:"page" label:"Pages"`
	PageFirst                string `csl:"page-first" label:"First page"`
	NumberOfPages            string `csl:"number-of-pages" label:"Length in pages"`
	Publisher                string `csl:"publisher" label:"Publisher"`
	PublisherPlace           string `csl:"publisher-place" label:"Place"`
	OriginalPublisher        string `csl:"original-publisher" label:"Original publisher"`
	OriginalPublisherPlace   string `csl:"original-publisher-place" label:"Original place"`
	EventTitle               string `csl:"event-title" label:"Event"`
	EventPlace               string `csl:"event-place" label:"Place of event"`
	Authority                string `csl:"authority" label:"Authority"`
	Jurisdiction             string `csl:"jurisdiction" label:"Jurisdiction"`
	Archive                  string `csl:"archive" label:"Archive"`
	ArchivePlace             string `csl:"archive-place" label:"Place of archive"`
	ArchiveCollection        string `csl:"archive_collection" label:"Collection"`
	ArchiveLocation          string `csl:"archive_location" label:"Shelf mark"`
	CallNumber               string `csl:"call-number" label:"Call number"`
	Dimensions               string `csl:"dimensions" label:"Dimensions"`
	Scale                    string `csl:"scale" label:"Scale"`
	Status                   string `csl:"status" label:"Status"`
	Language                 string `csl:"language" label:"Language"`
	Source                   string `csl:"source" label:"Catalogue"`
	References               string `csl:"references" label:"References"`
	ISBN                     string `csl:"ISBN" label:"ISBN"`
	ISSN                     string `csl:"ISSN" label:"ISSN"`
	DOI                      string `csl:"DOI" label:"DOI"`
	PMID                     string `csl:"PMID" label:"PubMed"`
	PMCID                    string `csl:"PMCID" label:"PubMed Central"`
	URL                      string `csl:"URL" label:"Address"`
	Keyword                  string `csl:"keyword" label:"Keywords"`
	Abstract                 string `csl:"abstract" label:"Abstract"`
	Annote                   string `csl:"annote" label:"Annotation"`
	CitationKey              string `csl:"citation-key"`
	CitationLabel            string `csl:"citation-label"`
	CitationNumber           string `csl:"citation-number"`
	FirstReferenceNoteNumber string `csl:"first-reference-note-number"`
	YearSuffix               string `csl:"year-suffix"`

	// reports counts the links of the SeenVia chain, and lastReported is the work at the start of the last.
	reports      int
	lastReported *Work
	sortKey      string
	// words are those in which it is cited, or nil for English.
	words *words.Words
	// letter tells apart works that would be cited alike.
	letter string
	// givenCited holds the initials that tell each cited name from a namesake's.
	givenCited [mostNamesCited]string
}

// A Mention is what one entry says about a work.
type Mention struct {
	Work     *Work
	Pos      problem.Position
	Subjects []string
	Locator  string
	// Note is Markdown.
	Note   input.Text
	Claims []*input.Node
	// Shelved is set for the entry of a Shelf, whose note is not the book's own prose.
	Shelved bool
}
