package doc

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
)

// An image is a link to a picture, with the attributes that follow it.
type image struct {
	link           *Link
	id, style, alt string
}

func (i *image) HTML(w HTML) {
	to := w.Destination(i.link)
	if to.URL != "" {
		w.Link(to, Literal(cmp.Or(i.description(w), to.Name)), "id", i.id)
		return
	}
	w.Raw("<img")
	if to.Path != "" {
		w.attributes("src", w.Image(to.Target))
	}
	w.Raw(` alt="`)
	w.Text(i.description(w))
	w.Raw(`"`)
	w.attributes("title", i.link.Title, "id", i.id, "style", i.style)
	w.Raw(" />")
}

func (i *image) Plain(w *Plain) { w.Text(i.description(w)) }

func (i *image) description(findings Findings) string {
	return cmp.Or(i.alt, PlainText(i.link.Content, findings))
}

var imageSyntax = Syntax{
	Parsers:    []parser.Option{inlineReaders("{", 150, (*Reading).attributesOfImage)},
	Converters: map[ast.NodeKind]Converter{ast.KindImage: (*Reading).image},
}

// attributesOfImage leaves attributes on the image that they follow.
func (r *Reading) attributesOfImage(open int) (ast.Node, int) {
	picture, follows := r.inline.block.LastChild().(*ast.Image)
	if !follows {
		return nil, 0
	}
	attributes, end, ok := readAttributes(r.inline.text, open, r.slice)
	if findStrays(r.inline.text[open:end]) != nil {
		return nil, 0
	}
	if !ok || attributes.hasBareWord() {
		r.Problems.Warnf(r.placeOf(open), "cannot read this image's attributes, so they stay text; write them as {#fig-name width=50%%}")
		return nil, 0
	}
	r.refuseChecks(attributes)
	Attach(picture, attributes)
	return carry(nil, ""), end - open
}

var imageKind = &BlockKind{Name: "image", Series: WordFigure}

// image makes a figure of a picture that has an id, or that stands alone with attributes
// or with more than words in its text. Any other is CommonMark's.
func (r *Reading) image(n ast.Node) Node {
	attributes := Attached[Attributes](n)
	link, id, alt := r.link(n, n.(*ast.Image).Destination, n.(*ast.Image).Title), attributes.ID(), attributes.Get("fig-alt")
	r.ScanAside(alt)
	picture := &image{link: link, style: r.imageSize(attributes), alt: alt.Value}
	inParagraph := r.form == ChapterForm && (ast.IsParagraph(n.Parent()) || n.Parent().Kind() == ast.KindTextBlock)
	alone := n.Parent().ChildCount() == 1 || attributes != nil && n.Parent().ChildCount() == 2
	shown := mustBeShown(n)
	switch {
	case inParagraph && (id.Present() || alone && link.Content != nil && (attributes != nil || shown)):
		var body Node = picture
		if picture.alt == "" { // its words are the caption's
			body = Unsearched{picture}
		}
		return r.FixedBlock(&Block{Pos: link.Pos, Kind: imageKind, ID: id, Caption: link.Content, Unnumbered: !id.Present() || attributes.Has("unnumbered")}, Drawing{Body: body})
	case id.Present() && r.form == ChapterForm:
		picture.id = id.Value
		r.Declare(Label{Pos: link.Pos, ID: id, Series: WordFigure, Unnumbered: true, Title: r.typed(n)})
	}
	if shown {
		return Nodes{Unsearched{picture}, Text(" "), Styled{"span", "image-text", link.Content}}
	}
	return picture
}

// mustBeShown reports whether an image's text holds a citation, a footnote or a span, which a description cannot.
func mustBeShown(n ast.Node) bool {
	for child := n.FirstChild(); child != nil; child = child.NextSibling() {
		if c, is := child.(*carrier); is && c.node != nil && carried[formula](c) == nil || child.Kind() == kindEnclosure || mustBeShown(child) {
			return true
		}
	}
	return false
}

var imageLength = regexp.MustCompile(`^(?:\d+\.?\d*|\.\d+)(%|px|cm|mm|in|pt|em|rem)?$`)

func (r *Reading) imageSize(attributes Attributes) string {
	var rules []string
	for _, side := range []string{"width", "height"} {
		length := attributes.Get(side)
		switch match := imageLength.FindStringSubmatch(length.Value); {
		case !length.Present(), length.Value == "auto":
		case match == nil:
			r.Problems.Warnf(length.Pos, "the %s %q is not used; write it as 50%%, 300px or 5cm", side, length.Value)
		case match[1] == "":
			rules = append(rules, side+":"+length.Value+"px")
		default:
			rules = append(rules, side+":"+length.Value)
		}
	}
	return strings.Join(rules, ";")
}

// paragraphsAround makes paragraphs of the text before, between and after any figures.
func paragraphsAround(nodes Nodes) Node {
	isFigure := func(node Node) bool { _, is := node.(*Block); return is }
	if !slices.ContainsFunc(nodes, isFigure) {
		return &Element{paragraph, nodes}
	}
	var parts Nodes
	for len(nodes) > 0 {
		end := slices.IndexFunc(nodes, isFigure)
		if end == 0 {
			parts, nodes = append(parts, nodes[0]), nodes[1:]
			continue
		} else if end < 0 {
			end = len(nodes)
		}
		if words, _ := nodes[0].(Text); end > 1 || !isOnlyText(nodes[:1]) || strings.TrimSpace(string(words)) != "" {
			parts = append(parts, &Element{paragraph, nodes[:end]})
		}
		nodes = nodes[end:]
	}
	return parts
}
