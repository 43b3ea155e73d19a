package report

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"alcuin/generator/internal/3-compute/check"
	"alcuin/generator/internal/4-render/ledger"
	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/base/lists"
	"alcuin/generator/internal/base/problem"
)

type junitCounts struct {
	Tests    int `xml:"tests,attr"`
	Failures int `xml:"failures,attr"`
	Errors   int `xml:"errors,attr"`
}

type junitRun struct {
	XMLName xml.Name `xml:"testsuites"`
	Name    string   `xml:"name,attr"`
	junitCounts
	Suites []*junitSuite `xml:"testsuite"`
}

type junitSuite struct {
	Name string `xml:"name,attr"`
	junitCounts
	Skipped  int         `xml:"skipped,attr"`
	Cases    []junitCase `xml:"testcase"`
	Warnings string      `xml:"system-err,omitempty"`
	// named counts the cases that have asked for each name.
	named map[string]int
}

type junitCase struct {
	Name    string        `xml:"name,attr"`
	Class   string        `xml:"classname,attr"`
	File    string        `xml:"file,attr,omitempty"`
	Line    int           `xml:"line,attr,omitempty"`
	Skipped *junitOutcome `xml:"skipped"`
	Failure *junitOutcome `xml:"failure"`
}

type junitOutcome struct {
	Message string `xml:"message,attr"`
	Type    string `xml:"type,attr,omitempty"`
	Detail  string `xml:",chardata"`
}

// junitSuites holds a suite for each file of a book.
type junitSuites struct {
	folder string
	byFile map[string]*junitSuite
}

var lineAndColumn = regexp.MustCompile(`(\.[a-z]+)(:\d+)+`)

// JUnit writes a ledger as JUnit XML: a suite for each file, and a case for each
// figure, each table and each error that is not a figure's. folder is as for GitHub.
// A case keeps its name when its figure is mended or moved, so that CI can follow it.
func JUnit(l *ledger.Ledger, folder string) string {
	suites := junitSuites{folder, map[string]*junitSuite{}}
	errorsAt := map[problem.Position][]problem.Problem{}
	for _, p := range l.Problems {
		if p.Severity == problem.Error {
			errorsAt[p.Position] = append(errorsAt[p.Position], p)
		} else {
			suites.of(p.File).Warnings += Printable(p.String()) + "\n"
		}
	}
	for _, f := range l.Figures {
		c := figureCase(f, errorsAt[f.Position])
		if c.Failure != nil {
			delete(errorsAt, f.Position)
		}
		suites.add(f.Position, c)
	}
	for _, table := range l.Tables {
		suites.add(table.Position, junitCase{Name: "table " + cmp.Or(table.ID, strings.Join(table.Checks, "; "))})
	}
	for _, at := range slices.SortedFunc(maps.Keys(errorsAt), problem.Position.Compare) {
		suites.add(at, junitCase{Name: "problem: " + lineAndColumn.ReplaceAllString(errorsAt[at][0].Message, "$1"), Failure: failure("problem", errorsAt[at])})
	}
	if len(suites.byFile) == 0 { // some readers refuse a report with no case
		suites.add(problem.Position{}, junitCase{Name: "the book has no problems"})
	}
	run := junitRun{Name: "alcuin verify"}
	for _, file := range slices.Sorted(maps.Keys(suites.byFile)) {
		suite := suites.byFile[file]
		run.Suites, run.Tests, run.Failures = append(run.Suites, suite), run.Tests+suite.Tests, run.Failures+suite.Failures
	}
	data, _ := xml.MarshalIndent(run, "", "  ") // it holds only strings and numbers, and replaces what XML forbids
	return xml.Header + string(data) + "\n"
}

func (s junitSuites) of(file string) *junitSuite {
	if s.byFile[file] == nil {
		s.byFile[file] = &junitSuite{Name: cmp.Or(file, "book"), named: map[string]int{}}
	}
	return s.byFile[file]
}

func (s junitSuites) add(at problem.Position, c junitCase) {
	suite := s.of(at.File)
	c.Name, c.Class, c.Line = problem.Shorten(input.OneLine(c.Name)), suite.Name, at.Line
	if suite.named[c.Name]++; suite.named[c.Name] > 1 {
		c.Name = fmt.Sprintf("%s (%d)", c.Name, suite.named[c.Name])
	}
	if at.File != "" {
		c.File = path.Join(s.folder, at.File)
	}
	suite.Cases, suite.Tests = append(suite.Cases, c), suite.Tests+1
	if c.Failure != nil {
		suite.Failures++
	} else if c.Skipped != nil {
		suite.Skipped++
	}
}

func figureCase(f ledger.Figure, errors []problem.Problem) junitCase {
	c := junitCase{Name: f.ID}
	if f.Kind == "span" && f.Source != "" {
		c.Name = "quotation of " + f.ID
	} else if f.Kind == "span" {
		c.Name = strings.TrimSpace("figure " + strings.Join(f.Checks, "; "))
	}
	switch f.Verdict {
	case check.CitedOnly:
		c.Skipped = &junitOutcome{Message: string(f.Verdict)}
	case check.Mismatch, check.Failed:
		if len(errors) == 0 { // the cause stands elsewhere, as a case of its own
			message := fmt.Sprintf("printed %q, computed %q", problem.Shorten(f.Printed), problem.Shorten(f.Computed))
			errors = []problem.Problem{{Position: f.Position, Severity: problem.Error, Message: message}}
		}
		c.Failure = failure(string(f.Verdict), errors)
	}
	return c
}

func failure(kind string, errors []problem.Problem) *junitOutcome {
	details := lists.Map(errors, func(p problem.Problem) string {
		return strings.TrimPrefix(p.Position.String()+": ", ": ") + withHint(p)
	})
	return &junitOutcome{Message: Printable(errors[0].Message), Type: kind, Detail: strings.Join(details, "\n")}
}
