package project

import (
	"io/fs"
	"testing"
	"testing/fstest"
)

func tracedBook() (fstest.MapFS, *trace) {
	files := fstest.MapFS{
		"content/a.md": {Data: []byte("four")}, "content/unread.png": {}, "run.sh": {Data: []byte("true")},
		"link": {Mode: fs.ModeSymlink, Data: []byte("run.sh")}, "programs/p/main.py": {},
	}
	traced := newTrace(files)
	_, _ = fs.ReadDir(traced, "content")
	_, _ = fs.ReadDir(traced, "programs/p")
	_, _ = fs.ReadFile(traced, "content/a.md")
	_, _ = fs.ReadFile(traced, "absent.yaml")
	_, _ = fs.Stat(traced, "run.sh")
	_, _ = fs.Lstat(traced, "words.yaml")
	_, _ = fs.ReadLink(traced, "link")
	return files, traced
}

func TestAnswersHoldUntilWhatWasAskedChanges(t *testing.T) {
	for _, c := range []struct {
		name string
		file fstest.MapFile
		hold bool
	}{
		{"content/a.md", fstest.MapFile{Data: []byte("four")}, true},
		{"content/unread.png", fstest.MapFile{Data: []byte("new")}, true},
		{"content/.a.md.swp", fstest.MapFile{}, true},
		{"programs/p/__pycache__/a.pyc", fstest.MapFile{}, true},
		{"notes.txt", fstest.MapFile{}, true},
		{"content/a.md", fstest.MapFile{Data: []byte("five")}, false},
		{"content/a.md", fstest.MapFile{Data: []byte("four"), Mode: fs.ModeNamedPipe}, false},
		{"content/b.md", fstest.MapFile{}, false},
		{"programs/p/.env", fstest.MapFile{}, false},
		{"absent.yaml", fstest.MapFile{}, false},
		{"words.yaml", fstest.MapFile{}, false},
		{"run.sh", fstest.MapFile{Data: []byte("true"), Mode: 0o755}, false},
		{"link", fstest.MapFile{Mode: fs.ModeSymlink, Data: []byte("content/a.md")}, false},
	} {
		files, traced := tracedBook()
		files[c.name] = &c.file
		if got := stillHold(traced.answers, files); got != c.hold || traced.unsure {
			t.Errorf("with %s as %+v: hold = %v, unsure = %v", c.name, c.file, got, traced.unsure)
		}
	}
}

func TestAFileThatChangesBetweenTwoReadingsLeavesATraceUnsure(t *testing.T) {
	files, traced := tracedBook()
	files["content/a.md"].Data = []byte("five")
	if _, err := fs.ReadFile(traced, "content/a.md"); err != nil || !traced.unsure {
		t.Errorf("unsure = %v, %v", traced.unsure, err)
	}
}

func TestAFileReadInPartLeavesATraceUnsure(t *testing.T) {
	_, traced := tracedBook()
	file, err := traced.Open("content/a.md")
	if err != nil {
		t.Fatal(err)
	}
	_, _ = file.Read(make([]byte, 2))
	if err := file.Close(); err != nil || !traced.unsure {
		t.Errorf("unsure = %v, %v", traced.unsure, err)
	}
}
