package bibconvert

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"alcuin/generator/internal/1-load/bib"
	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/base/problem"
)

// customKey holds, under CSL's `custom`, the exact form of whatever CSL cannot say.
const customKey = "alcuin"

func cslItems(root *input.Node, problems *problem.List) (items []*input.Node) {
	if root.Get("items") != nil && root.Get("id") == nil {
		root = root.Get("items")
	}
	for _, node := range bib.Items(root, problems) {
		if node.Kind == input.Mapping {
			items = append(items, node)
		} else {
			problems.Errorf(node.Text.Pos, "the item is left out: it is not a mapping of fields")
		}
	}
	return items
}

func (im *importer) readYAML(file input.Text) {
	root := input.ParseYAML(file, im.problems)
	im.markdown = IsCSLYAML(root)
	im.readCSL(root)
}

func (im *importer) readItem(node *input.Node) *cslItem {
	item := &cslItem{importer: im, work: &bib.Work{Pos: node.Text.Pos, Type: bib.DefaultType}}
	for _, field := range node.Fields {
		item.read(field, false)
	}
	if item.note.Present() {
		item.readNote(item.note)
	}
	if exact := node.Get("custom").Get(customKey); exact != nil {
		for _, field := range exact.Fields {
			item.read(field, true)
		}
	}
	return item
}

func (im *importer) readCSL(root *input.Node) {
	for i, node := range cslItems(root, im.problems) {
		item := im.readItem(node)
		if item.work.ID = cmp.Or(item.work.ID, item.work.CitationKey); item.work.ID == "" {
			item.work.ID = fmt.Sprintf("item%d", i+1)
			im.problems.Warnf(node.Text.Pos, "the item has no id, so it becomes %s", item.work.ID)
		}
		if im.add(item.work) {
			im.links = append(im.links, item.links...)
		}
	}
}

type cslItem struct {
	*importer
	work  *bib.Work
	links []bib.Link
	note  input.Text
}

// read takes in one field. An exact one is in our own form, with no tags to remove.
func (c *cslItem) read(field input.Field, exact bool) {
	var faults problem.List
	w, name, value := c.work, cslName(c.work, field.Key.Value), field.Value
	date := bib.DateVariables.Of(w, name)
	if date == nil {
		value = value.AsText()
	}
	if name == "keyword" && value.Kind == input.Sequence {
		var words []string
		input.Bind(value, &words, &faults)
		value = scalar(strings.Join(words, ", "), value.Text.Pos)
	}
	text := value.Text.Value
	if !exact && name != "id" && value.Kind == input.Scalar {
		if plain := c.plain(input.Field{Key: field.Key, Value: value}); plain != text {
			text, value = plain, scalar(plain, value.Text.Pos)
		}
	}
	switch {
	case value.Kind == input.Null:
	case name == "id" && value.Kind == input.Scalar:
		w.ID = bib.Clean(name, text)
	case name == "type" && (text == "" || slices.Contains(bib.Types, text)):
		w.Type = cmp.Or(text, bib.DefaultType)
	case name == "type":
		c.lose(field.Key.Pos, "%q is not a CSL type, so the work becomes a %s", text, bib.DefaultType)
	case name == "note" && exact:
		setNote(w, text)
	case name == "note" && value.Kind == input.Scalar:
		c.note = value.Text
	case w.Flag(name) != nil:
		input.Bind(value, w.Flag(name), &faults)
	case slices.Contains(linkFields, name):
		var targets []input.Text
		input.Bind(value, &targets, &faults)
		for _, target := range targets {
			c.links = append(c.links, bib.Link{From: w, Field: name, Target: target})
		}
	case name == "custom" && len(value.Fields) == 1 && value.Get(customKey) != nil:
	case !w.DecodeVariable(input.Field{Key: input.Text{Value: name, Pos: field.Key.Pos}, Value: value}, &faults):
		c.skip(field.Key.Pos, field.Key.Value)
	}
	if date != nil && date.Literal != "" {
		*date = bib.DateOrLiteral(date.Literal)
		c.warnOf(&faults, name+" is kept as typed: ")
	} else {
		c.warnOf(&faults, name+" is not wholly carried over: ")
	}
}

func scalar(text string, at problem.Position) *input.Node {
	return &input.Node{Kind: input.Scalar, Text: input.Text{Value: text, Pos: at}}
}

// cslName mends the case of the name of one of a work's variables, since pandoc takes "doi" for "DOI".
func cslName(w *bib.Work, typed string) string {
	switch upper, lower := strings.ToUpper(typed), strings.ToLower(typed); {
	case bib.TextVariables.Of(w, typed) != nil:
		return typed
	case bib.TextVariables.Of(w, upper) != nil:
		return upper
	case typed == "keywords":
		return "keyword"
	case lower == "archive-location" || lower == "archive-collection":
		return strings.ReplaceAll(lower, "-", "_")
	default:
		return lower
	}
}
