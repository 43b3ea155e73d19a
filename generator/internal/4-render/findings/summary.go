package findings

import (
	"regexp"
	"strings"

	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/doc"
)

// descriptionLength is about as much as a search engine shows, in bytes.
const descriptionLength = 200

var scriptedNumber = regexp.MustCompile(`[_^]\{−?[0-9]+\}`)

// Summarise describes a page by the start of its first paragraph.
func (f *Findings) Summarise(nodes ...doc.Node) string {
	if first := doc.Nodes(nodes).FirstParagraph(); first != nil {
		nodes = first
	}
	text := input.OneLine(doc.PlainText(doc.Nodes(nodes), f))
	if strings.Contains(text, "{") {
		text = scriptedNumber.ReplaceAllStringFunc(text, doc.WithScripts)
	}
	if len(text) <= descriptionLength {
		return text
	}
	text = strings.ToValidUTF8(text[:descriptionLength], "")
	if space := strings.LastIndexByte(text, ' '); space > 0 {
		text = text[:space]
	}
	return text + "…"
}
