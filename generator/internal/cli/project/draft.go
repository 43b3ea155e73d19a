package project

import (
	"bytes"
	"context"

	"alcuin/generator/internal/1-load/book"
	"alcuin/generator/internal/2-resolve/resolve"
	"alcuin/generator/internal/3-compute/check"
	"alcuin/generator/internal/4-render/ledger"
	"alcuin/generator/internal/4-render/site"
	"alcuin/generator/internal/base/problem"
)

// A Draft is one chapter, checked and rendered ahead of the rest of its book.
type Draft struct {
	File string
	// Page is nil if there is an error in File.
	Page []byte
	// Problems holds only those in File.
	Problems []problem.Problem
}

// Draft checks only the chapter at path in the site and the sources that it
// shows, and renders it. It returns false if that settles nothing: there is
// no such chapter, or the page rests on an error elsewhere.
func (p *Project) Draft(ctx context.Context, baseURL, path string) (Draft, bool) {
	defer p.Display.Clear()
	problems := &problem.List{}
	if p.refuseDrift(problems); problems.Failed() {
		return Draft{}, false
	}
	b := p.load(problems)
	page := b.Page(path)
	if page == nil {
		return Draft{}, false
	}
	shown, unresolved := filesShownOn(page, b), &problem.List{}
	functions := p.Functions(problems)
	results := p.checker(resolve.Names(b, unresolved), functions, problems).Run(ctx, check.Options{Selected: func(at problem.Position) bool { return shown[at.File] }})
	failedToCheck := problems.Failed()
	problems.Add(unresolved.Sorted()...)

	problems.Keep(func(found problem.Problem) bool { return found.File == page.File })
	draft := Draft{File: page.File, Problems: problems.Sorted()}
	if problems.Failed() || failedToCheck {
		return draft, problems.Failed() && ctx.Err() == nil
	}
	in := site.Input{Checked: results, Registry: functions, Ledger: ledger.New(results), BaseURL: baseURL, Only: path}
	markUnchecked(b, results)
	err := site.Render(ctx, in, func(file site.File) error {
		draft.Page = bytes.Clone(file.Data)
		return nil
	}, problems)
	return draft, err == nil && draft.Page != nil
}

// filesShownOn lists the files whose results a page may show.
func filesShownOn(page *book.Page, b *book.Book) map[string]bool {
	files := map[string]bool{page.File: true}
	for mention := range b.Annotations {
		if page.Lists(mention) {
			files[mention.Pos.File] = true
		}
	}
	return files
}

// markUnchecked gives a result to all that has none, as planning a site requires.
func markUnchecked(b *book.Book, results *check.Results) {
	for _, claim := range b.Claims {
		if results.Claims[claim] == nil {
			results.Claims[claim] = &check.ClaimResult{Claim: claim, Verdict: check.Failed}
		}
	}
	for _, text := range b.Texts {
		for _, span := range text.Spans {
			if results.Spans[span] == nil {
				results.Spans[span] = &check.SpanResult{Span: span, Text: text, Verdict: check.Failed, Shown: span.Text}
			}
		}
	}
}
