package book

import (
	"io/fs"
	"reflect"
	"sync"

	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/base/problem"
	"alcuin/generator/internal/doc/tex"
)

// A Preview loads one book after each edit, with its drafts, and parses only the files
// that have changed. It may share their trees among loads, since no later stage changes one.
// The zero value is ready.
type Preview struct {
	chapters memory[*Page]
	sources  memory[*input.Node]
	// The chapters were read with these.
	settings Settings
	macros   tex.Macros
}

// Load is like the function. Call it from one goroutine at a time.
func (p *Preview) Load(files fs.FS, problems *problem.List) *Book { return load(files, p, problems) }

// readWith forgets the chapters, if they would now be read in another way.
func (p *Preview) readWith(settings Settings, macros tex.Macros) {
	if p != nil && (!reflect.DeepEqual(settings, p.settings) || !reflect.DeepEqual(macros, p.macros)) {
		p.settings, p.macros = settings, macros
		p.chapters.Clear()
	}
}

// page gives a page of its own, to which a book can give a title and a place.
func (p *Preview) page(text input.Text, problems *problem.List, read func(input.Text, *problem.List) *Page) *Page {
	if p == nil || IsForeign(text.Pos.File) { // it may include other files
		return read(text, problems)
	}
	page := new(*p.chapters.recall(text, problems, read))
	page.Text = new(*page.Text)
	page.Page = page
	return page
}

func (p *Preview) yaml(text input.Text, problems *problem.List) *input.Node {
	if p == nil {
		return input.ParseYAML(text, problems)
	}
	return p.sources.recall(text, problems, input.ParseYAML)
}

// A memory holds what was last read from each file.
type memory[T any] struct{ sync.Map }

func (m *memory[T]) recall(text input.Text, problems *problem.List, read func(input.Text, *problem.List) T) T {
	type reading struct {
		text   input.Text
		result T
		found  problem.List
	}
	kept, _ := m.Load(text.Pos.File)
	last, _ := kept.(*reading)
	if last == nil || last.text != text {
		last = &reading{text: text}
		last.result = read(text, &last.found)
		m.Store(text.Pos.File, last)
	}
	problems.Add(last.found.Sorted()...)
	return last.result
}
