package doc

import (
	"bytes"
	"regexp"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	extast "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// marksSyntax is Pandoc's ~~struck~~, ^raised^ and ~lowered~ text.
var marksSyntax = Syntax{
	Parsers:    []parser.Option{inlineParser(strikeParser{extension.NewStrikethroughParser()}, 500), inlineReaders("^~", 510, (*Reading).shift)},
	Converters: map[ast.NodeKind]Converter{extast.KindStrikethrough: as(&tag{"<del>", "</del>"}), kindShifted: (*Reading).shifted},
}

// strikeParser is goldmark's, but wants two tildes.
type strikeParser struct{ parser.InlineParser }

func (p strikeParser) Parse(block ast.Node, reader text.Reader, pc parser.Context) ast.Node {
	if line, _ := reader.PeekLine(); !bytes.HasPrefix(line, []byte("~~")) || ReadingOf(pc).inSpan {
		return nil
	}
	return p.InlineParser.Parse(block, reader, pc)
}

// A shift is raised or lowered text.
type shift struct{ tag, sign, words string }

func (s shift) HTML(w HTML)    { w.Element(s.tag, Text(s.words)) }
func (s shift) Plain(w *Plain) { w.Text(s.sign + "{" + s.words + "}") }

// A shiftedText holds its marks too, so that the scan for numbers reads 2^64^ as a power.
type shiftedText struct{ ast.BaseInline }

var kindShifted = ast.NewNodeKind("Shifted")

func (*shiftedText) Kind() ast.NodeKind              { return kindShifted }
func (n *shiftedText) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }

// typedShift leaves alone 2^3×3^2 and ~5~10, whose second mark opens something.
var typedShift = regexp.MustCompile(`^(\^(?:[^\s^\\\[\]$*@` + "`" + `]|\\ )+\^)(?:[^\pN({^-]|-\PN|$)|^(~(?:[\pL\pN+,−-]|\\ )+~)(?:[^\pN~]|$)`)

func (r *Reading) shift(at int) (ast.Node, int) {
	match, start := typedShift.FindStringSubmatch(r.inline.line(at)), r.inline.source(at)
	before, _ := utf8.DecodeLastRune(r.Source[:start])
	if match == nil || r.inSpan || match[2] != "" && (at == 0 || unicode.IsSpace(before)) {
		return nil, 0
	}
	length, node := len(match[1])+len(match[2]), &shiftedText{}
	node.AppendChild(node, ast.NewTextSegment(text.NewSegment(start, start+length)))
	return node, length
}

func (r *Reading) shifted(n ast.Node) Node {
	typed := n.FirstChild().(*ast.Text).Value(r.Source)
	words := string(unescape(bytes.ReplaceAll(typed[1:len(typed)-1], []byte(`\ `), []byte("\u00a0"))))
	if typed[0] == '^' {
		return shift{"sup", "^", words}
	}
	return shift{"sub", "_", words}
}
