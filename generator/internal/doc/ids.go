package doc

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"alcuin/generator/internal/base/problem"
)

var (
	soundID = regexp.MustCompile(`^[\pL\pN_-]+(?:[:.][\pL\pN_-]+)*$`)
	// ourID matches the ids that the site adds to a page.
	ourID   = regexp.MustCompile(`^(?:fn(?:ref\d*)?:|page\.|[a-z]+\.\d+$)`)
	notInID = regexp.MustCompile(`[^\pL\pN_-]+`)
)

// Slug makes an id as GitHub does. It never holds a dot or a colon, so ids that
// the site adds cannot clash with a heading's.
func Slug(text string) string {
	return strings.Map(func(c rune) rune {
		switch {
		case c == ' ':
			return '-'
		case c == '-', unicode.In(c, unicode.Letter, unicode.Mark, unicode.Nd, unicode.Nl, unicode.Pc):
			return unicode.ToLower(c)
		}
		return -1
	}, text)
}

// texID makes an id of a label's name, in which TeX allows anything.
func texID(name string) string {
	if soundID.MatchString(name) && !ourID.MatchString(name) {
		return name
	}
	return notInID.ReplaceAllString(name, "-")
}

// reserveID keeps an id from the headings that have none of their own.
func (d *Document) reserveID(id string) {
	if d.ids == nil {
		d.ids, d.repeats = map[string]bool{}, map[string]int{}
	}
	d.ids[id] = true
}

func (d *Document) uniqueID(slug string) string {
	slug = cmp.Or(slug, "section")
	id := slug
	for d.ids[id] {
		d.repeats[slug]++
		id = fmt.Sprintf("%s-%d", slug, d.repeats[slug])
	}
	d.reserveID(id)
	return id
}

// divAnchor is a div's id, or else one of our own.
func (d *Document) divAnchor(n *div) string {
	if id := n.attributes.ID().Value; id != "" {
		return id
	}
	d.anchoredDivs++
	return fmt.Sprint("d.", d.anchoredDivs)
}

// checkLabels puts the labels in order, and reports the ids that a page cannot have.
func (d *Document) checkLabels() {
	slices.SortStableFunc(d.Labels, func(a, b *Label) int { return d.Compare(a.Pos, b.Pos) })
	taken := map[string]problem.Position{}
	for _, heading := range d.Headings {
		if !heading.Label.ID.Present() {
			taken[heading.ID] = heading.Pos
		}
	}
	for _, label := range d.Labels {
		id := label.ID
		switch other, repeated := taken[id.Value]; {
		case !id.Present():
			continue
		case repeated:
			d.Problems.Errorf(id.Pos, "the id %q is already used at %s", id.Value, other)
		case !soundID.MatchString(id.Value):
			d.Problems.Errorf(id.Pos, "the id %q may hold only letters, digits, - and _, with : or . between them", id.Value)
		case ourID.MatchString(id.Value):
			d.Problems.Errorf(id.Pos, "the id %q is like those that the site adds; write it with - for its dot or colon", id.Value)
		}
		taken[id.Value] = id.Pos
	}
}
