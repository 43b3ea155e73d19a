package doc

import (
	"strings"

	"github.com/yuin/goldmark/ast"
)

// noteNeighbours gives each span of a paragraph or cell the text on either side of it.
func (r *Reading) noteNeighbours(block ast.Node) {
	const reach = 80
	var text strings.Builder
	extents := map[*Span][2]int{}
	walk(block, func(node ast.Node) bool {
		switch n := node.(type) {
		case *ast.Text, *ast.String, *ast.CodeSpan:
			text.WriteString(r.typed(n))
		case *ast.Image, *ast.AutoLink:
			text.WriteString(gap)
		case *carrier:
			from := text.Len()
			text.WriteString(n.asNeighbour())
			if span := carried[Span](n); span != nil {
				extents[span] = [2]int{from, text.Len()}
			}
		default:
			return true
		}
		return false
	})
	all := text.String()
	for span, at := range extents {
		span.Before, span.After = all[max(0, at[0]-reach):at[0]], all[at[1]:min(len(all), at[1]+reach)]
	}
}

// asNeighbour is how a node reads from beside it. A figure that is yet to be filled in stands as zeros.
func (n *carrier) asNeighbour() string {
	switch span, f := carried[Span](n), carried[formula](n); {
	case f != nil && !f.display, span != nil && span.Formula:
		return "$" + n.typed + "$"
	case span == nil:
		return gap
	case span.Text == "":
		return "00"
	}
	return n.typed
}
