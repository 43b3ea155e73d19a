package doc

import (
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
)

// lineMarkup is other tools' markup that starts a line.
var lineMarkup = []struct {
	first   string
	pattern *regexp.Regexp
	what    string
	advice  string
}{
	{"(", regexp.MustCompile(`^\([^()\s]+\)=\s*$`), "a MyST label", "write {#sec-name} at the end of the heading, and refer to it as @sec-name"},
	{"(", regexp.MustCompile(`^\(ref:[\w-]+\)`), "a bookdown text reference", "write the text where it is used"},
	{"(", regexp.MustCompile(`^\((?:PART\\?\*?|APPENDIX)\)`), "bookdown's mark of a part", "put the part's chapters in a folder"},
	{"!?", regexp.MustCompile(`^(?:!!!|\?\?\?\+?) [a-z]+`), "a MkDocs admonition", "write ::: {.callout-note}, the text, and :::"},
	{".", regexp.MustCompile(`^\.\. [\w:-]+::`), "a reStructuredText directive", "write it in Markdown, as ::: {.callout-note} or the like"},
	{"+", regexp.MustCompile(`^\+[-=:]{3,}\+`), "the rule of a grid table", writeTable},
	{"-", regexp.MustCompile(`^-{3,} +-{3,}`), "the rule of a table", writeTable},
	{"|", regexp.MustCompile(`^\|`), "no part of a table", "give a table |---| under its first row, with as many cells, or end each line of verse with a backslash"},
	{"#", regexp.MustCompile(`^#[.)]\s`), "Pandoc's mark of a numbered item", writeList},
	{"(", regexp.MustCompile(`^\((?:#|@[\w-]*)\)\s`), "Pandoc's mark of a numbered item", writeList},
	{"%", regexp.MustCompile(`^%.*`), "a comment in MyST or LaTeX", "write <!-- the comment -->"},
	{"+", regexp.MustCompile(`^\+\+\+(?:\s|$)`), "MyST's break between cells, or the edge of Hugo's front matter", "remove it, or write front matter as YAML between lines of ---"},
	{":", regexp.MustCompile(`^:::+.*`), "a fence that opens or closes nothing here", "write ::: {.class} and ::: on lines of their own, in a chapter"},
}

// warnOfLines reports each kind of lineMarkup once in a paragraph.
func (r *Reading) warnOfLines(block ast.Node) {
	reported, h := "", held{}
	isProse := r.form != InlineForm && (block.Kind() == ast.KindParagraph || block.Kind() == ast.KindTextBlock)
	if isProse {
		r.warnOfCaption(block)
		r.warnOfLetters(block)
	}
	for i := range block.Lines().Len() {
		line := block.Lines().At(i)
		typed := r.typedSource[line.Start:line.Stop]
		if typed == "" || !isProse && strings.ContainsAny(typed[:1], "%#+") { // a column may be headed "% won"
			continue
		}
		for _, m := range lineMarkup {
			if strings.IndexByte(m.first, typed[0]) < 0 || m.what == reported {
				continue
			}
			if m.first == ":" && r.form == ChapterForm && !strings.HasSuffix(r.typedSource[:line.Start], "    ") { // divParser has warned
				continue
			}
			if found := m.pattern.FindString(typed); found != "" && !r.holds(&h, block, line.Start) {
				r.warnRaw(line.Start, found, "is "+m.what+", and "+shownAsText, m.advice)
				reported = m.what
			}
		}
	}
}

var strayCaption = regexp.MustCompile(`^(?:Table)?: +\S.*`)

// warnOfCaption reports a caption that no table has taken.
func (r *Reading) warnOfCaption(paragraph ast.Node) {
	if r.form != ChapterForm || paragraph.Lines().Len() == 0 {
		return
	}
	line := paragraph.Lines().At(0)
	if found := strayCaption.FindString(r.typedSource[line.Start:line.Stop]); found != "" {
		r.warnRaw(line.Start, found, "is a caption beside no table that we read, and "+shownAsText, writeTable)
	}
}

var (
	// As in Pandoc, a capital and a stop need two spaces, since they may be an initial.
	firstLetter  = regexp.MustCompile(`^(?:\(?[aiAI]\)|\(1\)|[ai]\.|[AI]\. )[ \t]`)
	secondLetter = regexp.MustCompile(`^\(?(?:[bB2]|ii|II)[.)][ \t]`)
)

// warnOfLetters reports a lettered list. Inside a paragraph it takes two items, as prose may wrap before an (a).
func (r *Reading) warnOfLetters(paragraph ast.Node) {
	first, at, h := "", 0, held{}
	for i := range paragraph.Lines().Len() {
		line := paragraph.Lines().At(i)
		typed := r.typedSource[line.Start:line.Stop]
		if first == "" && !strings.ContainsAny(typed[:min(len(typed), len("(a)"))], ".)") {
			continue
		}
		if found := firstLetter.FindString(typed); found != "" && !r.holds(&h, paragraph, line.Start) {
			first, at = found, line.Start
		}
		if first != "" && (i == 0 || secondLetter.MatchString(typed)) {
			r.warnRaw(at, first, "starts a kind of list that we do not read, and "+shownAsText, writeList)
			return
		}
	}
}

var columnRule = regexp.MustCompile(`^ *(?:-+ +)*(?:--+ +-+|-+ +--+)(?: +-+)*[ \t]*\n[ \t>]*[^\s>]`)

// rule converts a thematic break, and reports one that marks the columns of Pandoc's simple or multiline table.
func (r *Reading) rule(n ast.Node) Node {
	if found := columnRule.FindString(r.typedSource[max(0, n.Pos()):]); found != "" {
		dashes, _, _ := strings.Cut(found, "\n")
		r.warnRaw(n.Pos(), dashes, "marks the columns of a kind of table that we do not read, and is shown as a rule", writeTable)
	}
	return &Element{rule, nil}
}
