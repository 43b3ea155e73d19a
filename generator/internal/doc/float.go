package doc

import (
	"cmp"
	"strconv"

	"alcuin/generator/internal/base/input"
)

// floatKinds are the divs that give a number and a caption to whatever they hold, by the prefix of their id.
var floatKinds = map[string]*BlockKind{
	"fig": {Name: "figure div", Series: WordFigure},
	"tbl": {Name: "table div", Series: WordTable},
}

// float reads such a div. Its last paragraph is its caption, and the blocks in it are its parts.
func (r *Reading) float(n *div, kind *BlockKind) Node {
	block, first := &Block{Pos: r.At(n.Pos()), Kind: kind, ID: n.attributes.ID(), Unnumbered: n.attributes.Has("unnumbered")}, len(r.Blocks)
	body := r.Children(n)
	if rest, last := cutLastParagraph(body); len(rest) > 0 && len(rest) < len(body) {
		if _, isImage := firstOf(last).(*image); !isImage {
			body, block.Caption = rest, last
		}
	}
	for _, part := range r.Blocks[first:] {
		part.whole, part.Unnumbered = cmp.Or(part.whole, block), part.Unnumbered || !part.ID.Present()
	}
	return r.FixedBlock(block, Drawing{Body: inColumns(body, n.attributes.Get("layout-ncol"))})
}

func inColumns(body Nodes, count input.Text) Node {
	columns, err := strconv.Atoi(count.Value)
	if err != nil || columns < 2 {
		return body
	}
	return &Element{&tag{`<div class="columns" style="--columns:` + strconv.Itoa(columns) + `">`, "</div>\n"}, body}
}
