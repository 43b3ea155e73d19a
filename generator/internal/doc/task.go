package doc

import (
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
)

var taskSyntax = Syntax{Form: NoteForm, Parsers: []parser.Option{inlineReaders("[", 120, (*Reading).taskBox)}}

var taskBoxes = map[string]string{"[ ] ": "☐ ", "[x] ": "☑ ", "[X] ": "☑ "}

// taskBox reads the box that starts an item of a task list: - [ ] or - [x].
func (r *Reading) taskBox(at int) (ast.Node, int) {
	block, line := r.inline.block, r.inline.line(at)
	if block.HasChildren() || block.PreviousSibling() != nil || block.Parent() == nil || block.Parent().Kind() != ast.KindListItem {
		return nil, 0
	}
	typed := line[:min(len(line), len("[ ] "))]
	if _, isLink := r.context.Reference("x"); taskBoxes[typed] == "" || isLink && typed != "[ ] " {
		return nil, 0
	}
	return shownAs(taskBoxes[typed], len(typed))
}
