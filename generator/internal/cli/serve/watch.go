package serve

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/fsnotify/fsnotify"

	"alcuin/generator/internal/1-load/book"
	"alcuin/generator/internal/3-compute/data"
	"alcuin/generator/internal/3-compute/program"
	"alcuin/generator/internal/3-compute/records"
	"alcuin/generator/internal/4-render/theme"
	"alcuin/generator/internal/cli/project"
)

// settling is how long the files must be still, so that one save is one build.
const settling = 15 * time.Millisecond

var bookFolders = []string{book.ContentFolder, book.BibliographyFolder, theme.Folder, records.Folder, data.Folder, program.Folder}

type watcher struct {
	*fsnotify.Watcher
	root string
	// folders are those at the top that matter. They need not exist yet.
	folders []string
	code    goCode
	// linked holds what the book's links lead to, and aside the folders that are watched only for those.
	linked, aside map[string]bool
	// hidden holds the files that matter only because the book has asked for them, and grew signals a new one.
	hidden sync.Map
	grew   chan struct{}
}

// watch signals each edit to a book until ctx ends.
func watch(ctx context.Context, p *project.Project, root string, code goCode, log io.Writer) (<-chan struct{}, error) {
	root, err := filepath.EvalSymlinks(root)
	if err != nil {
		return nil, err
	}
	w := &watcher{root: root, folders: slices.Concat(bookFolders, code.folders), code: code, grew: make(chan struct{}, 1)}
	p.Asked = w.noteIfHidden
	edits := make(chan struct{}, 1)
	if runtime.GOOS == "windows" {
		go w.poll(ctx, w.fingerprint(), edits)
		return edits, nil
	}
	if w.Watcher, err = fsnotify.NewWatcher(); err != nil {
		return nil, err
	}
	if err := w.addFolders(); err != nil {
		return nil, errors.Join(err, w.Close())
	}
	go w.run(ctx, edits, log)
	return edits, nil
}

// noteIfHidden adds a file that the book asks for, if it would not otherwise be watched.
func (w *watcher) noteIfHidden(file string) {
	steps := strings.Split(file, "/")
	if !fs.ValidPath(file) || slices.Contains(bookFolders, steps[0]) && !slices.ContainsFunc(steps, book.Ignored) {
		return
	}
	if _, known := w.hidden.Swap(file, true); !known {
		signal(w.grew)
	}
}

func (w *watcher) run(ctx context.Context, edits chan<- struct{}, log io.Writer) {
	defer w.Close()
	var settled <-chan time.Time
	for {
		select {
		case <-ctx.Done():
			return
		case event := <-w.Events:
			if w.matters(event) {
				settled = time.After(settling)
			}
		case <-w.Errors: // events were lost, and any of them may have mattered
			settled = time.After(settling)
		case <-w.grew: // the file may have been edited between being read and being watched
			settled = time.After(settling)
		case <-settled:
			if err := w.addFolders(); err != nil {
				fmt.Fprintln(log, "warning: some edits will be missed:", err)
			}
			signal(edits)
		}
	}
}

func signal(edits chan<- struct{}) {
	select {
	case edits <- struct{}{}:
	default: // one is already waiting
	}
}

// addFolders watches every folder that there now is.
func (w *watcher) addFolders() (failure error) {
	for _, name := range w.survey() {
		if err := w.Add(name); err != nil && !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, fs.ErrPermission) {
			failure = fmt.Errorf("%s: %w", name, err)
		}
	}
	return failure
}

// survey lists the folders in which an edit may matter, and notes where the book's links lead and what its programs read.
func (w *watcher) survey() []string {
	folders := []string{w.root}
	w.linked, w.aside = map[string]bool{}, map[string]bool{}
	var reads []string
	if w.code.files != nil {
		reads = program.Reads(w.code.files)
	}
	for _, name := range reads {
		w.noteTarget(filepath.Join(w.root, name))
	}
	for name := range w.hidden.Range {
		w.noteTarget(filepath.Join(w.root, name.(string)))
	}
	for _, top := range slices.Concat(w.folders, reads) {
		// The closing separator lets the top folder be a link.
		_ = filepath.WalkDir(filepath.Join(w.root, top)+string(filepath.Separator), func(name string, entry fs.DirEntry, err error) error {
			switch {
			case err != nil: // the build reports what it cannot read
			case entry.IsDir() && book.Ignored(entry.Name()):
				return fs.SkipDir
			case entry.IsDir():
				folders = append(folders, filepath.Clean(name))
			case entry.Type()&fs.ModeSymlink != 0:
				w.followLink(name)
			}
			return nil
		})
	}
	for _, name := range slices.Sorted(maps.Keys(w.linked)) {
		if folder := filepath.Dir(name); !slices.Contains(folders, folder) {
			folders, w.aside[folder] = append(folders, folder), true
		}
	}
	return folders
}

// followLink notes each step of a link, and the folders above it, as far as it stays in the book. Its target need not exist yet.
func (w *watcher) followLink(name string) {
	target, err := os.Readlink(name)
	folder, unknown := filepath.EvalSymlinks(filepath.Dir(name))
	if err != nil || unknown != nil || filepath.IsAbs(target) {
		return
	}
	target = filepath.Join(folder, target)
	if inside, err := filepath.Rel(w.root, target); err != nil || !filepath.IsLocal(inside) || w.linked[target] {
		return
	}
	w.noteTarget(target)
}

func (w *watcher) noteTarget(target string) {
	for step := target; step != w.root; step = filepath.Dir(step) {
		w.linked[step] = true
	}
	w.followLink(target)
}

func (w *watcher) matters(event fsnotify.Event) bool {
	name := filepath.Base(event.Name)
	switch {
	case event.Op == fsnotify.Chmod:
		return false
	case w.linked[event.Name]:
		return true
	case strings.HasPrefix(event.Name, filepath.Join(w.root, program.Folder)+string(filepath.Separator)):
		return !program.IsLitter(name, false)
	case isLitter(name), w.aside[filepath.Dir(event.Name)]:
		return false
	case filepath.Dir(event.Name) == w.root:
		return slices.Contains(w.folders, name) || w.code.atTop(name)
	}
	return true
}

// isLitter adds to book.Ignored the files that Vim and JetBrains' editors make
// for a moment while saving, and Go's tests, which no build uses.
func isLitter(name string) bool {
	return book.Ignored(name) || name == "4913" || strings.Contains(name, "___jb_") || strings.HasSuffix(name, "_test.go")
}
