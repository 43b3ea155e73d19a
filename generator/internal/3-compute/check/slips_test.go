package check

import (
	_ "embed"
	"fmt"
	"io/fs"
	"regexp"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"time"

	"alcuin/computations"
	"alcuin/computations/library"
	"alcuin/generator/internal/1-load/book"
	"alcuin/generator/internal/2-resolve/resolve"
	"alcuin/generator/internal/3-compute/cache"
	"alcuin/generator/internal/3-compute/engine"
	"alcuin/generator/internal/3-compute/registry"
	"alcuin/generator/internal/base/problem"
)

var (
	testRegistry = sync.OnceValues(func() (*registry.Registry, error) { return registry.New([]library.Library{computations.Library}) })
	testMemory   = &engine.Memory{}
)

func checked(t *testing.T, files fs.FS, results *cache.Cache) *Checker {
	t.Helper()
	functions, err := testRegistry()
	if err != nil {
		t.Fatal(err)
	}
	problems := &problem.List{}
	b := book.Load(files, problems)
	c := New(resolve.Names(b, problems), functions, engine.New(engine.Options{Files: files, Memory: testMemory, Cache: results, TimeLimit: time.Hour}), problems)
	c.Run(t.Context(), Options{})
	return c
}

// smallBook makes a book of one line of a table: a chapter, or else fields parted by " ¦ "
// of the claim c, of book.yaml or of the front matter, and then perhaps " ⇒ " and a chapter.
func smallBook(line, settings string) fstest.MapFS {
	line = strings.NewReplacer("‵", "`", "↵", "\n").Replace(line)
	chapter, claims := line, ""
	if kind, rest, _ := strings.Cut(line, " "); kind == "claim" || kind == "book" || kind == "front" {
		var fields string
		fields, chapter, _ = strings.Cut(rest, " ⇒ ")
		switch fields = strings.ReplaceAll(fields, " ¦ ", "\n"); kind {
		case "claim":
			claims = "  claims:\n    - id: c\n      " + strings.ReplaceAll(fields, "\n", "\n      ")
		case "book":
			settings += fields
		default:
			chapter = "---\n" + fields + "\n---\n" + chapter
		}
	}
	return fstest.MapFS{
		"content/book.yaml":   {Data: []byte("unchecked: error\n" + settings)},
		"content/a.md":        {Data: []byte(chapter)},
		"bibliography/a.yaml": {Data: []byte("- id: w\n  title: A work\n" + claims)},
	}
}

//go:embed testdata/slips.txt
var slips string

func TestSlips(t *testing.T) {
	for number, line := range strings.Split(slips, "\n") {
		if line == "" || line[0] == '#' {
			continue
		}
		want, rest, _ := strings.Cut(line, " ")
		text, message, _ := strings.Cut(strings.TrimSpace(rest), "  → ")
		t.Run(fmt.Sprint("line ", number+1), func(t *testing.T) {
			c := checked(t, smallBook(text, ""), nil)
			problems := c.problems.Sorted()
			if got := outcome(c); got != want || !regexp.MustCompile(message).MatchString(fmt.Sprint(problems)) {
				t.Errorf("%s\ngot %s, want %s %s: %v", text, got, want, message, problems)
			}
			if strict := checked(t, smallBook(text, "strict: true\n"), nil); strict.problems.Failed() != (len(problems) > 0) {
				t.Errorf("%s\nunder strict: %v", text, strict.problems.Sorted())
			}
		})
	}
}

func outcome(c *Checker) string {
	var all []Evidence
	for _, r := range c.results.Claims {
		all = append(all, r.Evidence)
	}
	for _, r := range c.results.Spans {
		all = append(all, r.Evidence)
	}
	for _, r := range c.results.Blocks {
		all = append(all, r.Evidence)
	}
	if c.problems.Failed() {
		return "error"
	}
	name := "sound"
	if len(c.problems.Sorted()) > 0 {
		name = "doubt"
	}
	for _, r := range c.results.Claims {
		if r.bound != "" {
			return name + "/" + r.bound
		}
	}
	for _, e := range all {
		switch {
		case e.Restated:
			return name + "/restated"
		case e.InDoubt:
			return name + "/charge"
		case e.Partly != "":
			return name + "/partly"
		case e.TypedList:
			return name + "/data"
		}
	}
	return name
}

func TestALongChainOfClaimsGivesOneError(t *testing.T) {
	for _, step := range []int{-1, 1} {
		for length, want := range map[int]int{100: 0, 150: 1, 450: 1} {
			claims := "- id: w\n  title: A work\n  claims:\n"
			for i := range length {
				check := fmt.Sprintf(`claim("c%d")`, i+step)
				if i+step < 0 || i+step == length {
					check = "2 + 2"
				}
				claims += fmt.Sprintf("    - {id: c%d, printed: 4, check: '%s'}\n", i, check)
			}
			files := smallBook("Text.", "")
			files["bibliography/a.yaml"].Data = []byte(claims)
			if problems := checked(t, files, nil).problems.Sorted(); len(problems) != want || want == 1 && !strings.Contains(problems[0].Message, "limit of 100") {
				t.Errorf("a chain of %d in steps of %d gives %v", length, step, problems)
			}
		}
	}
}
