package site

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"alcuin/generator/internal/4-render/edition"
	"alcuin/generator/internal/doc"
)

// boundIndex is the index at the back of an edition, whose links stay inside it.
func (s *site) boundIndex(pageOf edition.PageFinder) edition.Section {
	title := s.Say("Index")
	return edition.Section{Path: bookIndexPath, Title: title, Depth: 1, Write: func(binding doc.Binding) string {
		f := &Frame{site: s, binding: binding}
		w := f.writer()
		w.Anchored = true
		w.Element("h1", doc.Literal(title))
		w.Open("div", "class", "book-index")
		for _, group := range f.indexGroups() {
			w.Element("h2", doc.Literal(group.Title), "id", group.ID)
			w.Open("ul", "class", "plain hanging")
			for _, entry := range group.Items {
				if pageOf == nil {
					w.Element("li", entry.nodes())
				} else {
					w.Element("li", entry.numbered(pageOf))
				}
				w.Raw("\n")
			}
			w.Raw("</ul>\n")
		}
		w.Raw("</div>\n")
		return w.String()
	}}
}

func indexLink(href, class, text string) doc.Node {
	return doc.Anchor{To: doc.Destination{URL: href}, Class: class, Node: doc.Literal(text)}
}

// nodes sets an entry as index.html does.
func (e *IndexEntry) nodes() doc.Nodes {
	nodes, before := doc.Nodes{indexLink(e.Href, "term", e.Term)}, doc.Text(": ")
	for _, link := range e.Pages {
		nodes, before = append(nodes, before, indexLink(link.Href, "", link.Title)), "; "
	}
	return append(nodes, e.see(func(link Link) string { return link.Title }))
}

// numbered sets an entry for paper. The first page of the term's own chapter stands out.
func (e *IndexEntry) numbered(pageOf edition.PageFinder) doc.Nodes {
	pages := map[int]doc.Node{}
	add := func(href, class string) { pages[pageOf(href)] = indexLink(href, class, strconv.Itoa(pageOf(href))) }
	for _, link := range e.Pages {
		add(link.Href, "")
	}
	if e.Href != "" {
		add(e.Href, "own-chapter")
	}
	nodes := doc.Nodes{doc.Literal(e.Term)}
	for _, page := range slices.Sorted(maps.Keys(pages)) {
		nodes = append(nodes, doc.Text(", "), pages[page])
	}
	return append(nodes, e.see(func(link Link) string { return fmt.Sprint(link.Title, ", ", pageOf(link.Href)) }))
}

func (e *IndexEntry) see(text func(Link) string) (nodes doc.Nodes) {
	see := doc.Word("see")
	if e.Href != "" || e.Pages != nil {
		see = doc.Word("see also")
	}
	var before doc.Node = doc.Nodes{doc.Text(", "), doc.Styled{Tag: "i", Node: see}, doc.Text(" ")}
	for _, link := range e.See {
		nodes, before = append(nodes, before, indexLink(link.Href, "", text(link))), doc.Text(", ")
	}
	return nodes
}
