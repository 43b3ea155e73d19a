package site

import (
	"html/template"

	"alcuin/generator/internal/doc"
)

// A writeFunc is atHome or elsewhere.
type writeFunc func(doc.Node) template.HTML

func (f *Frame) writer() doc.HTML { return doc.NewHTML(f.site, f.binding) }

func write(w doc.HTML, node doc.Node) template.HTML {
	node.HTML(w)
	return template.HTML(w.String())
}

// atHome writes a node on its own page, where other pages' links point into it.
func (f *Frame) atHome(node doc.Node) template.HTML {
	w := f.writer()
	w.Anchored = true
	return write(w, node)
}

// elsewhere writes a node that is repeated away from its own page.
func (f *Frame) elsewhere(node doc.Node) template.HTML { return write(f.writer(), node) }

// linkText writes a node that will stand inside a link.
func (f *Frame) linkText(node doc.Node) template.HTML {
	w := f.writer()
	w.InLink = true
	return write(w, node)
}
