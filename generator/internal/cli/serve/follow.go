package serve

import (
	"bytes"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"alcuin/generator/internal/1-load/book"
	"alcuin/generator/internal/3-compute/check"
	"alcuin/generator/internal/base/address"
	"alcuin/generator/internal/base/problem"
	"alcuin/generator/internal/cli/report"
)

// reloading is how long a browser has the processor to itself, to show a draft.
const reloading = 150 * time.Millisecond

// follow builds the book again after each edit, and drops a build that an edit overtakes.
func (s *session) follow(ctx context.Context, edits <-chan struct{}) (superseded bool) {
	for ctx.Err() == nil {
		current, cancel := context.WithCancel(ctx)
		go func() {
			select {
			case <-edits:
			case <-ctx.Done():
			}
			cancel()
		}()
		s.preview.update(func() { s.preview.isBuilding = true })
		if stamp := s.code.stamp(); stamp == s.compiled {
			s.build(current)
		} else if s.recompile(current, stamp) {
			return true
		}
		<-current.Done()
	}
	return false
}

func (s *session) build(ctx context.Context) {
	start := time.Now()
	s.Project.Programs.Forget()
	if s.showDraft(ctx); ctx.Err() != nil {
		return
	}
	outcome := s.Project.Verify(ctx, check.Options{})
	var mu sync.Mutex
	files := map[string][]byte{}
	err := outcome.Render(ctx, s.baseURL, func(path string, data []byte) error {
		mu.Lock()
		defer mu.Unlock()
		files[path] = bytes.Clone(data)
		return nil
	})
	if err != nil || ctx.Err() != nil {
		return
	}
	s.show(files, outcome.Problems.Sorted())
	fmt.Fprint(s.Stderr, s.describe(s.problems))
	fmt.Fprintf(s.Stdout, "%s (%s)\n", report.Summary(outcome.Ledger()), time.Since(start).Round(time.Millisecond))
}

// showDraft renews the chapter on screen before the rest of the book is looked at.
func (s *session) showDraft(ctx context.Context) {
	path := s.preview.pageOnScreen()
	if path == "" {
		return
	}
	draft, ok := s.Project.Draft(ctx, s.baseURL, path)
	if !ok {
		return
	}
	elsewhere := slices.DeleteFunc(s.problems, func(p problem.Problem) bool { return p.File == draft.File })
	s.problems = slices.Concat(draft.Problems, elsewhere)
	panel := s.panel(s.problems)
	s.preview.update(func() {
		if s.preview.panel = panel; draft.Page != nil {
			s.preview.files[path] = draft.Page
			delete(s.preview.stale, path)
		}
	})
	select {
	case <-time.After(reloading):
	case <-ctx.Done():
	}
}

// recompile builds a binary from the Go on disk, and says whether it is ready to take over.
func (s *session) recompile(ctx context.Context, stamp string) bool {
	fmt.Fprintln(s.Stdout, "the Go code has changed, so alcuin is being rebuilt")
	var problems problem.List
	binary, err := s.handover.nextBinary()
	if err == nil {
		s.code.compile(ctx, binary, &problems)
	}
	if ctx.Err() != nil {
		return false
	}
	if err == nil && !problems.Failed() {
		if err = s.handover.save(inheritance{stamp, s.preview.files}); err == nil {
			return true
		}
	}
	if err != nil {
		problems.Errorf(problem.Position{}, "cannot rebuild alcuin: %v", err)
	}
	s.show(nil, problems.Sorted())
	fmt.Fprint(s.Stderr, s.describe(s.problems))
	return false
}

// show ends a build. Its files may be nil.
func (s *session) show(files map[string][]byte, problems []problem.Problem) {
	s.problems = problems
	panel := s.panel(problems)
	s.preview.update(func() {
		p := s.preview
		if p.panel, p.isBuilding = panel, false; panel.errors > 0 {
			p.files, p.stale = salvage(p.files, files, problems)
		} else {
			p.files, p.stale = files, nil
		}
	})
}

// salvage renews the last good site from a build that has errors, and names the files that it leaves out of date.
// An error in a chapter holds back that chapter. Any other may touch every page, and holds back all but new files.
func salvage(good, built map[string][]byte, problems []problem.Problem) (files map[string][]byte, stale map[string]bool) {
	if good == nil {
		return nil, nil
	}
	faulty, isConfined := map[string]bool{}, true
	errors, _ := problem.Split(problems)
	for _, p := range errors {
		faulty[address.Chapter(book.SitePath(p.File))] = true
		isConfined = isConfined && strings.HasPrefix(p.File, book.ContentFolder+"/") && book.IsMarkdown(p.File)
	}
	files, stale = maps.Clone(good), map[string]bool{}
	for name, data := range built {
		if isConfined && !faulty[name] || good[name] == nil && !isPage(name) {
			files[name] = data
		}
	}
	for name, data := range files {
		stale[name] = faulty[name] || !bytes.Equal(data, built[name])
	}
	return files, stale
}
