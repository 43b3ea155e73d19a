package catalogue

import (
	"alcuin/generator/internal/1-load/book"
	"alcuin/generator/internal/3-compute/check"
	"alcuin/generator/internal/doc"
)

// A Worksheet lists what one page computes, and what it takes as given.
type Worksheet struct {
	// Text is the first of the page's texts. Only a chapter has blocks, and it has one text.
	Text            *book.Text
	Figures, Givens []*check.SpanResult
	Blocks          []*doc.Block
	// Quoted counts the spans that name a claim.
	Quoted int
}

// HasWorkings reports whether the page computes anything. A nil sheet does not.
func (w *Worksheet) HasWorkings() bool {
	return w != nil && len(w.Figures)+len(w.Blocks)+len(w.Text.Tested) > 0
}

func (c *Catalogue) gatherWorksheets() {
	for _, text := range c.book.Texts {
		if len(text.Spans)+len(text.Blocks)+len(text.Tested) == 0 {
			continue
		}
		sheet := c.WorksheetOf[text.Path]
		if sheet == nil {
			sheet = &Worksheet{Text: text}
			c.WorksheetOf[text.Path], c.Worksheets = sheet, append(c.Worksheets, sheet)
		}
		for _, span := range text.Spans {
			switch result := c.results.Spans[span]; {
			case result == nil:
			case span.Given:
				sheet.Givens = append(sheet.Givens, result)
			case span.Is.Present():
				sheet.Figures = append(sheet.Figures, result)
			default:
				sheet.Quoted++
			}
		}
		for _, b := range text.Blocks {
			if c.results.Blocks[b].IsComputed() {
				sheet.Blocks = append(sheet.Blocks, b)
			}
		}
	}
}
