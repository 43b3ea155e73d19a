package doc

import (
	"bytes"
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/base/lists"
	"alcuin/generator/internal/base/problem"
)

// A div is Pandoc's: blocks between two lines of colons. Its attributes say what node it becomes.
type div struct {
	ast.BaseBlock
	attributes Attributes
	// body is the offset after the opening fence, whose attributes may take several lines.
	body   int
	closed bool
}

var kindDiv = ast.NewNodeKind("Div")

func (*div) Kind() ast.NodeKind              { return kindDiv }
func (n *div) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }

var divSyntax = Syntax{
	Form: ChapterForm, Parsers: []parser.Option{blockParser(divParser{':'}, 90)},
	Converters: map[ast.NodeKind]Converter{kindDiv: (*Reading).div},
}

type divParser struct{ startsWith }

var (
	openingFence = regexp.MustCompile(`^ *:{3,}[ \t]*`)
	closingFence = regexp.MustCompile(`^ {0,3}:{3,}\s*$`)
	bareClass    = regexp.MustCompile(`^[\pL\pN_-]+`)
	fenceEnd     = regexp.MustCompile(`^[ \t]*:*[ \t]*(?:\n|$)`)
)

// longestFence is the most bytes that a fence's attributes may take.
const longestFence = 10_000

func (divParser) Open(_ ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	line, segment := reader.PeekLine()
	colons := openingFence.Find(line)
	if colons == nil {
		return nil, parser.NoChildren
	}
	r, start := ReadingOf(pc), segment.Stop-len(line)+len(colons)
	typed, _, _ := bytes.Cut(r.Source[start:min(len(r.Source), start+longestFence)], []byte("\n\n"))
	attributes, length := readFence(input.Text{Value: string(typed), Pos: r.At(start)})
	switch at := r.At(segment.Start); {
	case closingFence.Match(line):
		r.Problems.Warnf(at, "this ::: closes nothing, so it stays text")
	case length == 0:
		r.Problems.Warnf(at, `cannot read this fence, so it stays text; write it as ::: {#thm-name .class key="value"}, alone on its line`)
	case len(pc.OpenedBlocks()) >= maxNesting:
		r.Problems.Errorf(at, "the text passes the limit of %d levels of nesting", maxNesting)
	default:
		r.reserveID(attributes.ID().Value)
		reader.AdvanceToEOL()
		return &div{attributes: attributes, body: start + length}, parser.HasChildren
	}
	return nil, parser.NoChildren
}

// readFence reads what follows the colons: attributes, or one class. The length is 0 if it is neither.
func readFence(t input.Text) (attributes Attributes, length int) {
	ok := false
	if class := bareClass.FindString(t.Value); class != "" {
		attributes, length, ok = Attributes{{Name: input.Text{Value: "." + class, Pos: t.Pos}}}, len(class), true
	} else if strings.HasPrefix(t.Value, "{") {
		attributes, length, ok = readAttributes(t.Value, 0, t.Slice)
	}
	if !ok || !fenceEnd.MatchString(t.Value[length:]) {
		return nil, 0
	}
	return attributes, length
}

func (divParser) Continue(node ast.Node, reader text.Reader, pc parser.Context) parser.State {
	line, segment := reader.PeekLine()
	switch n := node.(*div); {
	case segment.Start < n.body:
		reader.AdvanceToEOL()
	case bytes.Contains(line, []byte(":::")) && closingFence.Match(line) && !fenceIsAnothers(node, pc):
		n.closed = true
		reader.AdvanceToEOL()
		return parser.Close
	}
	return parser.Continue | parser.HasChildren
}

// fenceIsAnothers reports whether a div or fenced code is open inside this div.
func fenceIsAnothers(node ast.Node, pc parser.Context) bool {
	for _, open := range slices.Backward(pc.OpenedBlocks()) {
		if kind := open.Node.Kind(); kind == kindDiv || kind == ast.KindFencedCodeBlock {
			return open.Node != node
		}
	}
	return false
}

func (divParser) Close(node ast.Node, _ text.Reader, pc parser.Context) {
	if r := ReadingOf(pc); !node.(*div).closed {
		r.Problems.Warnf(r.At(node.Pos()), "this ::: is never closed, so it takes in all that follows; end it with a line of :::")
	}
}

func (r *Reading) div(node ast.Node) Node {
	n := node.(*div)
	if r.hides(n) {
		return nil
	}
	theorem, float, callout := theoremKindOf(n), floatKinds[n.prefix()], calloutKindOf(n)
	if theorem == nil {
		r.refuseChecks(n.attributes)
	}
	if _, shown := n.condition(); shown {
		if theorem == nil && float == nil && callout == nil {
			return r.Children(n)
		}
		n.attributes = slices.DeleteFunc(n.attributes, func(a Attribute) bool { return strings.HasSuffix(a.Name.Value, "-format") })
	}
	r.formulasBeforeDiv = append(r.formulasBeforeDiv, len(r.Formulas))
	switch {
	case theorem != nil:
		return r.theorem(n, theorem)
	case float != nil:
		return r.float(n, float)
	case callout != nil:
		return r.callout(n, callout)
	}
	return r.plainDiv(n)
}

func (r *Reading) hides(n *div) bool {
	conditional, shown := n.condition()
	return conditional && !shown && !r.formerlyText()
}

// condition reads Quarto's classes that show a div in some formats only. Ours is HTML.
func (n *div) condition() (conditional, shown bool) {
	a := n.attributes
	if !a.Has("content-visible") && !a.Has("content-hidden") {
		return a.Has("hidden"), false
	}
	when, unless := a.Get("when-format").Value, a.Get("unless-format").Value
	met := (when == "" || strings.HasPrefix(when, "html")) && !strings.HasPrefix(unless, "html") && !a.Get("when-profile").Present() && !a.Get("when-meta").Present()
	return true, met == a.Has("content-visible")
}

// prefix is the start of an id such as thm-x.
func (n *div) prefix() string {
	id := n.attributes.ID().Value
	return id[:max(0, strings.IndexAny(id, "-:"))]
}

// plainDiv keeps the contents of a div that we have no use for.
func (r *Reading) plainDiv(n *div) Node {
	id := n.attributes.ID()
	classes := lists.Map(theoremKinds, func(k *theoremKind) string { return k.class })
	for _, kind := range calloutKinds {
		classes = append(classes, "callout-"+kind.name)
	}
	const kept, usual = "so its contents are shown as ordinary text", "; write ::: {#thm-name}, {.proof}, {.remark}, {.solution} or {.callout-note}, or remove its two fences"
	if given := n.attributes.Classes(); given != nil {
		advice := cmp.Or(problem.DidYouMean(given[0], classes), usual)
		if slices.Contains(classes, "callout-"+given[0]) {
			advice = "; write ::: {.callout-" + given[0] + "}"
		}
		if !slices.Contains(r.unknownClasses, given[0]) {
			r.unknownClasses = append(r.unknownClasses, given[0])
			r.Problems.Warnf(r.At(n.Pos()), "unknown class %q, %s%s", given[0], kept, advice)
		}
	} else if prefix := prefixOfClass(n.prefix()); prefix != "" {
		r.Problems.Warnf(id.Pos, "this id names nothing that is numbered, %s; start it with %s-", kept, prefix)
	} else if n.prefix() != "" || n.attributes.hasBareWord() {
		r.Problems.Warnf(r.At(n.Pos()), "this div is of no kind that we know, %s%s", kept, usual)
	}
	if !id.Present() {
		return r.Children(n)
	}
	r.Declare(Label{Pos: r.At(n.Pos()), ID: id, Series: WordSection, Unnumbered: true, Title: id.Value})
	body := r.Children(n)
	if id.Value == "refs" { // where Pandoc lists the works cited
		link := &Link{Pos: r.At(n.Pos()), ToBibliography: true, Content: Nodes{Word("Bibliography")}}
		r.Links, body = append(r.Links, link), append(body, &Element{paragraph, Nodes{link}})
	}
	return &Element{paragraphs, Nodes{landing(id.Value), body}}
}

var paragraphs = &tag{"<div>", "</div>\n"}

// divTitle reads a div's title, from an attribute or else from its first heading, which it removes.
func (r *Reading) divTitle(n *div) Nodes {
	for _, key := range []string{"name", "title"} {
		if title := n.attributes.Get(key); !util.IsBlank([]byte(title.Value)) {
			return r.Inline(title)
		}
	}
	heading, is := n.FirstChild().(*ast.Heading)
	if !is {
		return nil
	}
	defer n.RemoveChild(n, heading)
	return r.Children(heading)
}

// writeFolded writes a body that stays out of sight until its summary is pressed. The
// id is on the body, so that a link to it unfolds it.
func writeFolded(w HTML, class, id string, open bool, summary, body Node) {
	w.Boxed = true
	if open {
		w.Open("details", "class", class, "open", "open")
	} else {
		w.Open("details", "class", class)
	}
	inSummary := w
	inSummary.InLink = true
	inSummary.Element("summary", summary)
	w.Element("div", withOwnNotes{body}, "id", id, "class", "folded")
	w.Raw("</details>\n")
}
