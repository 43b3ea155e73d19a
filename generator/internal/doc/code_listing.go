package doc

import (
	"cmp"
	"strings"

	"github.com/yuin/goldmark/ast"

	"alcuin/generator/internal/base/input"
)

var listingKind = &BlockKind{Name: "code listing", Series: WordListing}

// fenceAttributes reads what follows a fence of code: {#id .python key=value}, or a language
// and then attributes, in braces or not. A chunk has none.
func (r *Reading) fenceAttributes(n *ast.FencedCodeBlock) (language string, list Attributes) {
	if n.Info == nil {
		return "", nil
	}
	typed, start := string(n.Info.Value(r.Source)), n.Info.Segment.Start
	if !strings.HasPrefix(typed, "{") {
		language, _, _ = strings.Cut(typed, " ")
		rest := strings.TrimLeft(typed[len(language):], " ")
		typed, start = rest, start+len(typed)-len(rest)
	}
	if !strings.HasPrefix(typed, "{") {
		typed, start = "{"+typed+"}", start-1
	}
	list, _, ok := readAttributes(typed, 0, input.Text{Value: typed, Pos: r.At(start)}.Slice)
	if !ok || list.hasBareWord() {
		return "", nil
	}
	return cmp.Or(language, append(list.Classes(), "")[0]), list
}

// listing shows code under its file's name, and numbers it if it has a caption or an id that starts with lst-.
func (r *Reading) listing(n ast.Node, code Code, attributes Attributes) Node {
	body, block := code.asBlock(), &Block{Pos: r.At(n.Pos()), Kind: listingKind}
	for _, a := range attributes {
		switch name := a.Name.Value; {
		case name == "."+code.Language:
		case name == "filename", name == "title":
			body = Nodes{Styled{"p", "file-name", &Element{codeElement, Nodes{Text(a.Value.Value)}}}, body}
		case name == "lst-cap" && r.form == ChapterForm:
			block.Caption = r.Inline(attributes.Get(name))
		case strings.HasPrefix(name, "#lst-") && r.form == ChapterForm && soundID.MatchString(name[1:]) && !r.ids[name[1:]]:
			block.ID = a.Name.Slice(1, len(name))
			r.reserveID(block.ID.Value)
		default:
			r.Problems.Warnf(a.Name.Pos, "the attribute %q is not used; code takes its language and filename, and in a chapter lst-cap and a new id that starts with lst-", name)
		}
	}
	if block.Caption == nil && !block.ID.Present() {
		return body
	}
	return r.FixedBlock(block, Drawing{Body: body})
}
