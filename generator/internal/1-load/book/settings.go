package book

import (
	"cmp"
	"fmt"
	"io/fs"
	"net/url"
	"slices"
	"strings"

	"golang.org/x/text/language"

	"alcuin/generator/internal/1-load/bib"
	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/base/problem"
	"alcuin/generator/internal/doc"
	"alcuin/generator/internal/lang/figure"
)

// SettingsFiles are the names that the settings may have.
var SettingsFiles = []string{ContentFolder + "/book.yaml", ContentFolder + "/book.yml"}

// Settings come from content/book.yaml.
type Settings struct {
	Title       string     `yaml:"title"`
	Description string     `yaml:"description"`
	Authors     []string   `yaml:"authors"`
	Language    input.Text `yaml:"language"`
	BaseURL     input.Text `yaml:"base-url"`
	// NumberStyle is an example of a number, and Style that when read.
	NumberStyle input.Text `yaml:"numbers"`
	Style       figure.Style
	// Strict makes every doubt about a figure an error.
	Strict bool `yaml:"strict"`
	// Unchecked is "error", "warn" or "off".
	Unchecked        input.Text    `yaml:"unchecked"`
	SmartPunctuation bool          `yaml:"smart-punctuation"`
	SinglePage       bool          `yaml:"single-page"`
	EPUB             bool          `yaml:"epub"`
	Rerun            bool          `yaml:"rerun"`
	Let              []input.Field `yaml:"let"`
	// Numbering is "page" or "chapter".
	Numbering input.Text `yaml:"numbering"`
	// Citations is one of bib.Styles.
	Citations input.Text `yaml:"citations"`
	// NoCite names the works of a .bib or .json file that are listed though nothing cites them.
	NoCite []input.Text `yaml:"nocite"`
	Macros input.Text   `yaml:"macros"`
	// ForeignChapters says whether .qmd and .Rmd files are chapters. If it is nil, the front page's file decides.
	ForeignChapters *bool `yaml:"foreign-chapters"`
	// EditURL ends with a slash or =, before the path of a page's file.
	EditURL input.Text `yaml:"edit-url"`
	// Subjects gives titles to the subjects that have no chapter.
	Subjects []input.Field `yaml:"subjects"`

	// Numbers holds those in the title and the description, which nothing can check.
	Numbers []doc.Number
	// RerunAt is the place of that setting.
	RerunAt problem.Position
}

func loadSettings(files fs.FS, problems *problem.List) Settings {
	var s Settings
	found := ""
	for _, name := range SettingsFiles {
		if _, err := fs.Lstat(files, name); err != nil {
			continue
		}
		if found != "" {
			problems.Errorf(problem.Position{File: name}, "the settings are already in %s; keep one of the two", found)
		} else if text, ok := input.Read(files, name, problems); ok {
			s.read(text, problems)
		}
		found = name
	}
	if s.Strict {
		s.Unchecked.Value = cmp.Or(s.Unchecked.Value, "error")
	}
	s.Unchecked.Value = cmp.Or(s.Unchecked.Value, "warn")
	if !slices.Contains([]string{"error", "warn", "off"}, s.Unchecked.Value) {
		problems.Errorf(s.Unchecked.Pos, "unchecked must be error, warn or off, not %q", s.Unchecked.Value)
	}
	if n := s.Numbering; n.Present() && n.Value != "page" && !s.NumbersChapters() {
		problems.Errorf(n.Pos, "numbering must be page or chapter, not %q", n.Value)
	}
	if c := s.Citations; c.Present() && !slices.Contains(bib.Styles, bib.Style(c.Value)) {
		problems.Errorf(c.Pos, "citations must be author-date, numeric or label, not %q", c.Value)
	}
	if edit := &s.EditURL; edit.Value != "" {
		if u, err := url.Parse(edit.Value); err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" {
			problems.Errorf(edit.Pos, "edit-url must look like https://example.org/book/edit/main/, not %q", edit.Value)
		} else if !strings.HasSuffix(edit.Value, "=") {
			edit.Value = strings.TrimRight(edit.Value, "/") + "/"
		}
	}
	tag, err := language.Parse(cmp.Or(s.Language.Value, "en"))
	if err != nil {
		problems.Errorf(s.Language.Pos, "language must be a tag such as en or en-GB, not %q", s.Language.Value)
	}
	s.Language.Value = tag.String()
	if s.BaseURL.Value, err = CleanBaseURL(s.BaseURL.Value); err != nil {
		problems.Errorf(s.BaseURL.Pos, "%v", err)
	}
	return s
}

// NumbersChapters reports whether numbers run through the book, as 4.2.
func (s *Settings) NumbersChapters() bool { return s.Numbering.Value == "chapter" }

func (s *Settings) read(text input.Text, problems *problem.List) {
	node := input.ParseYAML(text, problems)
	if node == nil {
		return
	}
	input.Bind(node, s, problems)
	s.RerunAt = node.TextOf("rerun").Pos
	var err error
	if s.Style, err = figure.StyleOf(s.NumberStyle.Value); err != nil {
		problems.Errorf(s.NumberStyle.Pos, "%v", err)
	}
	scanned := &doc.Document{Problems: problems, Numbers: s.Style}
	for _, field := range node.Fields {
		if target := map[string]*string{"title": &s.Title, "description": &s.Description}[field.Key.Value]; target != nil {
			shown, rest := doc.Premises(field.Value.Text)
			*target = shown.Value
			scanned.ScanAside(rest)
		}
	}
	s.Numbers = scanned.Unchecked
}

// CleanBaseURL checks where a site will be published, a full address or just a
// path, and ends it with a slash. The empty string stays empty.
func CleanBaseURL(base string) (string, error) {
	if base == "" {
		return "", nil
	}
	u, err := url.Parse(base)
	if err == nil && u.RawQuery == "" && u.Fragment == "" {
		full := (u.Scheme == "http" || u.Scheme == "https") && u.Host != ""
		if full || u.Scheme == "" && u.Host == "" && strings.HasPrefix(u.Path, "/") {
			return strings.TrimRight(u.String(), "/") + "/", nil
		}
	}
	return "", fmt.Errorf("the base URL must look like https://example.org/games/, not %q", base)
}
