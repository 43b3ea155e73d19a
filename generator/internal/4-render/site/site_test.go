package site_test

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"regexp"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"time"

	"golang.org/x/net/html"

	"alcuin/computations"
	"alcuin/computations/library"
	"alcuin/generator/internal/3-compute/check"
	"alcuin/generator/internal/3-compute/engine"
	"alcuin/generator/internal/3-compute/registry"
	"alcuin/generator/internal/cli/project"
)

// files is a book's folder. In its text, ‵ stands for a backquote.
type files map[string]string

func (f files) with(more files) files {
	all := maps.Clone(f)
	maps.Copy(all, more)
	return all
}

func (f files) fs() fs.FS {
	folder := fstest.MapFS{}
	for name, text := range f {
		folder[name] = &fstest.MapFile{Data: []byte(strings.ReplaceAll(text, "‵", "`"))}
	}
	return folder
}

type built struct {
	t        testing.TB
	files    map[string]string
	problems string
}

var testRegistry = sync.OnceValues(func() (*registry.Registry, error) { return registry.New([]library.Library{computations.Library}) })

func newProject(t testing.TB, folder fs.FS) *project.Project {
	t.Helper()
	r, err := testRegistry()
	if err != nil {
		t.Fatal(err)
	}
	return &project.Project{Registry: r, Options: engine.Options{Files: folder, TimeLimit: time.Minute}}
}

func tryBuild(t testing.TB, folder fs.FS, baseURL string) built {
	t.Helper()
	outcome := newProject(t, folder).Verify(t.Context(), check.Options{})
	b := built{t: t, files: map[string]string{}}
	var mu sync.Mutex
	err := outcome.Render(t.Context(), baseURL, func(path string, data []byte) error {
		mu.Lock()
		defer mu.Unlock()
		b.files[path] = string(data)
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, p := range outcome.Problems.Sorted() {
		b.problems += p.String() + "\n"
	}
	return b
}

// build fails on any problem, and so on any broken link.
func build(t testing.TB, book files, baseURL string) built {
	t.Helper()
	b := tryBuild(t, book.fs(), baseURL)
	if b.problems != "" {
		t.Fatal(b.problems)
	}
	return b
}

func (b built) file(path string) string {
	b.t.Helper()
	text, ok := b.files[path]
	if !ok {
		b.t.Fatalf("the site has no %s", path)
	}
	return text
}

var (
	blockTag = regexp.MustCompile(`</(?:dt|dd|li|p|h\d|t[dh])>`)
	anyTag   = regexp.MustCompile(`<[^>]*>`)
)

// reads checks that a page's text has some phrases, in order.
func (b built) reads(path string, phrases ...string) {
	b.t.Helper()
	_, main, _ := strings.Cut(b.file(path), "<main")
	text := html.UnescapeString(anyTag.ReplaceAllString(blockTag.ReplaceAllString("<"+main, " "), ""))
	b.inOrder(path, strings.Join(strings.Fields(text), " "), phrases)
}

// has is reads for markup.
func (b built) has(path string, pieces ...string) {
	b.t.Helper()
	b.inOrder(path, b.file(path), pieces)
}

func (b built) inOrder(path, whole string, pieces []string) {
	b.t.Helper()
	rest := whole
	for _, piece := range pieces {
		var found bool
		if _, rest, found = strings.Cut(rest, piece); !found {
			b.t.Fatalf("%s lacks %q at its place in\n%s", path, piece, whole)
		}
	}
}

func (b built) lacks(path string, pieces ...string) {
	b.t.Helper()
	for _, piece := range pieces {
		if strings.Contains(b.file(path), piece) {
			b.t.Errorf("%s has %q", path, piece)
		}
	}
}

func TestTwoBuildsGiveTheSameBytes(t *testing.T) {
	first, second := build(t, sample, "https://example.org/"), build(t, sample, "https://example.org/")
	if !maps.Equal(first.files, second.files) {
		t.Error("the builds differ")
	}
}

func TestNoPageRepeatsAnID(t *testing.T) {
	id := regexp.MustCompile(`<[^<>]* id="([^"]*)"`)
	for path, page := range build(t, sample, "").files {
		seen := map[string]bool{}
		for _, match := range id.FindAllStringSubmatch(page, -1) {
			if seen[match[1]] && strings.HasSuffix(path, ".html") {
				t.Errorf("%s repeats the id %s", path, match[1])
			}
			seen[match[1]] = true
		}
	}
}

func TestABodyIsWellFormedXML(t *testing.T) {
	b := build(t, sample.with(files{"templates/chapter.html": `{{define "main"}}<article>{{.Body}}</article>{{end}}`}), "")
	_, body, _ := strings.Cut(b.file("boards/noughts.html"), "<article>")
	body, _, _ = strings.Cut(body, "</article>")
	b.inOrder("the body", body, []string{"sidenote", "<table>"})
	decoder := xml.NewDecoder(bytes.NewBufferString("<body>" + body + "</body>"))
	for {
		if _, err := decoder.Token(); errors.Is(err, io.EOF) {
			return
		} else if err != nil {
			t.Fatal(err)
		}
	}
}

func TestMarkupStaysText(t *testing.T) {
	const markup = `<blink a="b">&`
	b := tryBuild(t, files{
		"content/book.yaml": strings.ReplaceAll("title: 'X'\ndescription: 'X'\nauthors: ['X']\nunchecked: off", "X", markup),
		"content/a.md": strings.ReplaceAll(`---
title: 'X'
description: 'X'
also: ['X']
index: ['X']
subject: 'X'
names: ['X']
life: 1800/1850
redirects: [old.html]
---
## X

[@w, X] [X]{.given} []{is="join(['<blink>', ''])"} []{claim=c}[^n]

[^n]: X
`, "X", markup),
		"bibliography/a.yaml": strings.ReplaceAll(`
- id: w
  title: 'X'
  author: [{literal: 'X'}]
  publisher: 'X'
  subject: 'X'
  locator: 'X'
  note: 'X'
  claims:
    - id: c
      locator: 'X'
      says: 'X'
      wording: 'X'
      printed: 'X'
      unchecked: 'X'
`, "X", markup),
	}.fs(), "https://example.org/")
	if strings.Count(b.problems, "\n") != strings.Count(b.problems, "raw HTML is not read") {
		t.Fatal(b.problems)
	}
	for path, page := range b.files {
		if strings.HasSuffix(path, ".html") && strings.Contains(page, "<blink") {
			t.Errorf("%s holds the author's markup", path)
		}
	}
	b.reads("sources/w.html", markup)
	b.reads("figures/c.html", markup)
}

func plainBook(pages int) files {
	book := files{}
	for i := range pages {
		book[fmt.Sprintf("content/p%05d.md", i)] = strings.Repeat("## Heading\n\n"+strings.Repeat("Some words. ", 100)+"\n\n", 5)
	}
	return book
}

func TestAChapterDoesNotGrowWithTheBook(t *testing.T) {
	if small, large := build(t, plainBook(5), ""), build(t, plainBook(200), ""); small.file("p00002.html") != large.file("p00002.html") {
		t.Error("the same chapter differs between a small book and a large one")
	}
}

func BenchmarkRender(b *testing.B) {
	for _, pages := range []int{1, 1000, 10000} {
		b.Run(fmt.Sprint(pages), func(b *testing.B) {
			outcome := newProject(b, plainBook(pages).fs()).Verify(b.Context(), check.Options{})
			for b.Loop() {
				if err := outcome.Render(b.Context(), "", project.Discard); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
