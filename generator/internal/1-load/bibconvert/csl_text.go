package bibconvert

import (
	"regexp"
	"strings"

	"alcuin/generator/internal/1-load/bib"
	"alcuin/generator/internal/1-load/bibtex"
	"alcuin/generator/internal/base/input"
)

var (
	// richText matches the tags that CSL allows in a field.
	richText = regexp.MustCompile(`</?(?:i|b|sup|sub|sc)>|<span (?:class="nocase"|class="nodecor"|style="font-variant: ?small-caps;?")>|</span>`)
	scripted = regexp.MustCompile(`<(sup|sub)>(.*?)</su[pb]>`)
	// pandocMarkup pairs the Markdown that pandoc writes in CSL-YAML with CSL's tags.
	pandocMarkup = []struct {
		typed *regexp.Regexp
		tags  string
	}{
		{regexp.MustCompile(`\[([^\[\]]*)\]\{\.(?:nocase|smallcaps)\}`), "$1"},
		{regexp.MustCompile(`(^|[\s(“‘"])\*{1,2}(\pL(?:[^*]*[^\s*])?)\*{1,2}`), "$1<i>$2</i>"},
		{regexp.MustCompile(`\^([\pL\pN+−-]+)\^`), "<sup>$1</sup>"},
		{regexp.MustCompile(`~([\pL\pN+−-]+)~`), "<sub>$1</sub>"},
	}
)

// plain takes the formatting out of a field. Raised and lowered text stays so, since 2¹⁰ is not 210.
func (c *cslItem) plain(field input.Field) string {
	text := field.Value.Text.Value
	if c.markdown && strings.Contains(strings.ToLower(field.Key.Value), "title") {
		for _, markup := range pandocMarkup {
			text = markup.typed.ReplaceAllString(text, markup.tags)
		}
	}
	if !strings.Contains(text, "<") {
		return text
	}
	text = scripted.ReplaceAllStringFunc(text, func(found string) string {
		match := scripted.FindStringSubmatch(found)
		inner := richText.ReplaceAllString(match[2], "")
		if match[1] == "sub" {
			return bibtex.Lowered(inner)
		}
		return bibtex.Raised(inner)
	})
	if !c.inPlace && richText.MatchString(text) {
		c.lose(field.Key.Pos, "italics and other formatting are not carried over; the words are")
	}
	return richText.ReplaceAllString(text, "")
}

// noteField matches a variable that Zotero's Extra field passes on in a note: a line of its own, or {:name: value}.
var noteField = regexp.MustCompile(`(?m)^[ \t]*([A-Za-z][\w -]*): *(\S.*)$\n?|\{:([\w-]+): *([^{}]+)\}`)

// readNote reads the variables in a note that the item does not give itself, and keeps the rest as the note.
func (c *cslItem) readNote(note input.Text) {
	named := map[string]bool{}
	rest := noteField.ReplaceAllStringFunc(note.Value, func(found string) string {
		match := noteField.FindStringSubmatch(found)
		name := cslName(c.work, strings.ReplaceAll(match[1]+match[3], " ", "-"))
		value := scalar(strings.TrimSpace(match[2]+match[4]), note.Pos)
		if names := bib.NameVariables.Of(c.work, name); names != nil && (named[name] || len(*names) == 0) {
			value.Text.Value, named[name] = strings.Replace(value.Text.Value, " || ", ", ", 1), true
			*names = append(*names, bib.DecodeNames(value, c.problems)...)
			return ""
		}
		text, date := bib.TextVariables.Of(c.work, name), bib.DateVariables.Of(c.work, name)
		if text != nil && *text == "" || date != nil && date.IsZero() {
			c.read(input.Field{Key: input.Text{Value: name, Pos: note.Pos}, Value: value}, false)
			return ""
		}
		return found
	})
	if setNote(c.work, rest); c.markdown && c.inPlace {
		note.Value = rest
		c.work.Mentions[0].Note = note
	}
}
