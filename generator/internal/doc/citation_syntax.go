package doc

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"

	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/lang/figure"
)

var citationSyntax = Syntax{Parsers: []parser.Option{inlineReaders("[@!-", 140, (*Reading).citation)}}

const (
	locatorLabel = `(?i:pp?|ff?|fols?|folios?|pages?|probs?|problems?|pls?|plates?|tabs?|tables?|thms?|theorems?|lemma|chs?|chaps?|chapters?|secs?|sects?|sections?|figs?|figures?|vols?|volumes?|nos?|numbers?|nn?|notes?|cols?|columns?|ll?|lines?|paras?|paragraphs?|pts?|parts?|bks?|books?|props?|propositions?|arts?|articles?|ex|exercises?|eqs?|equations?|items?|puzzles?|vv?|verses?|app|appendix)\b\.?|§§?|¶`
	locatorValue = `(?:#?[\pL.]*\d[\pL\d.:]*[\pL\d]|#?\pL*\d|(?:[ivxlc]+|[IVXLC]+|[A-Z])\b)`
	locatorRange = locatorValue + `(?:\s*[-–]+\s*` + locatorValue + `)?`
	locatorUnit  = `(?:(?:` + locatorLabel + `)[\s\x{a0}]*` + locatorRange + `|\d[\pL\d.:]*(?:[-–]+` + locatorValue + `)?)`
)

var (
	citationKey = regexp.MustCompile(`^@(?:\{([^{}\n]+)\}|([\pL\pN_]+(?:[:.#$%&+?<>~/-][\pL\pN_]+)*))`)
	locator     = regexp.MustCompile(`^\s*,?\s*(?:\{([^{}]*)\}|(` + locatorUnit + `(?:(?:\s*[,&]\s*|\s+and\s+)` + locatorUnit + `)*))`)
)

// keyAt reads the key whose @ is at offset at. The @ of an e-mail or web address starts none.
func keyAt(s string, at int) (key string, end int) {
	before, _ := utf8.DecodeLastRuneInString(s[:at])
	if at > 0 && !unicode.IsSpace(before) && !strings.ContainsRune(`([{"'“‘*_—–-;,`, before) {
		return "", 0
	}
	match := citationKey.FindStringSubmatch(s[at:])
	if match == nil || strings.Contains(wordBefore(s, at, 300), "://") {
		return "", 0
	}
	return match[1] + strings.TrimRight(match[2], "_"), at + len(strings.TrimRight(match[0], "_"))
}

func (r *Reading) citation(at int) (ast.Node, int) {
	t := &r.inline
	var citation *Citation
	var end int
	switch t.text[at] {
	case '[':
		citation, end = r.bracketedCitation(at)
	case '@':
		citation, end = r.inTextCitation(at)
	case '-':
		citation, end = r.yearAlone(at)
	case '!':
		if closer, ok := t.ownBrackets(at + 1); ok && t.keysIn(at+2, closer) != nil {
			return exclamation()
		}
	}
	if citation == nil {
		return nil, 0
	}
	r.Citations = append(r.Citations, citation)
	return carry(citation, t.text[at:end]), end - at
}

// plainBrackets finds the ] for the [ at open, unless they make a link or a span.
func (t *inlineText) plainBrackets(open int) (int, bool) {
	closer, found := t.closer(open)
	return closer, found && (closer+1 == len(t.text) || !strings.ContainsRune("({", rune(t.text[closer+1])))
}

// ownBrackets is plainBrackets for brackets that might also be the text of a link by reference.
func (t *inlineText) ownBrackets(open int) (int, bool) {
	if !strings.HasPrefix(t.text[open:], "[") || strings.HasPrefix(t.text[open:], "[^") {
		return 0, false
	}
	closer, ok := t.plainBrackets(open)
	return closer, ok && (!strings.HasPrefix(t.text[closer:], "][") || strings.HasPrefix(t.text[closer:], "][^"))
}

var possessive = regexp.MustCompile(`^(['’]s)(?:$|[^\pL\pN])`)

func (r *Reading) inTextCitation(at int) (*Citation, int) {
	t := &r.inline
	key, end := keyAt(t.text, at)
	if key == "" {
		return nil, 0
	}
	item := &Cited{Pos: r.placeOf(at), Key: key}
	citation := &Citation{InText: true, Items: []*Cited{item}}
	if match := possessive.FindStringSubmatch(t.text[end:]); match != nil {
		if citation.Possessive, end = match[1], end+len(match[1]); r.dialect.smart {
			citation.Possessive = "’s"
		}
	}
	open := skipAll(t.text, end, " \t\n")
	closer, ok := t.ownBrackets(open)
	if !ok || citation.Possessive != "" && !locator.MatchString(t.text[open+1:closer]) {
		return citation, end
	}
	others, stop := t.keysIn(open+1, closer), closer
	if others != nil {
		stop = max(open+1, others[0].start-1)
	}
	r.readSuffix(item, open+1, stop)
	citation.Items = append(citation.Items, r.readItems(others, closer)...)
	return citation, closer + 1
}

// yearAlone reads -@a outside brackets.
func (r *Reading) yearAlone(at int) (*Citation, int) {
	if !strings.HasPrefix(r.inline.text[at:], "-@") || !suppresses(r.inline.text, at+1) {
		return nil, 0
	}
	citation, end := r.inTextCitation(at + 1)
	if citation != nil {
		citation.InText, citation.Items[0].SuppressAuthor = false, true
	}
	return citation, end
}

// suppresses reports whether a minus, and not a hyphen or a dash, precedes the @ at an offset.
func suppresses(s string, at int) bool {
	before, found := strings.CutSuffix(s[:at], "-")
	last, size := utf8.DecodeLastRuneInString(before)
	return found && (size == 0 || unicode.IsSpace(last) || strings.ContainsRune("([;", last))
}

func (r *Reading) bracketedCitation(open int) (*Citation, int) {
	closer, ok := r.inline.plainBrackets(open)
	if !ok {
		return nil, 0
	}
	keys := r.inline.keysIn(open+1, closer)
	if keys == nil {
		return nil, 0
	}
	keys[0].start = open + 1
	return &Citation{Items: r.readItems(keys, closer)}, closer + 1
}

// A typedKey stands from at to end. Its item starts after the last semicolon before it.
type typedKey struct {
	start, at, end int
	key            string
}

// keysIn finds the first key of each item between two offsets.
func (t *inlineText) keysIn(start, closer int) (keys []typedKey) {
	if !strings.Contains(t.text[start:closer], "@") {
		return nil
	}
	for at := start; at < closer; at = SkipOpaque(t.text, at) {
		switch t.text[at] {
		case '[':
			if inner, ok := t.closer(at); ok {
				at = inner
			}
		case ';':
			start = at + 1
		case '@':
			if key, end := keyAt(t.text[:closer], at); key != "" && start > 0 {
				keys, start = append(keys, typedKey{start, at, end, key}), 0
			}
		}
	}
	return keys
}

func (r *Reading) readItems(keys []typedKey, closer int) (items []*Cited) {
	for i, k := range keys {
		item := &Cited{Pos: r.placeOf(k.at), Key: k.key, SuppressAuthor: suppresses(r.inline.text, k.at)}
		if item.SuppressAuthor {
			k.at--
		}
		item.Prefix = r.words(k.start, k.at)
		stop := closer
		if i+1 < len(keys) {
			stop = keys[i+1].start - 1
		}
		r.readSuffix(item, k.end, stop)
		items = append(items, item)
	}
	return items
}

// readSuffix splits what follows a key into the locator and the rest.
func (r *Reading) readSuffix(item *Cited, from, to int) {
	t := &r.inline
	if match := locator.FindStringSubmatch(t.text[from:to]); match != nil {
		item.Locator = input.OneLine(match[1] + match[2])
		from += len(match[0])
		typed := input.Text{Value: item.Locator, Pos: r.slice(from-len(strings.TrimLeft(match[0], ", \n")), to).Pos}
		r.Unchecked = append(r.Unchecked, numbersAt(typed, figure.UncheckedInLocator(item.Locator, t.text[from:to]), "")...)
		if match[2] != "" && !figure.ArePages(t.text[from:to]) && unicode.IsDigit(rune(item.Locator[0])) {
			item.Locator, item.Suffix = "", Nodes{Text(", "), Literal(item.Locator)}
		}
	}
	rest := r.words(from, to)
	switch {
	case rest == nil:
		return
	case unicode.IsSpace(rune(t.text[from])):
		item.Suffix = append(item.Suffix, Text(" "))
	case item.Locator == "" && item.Suffix == nil && !strings.ContainsRune(",;:.'", rune(t.text[from])) && !strings.HasPrefix(t.text[from:], "[^"):
		item.Suffix = Nodes{Text(", ")}
	}
	item.Suffix = append(item.Suffix, rest)
}

// words reads a prefix or a suffix, in which the chapter's footnotes may be marked.
func (r *Reading) words(from, to int) (nodes Nodes) {
	t := &r.inline
	read := func(end int) {
		if typed := r.slice(from, end); strings.TrimSpace(typed.Value) != "" {
			if nodes != nil && unicode.IsSpace(rune(typed.Value[0])) {
				nodes = append(nodes, Text(" "))
			}
			nodes = append(nodes, r.Inline(typed))
		}
	}
	for at := from; at < to; at = SkipOpaque(t.text, at) {
		if !strings.HasPrefix(t.text[at:], "[^") {
			continue
		}
		if match := typedMark.FindStringSubmatch(t.text[at:to]); match != nil && r.notes.byName[match[2]] != nil {
			read(at)
			nodes, from = append(nodes, r.mark(r.notes.byName[match[2]])), at+len(match[0])
		}
	}
	read(to)
	return nodes
}
