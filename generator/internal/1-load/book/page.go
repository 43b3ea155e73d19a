package book

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"alcuin/generator/internal/1-load/bib"
	"alcuin/generator/internal/base/address"
	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/base/lists"
	"alcuin/generator/internal/base/problem"
	"alcuin/generator/internal/doc"
)

// A Page is a chapter, a biography, a part's introduction or the front page.
type Page struct {
	// Text.File is "" for the page of a folder that has no index.md.
	*Text
	Title, Description string
	// TitleInBody is set when the body starts with the title as a heading.
	TitleInBody bool
	Draft       bool
	Body        doc.Nodes
	// Size is the length of its file.
	Size int

	Subjects    []input.Text
	Also, Index []string
	// Passages holds, for each term of Index, the id of the place that treats it, or "" for the whole page.
	Passages  []string
	Let       []input.Field
	Redirects []input.Text
	// Names and Life are a biography's.
	Names []input.Text
	Life  string

	Parent, Previous, Next *Page
	Children               []*Page
	order                  *int
	numbered               *bool
}

type frontMatter struct {
	Title       input.Text    `yaml:"title"`
	Description input.Text    `yaml:"description"`
	Order       *int          `yaml:"order"`
	Numbered    *bool         `yaml:"numbered"`
	Subjects    []input.Text  `yaml:"subject"`
	Also        []input.Text  `yaml:"also"`
	Index       []input.Text  `yaml:"index"`
	Let         []input.Field `yaml:"let"`
	Redirects   []input.Text  `yaml:"redirects"`
	Names       []input.Text  `yaml:"names"`
	Life        input.Text    `yaml:"life"`
	Draft       *input.Node   `yaml:"draft"`
	Macros      input.Text    `yaml:"macros"`
}

func (b *Book) newPage(file, sitePath string, problems *problem.List) *Page {
	page := &Page{Text: b.newText(file, sitePath, problems)}
	page.Page = page
	return page
}

func (b *Book) loadPage(file string, problems *problem.List) *Page {
	text, _ := input.Read(b.Files, file, problems)
	text.Pos.File = file // even if it could not be read
	return b.preview.page(text, problems, b.readPage)
}

func (b *Book) readPage(text input.Text, problems *problem.List) *Page {
	file := text.Pos.File
	page := b.newPage(file, address.Chapter(SitePath(file)), problems)
	var front frontMatter
	body := splitFrontMatter(text, &front, problems)
	if page.Draft = isDraft(front.Draft, problems); page.Draft && b.preview == nil {
		problems = &problem.List{} // it is read only for its ids
		page.Problems = problems
	}
	if page.Flavour = flavourOf(file); IsForeign(file) {
		page.Include = b.includer(file, problems)
	}
	page.Define(front.Macros)
	page.Body, page.Size = page.Chapter(body), len(text.Value)

	title, restOfTitle := doc.Premises(front.Title)
	description, restOfDescription := doc.Premises(front.Description)
	page.ScanAside(restOfTitle)
	page.ScanPlain(restOfDescription)
	page.Title, page.Description = page.Document.Title(title), page.Document.Title(description)
	if IsForeign(file) && page.Title == "" {
		page.raiseTitle()
	}
	if len(page.Headings) > 0 && page.Body[0] == doc.Node(page.Headings[0]) && page.Headings[0].Level == 1 {
		page.Title = cmp.Or(page.Title, page.Headings[0].Text)
		page.TitleInBody = page.Title == page.Headings[0].Text
	}
	page.order, page.Subjects, page.Let, page.Redirects, page.Names = front.Order, front.Subjects, front.Let, front.Redirects, front.Names
	page.numbered = front.Numbered
	page.Also, page.Index = lists.Map(front.Also, b.plain), lists.Map(front.Index, b.plain)
	page.Passages = doc.MarkPassages(page.Body, page.Index)
	for i, term := range page.Index {
		names := func(name string) bool { return doc.Mentions(name, term) }
		if page.Passages[i] == "" && !slices.ContainsFunc(append([]string{page.Title, page.Description}, page.Also...), names) {
			problems.Warnf(front.Index[i].Pos, "the index term %q marks no passage, since the chapter never uses those words; use them, or drop the term", term)
		}
	}
	if front.Life.Value != "" {
		life, err := bib.ParseDate(front.Life.Value)
		if err != nil {
			problems.Errorf(front.Life.Pos, "life: %v", err)
		}
		page.Life = life.String()
	}
	return page
}

var (
	// A rule at the top of a chapter opens front matter only if a field follows it.
	frontMatterStart = regexp.MustCompile(`\A\s*---[ \t]*\n(?:(?:[ \t]*(?:#.*)?\n)*[ \t]*["']?[\w-]+["']?[ \t]*:|---[ \t]*\n)`)
	frontMatterEnd   = regexp.MustCompile(`(?m)^(?:---|\.\.\.)[ \t]*$`)
)

// foreignFields are usual in chapters written for other tools, and are no slips of the pen.
var foreignFields = []string{
	"author", "authors", "date", "lastmod", "weight", "tags", "categories", "keywords", "slug", "layout", "subtitle", "summary", "lang", "math", "toc",
	"abstract", "aliases", "bibliography", "biblio-style", "csl", "date-modified", "documentclass", "editor", "editor_options", "engine", "execute", "filters", "format",
	"header-includes", "image", "jupyter", "jupytext", "kernelspec", "knitr", "link-citations", "number-sections", "output", "site", "toc-depth",
}

// isDraft only warns of a value that it cannot read, as older books may have any.
func isDraft(field *input.Node, problems *problem.List) bool {
	if field == nil {
		return false
	}
	word := strings.ToLower(field.Text.Value)
	if !slices.Contains([]string{"true", "yes", "false", "no"}, word) {
		problems.Warnf(field.Text.Pos, "draft must be true or false, so this page is published")
	}
	return word == "true" || word == "yes"
}

// isForeignField reports whether a field is another tool's. In that tool's own file, any may be.
func isForeignField(field input.Field) bool {
	return slices.Contains(foreignFields, field.Key.Value) || IsForeign(field.Key.Pos.File) && !input.Binds[frontMatter](field.Key.Value)
}

// splitFrontMatter reads the front matter, and returns the body.
func splitFrontMatter(text input.Text, front *frontMatter, problems *problem.List) input.Text {
	if !frontMatterStart.MatchString(text.Value[:min(len(text.Value), 500)]) {
		return text
	}
	rule := strings.Index(text.Value, "---")
	start := rule + strings.IndexByte(text.Value[rule:], '\n') + 1
	end := frontMatterEnd.FindStringIndex(text.Value[start:])
	if end == nil {
		problems.Errorf(text.At(rule), "the front matter that starts here has no closing --- line")
		return input.Text{}
	}
	if fields := input.ParseYAML(text.Slice(start, start+end[0]), problems); fields != nil {
		fields.Fields = slices.DeleteFunc(fields.Fields, func(field input.Field) bool {
			foreign := isForeignField(field)
			if foreign {
				problems.Warnf(field.Key.Pos, "alcuin does not use the field %q", field.Key.Value)
			}
			return foreign
		})
		input.Bind(fields, front, problems)
	}
	return text.Slice(start+end[1], len(text.Value))
}

// TitleFromName makes a title of a file's or a subject's name.
func TitleFromName(name string) string {
	words := strings.NewReplacer("-", " ", "_", " ").Replace(name)
	first, size := utf8.DecodeRuneInString(words)
	return strings.TrimSpace(string(unicode.ToUpper(first)) + words[size:])
}

// TitleHeading returns the heading that is the page's title, or nil.
func (p *Page) TitleHeading() *doc.Heading {
	if !p.TitleInBody {
		return nil
	}
	return p.Headings[0]
}

// IsNumbered reports whether the page counts as a chapter. Unless it says otherwise,
// the front page, a part's introduction and a biography do not.
func (p *Page) IsNumbered() bool {
	if p.numbered != nil {
		return *p.numbered
	}
	if title := p.TitleHeading(); title != nil && title.Label.Unnumbered {
		return false
	}
	return p.Parent != nil && p.Children == nil && p.Path != address.NotFound && p.Names == nil && p.Life == ""
}

// IsPart reports whether the page introduces a folder. The front page does.
func (p *Page) IsPart() bool { return path.Base(p.Path) == address.Front }

// Lists reports whether the page shows an entry among its sources: one on its subjects, or for a biography one of the person's works.
func (p *Page) Lists(mention *bib.Mention) bool { return p.Treats(mention) || p.Credits(mention.Work) }

// Treats reports whether an entry is on one of the page's subjects.
func (p *Page) Treats(mention *bib.Mention) bool { return among(p.Subjects, mention.Subjects...) }

// Credits reports whether the page is the biography of someone whose name a work bears.
func (p *Page) Credits(work *bib.Work) bool {
	return slices.ContainsFunc(work.Names(), func(name bib.Name) bool { return among(p.Names, name.Sorted()) })
}

func among(wanted []input.Text, known ...string) bool {
	return slices.ContainsFunc(wanted, func(text input.Text) bool { return slices.Contains(known, strings.TrimSpace(text.Value)) })
}
