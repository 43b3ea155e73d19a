// Package findings tells the writers of a tree what the earlier stages found out.
package findings

import (
	"slices"

	"alcuin/generator/internal/1-load/bib"
	"alcuin/generator/internal/1-load/book"
	"alcuin/generator/internal/2-resolve/resolve"
	"alcuin/generator/internal/3-compute/check"
	"alcuin/generator/internal/4-render/house"
	"alcuin/generator/internal/base/address"
	"alcuin/generator/internal/base/parallel"
	"alcuin/generator/internal/doc"
)

// Findings implements doc.Findings.
type Findings struct {
	house.Style
	Book    *resolve.Book
	Results *check.Results
	// TaskAddress tells a script where the task of a span or a table is, and is "" if it has none.
	TaskAddress func(path, anchor string) string
	// references holds that of each work, which many pages show.
	references parallel.Memo[*bib.Work, bib.Reference]
}

// Of gives a book's findings, with no task for a browser.
func Of(results *check.Results) *Findings {
	noTask := func(string, string) string { return "" }
	return &Findings{Style: house.Of(results.Book.Book), Book: results.Book, Results: results, TaskAddress: noTask}
}

// Destination implements doc.Findings.
func (f *Findings) Destination(link *doc.Link) doc.Destination {
	to := f.Book.Destinations[link]
	to.Shown = f.Book.Typeset[to.Name]
	return to
}

// Source implements doc.Findings.
func (f *Findings) Source(item *doc.Cited) doc.Source {
	work := f.Book.Bibliography.Work(item.Key)
	if work == nil {
		return doc.Source{Label: f.Book.CitedLabels[item]}
	}
	return doc.Source{
		Author: f.Curled(work.CiteAuthor()), Year: work.CiteYear(), Mark: work.Mark, Rank: work.Rank, Locator: f.Locator(item.Locator),
		Page: address.Target{Path: address.Source(work.ID)}, Anchor: f.Book.Anchors[item],
	}
}

// Number implements doc.Findings.
func (f *Findings) Number(label *doc.Label) string { return f.Book.Numbers[label] }

// Target implements doc.Findings.
func (f *Findings) Target(reference *doc.Reference) *doc.Target { return f.Book.Targets[reference] }

// Figure implements doc.Findings.
func (f *Findings) Figure(span *doc.Span) doc.Figure {
	result := f.Results.Spans[span]
	if result == nil {
		return doc.Figure{}
	}
	figure := doc.Figure{Shown: f.FigureText(result), Anchor: result.Anchor, Class: "fig ", Check: doc.To(address.Workings(result.Text.Path), result.Anchor)}
	switch claim := result.Claim; {
	case claim != nil:
		figure.Class, figure.Check = "fig claim ", doc.To(claim.Claim.Text.Path, "")
		if claim.Claim.IsStatement() {
			figure.Statement = claim.Claim.Printed.Content
		}
	case result.Source == "":
		return doc.Figure{Shown: f.FigureText(result), Anchor: result.Anchor, Class: "given"}
	}
	verdict := f.SpanVerdict(result)
	figure.Class, figure.Verdict, figure.Mark, figure.MarkClass = figure.Class+verdict.Class, verdict.String(), verdict.Mark, verdict.Class
	figure.Card = append(f.cardAttributes(result), "data-rerun", f.TaskAddress(result.Text.Path, result.Anchor))
	return figure
}

// Drawing implements doc.Findings. It ends a caption with the way to the block's workings.
func (f *Findings) Drawing(b *doc.Block) doc.Drawing {
	result := f.Results.Blocks[b]
	if result == nil {
		return doc.Drawing{}
	}
	drawing := result.Drawing
	remark := func(node doc.Node) { drawing.Remarks = append(slices.Clip(drawing.Remarks), node) }
	for _, node := range f.restsOn(result.Evidence) {
		remark(node)
	}
	if result.IsComputed() {
		remark(workingsLink{result.Text.Path, b.Anchor})
	}
	if task := f.TaskAddress(result.Text.Path, b.Anchor); task != "" {
		remark(rerunPlace(task))
	}
	return drawing
}

// Shown is a span's figure without its link.
func (f *Findings) Shown(span *doc.Span) doc.Node { return span.Shown(f.Figure(span), false) }

// Marks lists the verdicts whose marks stand in the texts.
func (f *Findings) Marks(texts ...*book.Text) []house.Verdict {
	seen := map[string]bool{}
	for _, text := range texts {
		for _, span := range text.Spans {
			if result := f.Results.Spans[span]; result != nil && !span.Given {
				seen[f.SpanVerdict(result).Mark] = true
			}
		}
	}
	return f.Legend(seen)
}
