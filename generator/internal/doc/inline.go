package doc

import (
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/base/problem"
)

// An inlineText is a paragraph's lines joined together, so that a span, a
// citation or a formula can be read across line ends.
type inlineText struct {
	block ast.Node
	text  string
	// pieces has one for each line.
	pieces
	closers map[int]int
	// enclosures holds those that are open, innermost last.
	enclosures []*enclosure
	// reported is the end of the last raw markup that has had its warning.
	reported int
}

// An inlineReader reads at an offset in the paragraph. It returns what goes into goldmark's
// tree, which is most often a node of ours by way of carry, and the length that it took. Or it returns nil.
type inlineReader func(r *Reading, at int) (node ast.Node, length int)

// inlineReaders has goldmark try some readers in turn, wherever one of the triggers stands.
func inlineReaders(triggers string, priority int, list ...inlineReader) parser.Option {
	return inlineParser(readers{triggers, slices.Insert(list, 0, (*Reading).closeEnclosure)}, priority)
}

type readers struct {
	triggers string
	list     []inlineReader
}

func (p readers) Trigger() []byte { return []byte(p.triggers) }

func (p readers) Parse(block ast.Node, reader text.Reader, pc parser.Context) ast.Node {
	r := ReadingOf(pc)
	at := r.here(block, reader)
	for _, read := range p.list {
		if node, length := read(r, at); node != nil {
			reader.Advance(length)
			return node
		}
	}
	return nil
}

// shownAs takes a length of the paragraph, and puts plain words in its place. They join
// up with the text on their two sides, for the scan as for the reader.
func shownAs(words string, length int) (ast.Node, int) {
	if length == 0 {
		return nil, 0
	}
	return ast.NewString([]byte(words)), length
}

// skipped passes over what is not shown.
func skipped(length int) (ast.Node, int) { return shownAs("", length) }

// exclamation takes a ! that is prose, and opens no image.
func exclamation() (ast.Node, int) { return shownAs("!", 1) }

// here turns to the paragraph being parsed, and returns the reader's place in it.
func (r *Reading) here(block ast.Node, reader text.Reader) int {
	t := &r.inline
	if t.block != block {
		r.takeTally(block)
		*t = inlineText{block: block}
		var joined strings.Builder
		for _, line := range block.Lines().Sliced(0, block.Lines().Len()) {
			t.begin(joined.Len(), line.Start)
			joined.Write(r.Source[line.Start:line.Stop])
		}
		t.text = joined.String()
	}
	line, position := reader.Position()
	return t.starts[line] + position.Start - t.sources[line]
}

// line is the paragraph from an offset to the end of that line.
func (t *inlineText) line(at int) string {
	if next, _ := slices.BinarySearch(t.starts, at+1); next < len(t.starts) {
		return t.text[at:t.starts[next]]
	}
	return t.text[at:]
}

// pieces say where the parts of a text came from. Part i starts at starts[i] in the text, and at sources[i] in the source.
type pieces struct{ starts, sources []int }

func (p *pieces) begin(start, source int) {
	p.starts, p.sources = append(p.starts, start), append(p.sources, source)
}

// source converts an offset in the text to one in the source.
func (p *pieces) source(offset int) int {
	next, _ := slices.BinarySearch(p.starts, offset+1)
	return p.sources[next-1] + offset - p.starts[next-1]
}

// placeOf is the place of an offset in the paragraph.
func (r *Reading) placeOf(at int) problem.Position { return r.At(r.inline.source(at)) }

// slice cuts a piece out of the current paragraph, with its place.
func (r *Reading) slice(from, to int) input.Text {
	return input.Text{Value: r.inline.text[from:to], Pos: r.placeOf(from)}
}

// closer finds the ] that matches the [ at open.
func (t *inlineText) closer(open int) (int, bool) {
	if t.closers == nil {
		t.closers = map[int]int{}
		var opened []int
		for at := 0; at < len(t.text); at = SkipOpaque(t.text, at) {
			switch last := len(opened) - 1; {
			case t.text[at] == '[':
				opened = append(opened, at)
			case t.text[at] == ']' && last >= 0:
				t.closers[opened[last]], opened = at, opened[:last]
			}
		}
	}
	closer, found := t.closers[open]
	return closer, found
}

// skipAll steps over a run of any of the characters.
func skipAll(s string, at int, chars string) int {
	return len(s) - len(strings.TrimLeft(s[at:], chars))
}

// wordBefore is what stands between an offset and the space before it, up to some length.
func wordBefore(s string, at, longest int) string {
	word := s[max(0, at-longest):at]
	return word[strings.LastIndexAny(word, " \n")+1:]
}

// SkipOpaque steps over one byte, or over a whole escape, code span or formula.
func SkipOpaque(s string, at int) int {
	switch s[at] {
	case '\\':
		return at + max(2, environmentAt(s[at:]))
	case '`':
		after := skipAll(s, at, "`")
		if length := strings.Index(s[after:], s[at:after]); length >= 0 {
			return after + length + after - at
		}
		return after
	case '$':
		if _, length := formulaAt(s[at:]); length > 0 {
			return at + length
		}
	}
	return at + 1
}
