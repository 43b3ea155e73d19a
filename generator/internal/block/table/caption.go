package table

import (
	"bytes"
	"regexp"

	"github.com/yuin/goldmark/ast"
	extast "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/text"

	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/doc"
)

// A caption is a paragraph that starts with "Table:" or ":", just after a typed table or just
// before one. It stays in goldmark's tree, so that its footnotes are counted in their place.
type caption struct {
	ast.BaseBlock
	attributes doc.Attributes
}

var kindCaption = ast.NewNodeKind("Caption")

func (*caption) Kind() ast.NodeKind              { return kindCaption }
func (n *caption) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }

var captionStart = regexp.MustCompile(`^\s*(?:[Tt]able:\s*|:\s+)`)

// takeCaption makes a caption of a paragraph, if it starts as one and its neighbour is a table that has none.
func takeCaption(r *doc.Reading, table, paragraph ast.Node) {
	if _, is := table.(*extast.Table); !is || doc.Attached[*caption](table) != nil || !ast.IsParagraph(paragraph) || paragraph.Lines().Len() == 0 {
		return
	}
	lines := paragraph.Lines().Sliced(0, paragraph.Lines().Len())
	start := captionStart.Find(r.Source[lines[0].Start:lines[0].Stop])
	if start == nil {
		return
	}
	lines[0].Start += len(start)
	from, c := lines[0].Start, &caption{}
	typed := input.Text{Value: string(bytes.TrimRight(r.Source[from:lines[len(lines)-1].Stop], " \t\n")), Pos: r.At(from)}
	typed, c.attributes = r.CutAttributes(typed)
	for _, line := range lines {
		if line = text.NewSegment(line.Start, min(line.Stop, from+len(typed.Value))); line.Start < line.Stop {
			c.Lines().Append(line.TrimLeftSpace(r.Source))
		}
	}
	doc.Attach(table, c)
	paragraph.Parent().ReplaceChild(paragraph.Parent(), paragraph, c)
}

// splitCaption moves to a paragraph of its own a caption that follows a table's last row with no blank line.
func splitCaption(paragraph *ast.Paragraph, source []byte) ast.Node {
	lines := paragraph.Lines()
	for i, ruled := 1, false; i < lines.Len(); i++ {
		line := source[lines.At(i).Start:lines.At(i).Stop]
		if ruled && bytes.IndexByte(line, '|') < 0 && captionStart.Match(line) {
			rest := ast.NewParagraph()
			rest.Lines().AppendAll(lines.Sliced(i, lines.Len()))
			lines.SetSliced(0, i)
			paragraph.Parent().InsertAfter(paragraph.Parent(), paragraph, rest)
			return rest
		}
		ruled = ruled || bytes.IndexByte(line, '|') >= 0 && len(bytes.Trim(line, "|-: \t\n")) == 0
	}
	return nil
}
