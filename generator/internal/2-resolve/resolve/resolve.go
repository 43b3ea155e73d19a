// Package resolve finds what each citation, link and span of a book names.
package resolve

import (
	"fmt"
	"slices"
	"strings"

	"alcuin/generator/internal/1-load/bib"
	"alcuin/generator/internal/1-load/book"
	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/base/problem"
	"alcuin/generator/internal/doc"
)

// A Book is a book that knows what refers to what. Its lists are in reading order.
type Book struct {
	*book.Book
	// Destinations says where each link leads. A broken one has no entry.
	Destinations map[*doc.Link]doc.Destination
	Citations    map[*bib.Work][]Use[*doc.Cited]
	Quotations   map[*book.Claim][]Use[*doc.Span]
	// Linkers holds the other chapters that link to a chapter.
	Linkers map[*book.Page][]*book.Page
	// Anchors gives each citation an id on its page.
	Anchors map[*doc.Cited]string
	// Chapters and Numbers hold the numbers of the pages and labels that have one.
	Chapters map[*book.Page]string
	Numbers  map[*doc.Label]string
	// Targets and CitedLabels say which label each cross-reference names.
	Targets     map[*doc.Reference]*doc.Target
	CitedLabels map[*doc.Cited]*doc.Target
}

type resolver struct {
	*Book
	problems *problem.List
	assets   map[string]bool
	// cited counts the citations on each page so far.
	cited        map[string]int
	fileSpeller  problem.Speller
	idSpellers   map[*book.Page]*problem.Speller
	labels       map[string][]Use[*doc.Label]
	labelSpeller problem.Speller
	// titles counts the pages that have each title.
	titles map[string]int
}

// Names looks up every name that a book uses, and reports its unchecked numbers.
func Names(b *book.Book, problems *problem.List) *Book {
	resolved := &Book{
		Book: b, Destinations: map[*doc.Link]doc.Destination{}, Linkers: map[*book.Page][]*book.Page{},
		Citations: map[*bib.Work][]Use[*doc.Cited]{}, Quotations: map[*book.Claim][]Use[*doc.Span]{}, Anchors: map[*doc.Cited]string{},
		Chapters: map[*book.Page]string{}, Numbers: map[*doc.Label]string{},
		Targets: map[*doc.Reference]*doc.Target{}, CitedLabels: map[*doc.Cited]*doc.Target{},
	}
	r := resolver{
		Book: resolved, problems: problems, assets: map[string]bool{}, cited: map[string]int{},
		idSpellers: map[*book.Page]*problem.Speller{}, labels: map[string][]Use[*doc.Label]{}, titles: map[string]int{},
	}
	r.number()
	r.listLabels()
	for _, asset := range b.Assets {
		r.assets[asset.Path] = true
	}
	for _, text := range b.Texts {
		r.citations(text)
		r.spans(text)
		r.links(text)
		r.references(text)
		r.ReportUnchecked(text.Unchecked, problems)
	}
	r.ReportUnchecked(b.Settings.Numbers, problems)
	for _, claim := range b.Claims {
		for _, id := range claim.ContradictedBy {
			r.findClaim(id)
		}
		if via := claim.SeenVia; via.Present() && b.Bibliography.Work(via.Value) == nil {
			problems.Errorf(via.Pos, "%s", r.noSuchSource(via.Value))
		}
	}
	r.subjectsAndNames()
	return resolved
}

func (r *resolver) noSuchSource(id string) string {
	return fmt.Sprintf("there is no source %q in the bibliography%s", id, r.Bibliography.DidYouMean(id))
}

// findClaim returns the claim that a text names, or reports that there is none.
func (r *resolver) findClaim(id input.Text) *book.Claim {
	claim := r.Claim(id.Value)
	if claim == nil {
		r.problems.Errorf(id.Pos, "%s", r.NoSuchClaim(id.Value))
	}
	return claim
}

// subjectsAndNames catches front matter that would silently match no work.
func (r *resolver) subjectsAndNames() {
	var subjects, names []string
	for _, work := range r.Bibliography.Works() {
		for _, mention := range work.Mentions {
			subjects = append(subjects, mention.Subjects...)
		}
		for _, name := range work.Names() {
			names = append(names, name.Sorted())
		}
	}
	checker := func(known []string, complaint string) func([]input.Text) {
		slices.Sort(known)
		var speller problem.Speller
		return func(wanted []input.Text) {
			for _, text := range wanted {
				if _, found := slices.BinarySearch(known, strings.TrimSpace(text.Value)); !found {
					r.problems.Warnf(text.Pos, "%s %q%s", complaint, text.Value, speller.DidYouMean(text.Value, func() []string { return known }))
				}
			}
		}
	}
	checkSubjects, checkNames := checker(subjects, "no work has the subject"), checker(names, "no work bears the name")
	for _, page := range r.Pages {
		checkSubjects(page.Subjects)
		checkNames(page.Names)
	}
}
