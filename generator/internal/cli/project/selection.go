package project

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"alcuin/generator/internal/1-load/book"
	"alcuin/generator/internal/3-compute/check"
	"alcuin/generator/internal/3-compute/data"
	"alcuin/generator/internal/3-compute/program"
	"alcuin/generator/internal/3-compute/records"
	"alcuin/generator/internal/3-compute/registry"
	"alcuin/generator/internal/4-render/theme"
	"alcuin/generator/internal/base/parallel"
	"alcuin/generator/internal/base/problem"
)

// A selection is the part of a book for which some named files and folders answer.
type selection struct {
	names []string
	root  string
	reals parallel.Memo[string, string]
	// matched holds the names that the book is known to use.
	matched map[string]bool

	// chapters are checked whole, with the files that they include and what they show of the bibliography.
	chapters, included map[string]bool
	shown              [][2]problem.Position
	// dependents holds the figures that are computed from a named file.
	dependents map[problem.Position]bool
}

// checks reports whether the figure at a place is to be checked.
func (s *selection) checks(at problem.Position) bool {
	return s.chapters[at.File] || !s.included[at.File] && s.covers(at.File) || s.dependents[at] ||
		slices.ContainsFunc(s.shown, func(ends [2]problem.Position) bool { return at.Between(ends[0], ends[1]) })
}

// owns reports whether a problem at a place is to be told of.
func (s *selection) owns(at problem.Position) bool { return s.checks(at) || s.included[at.File] }

func (s *selection) takeTexts(b *book.Book) {
	s.chapters, s.included = map[string]bool{}, map[string]bool{}
	for _, text := range b.Texts {
		files, named := append(text.SplicedFiles(), text.File), false
		for _, file := range files {
			named = s.match(file) || named
		}
		if !named || text.Page == nil {
			continue
		}
		s.chapters[text.File] = true
		for _, file := range files {
			s.included[file] = true
		}
		s.takeShown(text.Page, b)
	}
	for _, text := range b.Texts {
		for _, span := range text.Spans {
			// A statement that is filled in may hold figures. Its first byte is the claim's own place.
			if claim := b.Claim(span.Claim.Value); claim != nil && claim.IsStatement() && span.Text == "" && s.owns(span.Pos) {
				s.shown = append(s.shown, [2]problem.Position{claim.Printed.At(1), claim.Printed.End()})
			}
		}
	}
}

// takeShown takes the notes on a page's subjects, and for a biography the notes and claims of the person's works.
func (s *selection) takeShown(page *book.Page, b *book.Book) {
	for mention, annotation := range b.Annotations {
		credited := page.Names != nil && page.Credits(mention.Work)
		if mention.Note.Value != "" && (page.Treats(mention) || credited && mention == mention.Work.Mentions[0]) {
			s.shown = append(s.shown, [2]problem.Position{mention.Note.Pos, mention.Note.End()})
		}
		for _, claim := range annotation.Claims {
			if credited {
				s.shown = append(s.shown, [2]problem.Position{claim.Pos, claim.Typed.End()})
			}
		}
	}
}

// touchesInput reports whether a figure or a page may be made from a named file, which only the whole book can show.
func (s *selection) touchesInput(b *book.Book, functions *registry.Registry) bool {
	return s.touchesFolder(b, theme.Folder, data.Folder, records.Folder, program.Folder) ||
		slices.ContainsFunc(functions.Names(), func(name string) bool { return slices.ContainsFunc(functions.Function(name).Inputs(), s.touches) })
}

func (s *selection) touchesFolder(b *book.Book, folders ...string) bool {
	return slices.ContainsFunc(folders, func(folder string) bool {
		return s.touches(folder) || slices.ContainsFunc(book.ListFiles(b.Files, folder, &problem.List{}), s.touches)
	})
}

func (s *selection) takeDependents(whole *check.Results) {
	s.dependents = map[problem.Position]bool{}
	whole.EachEvidence(func(at problem.Position, evidence check.Evidence) {
		for _, input := range evidence.Inputs() {
			if s.match(input) {
				s.dependents[at] = true
			}
		}
	})
}

// match is touches for a file or folder that the book uses, and notes the names that it accounts for.
func (s *selection) match(used string) (found bool) {
	for _, name := range s.names {
		if s.inside(used, name) || s.inside(name, used) {
			s.matched[name], found = true, true
		}
	}
	return found
}

// touches reports whether a file or folder is named, lies in a named one, or holds one.
func (s *selection) touches(file string) bool {
	return slices.ContainsFunc(s.names, func(name string) bool { return s.inside(file, name) || s.inside(name, file) })
}

// covers reports whether a file is named, or lies in a folder that is.
func (s *selection) covers(file string) bool {
	return slices.ContainsFunc(s.names, func(name string) bool { return s.inside(file, name) })
}

func (s *selection) hasName(file string) bool {
	return slices.ContainsFunc(s.names, func(name string) bool { return s.real(name) == s.real(file) })
}

// inside is within, by the names as they stand or by where their links lead.
func (s *selection) inside(file, folder string) bool {
	return file != "" && folder != "" && (within(file, folder) || within(s.real(file), s.real(folder)))
}

func (s *selection) real(file string) string {
	return s.reals.Get(file, func() string {
		name := filepath.Join(s.root, file)
		target, _ := filepath.EvalSymlinks(name) // a file that is missing keeps its name
		return filepath.ToSlash(cmp.Or(target, name))
	})
}

func within(file, folder string) bool {
	rest, found := strings.CutPrefix(file, folder)
	return found && (rest == "" || rest[0] == '/')
}
