package doc

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"

	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/base/problem"
)

// rawSyntax warns of other tools' markup, and says what to write.
var rawSyntax = Syntax{Parsers: []parser.Option{
	inlineReaders(`\`, 110, (*Reading).bareFormula, (*Reading).definition, (*Reading).texReference, (*Reading).texAccent, (*Reading).rawTeX),
	inlineReaders("`", 90, (*Reading).texQuotes),
	inlineReaders("$", 120, (*Reading).spacedFormula),
	inlineReaders("<", 310, (*Reading).rawHTML),
	inlineReaders("{", 310, (*Reading).shortcode, (*Reading).role, (*Reading).strayAttributes),
}}

// warnRaw reports markup at an offset in the source.
func (r *Reading) warnRaw(at int, typed, fate, advice string) {
	r.Problems.Warnf(r.At(at), "%s %s; %s", problem.Shorten(input.OneLine(typed)), fate, advice)
}

const shownAsText, leftOut = "is shown as text", "is left out"

// hideOrShow reports markup that its own tool would not show, and gives the length to pass over.
func (r *Reading) hideOrShow(at int, typed, advice string) (ast.Node, int) {
	if r.formerlyText() {
		r.warnRaw(r.inline.source(at), typed, shownAsText, advice)
		return nil, 0
	}
	r.warnRaw(r.inline.source(at), typed, leftOut, advice)
	return skipped(len(typed))
}

var (
	typedCommand = regexp.MustCompile(`^\\([a-zA-Z]+)\*?(?:\{([^{}\n]*)\})?`)
	pathSoFar    = regexp.MustCompile(`(?:[A-Za-z]:|\\\\\w|\w\\\w)[\w\\. -]*$`)
	printLayout  = strings.Fields("newpage clearpage cleardoublepage pagebreak noindent bigskip medskip smallskip vspace hfill vfill centering index mainmatter frontmatter backmatter")
)

func (r *Reading) rawTeX(at int) (ast.Node, int) {
	s := r.inline.text
	match := typedCommand.FindStringSubmatch(s[at:])
	switch {
	case !r.formerlyText() && strings.HasPrefix(s[at:], `\ `):
		return carry(Text("\u00a0"), `\ `), 2
	case match == nil, match[1] == "end", match[2] == "" && (len(match[1]) == 1 || pathSoFar.MatchString(wordBefore(s, at, 100))), at < r.inline.reported:
	case slices.Contains(printLayout, match[1]):
		return r.hideOrShow(at, match[0], "it is only for print, so remove it")
	case match[1] == "begin":
		if length := strings.Index(s[at:], `\end{`+match[2]+"}"); length > 0 {
			r.inline.reported = at + length
		}
		r.warnRaw(r.inline.source(at), match[0], "is LaTeX, and "+shownAsText, adviceOnEnvironment(match[2]))
	default:
		r.warnRaw(r.inline.source(at), match[0], "is LaTeX, and "+shownAsText, cmp.Or(commandAdvice[match[1]], "write mathematics as $…$, with no space inside the dollars, or a backslash as \\\\"))
	}
	return nil, 0
}

var htmlTag = regexp.MustCompile(`^<(/?)([a-zA-Z][a-zA-Z0-9-]*)(?:\s+(?:[\w:-]+\s*=\s*(?:"[^"]*"|'[^']*'|[^\s"'<>]+)|open|controls|hidden|async|defer|allowfullscreen))*\s*/?>`)

func (r *Reading) rawHTML(at int) (ast.Node, int) {
	s := r.inline.text
	match := htmlTag.FindStringSubmatch(s[at:])
	if match == nil {
		return nil, 0
	}
	name := strings.ToLower(match[2])
	advice, known := tagAdvice[name]
	switch closes := match[1] != ""; {
	case name == "br" && !r.formerlyText():
		return carry(Nodes{Picture("<br />"), Text("\n")}, match[0]), len(match[0])
	case closes && r.whole().openTags[name] && r.formerlyText():
	case closes && r.whole().openTags[name]:
		return skipped(len(match[0]))
	case known || closes || strings.Contains(match[0], "=") || strings.Contains(s[at:], "</"+match[2]+">"):
		if r.whole().openTags == nil {
			r.whole().openTags = map[string]bool{}
		}
		r.whole().openTags[name] = true
		return r.hideOrShow(at, match[0], "raw HTML is not read, so "+cmp.Or(advice, "remove it"))
	}
	return nil, 0
}

var scriptStart = regexp.MustCompile(`^<(script|style)\b`)

// scriptAt gives the length of a script or a style sheet that its own tool would not show, and reports it.
func (r *Reading) scriptAt(at int) int {
	match := scriptStart.FindStringSubmatch(r.typedSource[at:])
	if match == nil || r.formerlyText() {
		return 0
	}
	closer := "</" + match[1] + ">"
	length := strings.Index(r.typedSource[at:], closer)
	if length < 0 {
		return 0
	}
	r.warnRaw(at, match[0]+">", leftOut, "raw HTML is not read, so "+tagAdvice[match[1]])
	return length + len(closer)
}

var (
	typedShortcode = regexp.MustCompile(`^(?:\{\{[<%]\s*/?([\w-]+)\s*(.*?)\s*[>%]\}\}|\{%.*?%\}|\{\{#\w+ .*?\}\})`)
	typedRole      = regexp.MustCompile("^\\{([a-z][\\w:-]*)\\}`")
	rawInline      = regexp.MustCompile(`^\{=\w+\}`)
)

func (r *Reading) shortcode(at int) (ast.Node, int) {
	match := typedShortcode.FindStringSubmatch(r.inline.text[at:])
	if match == nil {
		return nil, 0
	}
	r.warnRaw(r.inline.source(at), match[0], "is a shortcode, and "+shownAsText, cmp.Or(shortcodeAdvice[match[1]], "write what it stands for"))
	r.inline.reported = at + len(match[0])
	return nil, 0
}

func (r *Reading) role(at int) (ast.Node, int) {
	if match := typedRole.FindStringSubmatch(r.inline.text[at:]); match != nil {
		r.warnRaw(r.inline.source(at), "{"+match[1]+"}", "is a MyST role, and "+shownAsText, cmp.Or(roleAdvice[match[1]], "write its text in plain Markdown"))
	}
	return nil, 0
}

func (r *Reading) strayAttributes(at int) (ast.Node, int) {
	s := r.inline.text
	if raw := rawInline.FindString(s[at:]); raw != "" {
		r.warnRaw(r.inline.source(at), raw, shownAsText, "raw HTML and LaTeX are not read, so write it in Markdown")
		return nil, 0
	}
	open := at
	if strings.HasPrefix(s[at:], "{:") { // kramdown's
		open++
	}
	list, end, ok := readAttributes(s, open, r.slice)
	if !ok || len(list) == 0 || at < r.inline.reported || list.hasBareWord() || findStrays(s[at:end]) != nil {
		return nil, 0
	}
	// {x=1} alone may be a set.
	if follows := at > 0 && strings.ContainsAny(s[at-1:at], ")`>]"); follows || slices.ContainsFunc(list, Attribute.isPandocs) {
		return r.hideOrShow(at, s[at:end], "attributes belong after a heading, an image, a caption, a [span], ::: or $$…$$")
	}
	return nil, 0
}
