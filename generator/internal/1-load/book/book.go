// Package book loads a book's files. It looks up no name, and computes nothing.
package book

import (
	"fmt"
	"io/fs"
	"maps"
	"regexp"
	"slices"

	"alcuin/generator/internal/1-load/bib"
	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/base/parallel"
	"alcuin/generator/internal/base/problem"
	"alcuin/generator/internal/base/words"
	"alcuin/generator/internal/block"
	"alcuin/generator/internal/doc"
	"alcuin/generator/internal/doc/tex"
)

// The folders of a book.
const (
	ContentFolder      = "content"
	BibliographyFolder = "bibliography"
)

// A Book is everything that its author wrote.
type Book struct {
	Files    fs.FS
	Settings Settings
	// Words is nil unless the book replaces some of the site's own.
	Words *words.Words
	// Pages is in reading order, so the front page comes first.
	Pages  []*Page
	Assets []Asset
	// Drafts gives the file of each page that was left out, by its path.
	Drafts map[string]string
	// DraftIDs and DraftGames give the same for each id and each game in such a page.
	DraftIDs, DraftGames map[string]string
	// Typeset holds the titles and descriptions that have formulas, by their plain text.
	Typeset map[string]doc.Node

	Bibliography *bib.Bibliography
	// Annotations holds the note and claims of each entry and each `see`.
	Annotations map[*bib.Mention]*Annotation
	// Claims is in order of position.
	Claims []*Claim
	// Withdrawn holds the claims that keep only their address. They are not in Claims.
	Withdrawn []*Claim
	Games     map[string]*Game
	// Texts lists every piece of Markdown: the pages, then the notes and claims.
	Texts []*Text

	dialect *doc.Dialect
	// listed holds the chapters that another tool's settings name, in order.
	listed            []string
	preview           *Preview
	macros            tex.Macros
	claims, withdrawn map[string]*Claim
	pages             map[string]*Page

	claimSpeller problem.Speller
}

// An Asset is a file under content/ that is copied to the site.
type Asset struct{ File, Path string }

// A Text is the Markdown of one page, one note or one claim.
type Text struct {
	*doc.Document
	File string
	// Path is the page on which the text is at home.
	Path string
	// Page is set for a chapter, and Claim for a claim; a note has neither.
	Page  *Page
	Claim *Claim
	// Work is set for a note or a claim.
	Work *bib.Work
}

// An Annotation is what we say of a work on one subject.
type Annotation struct {
	Note              doc.Nodes
	Claims, Withdrawn []*Claim
}

// Load reads a book. It reports every problem that it finds, and returns what it could read.
// It leaves out the drafts.
func Load(files fs.FS, problems *problem.List) *Book { return load(files, nil, problems) }

func load(files fs.FS, preview *Preview, problems *problem.List) *Book {
	b := &Book{Files: files, Settings: loadSettings(files, problems), preview: preview, Typeset: map[string]doc.Node{}}
	b.Words = words.Load(files, problems)
	b.dialect = doc.NewDialect(b.Settings.SmartPunctuation, block.Syntaxes...)
	b.dialect.Numbers = b.Settings.Style
	b.defineMacros(problems)
	chapters, assets := listContent(files, problems)
	b.Assets = assets
	if chapters = b.takeForeign(chapters, problems); len(chapters) == 0 {
		problems.Errorf(problem.Position{File: ContentFolder}, "there is no chapter here; give the book's folder with --root, or start a book with alcuin init")
	}
	b.Annotations, b.claims, b.withdrawn = map[*bib.Mention]*Annotation{}, map[string]*Claim{}, map[string]*Claim{}

	preview.readWith(b.Settings, b.macros)
	pages := make([]*Page, len(chapters))
	sourcesRead := make(chan []*Text)
	var sources *sourceFiles
	go func() {
		sources = openSources(files, preview, problems)
		sourcesRead <- b.readNotes(sources.Works(), problems)
	}()
	parallel.Each(chapters, func(i int, file string) { pages[i] = b.loadPage(file, problems) })
	notes := <-sourcesRead

	b.arrange(b.withoutDrafts(pages), problems)
	for _, page := range b.Pages {
		maps.Copy(b.Typeset, page.Typeset)
		b.Texts = append(b.Texts, page.Text)
	}
	b.Texts = append(b.Texts, notes...)
	sources.useSources(b.Texts)
	sources.useUncited(b.Settings.NoCite, problems)
	b.Bibliography = sources.finish(bib.Style(b.Settings.Citations.Value), problems)
	b.Texts = append(b.Texts, b.readNotes(b.Bibliography.Works(), problems)...)
	b.Bibliography.UseWords(b.Words)
	b.listGames(problems)
	return b
}

// LoadFor reads only as much of a book as one expression can use, and reports nothing.
func LoadFor(expression string, files fs.FS) *Book {
	b := &Book{Files: files, Settings: loadSettings(files, &problem.List{})}
	for _, definition := range b.Settings.Let {
		expression += " " + definition.Value.Text.Value
	}
	if claimOrGame.MatchString(expression) {
		return Load(files, &problem.List{})
	}
	return b
}

var claimOrGame = regexp.MustCompile(`\b(claim|game|source)\b`)

func (b *Book) newText(file, path string, problems *problem.List) *Text {
	text := &Text{Document: b.dialect.NewDocument(problems), File: file, Path: path}
	text.Macros = b.macros
	return text
}

func (b *Book) defineMacros(problems *problem.List) {
	shared := b.dialect.NewDocument(problems)
	shared.Define(b.Settings.Macros)
	b.macros = shared.Macros
}

// plain prepares text that is not Markdown, such as a title, to be shown.
func (b *Book) plain(text input.Text) string {
	if b.Settings.SmartPunctuation {
		return doc.Punctuate(input.OneLine(text.Value))
	}
	return input.OneLine(text.Value)
}

// Claim returns the claim with that id, or nil.
func (b *Book) Claim(id string) *Claim { return b.claims[id] }

// ClaimsOf lists the claims of a work, entry by entry.
func (b *Book) ClaimsOf(work *bib.Work) (claims []*Claim) {
	for _, mention := range work.Mentions {
		claims = append(claims, b.Annotations[mention].Claims...)
	}
	return claims
}

// NoSuchClaim words the complaint about an unknown claim.
func (b *Book) NoSuchClaim(id string) string {
	if claim := b.withdrawn[id]; claim != nil {
		return fmt.Sprintf("the claim %q is withdrawn at %s, and has no figure or verdict", id, claim.Withdrawn.Pos)
	}
	ids := func() []string { return slices.Collect(maps.Keys(b.claims)) }
	return fmt.Sprintf("there is no claim %q%s", id, b.claimSpeller.DidYouMean(id, ids))
}

// HasClaimPage reports whether a claim has that id, even one that is withdrawn.
func (b *Book) HasClaimPage(id string) bool { return b.claims[id] != nil || b.withdrawn[id] != nil }

// Page returns the page with that path in the site, or nil.
func (b *Book) Page(path string) *Page { return b.pages[path] }
