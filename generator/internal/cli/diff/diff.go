// Package diff lists what differs between two ledgers. Things are matched by
// what they say, not by where they stand, so moving one changes nothing.
package diff

import (
	"maps"
	"slices"
	"strings"

	"alcuin/generator/internal/4-render/ledger"
	"alcuin/generator/internal/base/lists"
	"alcuin/generator/internal/base/problem"
)

// A Report is the differences, in sections that are not empty.
type Report struct {
	Sections []Section
	// Notes say what the comparison could not see.
	Notes []string
}

// A Section is the differences of one kind.
type Section struct {
	Title   string
	Entries []Entry
}

// An Entry is one thing that differs. What and Remark are our words; Name is the book's.
type Entry struct {
	At                 problem.Position
	What, Name, Remark string
	Details            []Detail
}

// A Detail is one value of an entry. Before counts only if Changed is set.
type Detail struct {
	Label         string
	Before, After string
	Changed       bool
}

// A comparison is a report in the making.
type comparison struct {
	Report
	// known holds the fields that the earlier ledger could have had, and unknown
	// those that it could not, and that the book now fills.
	known   []string
	unknown map[string]bool
}

const notRerun = "not rerun"

// Compare lists how after differs from before.
func Compare(before, after *ledger.Ledger) Report {
	r := comparison{known: before.Fields, unknown: map[string]bool{}}
	if !after.OK {
		errors, _ := problem.Split(after.Problems)
		r.Notes = append(r.Notes, "The book has "+problem.Count(len(errors), "error")+", so what could not be read may be listed as removed.")
	}
	r.compareFigures(before.Figures, after.Figures)
	if r.knew("tables", len(after.Tables)) {
		r.compareBlocks("tables", asBlocks(before.Tables), asBlocks(after.Tables))
	}
	if r.knew("blocks", len(after.Blocks)) {
		r.compareBlocks("blocks", before.Blocks, after.Blocks)
	}
	r.compareOtherLists(before, after)
	if before.Given == nil && len(after.Given) > 0 {
		r.Notes = append(r.Notes, "The earlier ledger does not list .given spans, so all are shown as new.")
	}
	r.comparePremises(before.Given, after.Given)
	if before.Records == nil && len(after.Records) > 0 {
		r.Notes = append(r.Notes, "The earlier ledger does not list records, so all are shown as new.")
	}
	r.compareRecords(before.Records, after.Records)
	if len(r.unknown) > 0 {
		r.Notes = append(r.Notes, "The earlier ledger does not list these, so they were not compared: "+strings.Join(slices.Sorted(maps.Keys(r.unknown)), ", ")+".")
	}
	return r.Report
}

func (r *Report) add(title string, entries []Entry) {
	if len(entries) > 0 {
		r.Sections = append(r.Sections, Section{title, entries})
	}
}

func (e *Entry) show(label, value string) {
	if value != "" {
		e.Details = append(e.Details, Detail{Label: label, After: value})
	}
}

// showAll shows some values in the order of their labels.
func (e *Entry) showAll(values map[string]string) {
	for _, label := range slices.Sorted(maps.Keys(values)) {
		e.show(label, values[label])
	}
}

func (e *Entry) compare(label, before, after string) {
	if before != after {
		e.Details = append(e.Details, Detail{label, before, after, true})
	}
}

func (r *Report) comparePremises(before, after []ledger.Premise) {
	_, removed, added := match(before, after,
		func(p ledger.Premise) string { return key(p.String(), p.Printed) },
		func(p ledger.Premise) string { return key(p.File, p.Printed) },
		func(p ledger.Premise) string { return key(p.Printed) },
	)
	describe := func(p ledger.Premise) Entry { return Entry{At: p.Position, What: "given", Name: p.Printed} }
	r.add("New .given spans, which nothing checks", lists.Map(added, describe))
	r.add("Removed .given spans", lists.Map(removed, describe))
}

func (r *comparison) compareRecords(before, after []ledger.Record) {
	pairs, removed, added := match(before, after, func(record ledger.Record) string { return record.Call })
	describe := func(what, remark string, record ledger.Record) Entry {
		return Entry{At: problem.Position{File: record.File}, What: what, Name: record.Call, Remark: remark}
	}
	var entries []Entry
	for _, p := range pairs {
		e := describe("changed record of", notRerun, p.after)
		e.compare("result", p.before.Result, p.after.Result)
		e.compare("hash of its code", p.before.Source, p.after.Source)
		if r.compareFields(&e, "records", p.before, p.after, "result", "source"); len(e.Details) > 0 {
			entries = append(entries, e)
		}
	}
	for _, record := range added {
		e := describe("new record of", notRerun, record)
		e.show("result", record.Result)
		entries = append(entries, e)
	}
	r.add("Changed records, which only verify --deep reruns", entries)
	r.add("Records no longer used", lists.Map(removed, func(record ledger.Record) Entry { return describe("record of", "", record) }))
}

// addList adds the three sections for the things of one list. changed has an entry for each pair, even one that is the same.
func (r *Report) addList(name string, changed, added, removed []Entry) {
	r.add("Changed "+name, slices.DeleteFunc(changed, func(e Entry) bool { return len(e.Details) == 0 }))
	r.add("Added "+name, added)
	r.add("Removed "+name, removed)
}
