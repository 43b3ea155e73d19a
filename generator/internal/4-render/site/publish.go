package site

import (
	"errors"
	"fmt"
	"html"
	"net/url"
	"path"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"alcuin/generator/internal/base/address"
	"alcuin/generator/internal/base/problem"
	"alcuin/generator/internal/doc"
)

// sitemapLimit is the most addresses that the protocol allows in one file.
const sitemapLimit = 50_000

// NotFoundView is the data of 404.html.
type NotFoundView struct{ *Frame }

// RedirectView is the data of redirect.html, which stands at a page's old address.
type RedirectView struct {
	*Frame
	To Link
}

// planPublishing comes last, since the sitemap lists the pages planned before it.
func (s *site) planPublishing() {
	planned := make(map[string]bool, len(s.outputs))
	var pages []string
	for _, o := range s.outputs {
		planned[o.path] = true
		if path.Ext(o.path) == ".html" && !o.copied && o.path != address.NotFound {
			pages = append(pages, o.path)
		}
	}
	if !planned[address.NotFound] {
		addPage(s, address.NotFound, "404.html", problem.Position{}, func(f *Frame) NotFoundView {
			f.Title = s.Say("Page not found")
			return NotFoundView{f}
		})
	}
	if sitemap := s.fullAddress("sitemap.xml"); sitemap != "" {
		if !planned["sitemap.xml"] {
			s.planSitemap(pages)
		}
		if !planned["robots.txt"] {
			s.addFile("robots.txt", func() ([]byte, error) { return []byte("User-agent: *\nAllow: /\n\nSitemap: " + sitemap + "\n"), nil })
		}
	}
	s.planRedirects()
}

func (s *site) planSitemap(pages []string) {
	slices.Sort(pages)
	if len(pages) <= sitemapLimit {
		s.addSitemap("sitemap.xml", "urlset", "url", pages)
		return
	}
	var parts []string
	for part := range slices.Chunk(pages, sitemapLimit) {
		parts = append(parts, fmt.Sprintf("sitemap-%d.xml", len(parts)+1)) // a part may list only what is under its own folder
		s.addSitemap(parts[len(parts)-1], "urlset", "url", part)
	}
	s.addSitemap("sitemap.xml", "sitemapindex", "sitemap", parts)
}

func (s *site) addSitemap(name, list, item string, paths []string) {
	s.addFile(name, func() ([]byte, error) {
		var items strings.Builder
		for _, p := range paths {
			items.WriteString(doc.Wrap(item, doc.Wrap("loc", html.EscapeString(s.fullAddress(p)))) + "\n")
		}
		root := doc.Wrap(list, "\n"+items.String(), "xmlns", "http://www.sitemaps.org/schemas/sitemap/0.9")
		return []byte(`<?xml version="1.0" encoding="UTF-8"?>` + "\n" + root + "\n"), nil
	})
}

func (s *site) planRedirects() {
	for _, page := range s.Book.Pages {
		for _, old := range page.Redirects {
			name, err := redirectPath(old.Value)
			if err != nil {
				s.problems.Errorf(old.Pos, "cannot redirect from %q: %v", old.Value, err)
				continue
			}
			if refusal := address.WindowsRefusal(name); refusal != "" {
				s.problems.Warnf(old.Pos, "%s, so this redirect cannot be written there", refusal)
			}
			addPage(s, name, "redirect.html", old.Pos, func(f *Frame) RedirectView {
				f.Title, f.Canonical = page.Title, s.fullAddress(page.Path)
				return RedirectView{f, *f.linkTo(page)}
			})
		}
	}
}

// redirectPath is the file that answers at an old address.
func redirectPath(old string) (string, error) {
	name := strings.TrimSpace(old)
	if decoded, err := url.PathUnescape(name); err == nil {
		name = decoded
	}
	name = strings.TrimPrefix(norm.NFC.String(name), "/")
	if name == "" || strings.HasSuffix(name, "/") {
		name += address.Front
	} else if path.Ext(name) == "" {
		name += "/" + address.Front
	}
	for segment := range strings.SplitSeq(name, "/") {
		if segment == "" || segment[0] == '.' || strings.ContainsAny(segment, `\:*?"<>|#`) || strings.ContainsFunc(segment, unicode.IsControl) {
			return "", errors.New("give a plain path inside the site, from its root, such as old/name.html")
		}
	}
	if extension := path.Ext(name); extension != ".html" && extension != ".htm" {
		return "", errors.New("an old address must end in .html or /, or a browser would not follow it")
	}
	return name, nil
}
