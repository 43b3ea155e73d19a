package site

import (
	"html/template"
	"net/url"
	"slices"
	"strings"

	"alcuin/generator/internal/1-load/book"
	"alcuin/generator/internal/4-render/theme"
	"alcuin/generator/internal/base/address"
	"alcuin/generator/internal/block/play"
	"alcuin/generator/internal/doc"
)

// A Frame is what every page's template may use. The exported names of the
// views are the interface of a book's own templates.
type Frame struct {
	// AboutAnotherWork is set if the page's metadata describe a source, whose site is not ours.
	AboutAnotherWork bool
	// Path is the page's place in the site, and Root the way from it to the top.
	Path, Root         string
	Title, Description string
	BookTitle          string
	Language           string
	// Canonical is the page's full address, or "" if that is not known.
	Canonical string
	Nav       Navigation
	// Play is set on a page with a play block, and CustomCSS in a book with its own custom.css.
	Play, CustomCSS bool
	// Rerun is set if readers can recompute figures.
	Rerun bool

	site    *site
	binding doc.Binding
}

// A Link is a titled href.
type Link struct{ Href, Title, Description string }

// A NavLink is one of a row of links, of which one may be to the page itself.
type NavLink struct {
	Href, Title string
	Current     bool
}

// A Navigation is a row of links.
type Navigation []NavLink

// HTML writes the links, several times faster than a template's loop would on every page.
func (n Navigation) HTML() template.HTML {
	var out strings.Builder
	for _, link := range n {
		current := ""
		if link.Current {
			current = "page"
		}
		out.WriteString(doc.Wrap("a", template.HTMLEscapeString(link.Title), "href", link.Href, "aria-current", current) + " ")
	}
	return template.HTML(out.String())
}

func (s *site) frame(path string) *Frame {
	settings := &s.Book.Settings
	f := &Frame{Path: path, Root: address.Root(path), BookTitle: settings.Title, Language: settings.Language.Value, site: s}
	base := "" // the 404 page is served at any depth, and so cannot link relatively
	if path != address.NotFound {
		f.Canonical = s.fullAddress(path)
	} else if published, err := url.Parse(s.BaseURL); err == nil {
		f.Root, base = published.EscapedPath(), published.EscapedPath()
	}
	href := func(target address.Target) string {
		href := target.From(path)
		if strings.HasPrefix(href, "#") {
			return href
		}
		return base + href
	}
	f.binding = doc.Binding{Path: path, Href: href, Image: href}
	f.Rerun = s.reruns()
	f.Nav = f.navigation(s.waysIn)
	_, f.CustomCSS = s.theme.Files[theme.Assets+"custom.css"]
	if page := s.Book.Page(path); page != nil {
		f.Play = slices.ContainsFunc(page.Blocks, func(b *doc.Block) bool { return b.Kind == play.Syntax.Fence })
	}
	return f
}

// addWayIn puts a page in every masthead.
func (s *site) addWayIn(path, title string) {
	s.waysIn = append(s.waysIn, NavLink{Href: path, Title: title})
}

// navigation turns links that hold plain paths into links from this page.
func (f *Frame) navigation(paths []NavLink) Navigation {
	links := make(Navigation, len(paths))
	for i, to := range paths {
		links[i] = NavLink{f.Root + to.Href, to.Title, to.Href == f.Path}
	}
	return links
}

// fullAddress is where a page is published, or "" if the host is not known.
func (s *site) fullAddress(path string) string {
	if !strings.HasPrefix(s.BaseURL, "http") {
		return ""
	}
	return s.BaseURL + (&url.URL{Path: path}).EscapedPath()
}

// href is the way from this page to another, or to a place on it.
func (f *Frame) href(path, fragment string) string {
	return f.binding.Href(address.Target{Path: path, Fragment: fragment})
}

// linkTo links to a chapter, or is nil if there is none.
func (f *Frame) linkTo(page *book.Page) *Link {
	if page == nil {
		return nil
	}
	return &Link{f.href(page.Path, ""), page.Title, page.Description}
}

func (f *Frame) linksTo(pages []*book.Page) (links []Link) {
	for _, page := range pages {
		if inReadingOrder(page) {
			links = append(links, *f.linkTo(page))
		}
	}
	return links
}
