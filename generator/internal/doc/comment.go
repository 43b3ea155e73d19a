package doc

import (
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

const commentStart, commentEnd = "<!--", "-->"

var commentSyntax = Syntax{Parsers: []parser.Option{blockParser(commentBlockParser{'<'}, 660), inlineReaders("<", 250, (*Reading).comment)}}

// commentLength is the length of the comment with which s starts, or 0.
func commentLength(s string) int {
	if strings.HasPrefix(s, commentStart) {
		if inside := strings.Index(s[2:], commentEnd); inside >= 0 {
			return 2 + inside + len(commentEnd)
		}
	}
	return 0
}

// commentAt is commentLength at an offset in the source. It searches in vain only once.
func (r *Reading) commentAt(at int) int {
	if r.commentsEnded || !strings.HasPrefix(r.typedSource[at:], commentStart) {
		return 0
	}
	length := commentLength(r.typedSource[at:])
	r.commentsEnded = length == 0
	return length
}

func (r *Reading) comment(at int) (ast.Node, int) {
	length := commentLength(r.inline.text[at:])
	if length == 0 && strings.HasPrefix(r.inline.text[at:], commentStart) {
		r.Problems.Warnf(r.placeOf(at), "this comment has no closing -->, so it is shown")
	}
	return skipped(length)
}

// commentBlockParser reads what is not shown and starts a line, so that none of it is taken for a table or the like.
type commentBlockParser struct{ startsWith }

// kindHidden has no converter.
var kindHidden = ast.NewNodeKind("Hidden")

func (commentBlockParser) Open(_ ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	r := ReadingOf(pc)
	_, line := reader.PeekLine()
	start := line.TrimLeftSpace(r.Source).Start
	end := start + max(r.commentAt(start), r.scriptAt(start))
	inParagraph := ast.IsParagraph(pc.LastOpenedBlock().Node) && !strings.Contains(r.typedSource[start:end], "\n\n")
	if end == start || inParagraph && r.typedSource[start+1] == '!' || end < line.Stop && !util.IsBlank(r.Source[end:line.Stop]) {
		return nil, parser.NoChildren
	}
	reader.AdvanceToEOL()
	return &blockUntil{kind: kindHidden, end: end}, parser.NoChildren
}

func (commentBlockParser) Continue(node ast.Node, reader text.Reader, _ parser.Context) parser.State {
	_, line := reader.PeekLine()
	if end := node.(*blockUntil).end; line.Stop > end {
		reader.Advance(max(0, end-line.Start+line.Padding))
		return parser.Close
	}
	reader.AdvanceToEOL()
	return parser.Continue | parser.NoChildren
}
