package generator_test

import (
	"archive/zip"
	"encoding/xml"
	"errors"
	"io"
	"io/fs"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var twoChapters = map[string]string{
	"content/a.md":         "# A <b>&</b>\n\n## Rules\n\nSee [B](part/b.md#rules), @w and [8]{claim=c}.[^n]\n\n[^n]: $x^2$\n",
	"content/part/b.md":    "## Rules\n\n![Dot](dot.svg) [8]{is=\"2^3\"}[^n]\n\n[^n]: Another.\n",
	"content/part/dot.svg": `<svg xmlns="http://www.w3.org/2000/svg"/>`,
	"bibliography/a.yaml":  "- id: w\n  title: A <work>\n  claims:\n    - {id: c, printed: 8, check: 2^3}\n    - {id: d, says: Cubes grow., holds: n^3 < (n + 1)^3, for: n in 1..9}\n",
}

func buildTwoChapters(t *testing.T, settings string) (site map[string]string) {
	t.Helper()
	twoChapters["content/book.yaml"] = settings
	root := writeBook(t, twoChapters)
	if status, problems := run(t, "build", "--root", root); status != 0 {
		t.Fatal(problems)
	}
	return readTree(t, filepath.Join(root, "public"))
}

func TestEditionsAreOffUnlessAskedFor(t *testing.T) {
	site := buildTwoChapters(t, "title: Plain\n")
	if site["alcuin/book.html"]+site["alcuin/book.epub"] != "" {
		t.Error("an edition was written")
	}
}

func TestTheSinglePageKeepsIdsApart(t *testing.T) {
	page := buildTwoChapters(t, "single-page: true\n")["alcuin/book.html"]
	seen := map[string]bool{}
	for _, id := range regexp.MustCompile(` id="[^"]*"`).FindAllString(page, -1) {
		if seen[id] {
			t.Errorf("%s is repeated", id)
		}
		seen[id] = true
	}
	for _, want := range []string{`<a href="#s3.rules">B</a>`, `<h2 id="s3.rules">`, `src="../part/dot.svg"`, `href="#s5.entry.1"`, `<strong>Cubes grow.</strong>`} {
		if !strings.Contains(page, want) {
			t.Errorf("the page lacks %s", want)
		}
	}
}

func TestTheEPUBIsWellFormedAndHoldsWhatItLinksTo(t *testing.T) {
	data := buildTwoChapters(t, "epub: true\n")["alcuin/book.epub"]
	archive, err := zip.NewReader(strings.NewReader(data), int64(len(data)))
	if err != nil || !strings.HasPrefix(data[30:], "mimetypeapplication/epub+zip") {
		t.Fatalf("not an EPUB: %v", err)
	}
	documents, _ := fs.Glob(archive, "EPUB/*.[xo][hp]*")
	if len(documents) != 9 {
		t.Errorf("got %v", documents)
	}
	for _, name := range documents {
		text, _ := fs.ReadFile(archive, name)
		for decoder := xml.NewDecoder(strings.NewReader(string(text))); ; {
			if _, err := decoder.Token(); errors.Is(err, io.EOF) {
				break
			} else if err != nil {
				t.Fatalf("%s: %v", name, err)
			}
		}
		for _, link := range regexp.MustCompile(`(?:href|src)="([^"#]*)`).FindAllSubmatch(text, -1) {
			if _, err := fs.Stat(archive, "EPUB/"+string(link[1])); err != nil {
				t.Errorf("%s: %v", name, err)
			}
		}
	}
}

func TestTheEPUBExplainsItsMarksAndNamesNoPageThatItCannotReach(t *testing.T) {
	root := writeBook(t, map[string]string{
		"content/book.yaml":   "epub: true\n",
		"content/index.md":    "[7]{claim=c}\n\n```table\nrows: n in 1..2\ncolumns: [{head: Square, is: n^2}]\n```\n",
		"bibliography/a.yaml": "- id: w\n  title: A work\n  claims: [{id: c, printed: 7, unchecked: No rules survive.}]\n",
	})
	for baseURL, links := range map[string]int{"": 0, "https://example.org/": 1} {
		if status, problems := run(t, "build", "--root", root, "--base-url", baseURL); status != 0 {
			t.Fatal(problems)
		}
		data := readTree(t, filepath.Join(root, "public"))["alcuin/book.epub"]
		archive, err := zip.NewReader(strings.NewReader(data), int64(len(data)))
		if err != nil {
			t.Fatal(err)
		}
		contents, _ := fs.ReadFile(archive, "EPUB/contents.xhtml")
		chapter, _ := fs.ReadFile(archive, "EPUB/section0.xhtml")
		if !strings.Contains(string(contents), "¶ Cited only.") || strings.Count(string(chapter), "Workings") != links {
			t.Errorf("with the base URL %q:\n%s\n%s", baseURL, contents, chapter)
		}
	}
}
