package book

import (
	"io/fs"
	"net/url"
	"slices"
	"strings"

	"alcuin/generator/internal/1-load/bib"
	"alcuin/generator/internal/1-load/bibconvert"
	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/base/parallel"
	"alcuin/generator/internal/base/problem"
)

// sourceFiles is the bibliography's folder, while it is being read.
type sourceFiles struct {
	*bib.Loader
	shelves []shelf
}

// A shelf is a file in another program's format. A whole one has all its works listed, used or not.
type shelf struct {
	*bibconvert.Shelf
	file  string
	whole bool
}

func openSources(files fs.FS, preview *Preview, problems *problem.List) *sourceFiles {
	s, names := &sourceFiles{Loader: bib.NewLoader(problems)}, ListFiles(files, BibliographyFolder, problems)
	shelves, entries := make([]shelf, len(names)), make([]*input.Node, len(names))
	parallel.Each(names, func(i int, name string) { shelves[i], entries[i] = openSource(files, name, preview, problems) })
	for _, root := range entries {
		s.Read(root)
	}
	s.shelves = slices.DeleteFunc(shelves, func(each shelf) bool { return each.Shelf == nil })
	for _, whole := range []bool{true, false} { // YAML wins over a file that it was made from
		for _, shelf := range s.shelves {
			if shelf.whole == whole {
				s.Shelve(shelf)
			}
			if shelf.whole && whole {
				s.UseAll(shelf)
			}
		}
	}
	s.AttachSees()
	return s
}

// openSource gives a shelf, or entries in our own format, or neither.
func openSource(files fs.FS, name string, preview *Preview, problems *problem.List) (shelf, *input.Node) {
	faults := new(problem.List)
	if hasExtension(name, ".bib", ".bibtex", ".biblatex", ".json") {
		text, _ := input.Read(files, name, faults)
		return shelf{bibconvert.OpenShelf(text, faults), name, false}, nil
	}
	if !hasExtension(name, ".yaml", ".yml") {
		return shelf{}, nil
	}
	text, _ := input.Read(files, name, problems)
	root := preview.yaml(text, faults)
	if bibconvert.IsCSLYAML(root) {
		return shelf{bibconvert.YAMLShelf(root, faults), name, true}, nil
	}
	problems.Add(faults.Sorted()...)
	return shelf{}, root
}

func (s *sourceFiles) finish(citations bib.Style, problems *problem.List) *bib.Bibliography {
	works := s.Finish(citations)
	for _, shelf := range s.shelves {
		shelf.Report(problems)
	}
	return works
}

// LoadBibliography reads only the works of a book, with those that it does not use.
func LoadBibliography(files fs.FS, problems *problem.List) *bib.Bibliography {
	s := openSources(files, nil, problems)
	for _, shelf := range s.shelves {
		s.UseAll(shelf)
	}
	return s.finish(bib.AuthorDate, problems)
}

// useSources takes from the shelves the works that some texts name.
func (s *sourceFiles) useSources(texts []*Text) {
	for _, text := range texts {
		for _, citation := range text.Citations {
			for _, item := range citation.Items {
				s.Use(item.Key)
			}
		}
		for _, link := range text.Links {
			if id, found := strings.CutPrefix(link.Destination, "source:"); found {
				id, _, _ = strings.Cut(id, "#")
				if decoded, err := url.PathUnescape(id); s.Use(id) == nil && err == nil {
					s.Use(decoded)
				}
			}
		}
		if text.Claim != nil {
			s.Use(text.Claim.SeenVia.Value)
		}
		if text.Page != nil {
			s.useSubjects(text.Page.Subjects)
		}
	}
}

func (s *sourceFiles) useSubjects(subjects []input.Text) {
	for _, shelf := range s.shelves {
		if slices.ContainsFunc(subjects, func(name input.Text) bool { return strings.TrimSpace(name.Value) == bib.SubjectOf(shelf.file) }) {
			s.UseAll(shelf)
		}
	}
}

// useUncited takes the works of the setting nocite, which is written as for pandoc: "@a, @b" or "@*".
func (s *sourceFiles) useUncited(nocite []input.Text, problems *problem.List) {
	for _, text := range nocite {
		for _, key := range strings.FieldsFunc(text.Value, func(r rune) bool { return strings.ContainsRune(",;[] \n", r) }) {
			if key = strings.TrimPrefix(key, "@"); key == "*" {
				for _, shelf := range s.shelves {
					s.UseAll(shelf)
				}
			} else if s.Use(key) == nil {
				s.ReportUnknownID("nocite", input.Text{Value: key, Pos: text.Pos}, problems)
			}
		}
	}
}
