package resolve

import (
	"fmt"
	"slices"

	"alcuin/generator/internal/1-load/book"
	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/doc"
)

// A Use is a node that refers to something, and the text in which it stands.
type Use[Node any] struct {
	Text *book.Text
	Node Node
}

func (r *resolver) citations(text *book.Text) {
	for _, citation := range text.Citations {
		for _, item := range citation.Items {
			work := r.Bibliography.Work(item.Key)
			if work == nil {
				r.citedLabel(text, item)
				continue
			}
			r.cited[text.Path]++
			r.Anchors[item] = fmt.Sprintf("c.%d", r.cited[text.Path])
			r.Citations[work] = append(r.Citations[work], Use[*doc.Cited]{text, item})
		}
	}
}

// citedLabel reads a key that no work has as a cross-reference.
func (r *resolver) citedLabel(text *book.Text, item *doc.Cited) {
	switch target := r.findLabel(text, input.Text{Value: item.Key, Pos: item.Pos}, false); {
	case target != nil:
		r.CitedLabels[item] = target
	case r.draftWith(item.Key) != "", likeLabel.MatchString(item.Key) && r.Bibliography.DidYouMean(item.Key) == "":
		r.problems.Errorf(item.Pos, "%s", r.noSuchLabel(item.Key))
	default:
		r.problems.Errorf(item.Pos, "%s", r.noSuchSource(item.Key))
	}
}

func (r *resolver) spans(text *book.Text) {
	for _, span := range text.Spans {
		if !span.Claim.Present() {
			continue
		}
		if claim := r.findClaim(span.Claim); claim != nil {
			r.Quotations[claim] = append(r.Quotations[claim], Use[*doc.Span]{text, span})
		}
	}
}

func (r *resolver) links(text *book.Text) {
	for _, link := range text.Links {
		destination, err := r.link(text, link)
		if err != nil {
			r.problems.Errorf(link.Pos, "%v", err)
			continue
		}
		r.Destinations[link] = destination
		r.noteLink(text, r.Page(destination.Path))
	}
}

func (r *resolver) noteLink(from *book.Text, to *book.Page) {
	if linkers := r.Linkers[to]; to != nil && from.Page != nil && to != from.Page && !slices.Contains(linkers[max(0, len(linkers)-1):], from.Page) {
		r.Linkers[to] = append(linkers, from.Page)
	}
}
