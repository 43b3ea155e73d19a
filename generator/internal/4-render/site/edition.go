package site

import (
	"fmt"
	"html/template"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"alcuin/generator/internal/1-load/bib"
	"alcuin/generator/internal/1-load/book"
	"alcuin/generator/internal/3-compute/check"
	"alcuin/generator/internal/4-render/edition"
	"alcuin/generator/internal/4-render/house"
	"alcuin/generator/internal/4-render/theme"
	"alcuin/generator/internal/base/address"
	"alcuin/generator/internal/base/problem"
	"alcuin/generator/internal/doc"
)

const (
	wholeBookPath = address.Generated + "book.html"
	epubPath      = address.Generated + "book.epub"
)

// WholeView is the data of whole.html: the book on one page.
type WholeView struct {
	*Frame
	Sections []edition.Bound
	Contents []edition.Entry
	// Marks explains the verdicts that the book's figures have.
	Marks []house.Verdict
}

// planEditions comes early in the plan, since its two files take longest to make.
func (s *site) planEditions() {
	bound := sync.OnceValue(func() *edition.Book { return s.bindBook(nil) })
	if s.Book.Settings.EPUB {
		s.addFile(epubPath, func() ([]byte, error) { return bound().EPUB(s.epubResources(), s.readImage) })
	}
	if s.Book.Settings.SinglePage {
		addPage(s, wholeBookPath, "whole.html", problem.Position{}, func(f *Frame) WholeView {
			f.Title, f.Description = s.Book.Settings.Title, s.Say("The whole book on one page, for printing.")
			view := WholeView{Frame: f, Marks: s.Marks(s.Book.Texts...)}
			view.Sections, view.Contents = bound().SinglePage(f.Path)
			return view
		})
	}
}

// bindBook gives the index page numbers, unless pageOf is nil.
func (s *site) bindBook(pageOf edition.PageFinder) *edition.Book {
	settings := &s.Book.Settings
	b := &edition.Book{
		Title: settings.Title, Description: settings.Description, Language: settings.Language.Value,
		Authors: settings.Authors, BaseURL: s.fullAddress(""), ContentsTitle: s.Say("Contents"),
	}
	for _, verdict := range s.Marks(s.Book.Texts...) {
		if verdict.Mark != "" {
			b.Key = append(b.Key, verdict.Mark+" "+verdict.Name+".")
		}
	}
	for _, page := range s.Book.Pages {
		if !inReadingOrder(page) {
			continue
		}
		section := edition.Section{Path: page.Path, Title: s.PlainTitle(page), Headings: s.boundHeadings(page)}
		section.Bare = len(page.Body) == 0 || len(page.Body) == 1 && page.TitleInBody
		for part := page.Parent; part != nil; part = part.Parent {
			section.Depth++
		}
		body := s.boundChapter(page)
		section.Write = func(binding doc.Binding) string { return string((&Frame{site: s, binding: binding}).atHome(body)) }
		b.Sections = append(b.Sections, section)
	}
	if len(s.Book.Claims) > 0 {
		b.Sections = append(b.Sections, appendix(s, address.Ledger, s.Say("Ledger of claims"), s.onErrata(), s.Book.Claims, claimPath, (*Frame).boundClaim))
	}
	if works := s.Book.Bibliography.Works(); len(works) > 0 {
		b.Sections = append(b.Sections, appendix(s, address.Generated+"bound-sources.html", s.Say("Bibliography"), "", works, workPath, (*Frame).boundWork))
	}
	if s.hasIndex() {
		b.Sections = append(b.Sections, s.boundIndex(pageOf))
	}
	return b
}

// boundChapter opens a chapter as its own page does.
func (s *site) boundChapter(page *book.Page) doc.Nodes {
	nodes, body := doc.Nodes{doc.Styled{Tag: "h1", Node: s.Title(page)}}, page.Body
	if page.TitleInBody {
		nodes[0], body = body[0], body[1:]
	}
	also := ""
	if page.Also != nil {
		also = s.Say("Also called {1}.", strings.TrimSuffix(strings.Join(page.Also, ", "), "."))
	}
	for _, line := range [][2]string{{"quiet", page.Life}, {"lede", page.Description}, {"quiet small", also}} {
		if line[1] != "" {
			nodes = append(nodes, doc.Styled{Tag: "p", Class: line[0], Node: doc.Literal(line[1])})
		}
	}
	return append(nodes, body)
}

func (s *site) boundHeadings(page *book.Page) (headings []edition.Heading) {
	for i, h := range page.Headings {
		if title := h.Line(s); title != "" && (i > 0 || !page.TitleInBody) {
			headings = append(headings, edition.Heading{ID: h.ID, Title: title, Level: h.Level})
		}
	}
	return headings
}

// onErrata is the caution with which the errata open, if the book calls any figure wrong.
func (s *site) onErrata() string {
	if !slices.ContainsFunc(s.Book.Claims, func(claim *book.Claim) bool { return s.Results.Claims[claim].Verdict == check.Erratum }) {
		return ""
	}
	return s.Say("A figure is called wrong here only when the question is plain and a computation gives another answer. Where a source leaves its rules unsaid, we try each reading and report them all. When we know a work only through someone else’s report, the slip may lie in the report.")
}

func claimPath(claim *book.Claim) string { return claim.Text.Path }
func workPath(work *bib.Work) string     { return address.Source(work.ID) }

// appendix makes a section whose entries stand in for pages of the site.
func appendix[T any](s *site, at, title, opening string, items []T, page func(T) string, entry func(*Frame, T) template.HTML) edition.Section {
	section := edition.Section{Path: at, Title: title, Depth: 1, Holds: map[string]string{}}
	for i, item := range items {
		section.Holds[page(item)] = fmt.Sprint("entry.", i+1)
	}
	section.Write = func(binding doc.Binding) string {
		f := &Frame{site: s, binding: binding}
		w := f.writer()
		w.Anchored = true
		w.Element("h1", doc.Literal(title))
		if opening != "" {
			w.Element("p", doc.Literal(opening))
		}
		for _, item := range items {
			w.Element("div", doc.Picture(entry(f, item)), "id", section.Holds[page(item)], "class", "bound-entry")
			w.Raw("\n")
		}
		return w.String()
	}
	return section
}

// epubResources is the EPUB's style sheet, with the fonts that it names and their licence.
func (s *site) epubResources() map[string][]byte {
	style := string(s.theme.Files[edition.StyleSheet])
	resources := map[string][]byte{edition.StyleSheet: s.theme.WithDrawingStyles(style)}
	for name, data := range s.theme.Files {
		if font, ok := strings.CutPrefix(name, theme.Assets); ok && path.Dir(font) == "fonts" && (strings.Contains(style, font) || path.Ext(font) == ".txt") {
			resources[font] = data
		}
	}
	return resources
}

func (s *site) readImage(sitePath string) ([]byte, error) {
	for _, asset := range s.Book.Assets {
		if asset.Path == sitePath {
			return s.readAsset(asset.File)
		}
	}
	return nil, fmt.Errorf("%s: %w", sitePath, fs.ErrNotExist)
}
