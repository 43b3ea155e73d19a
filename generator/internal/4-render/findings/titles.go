package findings

import (
	"cmp"
	"strings"

	"alcuin/generator/internal/1-load/bib"
	"alcuin/generator/internal/1-load/book"
	"alcuin/generator/internal/base/problem"
	"alcuin/generator/internal/doc"
)

// Typeset is a title or a description, with any formulas that it holds.
func (f *Findings) Typeset(title string) doc.Node {
	if node := f.Book.Typeset[title]; node != nil {
		return node
	}
	if rest := strings.TrimSpace(strings.TrimLeft(title, "0123456789.")); f.Book.Typeset[rest] != nil { // a chapter's number leads it
		return doc.Nodes{doc.Literal(strings.TrimSuffix(title, rest)), f.Book.Typeset[rest]}
	}
	return doc.Literal(title)
}

// Title is a page's title, after any number.
func (f *Findings) Title(page *book.Page) doc.Node {
	return doc.Numbered(f.Book.Chapters[page], f.Typeset(page.Title))
}

// PlainTitle is Title as text.
func (f *Findings) PlainTitle(page *book.Page) string {
	return strings.TrimPrefix(f.Book.Chapters[page]+"\u2002"+page.Title, "\u2002")
}

// TitleOf names the page on which a text is at home.
func (f *Findings) TitleOf(text *book.Text) string {
	switch {
	case text.Page != nil:
		return text.Page.Title
	case text.Claim != nil:
		return f.ClaimTitle(text.Claim)
	}
	return f.Say("The note on {1}", ShortCitation(text.Work))
}

// ShortCitation names a work outside the text, where a number alone would say too little.
func ShortCitation(work *bib.Work) string {
	name := work.CiteAuthor() + " " + work.CiteYear()
	if work.Mark != "" {
		name += " [" + work.Mark + "]"
	}
	return name
}

// ClaimTitle names a claim's page.
func (f *Findings) ClaimTitle(claim *book.Claim) string {
	if claim.IsWithdrawn() {
		return f.Say("A withdrawn claim about {1}", ShortCitation(claim.Mention.Work))
	}
	if claim.IsStatement() || claim.Printed.Value == "" {
		return ShortCitation(claim.Mention.Work) + ": " + cmp.Or(f.Summarise(statement(claim)...), claim.ID.Value)
	}
	return f.Say("{1} in {2}", problem.Shorten(claim.Text.Numbers.FromUsual(claim.Printed.Value)), ShortCitation(claim.Mention.Work))
}

// statement is what a claim with no figure says.
func statement(claim *book.Claim) doc.Nodes {
	if claim.Says.Content != nil {
		return claim.Says.Content
	}
	return claim.Printed.Content
}

// Printed is a claim's figure or statement.
func (f *Findings) Printed(claim *book.Claim) doc.Node {
	if claim.IsStatement() {
		return claim.Printed.Content
	}
	return doc.Numeral(f.Styled(claim.Printed.Value, nil))
}

// Corrected is what a claim with an erratum should have printed.
func (f *Findings) Corrected(claim *book.Claim) doc.Node {
	e := claim.Erratum
	switch figure := doc.Numeral(f.Styled(e.Correct.Value, nil)); {
	case claim.IsStatement():
		return e.Correct.Content
	case e.BoundWords() != "":
		return f.SayNodes(e.BoundWords(), figure)
	default:
		return figure
	}
}

// Reference is a work's full reference.
func (f *Findings) Reference(work *bib.Work) bib.Reference {
	return f.references.Get(work, func() bib.Reference { return work.Reference(f.Curled) })
}
