package site

import (
	"html/template"
	"slices"
	"strings"

	"alcuin/generator/internal/1-load/bib"
	"alcuin/generator/internal/1-load/book"
	"alcuin/generator/internal/4-render/house"
	"alcuin/generator/internal/base/address"
	"alcuin/generator/internal/base/lists"
	"alcuin/generator/internal/base/problem"
	"alcuin/generator/internal/doc"
)

// ChapterView is the data of chapter.html, which serves parts, biographies and the front page too.
type ChapterView struct {
	*Frame
	// Parts leads down from the top of the book to this page.
	Parts []Link
	// Heading is the title, and HeadingID its id if the author wrote it as a heading.
	Heading   template.HTML
	HeadingID string
	// Lede is the description that the author wrote.
	Lede    string
	Also    []string
	Life    string
	IsFront bool
	// Authors, and the book's other Editions, are given on the front page.
	Authors  []string
	Editions []Link
	// Sections is the page's own short contents.
	Sections Sections
	Body     template.HTML
	// Contents lists the pages of a part.
	Contents []ContentsEntry
	// Person is set for a biography.
	Person *Person
	// Sources holds the works on the chapter's subjects by date, and AlsoCited the rest by author.
	Sources, AlsoCited []Entry
	LinkedFrom         []Link
	// Workings is the href of the page's workings, if it has any.
	Workings string
	// Marks explains the verdicts that the page's figures have.
	Marks          []house.Verdict
	Previous, Next *Link
	// Edit is the href at which the page can be edited. Only serve shows a Draft.
	Edit  string
	Draft bool
}

// A Section is a heading on the page.
type Section struct {
	Href  string
	Title template.HTML
}

// Sections lists a page's headings.
type Sections []Section

// HTML writes them as the items of a list.
func (sections Sections) HTML() template.HTML {
	var out strings.Builder
	for _, section := range sections {
		out.WriteString("<li>" + doc.Wrap("a", string(section.Title), "href", section.Href) + "</li>\n")
	}
	return template.HTML(out.String())
}

// A ContentsEntry is a page, with the pages under it.
type ContentsEntry struct {
	Link
	Children []ContentsEntry
}

// fewestSections is the number of headings that earns a page its own contents.
const fewestSections = 3

func (s *site) planChapters() {
	for _, page := range s.Book.Pages {
		addPage(s, page.Path, "chapter.html", problem.Position{File: page.File}, func(f *Frame) ChapterView { return f.chapter(page) })
	}
}

func (f *Frame) chapter(page *book.Page) ChapterView {
	view := ChapterView{
		Frame: f, Parts: f.parts(page), Lede: page.Description, Also: page.Also, Life: page.Life,
		Edit: f.site.editHref(page), Draft: page.Draft,
		IsFront: page.Path == address.Front, Contents: f.contents(page), Person: f.person(page),
		LinkedFrom: f.linksTo(f.site.Book.Linkers[page]), Workings: f.workingsHref(), Marks: f.site.Marks(page.Text),
	}
	heading := f.site.Title(page)
	body := page.Body
	if page.TitleInBody {
		view.HeadingID, heading = page.Headings[0].ID, page.Headings[0].Title()
		body = doc.Nodes{doc.Text("\n"), body[1:]}
	}
	view.Heading, view.Body = f.atHome(heading), f.atHome(body)
	if f.Title, f.Description = page.Title, page.Description; f.Description == "" {
		f.Description = f.site.Summarise(page.Body...)
	}
	if view.IsFront {
		view.Authors, view.Editions = f.site.Book.Settings.Authors, f.editions()
	}
	if inReadingOrder(page) {
		view.Previous = f.neighbour(page, func(p *book.Page) *book.Page { return p.Previous })
		view.Next = f.neighbour(page, func(p *book.Page) *book.Page { return p.Next })
	}
	view.Sources, view.AlsoCited = f.sourcesOf(page)
	if view.Sections = f.sections(page); view.Sections != nil && view.Sources != nil {
		view.Sections = append(view.Sections, Section{"#page.sources", f.site.SayHTML("Sources")})
	}
	return view
}

func (f *Frame) editions() (links []Link) {
	if f.site.Book.Settings.SinglePage {
		links = append(links, Link{Href: f.href(wholeBookPath, ""), Title: f.site.Say("one printable page")})
	}
	if f.site.Book.Settings.EPUB {
		links = append(links, Link{Href: f.href(epubPath, ""), Title: f.site.Say("an EPUB")})
	}
	return links
}

// inReadingOrder is false for an author's 404 page, which no list should offer.
func inReadingOrder(page *book.Page) bool { return page.Path != address.NotFound }

func (f *Frame) neighbour(page *book.Page, step func(*book.Page) *book.Page) *Link {
	if page = step(page); page != nil && !inReadingOrder(page) {
		page = step(page)
	}
	return f.linkTo(page)
}

func (f *Frame) parts(page *book.Page) (links []Link) {
	for part := page.Parent; part != nil && part.Parent != nil; part = part.Parent {
		links = append(links, *f.linkTo(part))
	}
	slices.Reverse(links)
	return links
}

func (f *Frame) contents(part *book.Page) (entries []ContentsEntry) {
	for _, page := range part.Children {
		if inReadingOrder(page) {
			entry := ContentsEntry{*f.linkTo(page), f.contents(page)}
			entry.Title = f.site.PlainTitle(page)
			entries = append(entries, entry)
		}
	}
	return entries
}

func (f *Frame) sections(page *book.Page) (sections Sections) {
	for _, heading := range page.Headings {
		if heading.Level != 2 || heading.Text == "" {
			continue
		}
		sections = append(sections, Section{f.href(page.Path, heading.ID), f.linkText(heading.Numbered())})
	}
	if len(sections) < fewestSections {
		return nil
	}
	return sections
}

func (f *Frame) sourcesOf(page *book.Page) (onSubjects, alsoCited []Entry) {
	mentions, listed := f.site.catalogue.MentionsOn(page), map[*bib.Work]bool{nil: true}
	for _, mention := range mentions {
		listed[mention.Work] = true
	}
	var others []*bib.Work
	for _, citation := range page.Citations {
		for _, item := range citation.Items {
			if work := f.site.Book.Bibliography.Work(item.Key); !listed[work] {
				listed[work], others = true, append(others, work)
			}
		}
	}
	slices.SortFunc(others, bib.CompareByAuthor)
	return f.annotated(mentions), lists.Map(others, f.entry)
}
