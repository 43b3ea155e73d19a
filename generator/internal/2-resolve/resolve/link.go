package resolve

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"alcuin/generator/internal/1-load/book"
	"alcuin/generator/internal/base/address"
	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/base/lists"
	"alcuin/generator/internal/base/problem"
	"alcuin/generator/internal/doc"
)

var (
	scheme         = regexp.MustCompile(`^[a-zA-Z][a-zA-Z0-9+.-]*:`)
	refusedSchemes = []string{"javascript:", "vbscript:", "data:", "file:", "blob:"}
)

func (r *resolver) link(text *book.Text, link *doc.Link) (doc.Destination, error) {
	if link.ToBibliography {
		return r.bibliography(link), nil
	}
	// Browsers skip control characters when they look for a scheme.
	written := strings.TrimSpace(strings.Map(func(c rune) rune {
		if c < ' ' {
			return -1
		}
		return c
	}, link.Destination))
	prefix := strings.ToLower(scheme.FindString(written))
	switch rest := written[len(prefix):]; {
	case slices.Contains(refusedSchemes, prefix):
		return doc.Destination{}, fmt.Errorf("a %s link is refused", prefix)
	case link.Image && strings.HasPrefix(prefix, "http") && text.Flavour != doc.Markdown:
		r.problems.Warnf(link.Pos, "the site loads nothing from another host, so this image is shown as a link; put it beside the chapter")
		return doc.Destination{URL: written, Name: written}, nil
	case link.Image && (prefix != "" || strings.HasPrefix(written, "//")):
		return doc.Destination{}, errors.New("the site loads nothing from another host; put the image beside the chapter")
	case prefix == "source:":
		work := r.Bibliography.Work(rest)
		if work == nil {
			return doc.Destination{}, errors.New(r.noSuchSource(rest))
		}
		return doc.Destination{Target: address.Target{Path: address.Source(rest)}, Name: work.DisplayTitle()}, nil
	case prefix == "claim:":
		if !r.HasClaimPage(rest) {
			return doc.Destination{}, errors.New(r.NoSuchClaim(rest))
		}
		return doc.Destination{Target: address.Target{Path: address.Claim(rest)}, Name: rest}, nil
	case prefix != "", strings.HasPrefix(written, "//"):
		return doc.Destination{URL: written, Name: written}, nil
	}
	return r.inContent(text, link, written)
}

// inContent follows a link that has no scheme.
func (r *resolver) inContent(text *book.Text, link *doc.Link, written string) (doc.Destination, error) {
	target := targetOf(written, text)
	if fromTop := path.Clean(percentDecode(written)); text.Flavour == doc.Bookdown && r.assets[fromTop] { // as bookdown reads it
		target.Path = fromTop
	}
	if file, _, _ := strings.Cut(written, "#"); text.Flavour == doc.Bookdown && !strings.Contains(file, "/") && r.isVacant(target.Path) {
		switch pages := r.flatlyNamed(path.Base(target.Path)); {
		case len(pages) > 1:
			return doc.Destination{}, fmt.Errorf("the link %s is ambiguous: it may lead to %s or to %s; write the chapter's path", written, pages[0].File, pages[1].File)
		case len(pages) == 1:
			target.Path = pages[0].Path
		}
	}
	if draft := r.draftAt(target.Path); draft != "" {
		r.problems.Warnf(link.Pos, "%s is a draft, so this link is shown as plain text", draft)
		return doc.Destination{Name: book.TitleFromName(path.Base(strings.TrimSuffix(draft, path.Ext(draft))))}, nil
	}
	if page := r.Page(address.Chapter(target.Path)); page != nil && book.IsForeign(page.File) && book.SitePath(page.File) == target.Path {
		target.Path = page.Path
	}
	if r.assets[target.Path] {
		return doc.Destination{Target: target, Name: path.Base(target.Path)}, nil
	}
	if id := target.Fragment; strings.HasPrefix(written, "#") && r.labels[id] != nil && (text.Page == nil || !slices.Contains(idsOf(text.Page), id)) {
		target = r.findLabel(text, input.Text{Value: id, Pos: link.Pos}, false).Target
	}
	return r.page(text, target, written)
}

func (r *resolver) isVacant(at string) bool {
	return r.Page(at) == nil && !r.assets[at] && r.draftAt(at) == ""
}

// flatlyNamed lists the chapters to which bookdown might give a name such as intro.html. It writes
// all its pages into one folder, and names each for its file or for the id of its title.
func (r *resolver) flatlyNamed(name string) (pages []*book.Page) {
	for _, page := range r.Pages {
		if title := page.TitleHeading(); page.File != "" && path.Base(page.Path) == name || title != nil && title.ID+".html" == name {
			pages = append(pages, page)
		}
	}
	return pages
}

func (r *resolver) bibliography(link *doc.Link) doc.Destination {
	if len(r.Bibliography.Works()) == 0 {
		r.problems.Warnf(link.Pos, "the book has no sources, so #refs has no bibliography to lead to; put the .bib file under bibliography/, and cite it")
		return doc.Destination{}
	}
	return doc.Destination{Target: address.Target{Path: address.Bibliography}, Name: address.Bibliography, Generated: true}
}

// draftAt gives the file of the draft that a link to a path would have led to, or "".
func (r *resolver) draftAt(to string) string {
	if len(r.Drafts) == 0 {
		return ""
	}
	if book.IsMarkdown(to) || book.IsForeign(to) && !r.assets[to] {
		to = address.Chapter(to)
	}
	if folder := path.Join(to, address.Front); r.Page(to) == nil && r.Page(folder) == nil {
		return cmp.Or(r.Drafts[to], r.Drafts[folder])
	}
	return ""
}

// targetOf reads a link as a place under content/. A note's links start from
// content/ itself, or lead there from the note's file.
func targetOf(written string, text *book.Text) address.Target {
	file, fragment, _ := strings.Cut(written, "#")
	file, _, _ = strings.Cut(file, "?")
	file, fragment = percentDecode(file), percentDecode(fragment)
	switch fromFile := path.Join(path.Dir(text.File), file); {
	case file == "":
		file = text.Path
	case strings.HasPrefix(file, "/"):
		file = path.Clean("." + file)
	case text.Page != nil:
		file = path.Join(path.Dir(text.Path), file)
	case strings.HasPrefix(fromFile, book.ContentFolder+"/"):
		file = book.SitePath(fromFile)
	default:
		file = path.Clean(file)
	}
	return address.Target{Path: file, Fragment: fragment}
}

func percentDecode(s string) string {
	if decoded, err := url.PathUnescape(s); err == nil {
		return norm.NFC.String(decoded)
	}
	return s
}

func (r *resolver) page(from *book.Text, target address.Target, written string) (doc.Destination, error) {
	if target.Path == ".." || strings.HasPrefix(target.Path, "../") {
		return doc.Destination{}, fmt.Errorf("broken link %s: it leads outside content/", written)
	}
	wanted := target.Path
	if book.IsMarkdown(wanted) {
		wanted = address.Chapter(wanted)
	}
	page := cmp.Or(r.Page(wanted), r.Page(path.Join(wanted, address.Front)))
	if page == nil && !book.IsMarkdown(target.Path) {
		return doc.Destination{Target: target, Name: written, Generated: true}, nil
	}
	if page == nil {
		file := book.ContentFolder + "/" + target.Path
		return doc.Destination{}, fmt.Errorf("broken link %s: there is no %s%s", written, file, r.fileSpeller.DidYouMean(file, r.pageFiles))
	}
	target.Path = page.Path
	var name string
	target.Fragment, name = r.nameOf(from, page, target.Fragment)
	if name == "" && !strings.ContainsAny(target.Fragment, ".:") {
		if strings.HasPrefix(written, "#") && r.draftWith(target.Fragment) != "" {
			return doc.Destination{}, errors.New(r.noSuchLabel(target.Fragment))
		}
		r.idSpellers[page] = cmp.Or(r.idSpellers[page], &problem.Speller{})
		return doc.Destination{}, fmt.Errorf("broken link %s: %s has no heading or block with the id %q%s",
			written, cmp.Or(page.File, page.Path), target.Fragment, r.idSpellers[page].DidYouMean(target.Fragment, func() []string { return idsOf(page) }))
	}
	return doc.Destination{Target: target, Name: cmp.Or(name, page.Title), Generated: name == ""}, nil
}

func (r *resolver) pageFiles() []string {
	return lists.Map(r.Pages, func(p *book.Page) string { return p.File })
}

// nameOf gives the id and the name of the place that a fragment marks. The name is "" if there is none.
func (r *resolver) nameOf(from *book.Text, p *book.Page, fragment string) (id, name string) {
	if fragment == "" {
		return "", p.Title
	}
	for _, heading := range p.Headings {
		if heading.ID == fragment {
			return fragment, cmp.Or(heading.Text, p.Title)
		}
	}
	for _, label := range p.Labels {
		if label.ID.Value == fragment {
			return fragment, r.target(from, p, label).Name(doc.WordAndNumber, r.Words)
		}
	}
	for _, heading := range p.Headings {
		if heading.RawID == fragment {
			return heading.ID, cmp.Or(heading.Text, p.Title)
		}
	}
	return fragment, ""
}

func idsOf(p *book.Page) (ids []string) {
	for _, heading := range p.Headings {
		ids = append(ids, heading.ID)
	}
	for _, label := range p.Labels {
		if label.ID.Present() {
			ids = append(ids, label.ID.Value)
		}
	}
	return ids
}
