package doc

import (
	"html"
	"strings"

	"alcuin/generator/internal/base/address"
)

// A Binding says how one edition writes the ids and addresses of one page.
type Binding struct {
	// Path is the page's place in the site.
	Path string
	// Href and Image return "" for a target that the edition cannot reach.
	Href, Image func(address.Target) string
	IDPrefix    string
	// Paged is set for an edition with no scripts and no margin.
	Paged bool
}

// HTML writes nodes as HTML that is well-formed XML too. It is passed by value,
// so a node can change the setting of what it holds.
type HTML struct {
	*sheet
	// Anchored gives nodes their ids, which they may have only once, on their own page.
	Anchored bool
	// InLink leaves out links, which cannot nest.
	InLink bool
	// Boxed is set inside anything out of which a note cannot float to the margin.
	Boxed bool
	// inFigure is set inside a span.
	inFigure bool
}

type sheet struct {
	Findings
	Binding
	out strings.Builder
	// inMargin holds the notes that were repeated in the margin.
	inMargin map[*footnote]bool
	// marks lists the notes' marks so far, and listed holds the notes that have been written.
	marks  []*noteMark
	listed map[*footnote]bool
}

// NewHTML starts a piece of a page.
func NewHTML(findings Findings, binding Binding) HTML {
	return HTML{sheet: &sheet{Findings: findings, Binding: binding, inMargin: map[*footnote]bool{}, listed: map[*footnote]bool{}}}
}

// String returns what has been written.
func (w HTML) String() string { return w.out.String() }

// Raw writes markup.
func (w HTML) Raw(markup string) { w.out.WriteString(markup) }

// Text writes text, escaped.
func (w HTML) Text(text string) { w.Raw(html.EscapeString(text)) }

// Open writes a start tag. attributes alternate names and plain values, and one
// whose value is "" is left out.
func (w HTML) Open(tag string, attributes ...string) {
	w.Raw("<")
	w.Raw(tag)
	w.attributes(attributes...)
	w.Raw(">")
}

func (w HTML) attributes(pairs ...string) {
	for i := 0; i < len(pairs); i += 2 {
		name, value := pairs[i], pairs[i+1]
		if value == "" || name == "id" && !w.Anchored || w.Paged && strings.HasPrefix(name, "data-") {
			continue
		}
		if name == "id" {
			value = w.IDPrefix + value
		}
		w.Raw(" " + name + `="`)
		w.Text(value)
		w.Raw(`"`)
	}
}

// Element writes a tag around a node.
func (w HTML) Element(tag string, inner Node, attributes ...string) {
	w.Open(tag, attributes...)
	inner.HTML(w)
	w.Raw("</" + tag + ">")
}

// Wrap is Element for markup that is already written.
func Wrap(tag, inner string, attributes ...string) string {
	w := NewHTML(nil, Binding{})
	w.Anchored = true
	w.Element(tag, Picture(inner), attributes...)
	return w.String()
}

// Link writes a link, or just a span if it leads nowhere or is inside another.
func (w HTML) Link(to Destination, inner Node, attributes ...string) {
	tag := "span"
	if href := to.URL; !w.InLink && (href != "" || to.Path != "") {
		if href == "" {
			href = w.Href(to.Target)
		}
		tag, attributes = "a", append([]string{"href", href}, attributes...)
	}
	w.InLink, w.Boxed = true, true
	w.Element(tag, inner, attributes...)
}

// Here is a place on the page being written.
func (w HTML) Here(id string) Destination { return To(w.Path, id) }
