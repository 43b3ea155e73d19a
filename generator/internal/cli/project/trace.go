package project

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"hash"
	"io"
	"io/fs"
	"sync"
	"sync/atomic"

	"alcuin/generator/internal/1-load/book"
	"alcuin/generator/internal/3-compute/program"
	"alcuin/generator/internal/base/parallel"
)

// A trace is a book's files, and a note of all that a build learns from them.
type trace struct {
	files fs.FS
	mu    sync.Mutex
	// answers hold a hash of what each question was told.
	answers map[question]answer
	// unsure is set if a question had two answers, or a file was read only in part.
	unsure bool
}

type question struct {
	Ask  asking
	Name string
}

type answer = [sha256.Size]byte

type asking int

const (
	askStat asking = iota
	askLstat
	askLink
	askList
	askContents
)

func newTrace(files fs.FS) *trace { return &trace{files: files, answers: map[question]answer{}} }

func (t *trace) note(ask asking, name string, told answer) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if earlier, asked := t.answers[question{ask, name}]; asked && earlier != told {
		t.unsure = true
	}
	t.answers[question{ask, name}] = told
}

func (t *trace) noteText(ask asking, name, text string, err error) {
	t.note(ask, name, sha256.Sum256(fmt.Append(nil, text, "\x00", err)))
}

func (t *trace) Stat(name string) (fs.FileInfo, error) {
	info, err := fs.Stat(t.files, name)
	t.noteText(askStat, name, modeAndSize(info), err)
	return info, err
}

func (t *trace) Lstat(name string) (fs.FileInfo, error) {
	info, err := fs.Lstat(t.files, name)
	t.noteText(askLstat, name, modeAndSize(info), err)
	return info, err
}

func modeAndSize(info fs.FileInfo) string {
	if info == nil {
		return ""
	} else if info.IsDir() {
		return "folder"
	}
	return fmt.Sprint(info.Mode(), info.Size())
}

func (t *trace) ReadLink(name string) (string, error) {
	target, err := fs.ReadLink(t.files, name)
	t.noteText(askLink, name, target, err)
	return target, err
}

func (t *trace) ReadDir(name string) ([]fs.DirEntry, error) {
	entries, err := fs.ReadDir(t.files, name)
	var list []byte
	for _, entry := range entries {
		if !passedOver(name, entry) {
			list = fmt.Append(list, entry.Name(), "/", uint32(entry.Type()), "/")
		}
	}
	t.noteText(askList, name, string(list), err)
	return entries, err
}

// passedOver reports whether a build takes no notice of an entry when it lists a folder.
func passedOver(folder string, entry fs.DirEntry) bool {
	if within(folder, program.Folder) {
		return program.IsLitter(entry.Name(), entry.IsDir())
	}
	return book.Ignored(entry.Name())
}

func (t *trace) Open(name string) (fs.File, error) {
	file, err := t.files.Open(name)
	if err != nil {
		t.noteText(askContents, name, "", err)
		return nil, err
	}
	return &tracedFile{File: file, trace: t, name: name, read: sha256.New()}, nil
}

type tracedFile struct {
	fs.File
	trace *trace
	name  string
	read  hash.Hash
	whole bool
}

func (f *tracedFile) Read(buffer []byte) (int, error) {
	n, err := f.File.Read(buffer)
	f.read.Write(buffer[:n])
	if errors.Is(err, io.EOF) {
		f.whole = true
		f.trace.note(askContents, f.name, answer(f.read.Sum(nil)))
	}
	return n, err
}

func (f *tracedFile) Close() error {
	f.trace.mu.Lock()
	defer f.trace.mu.Unlock()
	f.trace.unsure = f.trace.unsure || !f.whole
	return f.File.Close()
}

// stillHold reports whether files would give the same answers now.
// Contents come last, so that no file is opened that has become a pipe.
func stillHold(answers map[question]answer, files fs.FS) bool {
	var byAsking [askContents + 1][]question
	for q := range answers {
		byAsking[q.Ask] = append(byAsking[q.Ask], q)
	}
	var changed atomic.Bool
	for _, questions := range byAsking {
		parallel.Each(questions, func(_ int, q question) {
			if !changed.Load() && q.put(files) != answers[q] {
				changed.Store(true)
			}
		})
	}
	return !changed.Load()
}

func (q question) put(files fs.FS) answer {
	t := newTrace(files)
	switch q.Ask {
	case askStat:
		_, _ = t.Stat(q.Name)
	case askLstat:
		_, _ = t.Lstat(q.Name)
	case askLink:
		_, _ = t.ReadLink(q.Name)
	case askList:
		_, _ = t.ReadDir(q.Name)
	case askContents:
		if file, err := t.Open(q.Name); err == nil {
			_, _ = io.Copy(io.Discard, file)
			file.Close()
		}
	}
	return t.answers[q]
}
