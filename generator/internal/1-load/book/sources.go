package book

import (
	"cmp"
	"slices"

	"alcuin/generator/internal/1-load/bib"
	"alcuin/generator/internal/base/address"
	"alcuin/generator/internal/base/problem"
)

// readNotes reads the notes and claims that it has not yet read, and returns their texts.
func (b *Book) readNotes(works []*bib.Work, problems *problem.List) (texts []*Text) {
	var mentions []*bib.Mention
	for _, work := range works {
		if b.Annotations[work.Mentions[0]] == nil {
			mentions = append(mentions, work.Mentions...)
		}
	}
	slices.SortFunc(mentions, func(m, n *bib.Mention) int { return m.Pos.Compare(n.Pos) })
	for _, mention := range mentions {
		text := b.newText(mention.Pos.File, address.Source(mention.Work.ID), problems)
		text.Work = mention.Work
		annotation := &Annotation{Note: text.Note(mention.Note)}
		if mention.Shelved {
			text.Unchecked, text.Formulas = nil, nil
		}
		b.Annotations[mention], texts = annotation, append(texts, text)
		for _, node := range mention.Claims {
			claim := b.readClaim(node, mention, problems)
			if claim == nil {
				continue
			}
			if first := cmp.Or(b.claims[claim.ID.Value], b.withdrawn[claim.ID.Value]); first != nil {
				problems.Errorf(claim.ID.Pos, "the claim id %q is already used at %s", claim.ID.Value, first.ID.Pos)
				continue
			}
			if texts = append(texts, claim.Text); claim.IsWithdrawn() {
				b.withdrawn[claim.ID.Value], b.Withdrawn = claim, append(b.Withdrawn, claim)
				annotation.Withdrawn = append(annotation.Withdrawn, claim)
				continue
			}
			b.claims[claim.ID.Value], b.Claims = claim, append(b.Claims, claim)
			annotation.Claims = append(annotation.Claims, claim)
		}
	}
	return texts
}
