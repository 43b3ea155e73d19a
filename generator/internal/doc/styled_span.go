package doc

import (
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"

	"alcuin/generator/internal/base/problem"
)

var (
	spanStyles = map[string]*tag{
		"smallcaps": {`<span class="smallcaps">`, "</span>"}, "underline": {"<u>", "</u>"}, "ul": {"<u>", "</u>"}, "mark": {"<mark>", "</mark>"},
	}
	htmlAttributes = []string{"id", "class", "style", "lang", "dir", "title", "color", "width", "role", "target"}
)

// isLikeOurs reports whether an attribute may be one of a figure's, mistyped.
func (a Attribute) isLikeOurs() bool {
	name := strings.ToLower(strings.TrimPrefix(a.Name.Value, "."))
	near := slices.Contains([]string{"is", "as", "given"}, name) || slices.Contains(attributeNames, name) || problem.DidYouMean(name, []string{"given", "claim"}) != ""
	return near || !a.isClassOrID() && problem.DidYouMean(name, attributeNames) != "" && !slices.Contains(htmlAttributes, name)
}

func (a Attribute) isPandocs() bool {
	return a.isClassOrID() || slices.Contains(htmlAttributes, a.Name.Value) || strings.Contains(a.Name.Value, "-")
}

// styledSpan reads one of Pandoc's spans, [words]{.smallcaps}.
// It returns nil for one that may have been meant to check a figure.
func (r *Reading) styledSpan(open, closer int) (ast.Node, int) {
	s := r.inline.text
	if strings.HasPrefix(s[closer+1:], `{is="`) {
		return nil, 0
	}
	list, end, ok := readAttributes(s, closer+1, r.slice)
	unknown := slices.ContainsFunc(list, func(a Attribute) bool { return !a.isPandocs() })
	if !ok || len(list) == 0 || r.inSpan || slices.ContainsFunc(list, Attribute.isLikeOurs) || unknown && r.formerlyText() {
		return nil, 0
	}
	return r.enclose(open, open+1, closer, end, func(inner Node) Node { return r.styled(inner, s[open+1:closer], list) })
}

func (r *Reading) styled(node Node, typed string, list Attributes) Node {
	for _, a := range list {
		switch name := a.Name.Value; {
		case name[0] == '.' && spanStyles[name[1:]] != nil:
			node = &Element{spanStyles[name[1:]], Nodes{node}}
		case name[0] == '#' && r.isChapter:
			label := r.Declare(Label{Pos: a.Name.Pos, ID: list.ID(), Series: WordSection, Unnumbered: true, Title: typed})
			node = attributed(node, "id", label.ID.Value)
		case name == "lang", name == "dir", name == "title":
			r.ScanAside(a.Value)
			node = attributed(node, name, a.Value.Value)
		default:
			r.Problems.Warnf(a.Name.Pos, `%s means nothing here, so only the span's text is shown; write .smallcaps, .underline or .mark, or is="…" to check a figure`, name)
		}
	}
	return node
}
