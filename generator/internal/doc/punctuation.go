package doc

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
)

// punctuationSyntax sets quotes and dashes by the character before them.
// Goldmark's typographer leaves a quote straight after a span or a formula.
var punctuationSyntax = Syntax{Parsers: []parser.Option{inlineReaders(`'"-`, 900, (*Reading).punctuation)}}

func (r *Reading) punctuation(at int) (ast.Node, int) { return shownAs(smartMark(r.inline.text, at)) }

// elision matches an apostrophe that starts a word: '60s, the class of '99, 'tis. In '15 puzzle' it is a quotation mark.
var elision = regexp.MustCompile(`^'(?:\d0s\b|\d\d(?:[^\d'][^']{0,200}(?:\pL'\pL[^']{0,200})*(?:\s'|$)|$)|(?i:tis|twas|twere|em|til)\b[^'])`)

func smartMark(s string, at int) (mark string, length int) {
	switch {
	case strings.HasPrefix(s[at:], "---"):
		return "—", 3
	case strings.HasPrefix(s[at:], "--"):
		return "–", 2
	case s[at] != '"' && s[at] != '\'':
		return "", 0
	}
	before, size := utf8.DecodeLastRuneInString(strings.TrimRight(s[:at], "*_"))
	opens := size == 0 || unicode.IsSpace(before) || strings.ContainsRune("([—–-", before)
	switch {
	case s[at] == '"' && opens:
		return "“", 1
	case s[at] == '"':
		return "”", 1
	case opens && !elision.MatchString(s[at:]):
		return "‘", 1
	}
	return "’", 1
}

// Punctuate sets the quotes and dashes of plain text, such as a title.
func Punctuate(plain string) string {
	var out strings.Builder
	for at := 0; at < len(plain); {
		mark, length := smartMark(plain, at)
		if length == 0 {
			mark, length = plain[at:at+1], 1
		}
		out.WriteString(mark)
		at += length
	}
	return out.String()
}
