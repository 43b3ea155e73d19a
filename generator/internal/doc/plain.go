package doc

import (
	"bytes"
	"strings"
)

// Plain writes nodes as the words that a reader sees, in sections. Raised and
// lowered text is written ^{so} and _{so}.
type Plain struct {
	Findings
	done    []Section
	current Section
	asides  []Section
	text    []byte
	// inFigure is set inside a span.
	inFigure bool
}

// A Section is the text under a heading, or that of a block or a footnote. A
// page's first section is what precedes any heading, and has no ID.
type Section struct {
	ID      string `json:"id,omitempty"`
	Heading string `json:"heading,omitempty"`
	// Text has a line for each paragraph or row, and tabs between cells.
	Text string `json:"text"`
}

// PlainText is the words of a node, up to any heading.
func PlainText(node Node, findings Findings) string {
	w := Plain{Findings: findings}
	node.Plain(&w)
	return w.Sections()[0].Text
}

// Sections ends the text, and returns it.
func (w *Plain) Sections() []Section {
	w.current.Text = w.take()
	return append(append(w.done, w.current), w.asides...)
}

// Text adds words.
func (w *Plain) Text(text string) {
	if len(w.text) == 0 || w.text[len(w.text)-1] <= ' ' {
		text = strings.TrimLeft(text, " \n")
	}
	start := len(w.text)
	w.text = append(w.text, text...)
	for i, c := range w.text[start:] {
		if c == '\n' || c == '\t' {
			w.text[start+i] = ' '
		}
	}
}

// Break ends a paragraph or a row.
func (w *Plain) Break() {
	if w.text = bytes.TrimRight(w.text, " \t\n"); len(w.text) > 0 {
		w.text = append(w.text, '\n')
	}
}

// EndCell ends a cell of a table.
func (w *Plain) EndCell() { w.text = append(w.text, '\t') }

// Begin starts a section.
func (w *Plain) Begin(id string, heading Node) {
	w.done, w.asides = w.Sections(), nil
	heading.Plain(w)
	w.current = Section{ID: id, Heading: w.take()}
}

// Aside adds a section, and leaves the current one open.
func (w *Plain) Aside(id, heading string, body Node) {
	inner := Plain{Findings: w.Findings, current: Section{ID: id, Heading: heading}}
	body.Plain(&inner)
	w.asides = append(w.asides, inner.Sections()...)
}

func (w *Plain) take() string {
	text := string(bytes.TrimRight(w.text, " \t\n\u00a0"))
	w.text = w.text[:0]
	return text
}
