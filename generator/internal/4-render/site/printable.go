package site

import (
	"errors"
	"fmt"
	"html/template"
	"io/fs"
	"slices"
	"strings"
	"unicode"

	"alcuin/generator/internal/4-render/edition"
	"alcuin/generator/internal/4-render/house"
	"alcuin/generator/internal/base/address"
	"alcuin/generator/internal/base/problem"
)

// PrintablePath is where the page for the PDF stands among the site's files. No site holds it.
const PrintablePath = address.Generated + "pdf.html"

// PDFView is the data of pdf.html, which is a whole page and takes no layout.
type PDFView struct {
	*Frame
	Authors []string
	// TitleID is the title page's id, if links lead there.
	TitleID  string
	Sections []edition.Bound
	Contents []edition.Entry
	// Places must all be linked to, since a browser notes the page of a place only if a link leads there.
	Places []string
	// Marks explains the verdicts that the book's figures have.
	Marks []house.Verdict
	// Heads defines the counter style running-head, which turns a page's number into its head.
	Heads template.CSS
}

// A Printable is a book from which a PDF can be printed.
type Printable struct {
	*edition.Book
	site *site
}

// NewPrintable takes a book that has no errors.
func NewPrintable(in Input) (*Printable, error) {
	s := newSite(in, &problem.List{})
	if s == nil {
		return nil, errors.New("the templates can no longer be read")
	}
	s.planAssets()
	for _, name := range []string{"pdf.css", "pdf.js"} {
		s.addFile(address.Generated+name, func() ([]byte, error) { return s.theme.Files[name], nil })
	}
	return &Printable{s.bindBook(nil), s}, nil
}

// File reads a style sheet, a font, an image or the like, by its path in the site.
func (p *Printable) File(path string) ([]byte, error) {
	at := slices.IndexFunc(p.site.outputs, func(o output) bool { return o.path == path })
	if at < 0 {
		return nil, fs.ErrNotExist
	}
	return p.site.outputs[at].render(nil)
}

// Page writes the whole book, with the page numbers that pageOf gives.
func (p *Printable) Page(pageOf edition.PageFinder) ([]byte, error) {
	s, places := p.site, hrefsOf(p.Outline())
	noting := func(href string) int {
		places = append(places, href)
		return pageOf(href)
	}
	printing := s.bindBook(noting).OnPaper(PrintablePath, noting)
	slices.Sort(places)
	view := PDFView{
		Frame: s.frame(PrintablePath), Authors: p.Authors, TitleID: printing.TitleID, Sections: printing.Sections, Contents: printing.Contents,
		Places: slices.Compact(places), Heads: headStyles(printing),
	}
	view.Title, view.Description, view.Marks = p.Title, p.Description, s.Marks(s.Book.Texts...)
	return s.theme.Alone("pdf.html", view)
}

func hrefsOf(entries []edition.Entry) (hrefs []string) {
	for _, entry := range entries {
		hrefs = append(append(hrefs, entry.Href), hrefsOf(entry.Children)...)
	}
	return hrefs
}

// headStyles makes the heads a way of counting pages, since Chromium can take nothing from the text into a margin.
func headStyles(printing edition.Printing) template.CSS {
	var heads []string
	for _, head := range printing.Heads {
		heads = append(heads, cssString(shortened(head)))
	}
	return template.CSS(fmt.Sprintf(
		"@counter-style running-head { system: fixed; symbols: %s; fallback: last-head; }\n@counter-style last-head { system: cyclic; symbols: %s; }",
		strings.Join(heads, " "), cssString(shortened(printing.LastHead))))
}

// shortened fits a title to the head of a page.
func shortened(title string) string {
	const longest = 72
	letters := []rune(title)
	if len(letters) <= longest {
		return title
	}
	start := string(letters[:longest])
	if space := strings.LastIndexByte(start, ' '); space > len(start)/2 {
		start = start[:space]
	}
	return start + "…"
}

// cssString escapes all but letters and digits, so that no text can end the string or the style sheet.
func cssString(text string) string {
	var out strings.Builder
	for _, c := range text {
		if unicode.IsLetter(c) || unicode.IsDigit(c) {
			out.WriteRune(c)
		} else {
			fmt.Fprintf(&out, `\%x `, c)
		}
	}
	return `"` + out.String() + `"`
}
