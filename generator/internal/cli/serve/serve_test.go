package serve

import (
	"bufio"
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"alcuin/generator/internal/3-compute/engine"
	"alcuin/generator/internal/3-compute/program"
	"alcuin/generator/internal/3-compute/registry"
	"alcuin/generator/internal/cli/project"
)

// A served is a book with a server running on it.
type served struct {
	*testing.T
	root, url string
}

func start(t *testing.T, files map[string]string) served {
	t.Helper()
	return startWith(t, files, nil)
}

func startWith(t *testing.T, files map[string]string, programs *program.Host) served {
	t.Helper()
	s := served{T: t, root: t.TempDir()}
	for name, text := range files {
		s.write(name, text)
	}
	root, err := project.Open(s.root)
	s.must(err)
	functions, err := registry.New(nil)
	s.must(err)
	listener, err := Listen(new(0))
	s.must(err)
	s.url = "http://" + listener.Addr().String()
	ended := make(chan error)
	go func() {
		p := &project.Project{Registry: functions, Programs: programs, Options: engine.Options{Files: root.FS(), TimeLimit: time.Minute}}
		ended <- Run(t.Context(), listener, Options{Project: p, Root: s.root, Stdout: io.Discard, Stderr: io.Discard})
	}()
	t.Cleanup(func() {
		s.must(<-ended)
		s.must(root.Close())
	})
	return s
}

func (s served) must(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

func (s served) write(name, text string) {
	s.Helper()
	name = filepath.Join(s.root, name)
	s.must(os.MkdirAll(filepath.Dir(name), 0o777))
	s.must(os.WriteFile(name, []byte(text), 0o666))
}

func (s served) request(method, host, path string) (status int, body string) {
	s.Helper()
	request, err := http.NewRequest(method, s.url+path, nil)
	s.must(err)
	request.Host = host
	response, err := http.DefaultClient.Do(request)
	s.must(err)
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	s.must(err)
	return response.StatusCode, string(data)
}

// await polls a page until it matches a pattern.
func (s served) await(path, pattern string) (page string) {
	s.Helper()
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
		if _, page = s.request("GET", "", path); regexp.MustCompile("(?s)" + pattern).MatchString(page) {
			return page
		}
	}
	s.Fatalf("waited for %s in\n%s", pattern, page)
	return ""
}

const noProblems = `live.css"><script`

func TestProblemsStandOverTheLastGoodPage(t *testing.T) {
	s := start(t, map[string]string{"content/index.md": `<b>Seven</b> is [7]{is="3!"}.`})
	page := s.await("/", `The book has problems.*content/index.md:1:\d+: error: the text says 7, but 3! is 6`)
	if strings.Contains(page, "<b>") {
		t.Errorf("the book's text became markup:\n%s", page)
	}
	s.write("content/index.md", `Good: [6]{is="3!"}.`)
	s.await("/", "Good:.*"+noProblems)
	s.write("content/index.md", `Bad: [8]{is="3!"}.`)
	s.await("/", "Good:.*1 error.*the text says 8")
	s.write("content/index.md", `Mended: 1,234.`)
	s.await("/", `Mended:.*class="warnings".*1,234 is unchecked`)
}

func TestAnErrorHoldsBackOnlyWhatItMayTouch(t *testing.T) {
	s := start(t, map[string]string{"content/index.md": "Front", "content/a.md": "First", "content/b.md": "Good"})
	s.await("/", "Front")
	s.write("content/b.md", `Bad [8]{is="3!"}`)
	s.await("/b.html", "Good.*1 error.*This page is stale")
	s.write("content/a.md", "Second ![A dot](dot.svg)")
	s.write("content/dot.svg", "<svg/>")
	s.write("content/c.md", "New")
	s.await("/c.html", "New")
	s.await("/dot.svg", "<svg/>")
	if page := s.await("/a.html", "Second.*1 error"); strings.Contains(page, "stale") {
		t.Errorf("a page that is up to date says that it is not:\n%s", page)
	}

	s.await("/", "Front")
	s.write("bibliography/a.yaml", "- {id: a, titel: Amusements}")
	s.await("/", "titel")
	s.write("content/c.md", "Newer ![A line](line.svg)")
	s.write("content/line.svg", "<svg></svg>")
	s.await("/line.svg", "<svg></svg>")
	s.await("/c.html", "Newer|This page is stale")
}

func TestANewChapterIsNeverNotFound(t *testing.T) {
	s := start(t, map[string]string{"content/index.md": "Front"})
	s.await("/", "Front")
	for _, name := range []string{"a", "b", "c"} {
		s.write("content/"+name+".md", "New")
		if status, page := s.request("GET", "", "/"+name+".html"); status == http.StatusNotFound {
			t.Errorf("%s.html: %s", name, page)
		}
		s.await("/"+name+".html", "New")
	}
}

func TestAPageIsLeftOnScreenUntilTheFirstBuildEnds(t *testing.T) {
	ended, end := context.WithCancel(t.Context())
	end()
	stream := httptest.NewRecorder()
	newPreview().sendVersions(stream, httptest.NewRequestWithContext(ended, "GET", "/.alcuin/events?page=a.html", nil))
	if said := stream.Body.String(); !strings.Contains(said, "retry") || strings.Contains(said, "data:") {
		t.Errorf("the stream says %q", said)
	}
}

func TestFollowsTheTargetOfALink(t *testing.T) {
	s := start(t, map[string]string{"content/index.md": "Front", "README.md": "First", "notes/deep/b.md": "First"})
	s.await("/", "Front")
	for page, target := range map[string]string{"a": "README.md", "b": "notes/deep/b.md"} {
		if err := os.Symlink("../"+target, filepath.Join(s.root, "content", page+".md")); err != nil {
			t.Skip("this system makes no links:", err)
		}
		s.await("/"+page+".html", "First")
		s.write(target, "Second")
		s.await("/"+page+".html", "Second")
	}
}

func TestFollowsEveryKindOfFile(t *testing.T) {
	s := start(t, map[string]string{"content/index.md": "Front"})
	s.await("/", "Front")

	s.write("content/new/deeper/misère.md", "First")
	s.await("/new/deeper/misère.html", "First")
	s.must(os.Rename(filepath.Join(s.root, "content/new"), filepath.Join(s.root, "content/moved")))
	s.await("/moved/deeper/misère.html", "First")
	s.write("content/moved/deeper/.saving", "Second")
	s.must(os.Rename(filepath.Join(s.root, "content/moved/deeper/.saving"), filepath.Join(s.root, "content/moved/deeper/misère.md")))
	s.await("/moved/deeper/misère.html", "Second")
	s.await("/moved/deeper", "<title>Deeper")

	s.write("bibliography/a.yaml", "- {id: a, title: Amusements}")
	s.await("/sources/a.html", "Amusements")
	s.write("templates/assets/custom.css", "p { color: teal }")
	s.await("/alcuin/custom.css", "teal")
	s.write("records/stray.json", "{}")
	s.await("/", "records/stray.json: warning")

	s.must(os.RemoveAll(filepath.Join(s.root, "content")))
	s.await("/", "Front.*there is no chapter here")
	s.write("content/index.md", "Again")
	s.await("/", "Again")
}

func TestServesOnlyTheSiteAndOnlyToLoopback(t *testing.T) {
	s := start(t, map[string]string{"content/index.md": "Front", "private.txt": "unpublished", "content/.draft.md": "unpublished"})
	s.await("/", "Front")
	if !strings.HasPrefix(s.url, "http://127.0.0.1:") {
		t.Error("listening on", s.url)
	}
	for _, c := range []struct {
		method, host, path string
		want               int
	}{
		{"GET", "localhost:9", "/ledger.json", 200},
		{"HEAD", "[::1]:9", "/.alcuin/live.js", 200},
		{"GET", "example.org", "/", 403},
		{"GET", "localhost.example.org", "/.alcuin/events", 403},
		{"POST", "", "/", 405},
		{"GET", "", "/private.txt", 404},
		{"GET", "", "/../private.txt", 404},
		{"GET", "", "/%2e%2e/private.txt", 404},
		{"GET", "", "/.draft.md", 404},
		{"GET", "", "/content/index.md", 404},
	} {
		if status, body := s.request(c.method, c.host, c.path); status != c.want || strings.Contains(body, "unpublished") {
			t.Errorf("%+v: got %d", c, status)
		}
	}
	if _, err := os.Stat(filepath.Join(s.root, "public")); err == nil {
		t.Error("a site was written")
	}
}

func TestAPageHearsOfItsNextVersion(t *testing.T) {
	s := start(t, map[string]string{"content/index.md": "![A dot](dot.svg)", "content/dot.svg": "<svg/>"})
	version := regexp.MustCompile(`data-version="(\w+)"`).FindStringSubmatch(s.await("/", "A dot"))[1]
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, "GET", s.url+"/.alcuin/events?page=index.html", nil)
	s.must(err)
	response, err := http.DefaultClient.Do(request)
	s.must(err)
	defer response.Body.Close()
	lines := bufio.NewScanner(response.Body)
	next := func() string {
		for lines.Scan() {
			if heard, found := strings.CutPrefix(lines.Text(), "data: "); found {
				return heard
			}
		}
		t.Fatal("the stream ended:", lines.Err())
		return ""
	}
	heard := next()
	if heard != version {
		t.Fatalf("the page is %s, but the stream says %s, so it would reload for ever", version, heard)
	}
	s.write("content/dot.svg", "<svg></svg>")
	for heard == version {
		heard = next()
	}
	s.await("/", `data-version="`+heard)
}

func TestHiddenFilesThatTheBookUsesAreFollowed(t *testing.T) {
	s := start(t, map[string]string{
		"content/index.qmd": `Sum: []{is="sum(data('.private/s.json'))"}.` + "\n\n{{< include .part.qmd >}}\n",
		"content/.part.qmd": "First", "data/.private/s.json": "[300, 21]",
	})
	s.await("/", "Sum:.*321.*First")
	for _, n := range []string{"4", "5"} { // the first may be caught by the build that follows their discovery
		s.write("data/.private/s.json", "["+n+"00, 21]")
		s.await("/", "Sum:.*>"+n+"21<")
		s.write("content/.part.qmd", "Part"+n)
		s.await("/", "Part"+n)
	}
}
