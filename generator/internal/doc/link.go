package doc

import (
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"

	"alcuin/generator/internal/base/address"
	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/base/problem"
)

// A Link is a link or an image, as its author wrote it.
type Link struct {
	Pos         problem.Position
	Destination string
	Title       string
	Image       bool
	// ToBibliography is set for the link that stands for Pandoc's list of references. It has no Destination.
	ToBibliography bool
	// Content is its text, and nil if it has none.
	Content Nodes
}

// A Destination is where a link leads: to Target in this site, or else to URL.
type Destination struct {
	address.Target
	URL string
	// Name stands in for a link that has no text.
	Name string
	// Shown is Name with its formulas typeset, or nil.
	Shown Node
	// Generated is set when only the finished site can show that Target exists.
	Generated bool
}

// To is a page of the site, or a place on one.
func To(path, fragment string) Destination {
	return Destination{Target: address.Target{Path: path, Fragment: fragment}}
}

// An Anchor is a link that we make ourselves.
type Anchor struct {
	To        Destination
	ID, Class string
	Node
}

// HTML implements Node.
func (a Anchor) HTML(w HTML) { w.Link(a.To, a.Node, "id", a.ID, "class", a.Class) }

// HTML implements Node.
func (l *Link) HTML(w HTML) {
	to := w.Destination(l)
	w.Link(to, l.text(to), "title", l.Title)
}

// Plain implements Node.
func (l *Link) Plain(w *Plain) { l.text(w.Destination(l)).Plain(w) }

func (l *Link) text(to Destination) Node {
	if l.Content == nil && to.Shown != nil {
		return to.Shown
	} else if l.Content == nil {
		return Literal(to.Name)
	}
	return l.Content
}

var linkSyntax = Syntax{
	Parsers: []parser.Option{inlineParser(parser.NewLinkParser(), 200), inlineParser(parser.NewAutoLinkParser(), 300)},
	Converters: map[ast.NodeKind]Converter{
		ast.KindLink:     func(r *Reading, n ast.Node) Node { return r.link(n, n.(*ast.Link).Destination, n.(*ast.Link).Title) },
		ast.KindAutoLink: (*Reading).autoLink,
	},
}

func (r *Reading) link(n ast.Node, destination, title []byte) *Link {
	link := &Link{
		Pos:         r.At(n.Pos()),
		Destination: string(unescape(destination)),
		Title:       string(unescape(title)),
		Image:       n.Kind() == ast.KindImage,
		Content:     r.Children(n),
	}
	r.ScanAside(input.Text{Value: link.Title, Pos: link.Pos})
	r.Links = append(r.Links, link)
	return link
}

func (r *Reading) autoLink(node ast.Node) Node {
	n := node.(*ast.AutoLink)
	link := &Link{Pos: r.At(n.Pos()), Destination: string(n.URL(r.Source)), Content: Nodes{Literal(n.Label(r.Source))}}
	if n.AutoLinkType == ast.AutoLinkEmail {
		link.Destination = "mailto:" + link.Destination
	}
	r.Links = append(r.Links, link)
	return link
}
