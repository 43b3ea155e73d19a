package table

import (
	"bytes"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	extast "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"alcuin/generator/internal/doc"
	"alcuin/generator/internal/lang/grid"
)

// Typed is the GitHub table.
var Typed = doc.Syntax{
	Form: doc.ChapterForm,
	Parsers: []parser.Option{
		parser.WithParagraphTransformers(util.Prioritized(tableTransformer{}, 200)),
		parser.WithASTTransformers(util.Prioritized(extension.NewTableASTTransformer(), 0)),
	},
	Converters: map[ast.NodeKind]doc.Converter{extast.KindTable: readTyped},
}

var typedKind = &doc.BlockKind{Name: "typed table", Series: "Table"}

// tableTransformer is goldmark's, except that a bar inside a formula does not
// end a cell, and that a table may have a caption.
type tableTransformer struct{}

func (tableTransformer) Transform(paragraph *ast.Paragraph, reader text.Reader, pc parser.Context) {
	r, source, lines := doc.ReadingOf(pc), reader.Source(), paragraph.Lines()
	parent, before, after := paragraph.Parent(), paragraph.PreviousSibling(), splitCaption(paragraph, source)
	var hidden []int
	widest := 0
	for _, line := range lines.Sliced(0, lines.Len()) {
		hidden = append(hidden, barsInFormulas(source, line)...)
		widest = max(widest, bytes.Count(source[line.Start:line.Stop], []byte("|"))-1)
	}
	if widest*lines.Len() > grid.MaxCells {
		r.Errorf(lines.At(0).Start, "the table passes the limit of %d cells", grid.MaxCells)
		return
	}
	for _, at := range hidden {
		source[at] = '!'
	}
	extension.NewTableParagraphTransformer().Transform(paragraph, reader, pc)
	for _, at := range hidden {
		source[at] = '|'
	}
	if paragraph.Parent() != nil { // it is no table, or has lines before one
		table := paragraph.NextSibling()
		takeCaption(r, before, paragraph)
		takeCaption(r, table, after)
		if paragraph.Parent() != nil {
			takeCaption(r, table, paragraph)
		}
		return
	}
	table := parent.FirstChild()
	if before != nil {
		table = before.NextSibling()
	}
	takeCaption(r, table, after)
	takeCaption(r, table, before)
}

func barsInFormulas(source []byte, line text.Segment) (bars []int) {
	typed := source[line.Start:line.Stop]
	if bytes.IndexByte(typed, '|') < 0 || bytes.IndexByte(typed, '$') < 0 {
		return nil
	}
	s := string(typed)
	for at := 0; at < len(s); {
		end := doc.SkipOpaque(s, at)
		for inside := at; s[at] == '$' && inside < end; inside++ {
			if s[inside] == '|' {
				bars = append(bars, line.Start+inside)
			}
		}
		at = end
	}
	return bars
}

func readTyped(r *doc.Reading, node ast.Node) doc.Node {
	var rows [][]Cell
	for row := node.FirstChild(); row != nil; row = row.NextSibling() {
		rows = append(rows, readRow(r, row))
	}
	table := &Table{Heads: rows[0], Rows: rows[1:], IsTyped: true, numbers: r.Numbers}
	block := &doc.Block{Pos: r.At(node.Pos()), Kind: typedKind}
	if c := doc.Attached[*caption](node); c != nil {
		block.Caption, block.ID, block.Unnumbered = r.Children(c), c.attributes.ID(), c.attributes.Has("unnumbered")
	}
	return r.FixedBlock(block, doc.Drawing{Body: table, Wide: true})
}

func readRow(r *doc.Reading, row ast.Node) (cells []Cell) {
	for node := row.FirstChild(); node != nil; node = node.NextSibling() {
		cell := Cell{Content: r.Children(node)}
		if alignment := node.(*extast.TableCell).Alignment; alignment != extast.AlignNone {
			cell.style = "text-align:" + alignment.String()
		}
		cells = append(cells, cell)
	}
	if last := row.LastChild(); last != nil && last.Lines().Len() > 0 {
		end := last.Lines().At(0).Stop
		if rest, _, _ := bytes.Cut(r.Source[end:], []byte("\n")); len(bytes.Trim(rest, "| \t")) > 0 {
			r.Errorf(end, "this row has more cells than the table's head; write a bar inside a cell as \\|")
		}
	}
	return cells
}
