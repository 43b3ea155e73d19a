package project

import (
	"fmt"
	"maps"
	"sync"
	"testing"
	"testing/fstest"
	"time"

	"alcuin/generator/internal/1-load/book"
	"alcuin/generator/internal/3-compute/check"
	"alcuin/generator/internal/3-compute/engine"
	"alcuin/generator/internal/3-compute/registry"
)

// siteOf gives each file of a book's site, and its problems.
func siteOf(t *testing.T, p *Project) map[string]string {
	var mu sync.Mutex
	files, outcome := map[string]string{}, p.Verify(t.Context(), check.Options{})
	err := outcome.Render(t.Context(), "", func(path string, data []byte) error {
		mu.Lock()
		defer mu.Unlock()
		files[path] = string(data)
		return nil
	})
	files["problems"] = fmt.Sprint(err, outcome.Problems.Sorted())
	return files
}

func TestAPreviewFollowsEveryEditAsAFreshLoadDoes(t *testing.T) {
	files := fstest.MapFS{}
	functions, _ := registry.New(nil)
	fresh := &Project{Registry: functions, Options: engine.Options{Files: files, TimeLimit: time.Minute}}
	preview := &Project{Registry: functions, Preview: &book.Preview{}, Options: engine.Options{Files: files, TimeLimit: time.Minute}}
	last := map[string]string{}
	for _, edit := range [][2]string{
		{"content/index.md", `It's [1.500]{is="3/2"}, $\R$, 4096 and []{claim=c} [@w].`},
		{"content/part/a.md", "---\nindex: [heap]\n---\nA heap. [](../index.md)"},
		{"bibliography/a.yaml", "- id: w\n  title: W\n  claims: [{id: c, says: Two., printed: 2, check: 2!}]"},
		{"content/book.yaml", "title: First"},
		{"content/book.yaml", "title: Second\nsmart-punctuation: true"},
		{"content/book.yaml", `macros: \newcommand{\R}{x}`},
		{"content/book.yaml", "numbers: 1.234,5"},
		{"content/book.yaml", "title: Third"},
		{"content/part/b.md", "# A neighbour"},
		{"bibliography/a.yaml", "- id: w\n  title: W\n  title: Twice"},
		{"bibliography/a.yaml", "- id: w\n  title: V\n  claims: [{id: c, says: Six., printed: 6, check: 3!}]"},
		{"content/part/a.md", "\xff"},
		{"content/part/a.md", "Mended."},
	} {
		files[edit[0]] = &fstest.MapFile{Data: []byte(edit[1])}
		want := siteOf(t, fresh)
		if maps.Equal(want, last) {
			t.Fatalf("%q changes nothing", edit)
		}
		for range 2 {
			if got := siteOf(t, preview); !maps.Equal(got, want) {
				t.Fatalf("after %q the preview differs; its problems are\n%s\nand should be\n%s", edit, got["problems"], want["problems"])
			}
		}
		last = want
	}
}
