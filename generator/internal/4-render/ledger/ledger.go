// Package ledger lists every checked figure as data, for verify and ledger.json.
package ledger

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"

	"alcuin/generator/internal/1-load/book"
	"alcuin/generator/internal/3-compute/check"
	"alcuin/generator/internal/3-compute/engine"
	"alcuin/generator/internal/3-compute/records"
	"alcuin/generator/internal/base/problem"
	"alcuin/generator/internal/lang/value"
)

// A Ledger is the outcome of verifying a book. Its JSON is a public format.
type Ledger struct {
	OK       bool              `json:"ok"`
	Figures  []Figure          `json:"figures"`
	Given    []Premise         `json:"given"`
	Tables   []Table           `json:"tables"`
	Records  []Record          `json:"records"`
	Problems []problem.Problem `json:"problems"`

	Blocks       []Block       `json:"blocks"`
	Withdrawn    []Withdrawn   `json:"withdrawn"`
	Sources      []Source      `json:"sources"`
	Names        []Name        `json:"names"`
	Settings     []Setting     `json:"settings"`
	Computations []Computation `json:"computations"`
	// Fields names every field that the release which wrote the ledger knew.
	Fields []string `json:"fields"`
}

// A Figure is a claim, a checked span or a tested theorem.
type Figure struct {
	// ID is the claim's, or for a theorem or a span with is, its address in the site.
	ID string `json:"id"`
	// Kind is "claim", "span" or "theorem".
	Kind   string `json:"kind"`
	Source string `json:"source,omitempty"`
	problem.Position
	Printed  string        `json:"printed"`
	Computed string        `json:"computed"`
	Verdict  check.Verdict `json:"verdict"`
	Checks   []string      `json:"checks"`
	Recorded bool          `json:"recorded"`
	// Rule words a loosened rule of agreement.
	Rule            string         `json:"rule,omitempty"`
	RestsOnCitation bool           `json:"restsOnCitation,omitempty"`
	Evidence        check.Strength `json:"evidence"`
	// NotIndependent says why a claim's several methods do not count as two.
	NotIndependent string `json:"notIndependent,omitempty"`
	// Written holds a claim's other fields, or a span's as.
	Written Written `json:"written,omitempty"`
	// Uses names the Computations that it rests on. A quoted claim's are listed with the claim.
	Uses []string `json:"uses,omitempty"`
	// Partly quotes the part of the figure that nothing tests, if there is one.
	Partly string `json:"partly,omitempty"`
}

// A Withdrawn is a claim that the book no longer makes.
type Withdrawn struct {
	ID     string `json:"id"`
	Source string `json:"source"`
	problem.Position
	Written Written `json:"written"`
}

// A Premise is a .given span.
type Premise struct {
	problem.Position
	Printed string `json:"printed"`
}

// A Record is the record of a deep call that the book uses.
type Record struct {
	File   string `json:"file"`
	Call   string `json:"call"`
	Result string `json:"result"`
	// Source is the hash of the code that made it.
	Source string `json:"source"`
}

// New lists a book's results: the claims, then the spans in reading order.
// The caller sets OK and Problems.
func New(results *check.Results) *Ledger {
	b := &book.Book{}
	if results != nil {
		b = results.Book.Book
	}
	l := &Ledger{
		Figures: []Figure{}, Given: []Premise{}, Tables: []Table{}, Records: []Record{}, Problems: []problem.Problem{},
		Blocks: []Block{}, Withdrawn: []Withdrawn{}, Sources: sources(b), Names: names(b), Settings: settings(b), Fields: KnownFields,
	}
	used := computations{}
	use := func(evidence check.Evidence) []string {
		l.addRecords(evidence.Records)
		return used.add(evidence)
	}
	for _, claim := range b.Claims {
		if result := results.Claims[claim]; result != nil {
			f := claimFigure(result)
			f.Written, f.Uses = written(claim.Typed, "id", "printed", "check", "holds", "digits", "match").unwrapped(), use(result.Evidence)
			l.Figures = append(l.Figures, f)
		}
	}
	for _, claim := range b.Withdrawn {
		l.Withdrawn = append(l.Withdrawn, Withdrawn{claim.ID.Value, claim.Mention.Work.ID, claim.At(), written(claim.Typed, "id").unwrapped()})
	}
	for _, text := range b.Texts {
		for _, span := range text.Spans {
			switch result := results.Spans[span]; {
			case result == nil:
			case span.Given:
				l.Given = append(l.Given, Premise{span.Pos, span.Text})
			default:
				f := spanFigure(result)
				if f.Uses = use(result.Evidence); span.As.Present() {
					f.Written = Written{"as": span.As.Value}
				}
				l.Figures = append(l.Figures, f)
			}
		}
		for _, theorem := range text.Tested {
			if result := results.Theorems[theorem]; result != nil {
				f := theoremFigure(theorem, result)
				f.Uses = use(result.Evidence)
				l.Figures = append(l.Figures, f)
			}
		}
		for _, block := range text.Blocks {
			if result := results.Blocks[block]; result != nil {
				l.addBlock(block, result, use(result.Evidence))
			}
		}
	}
	l.Computations = used.list()
	return l
}

func plain(v value.Value) string {
	if v == nil {
		return ""
	}
	return value.Plain(v)
}

// tested fills in what a claim and a theorem have in common.
func tested(result *check.ClaimResult) Figure {
	return Figure{
		Verdict: result.Verdict, Evidence: result.Strength(), Checks: append([]string{}, check.SourcesOf(result.AllMethods())...),
		Computed: plain(result.Value), Recorded: result.Recorded(), RestsOnCitation: result.RestsOnCitation(), Partly: result.Partly,
	}
}

func claimFigure(result *check.ClaimResult) Figure {
	f, claim := tested(result), result.Claim
	f.ID, f.Kind, f.Source, f.Position = claim.ID.Value, "claim", claim.Mention.Work.ID, claim.At()
	f.Printed, f.Rule, f.NotIndependent = claim.Printed.Value, result.Rule().Describe(), result.WhyNotIndependent()
	if result.Verdict == check.CitedOnly {
		f.Computed = ""
	}
	return f
}

func spanFigure(result *check.SpanResult) Figure {
	f := Figure{
		ID: result.Text.Path + "#" + result.Anchor, Computed: plain(result.Value), Checks: []string{},
		Recorded: result.Recorded(), Rule: result.Span.Rule.Describe(), RestsOnCitation: result.RestsOnCitation(),
	}
	switch {
	case result.Claim != nil:
		f = claimFigure(result.Claim)
	case result.Span.Claim.Present():
		f.ID = result.Span.Claim.Value
	default:
		f.Checks = []string{result.Source}
	}
	f.Partly = cmp.Or(result.Partly, f.Partly)
	f.Kind, f.Position, f.Printed, f.Verdict = "span", result.Span.Pos, result.Shown, result.Verdict
	f.Evidence = result.Strength()
	return f
}

func (l *Ledger) addRecords(used []engine.Result) {
	for _, r := range used {
		record := Record{records.File(r.Call.Text), r.Call.Text, plain(r.Value), r.Record.Source}
		if !slices.Contains(l.Records, record) {
			l.Records = append(l.Records, record)
		}
	}
}

// JSON writes the ledger.
func (l *Ledger) JSON() []byte {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(l) // it holds only strings, numbers and booleans
	return out.Bytes()
}
