package doc

import (
	"regexp"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	extast "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

var (
	definitionList = &tag{"<dl class=\"definitions\">\n", "</dl>\n"}
	definedTerm    = &tag{"<dt>", "</dt>\n"}
	description    = &tag{"<dd>", "</dd>\n"}
)

var definitionListSyntax = Syntax{
	Form: NoteForm,
	Parsers: []parser.Option{
		blockParser(termParser{extension.NewDefinitionListParser()}, 700), blockParser(extension.NewDefinitionDescriptionParser(), 701),
	},
	Converters: map[ast.NodeKind]Converter{
		extast.KindDefinitionList: as(definitionList), extast.KindDefinitionTerm: as(definedTerm), extast.KindDefinitionDescription: as(description),
	},
}

// termParser is goldmark's. As in Pandoc, a term has one line, and a colon before a table starts its caption.
type termParser struct{ parser.BlockParser }

var captionOfNextTable = regexp.MustCompile(`^[^\n]*\n\s*\|`)

func (p termParser) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	_, line := reader.PeekLine()
	if last := parent.LastChild(); ast.IsParagraph(last) && last.Lines().Len() != 1 || captionOfNextTable.Match(reader.Source()[line.Start:]) {
		return nil, parser.NoChildren
	}
	return p.BlockParser.Open(parent, reader, pc)
}
