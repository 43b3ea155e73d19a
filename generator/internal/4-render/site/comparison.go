package site

import (
	"slices"
	"strconv"

	"alcuin/generator/internal/3-compute/check"
	"alcuin/generator/internal/3-compute/source"
	"alcuin/generator/internal/base/lists"
)

// A Comparison says how the methods for one value stand to each other.
type Comparison struct {
	// Independent is set if two of them count as two methods. Objection says why not.
	Independent bool
	Objection   string
	// Which names the two that were compared, where there are more.
	Which string
	// Faults holds what they may not share, and Shared the rest of what they do.
	Faults, Shared []SharedCode
}

// SharedCode is a declaration or a game that two methods both use.
type SharedCode struct {
	Link
	Remark string
}

// comparison is nil if there is only one method.
func (f *Frame) comparison(pair *check.Pair, methods int) *Comparison {
	if pair == nil {
		return nil
	}
	c := &Comparison{Independent: pair.Objection == "", Objection: f.site.Say(pair.Objection)}
	if methods > 2 {
		c.Which = f.site.Say("methods {1} and {2}", strconv.Itoa(pair.First), strconv.Itoa(pair.Second))
	}
	for _, fault := range pair.Faults {
		c.Faults = append(c.Faults, SharedCode{f.codeLink(fault.Name), f.site.Say(fault.Kind.Remark())})
	}
	for _, name := range pair.Shared {
		if !slices.ContainsFunc(pair.Faults, func(fault source.Fault) bool { return fault.Name == name }) {
			c.Shared = append(c.Shared, SharedCode{Link: f.codeLink(name)})
		}
	}
	return c
}

func (f *Frame) checkers(proofs []source.Proof) (links []Link) {
	for _, proof := range proofs {
		links = lists.AppendNew(links, f.codeLink(proof.Checker))
	}
	return links
}

// codeLink has no Href for code that the site does not show.
func (f *Frame) codeLink(name source.Name) Link {
	link := Link{Title: name.String()}
	if name.Package == check.GamePackage {
		link.Href = f.href(f.Path, "game."+name.Declared)
	} else if p := f.site.Registry.Source.Package(name.Package); p != nil {
		link.Href = f.packageLink(p).Href
		if d, found := p.Declaration(name.Declared); found {
			link.Href = f.declarationHref(d)
		}
	}
	return link
}
