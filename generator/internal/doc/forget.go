package doc

import (
	"slices"

	"github.com/yuin/goldmark/ast"
	extast "github.com/yuin/goldmark/extension/ast"
)

// A tally holds the lengths of the lists when the parse turned to a block. All that they gained
// before the next tally stands in that block. Places would not say so, as files may be included.
type tally struct {
	block                                                                   ast.Node
	spans, citations, labels, references, links, unchecked, formulas, marks int
}

func (r *Reading) takeTally(block ast.Node) {
	if r.form == ChapterForm {
		r.tallies = append(r.tallies, tally{
			block, len(r.Spans), len(r.Citations), len(r.Labels), len(r.References), len(r.Links), len(r.Unchecked), len(r.Formulas), len(r.notes.marks),
		})
	}
}

// forgetHidden ends a parse. It takes off the lists all that stands in a footnote or a div which
// is not shown, since nothing could lead back to it. Macros that are defined there still hold.
func (r *Reading) forgetHidden() {
	r.takeTally(nil)
	r.findShownNotes()
	for i := len(r.tallies) - 1; i > 0; i-- {
		from, to := r.tallies[i-1], r.tallies[i]
		if !r.isHidden(from.block) {
			continue
		}
		r.Spans = slices.Delete(r.Spans, from.spans, to.spans)
		r.Citations = slices.Delete(r.Citations, from.citations, to.citations)
		r.Labels = slices.Delete(r.Labels, from.labels, to.labels)
		r.References = slices.Delete(r.References, from.references, to.references)
		r.Links = slices.Delete(r.Links, from.links, to.links)
		r.Unchecked = slices.Delete(r.Unchecked, from.unchecked, to.unchecked)
		r.Formulas = slices.Delete(r.Formulas, from.formulas, to.formulas)
		r.notes.marks = slices.Delete(r.notes.marks, from.marks, to.marks)
	}
}

// findShownNotes follows the marks in the text, and then those in the notes that they lead to.
func (r *Reading) findShownNotes() {
	for foundMore := len(r.notes.defined) > 0; foundMore; {
		foundMore = false
		for i, from := range r.tallies[:len(r.tallies)-1] {
			for _, mark := range r.notes.marks[from.marks:r.tallies[i+1].marks] {
				if !mark.note.isShown && !r.isHidden(from.block) {
					mark.note.isShown, foundMore = true, true
				}
			}
		}
	}
}

func (r *Reading) isHidden(block ast.Node) bool {
	for ; block != nil; block = block.Parent() {
		switch n := block.(type) {
		case *extast.Footnote: // it is shown for its marks, wherever goldmark has put it
			return !Attached[*footnote](n).isShown
		case *div:
			if r.hides(n) {
				return true
			}
		}
	}
	return false
}
