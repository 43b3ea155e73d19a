package site

import (
	"html"
	"html/template"
	"net/url"

	"alcuin/generator/internal/1-load/book"
	"alcuin/generator/internal/base/address"
	"alcuin/generator/internal/base/problem"
	"alcuin/generator/internal/doc"
)

const contentsPath = address.Generated + "contents.html"

// ContentsView is the data of contents.html, to which every masthead leads.
type ContentsView struct {
	*Frame
	Contents []ContentsEntry
}

func (s *site) planContents() {
	front := s.Book.Page(address.Front)
	if len(front.Children) == 0 {
		return
	}
	s.addWayIn(contentsPath, s.Say("Contents"))
	addPage(s, contentsPath, "contents.html", problem.Position{}, func(f *Frame) ContentsView {
		f.Title, f.Description = s.Say("Contents"), s.Say("Every page of the book, in order.")
		return ContentsView{f, f.contents(front)}
	})
}

// editHref is where a page's file can be edited, or "".
func (s *site) editHref(page *book.Page) string {
	if start := s.Book.Settings.EditURL.Value; start != "" && page.File != "" {
		return start + (&url.URL{Path: page.File}).EscapedPath()
	}
	return ""
}

// typesetHTML is the templates' function typeset.
func (s *site) typesetHTML(title string) template.HTML {
	if len(s.Book.Typeset) == 0 {
		return template.HTML(html.EscapeString(title))
	}
	return write(doc.NewHTML(s, doc.Binding{}), s.Typeset(title))
}
