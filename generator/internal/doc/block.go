package doc

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"

	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/base/problem"
)

// A BlockKind is a kind of table or figure. Package block has a folder for each.
type BlockKind struct {
	// Name is the word on its fence, and its class in the style sheet.
	Name string
	// Series is the word before its number: "Table".
	Series Word
	// Read reads a fence's YAML, and any Markdown in it. After a problem it returns nil.
	Read func(*Document, *Block) Content
}

// A Block is a table or a figure that stands apart from the text.
type Block struct {
	Pos     problem.Position
	Kind    *BlockKind
	ID      input.Text
	Caption Nodes
	// Anchor is its id on its page and in its workings, which is ID if it has one.
	Anchor string
	// Label is nil for a block with neither a caption nor an id.
	Label      *Label
	Unnumbered bool
	// whole is the figure of which it is a part, if any.
	whole *Block
	// Body is a fence's YAML, without caption and id. It is nil if it cannot be read.
	Body    *input.Node
	Content Content
}

// HTML implements Node.
func (b *Block) HTML(w HTML) {
	drawing := w.Drawing(b)
	w.Boxed = true
	w.Open("figure", "id", b.Anchor, "class", "block "+Slug(b.Kind.Name))
	if drawing.Wide {
		w.Element("div", drawing.Body, "class", "scroll", "tabindex", "0")
	} else if drawing.Body != nil {
		drawing.Body.HTML(w)
	}
	var caption Nodes
	if b.Label != nil && !b.Unnumbered {
		name := b.Label.Name(w)
		if b.whole != nil {
			name = name[max(0, strings.LastIndexByte(name, '(')):]
		}
		caption = Nodes{Text(" "), Styled{"span", "label", Literal(name)}}
	}
	if b.Caption != nil {
		caption = append(caption, Text(" "), b.Caption)
	}
	for _, remark := range drawing.Remarks {
		caption = append(caption, Text(" "), remark)
	}
	if caption != nil {
		w.Element("figcaption", caption[1:])
	}
	w.Raw("</figure>\n")
}

// Plain implements Node. A block with an id is a section of its own.
func (b *Block) Plain(w *Plain) {
	words := Nodes{&Element{paragraph, b.Caption}}
	if body := w.Drawing(b).Body; body != nil {
		words = append(words, body)
	}
	if b.ID.Value != "" {
		w.Aside(b.ID.Value, b.Label.Name(w), words)
	} else {
		words.Plain(w)
	}
}

// fenceKind finds the kind that a fence names, and reports one that is mistyped.
func (r *Reading) fenceKind(n ast.Node, code Code) *BlockKind {
	var names []string
	for _, kind := range r.dialect.fences {
		if strings.EqualFold(kind.Name, code.Language) {
			return kind
		}
		names = append(names, kind.Name)
	}
	if strings.Contains(code.Text, "caption:") || strings.Contains(code.Text, " is:") {
		if advice := problem.DidYouMean(code.Language, names); advice != "" {
			r.Errorf(n.Pos(), "unknown block %q%s", code.Language, advice)
		}
	}
	return nil
}

func (r *Reading) fencedBlock(n ast.Node, kind *BlockKind, yaml string) Node {
	block := &Block{Pos: r.At(n.Pos()), Kind: kind}
	if r.form != ChapterForm || n.Lines().Len() == 0 {
		r.Problems.Errorf(block.Pos, "a %s block must stand in a chapter, and cannot be empty", kind.Name)
		return nil
	}
	start := r.At(n.Lines().At(0).Start)
	switch body := input.ParseYAML(input.Text{Value: yaml, Pos: start, Indent: start.Column - 1}, r.Problems); {
	case body == nil:
	case body.Kind != input.Mapping:
		r.Problems.Errorf(start, "the body of a %s block must be YAML fields, such as caption: …", kind.Name)
	default:
		r.takeCaption(block, body)
	}
	r.Blocks = append(r.Blocks, block)
	return block
}

// FixedBlock adds a block that needs no computing.
func (r *Reading) FixedBlock(block *Block, drawing Drawing) *Block {
	block.Content = DrawFunc(func(Env) Drawing { return drawing })
	r.Blocks = append(r.Blocks, block)
	return block
}

// takeCaption reads the fields that every block has, and leaves the rest as its body.
func (r *Reading) takeCaption(block *Block, body *input.Node) {
	common, rest := *body, *body
	common.Fields, rest.Fields = nil, nil
	for _, field := range body.Fields {
		if key := field.Key.Value; key == "caption" || key == "id" {
			common.Fields = append(common.Fields, field)
		} else if advice := problem.DidYouMean(key, []string{"caption"}); advice != "" {
			r.Problems.Errorf(field.Key.Pos, "unknown field %q%s", key, advice)
		} else {
			rest.Fields = append(rest.Fields, field)
		}
	}
	var fields struct {
		Caption input.Text `yaml:"caption"`
		ID      input.Text `yaml:"id"`
	}
	input.Bind(&common, &fields, r.Problems)
	block.ID, block.Caption, block.Body = fields.ID, r.Inline(fields.Caption), &rest
}

// readBlocks has each kind read its blocks, and labels them.
func (d *Document) readBlocks() {
	slices.SortStableFunc(d.Blocks, func(a, b *Block) int { return d.Compare(a.Pos, b.Pos) })
	for i, block := range d.Blocks {
		if block.Body != nil {
			block.Content = block.Kind.Read(d, block)
		}
		block.Anchor = cmp.Or(block.ID.Value, fmt.Sprint("b.", i+1))
		if block.ID.Present() || block.Caption != nil {
			block.Label = d.Declare(Label{Pos: block.Pos, ID: block.ID, Series: block.Kind.Series, Unnumbered: block.Unnumbered})
			if block.whole != nil && !block.whole.Unnumbered {
				block.Label.Series, block.Label.Whole = block.whole.Label.Series, block.whole.Label
			}
		}
	}
}
