// Package report prints a ledger and its problems, for people and for CI.
package report

import (
	"bufio"
	"fmt"
	"io"
	"io/fs"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"alcuin/generator/internal/3-compute/check"
	"alcuin/generator/internal/4-render/ledger"
	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/base/problem"
)

// Problems prints each problem with its line, a caret and any hint. read
// returns the text of a file.
func Problems(out io.Writer, problems []problem.Problem, read func(file string) string) {
	w := bufio.NewWriter(out)
	defer w.Flush()
	var file string
	var lines []string
	for _, p := range problems {
		fmt.Fprintln(w, Printable(p.String()))
		if p.File != file && p.Line > 0 {
			file, lines = p.File, strings.Split(read(p.File), "\n")
		}
		if p.Line > 0 && p.Line <= len(lines) && lines[p.Line-1] != "" {
			text, caret := excerpt(lines[p.Line-1], p.Column)
			fmt.Fprintf(w, "%6d | %s\n       | %s^\n", p.Line, text, strings.Repeat(" ", caret))
		}
		if p.Hint != "" {
			fmt.Fprintf(w, "       = %s\n", Printable(p.Hint))
		}
	}
}

// FilesIn reads the files of a book for Problems.
func FilesIn(files fs.FS) func(string) string {
	return func(name string) string {
		if info, err := fs.Stat(files, name); err != nil || !info.Mode().IsRegular() {
			return ""
		}
		text, _ := input.Read(files, name, &problem.List{})
		return text.Value
	}
}

// Printable keeps a book's text from starting a new line or steering a terminal.
func Printable(text string) string {
	return strings.Map(func(c rune) rune {
		if unicode.IsControl(c) {
			return ' '
		}
		return c
	}, text)
}

// excerpt cuts a long line down to the part around a column, and says how far in the caret goes.
func excerpt(line string, column int) (text string, caret int) {
	const before, after = 60, 50
	letters := []rune(line[:min(len(line), 4*(column+after)+4)])
	at := min(max(column-1, 0), len(letters))
	head, tail := string(letters[max(0, at-before):at]), string(letters[at:min(len(letters), at+after)])
	if at > before {
		head = "…" + head
	}
	if at+after < len(letters) {
		tail += "…"
	}
	for _, c := range head {
		if kind := width.LookupRune(c).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
			caret += 2
		} else if !unicode.Is(unicode.Mn, c) {
			caret++
		}
	}
	return Printable(head + tail), caret
}

// Summary counts a ledger's figures: by evidence, and on its last line by verdict.
func Summary(l *ledger.Ledger) string {
	return byEvidence(l, "claims", func(f ledger.Figure) bool { return f.Kind == "claim" }) +
		byEvidence(l, "the text's own figures", func(f ledger.Figure) bool { return f.Kind == "span" && f.Source == "" }) +
		byEvidence(l, "theorems", func(f ledger.Figure) bool { return f.Kind == "theorem" }) +
		byVerdict(l)
}

func byEvidence(l *ledger.Ledger, what string, counts func(ledger.Figure) bool) string {
	found := map[check.Strength]int{}
	for _, f := range l.Figures {
		if counts(f) && f.Verdict != check.Failed {
			found[f.Evidence]++
		}
	}
	if counted := tally(check.Strengths, found); counted != "" {
		return "evidence for " + what + ": " + counted + "\n"
	}
	return ""
}

// tally words the counts that are not zero, in order: "3 confirmed, 1 erratum".
func tally[Kind ~string](order []Kind, counts map[Kind]int) string {
	var parts []string
	for _, kind := range order {
		if counts[kind] > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", counts[kind], kind))
		}
	}
	return strings.Join(parts, ", ")
}

var verdictOrder = []check.Verdict{check.Confirmed, check.Erratum, check.Refuted, check.DependsOnRules, check.NotReproduced, check.CitedOnly, check.Mismatch}

func byVerdict(l *ledger.Ledger) string {
	verdicts, claims, theorems := map[check.Verdict]int{}, 0, 0
	for _, f := range l.Figures {
		switch f.Kind {
		case "claim":
			verdicts[f.Verdict]++
			claims++
		case "theorem":
			theorems++
		}
	}
	summary := problem.Count(claims, "claim")
	if counted := tally(verdictOrder, verdicts); counted != "" {
		summary += " (" + counted + ")"
	}
	summary += fmt.Sprintf(", %s in the text, %s", problem.Count(len(l.Figures)-claims-theorems, "figure"), problem.Count(len(l.Tables), "table"))
	if theorems > 0 {
		summary += ", " + problem.Count(theorems, "tested theorem")
	}
	if len(l.Records) > 0 {
		summary += fmt.Sprintf("; %s used", problem.Count(len(l.Records), "record"))
	}
	if len(l.Problems) == 0 {
		return summary + "; no problems"
	}
	errors, warnings := problem.Split(l.Problems)
	return fmt.Sprintf("%s; %s, %s", summary, problem.Count(len(errors), "error"), problem.Count(len(warnings), "warning"))
}
