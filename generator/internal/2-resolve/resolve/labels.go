package resolve

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"alcuin/generator/internal/1-load/book"
	"alcuin/generator/internal/base/address"
	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/base/lists"
	"alcuin/generator/internal/doc"
)

// listLabels indexes the pages' labels by id.
func (r *resolver) listLabels() {
	for _, page := range r.Pages {
		r.titles[page.Title]++
		for _, label := range page.Labels {
			for _, id := range slices.Compact([]string{label.ID.Value, label.Alias}) {
				if id != "" {
					r.labels[id] = append(r.labels[id], Use[*doc.Label]{page.Text, label})
				}
			}
		}
	}
}

// spellingIn finds the id that a reference means, or gives "". @Thm-x starts a sentence, and bookdown's
// fig:x is #x or #fig-x. Without anySeries only our own prefixes are read so, as a work's key may have a colon.
func spellingIn[T any](ids map[string]T, typed string, anySeries bool) string {
	lower := strings.ToLower(typed[:min(1, len(typed))]) + typed[min(1, len(typed)):]
	spellings := []string{typed, lower}
	if _, name, found := strings.Cut(typed, ":"); found && (anySeries || likeLabel.MatchString(typed)) {
		spellings = append(spellings, name, strings.Replace(typed, ":", "-", 1), strings.Replace(lower, ":", "-", 1))
	}
	return lists.Find(spellings, func(id string) bool { _, has := ids[id]; return has })
}

// findLabel looks for an id on the text's own page, and then in the whole book. It
// returns nil if there is none, and reports one that several pages have.
func (r *resolver) findLabel(from *book.Text, id input.Text, anySeries bool) *doc.Target {
	id.Value = spellingIn(r.labels, id.Value, anySeries)
	found := r.labels[id.Value]
	if found == nil {
		return nil
	}
	hasOtherName := func(u Use[*doc.Label]) bool { return u.Node.Alias != "" && u.Node.Alias != id.Value && u.Text != from }
	if rest := slices.DeleteFunc(slices.Clone(found), hasOtherName); len(rest) > 0 {
		found = rest
	}
	own := slices.IndexFunc(found, func(u Use[*doc.Label]) bool { return u.Text == from })
	chosen := found[max(0, own)]
	switch other := slices.IndexFunc(found, func(u Use[*doc.Label]) bool { return u.Text != chosen.Text }); {
	case other < 0:
	case own < 0:
		r.problems.Errorf(id.Pos, "the id %q is ambiguous: it is used at %s and at %s; rename one", id.Value, chosen.Node.ID.Pos, found[other].Node.ID.Pos)
	default:
		r.problems.Warnf(id.Pos, "the id %q is taken to mean this page's, but is also used at %s; rename one", id.Value, found[other].Node.ID.Pos)
	}
	r.noteLink(from, chosen.Text.Page)
	return r.target(from, chosen.Text.Page, chosen.Node)
}

// target describes a label so that it can be told from every other in the book.
func (r *resolver) target(from *book.Text, page *book.Page, label *doc.Label) *doc.Target {
	t := &doc.Target{Target: address.Target{Path: page.Path, Fragment: label.ID.Value}, Label: label, Word: label.Series, Number: r.Numbers[label]}
	switch title := page.TitleHeading(); {
	case title != nil && title.Label == label:
		t.Word = doc.WordChapter
	case from == page.Text, r.Chapters[page] != "" && t.Number != "" && label.Tag == "":
	case r.titles[page.Title] > 1 && page.Parent != nil && page.Parent.Parent != nil:
		t.Page = page.Parent.Title + ": " + page.Title
	default:
		t.Page = page.Title
	}
	return t
}

func (r *resolver) references(text *book.Text) {
	for _, reference := range text.References {
		if r.Targets[reference] = r.findLabel(text, reference.ID, true); r.Targets[reference] == nil {
			report := r.problems.Errorf
			if reference.Lenient {
				report = r.problems.Warnf
			}
			report(reference.ID.Pos, "%s", r.noSuchLabel(reference.ID.Value))
		}
	}
}

// likeLabel matches a key that was surely meant as a cross-reference.
var likeLabel = regexp.MustCompile(`^(?i:thm|lem|cor|prp|cnj|def|exm|exr|sol|rem|eq|fig|tbl|sec|lst|nte|tip|wrn|imp|cau)[-:]`)

// draftWith gives the file of the draft that has an id, however a reference spells it, or "".
func (r *resolver) draftWith(id string) string { return r.DraftIDs[spellingIn(r.DraftIDs, id, true)] }

func (r *resolver) noSuchLabel(id string) string {
	if draft := r.draftWith(id); draft != "" {
		return fmt.Sprintf("the id %q is in %s, which is a draft; publish that page, or remove this reference", id, draft)
	}
	ids := func() []string { return slices.Sorted(maps.Keys(r.labels)) }
	advice := r.labelSpeller.DidYouMean(id, ids)
	if advice == "" && strings.HasPrefix(id, "fig") {
		advice = "; code is not run, so save what it draws and write ![Caption](picture.svg){#" + id + "}"
	}
	return fmt.Sprintf("nothing in the book has the id %q%s", id, advice)
}
