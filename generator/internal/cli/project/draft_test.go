package project

import (
	"sync"
	"testing"
	"testing/fstest"
	"time"

	"alcuin/generator/internal/3-compute/check"
	"alcuin/generator/internal/3-compute/engine"
	"alcuin/generator/internal/3-compute/registry"
)

func TestADraftIsThePageThatTheWholeBookGives(t *testing.T) {
	files := fstest.MapFS{
		"content/a.md":        {Data: []byte("---\nsubject: a\n---\n[6]{is=\"3!\"}, []{claim=far} and [](b.md) [@b].")},
		"content/b.md":        {Data: []byte("# B\n\n[24]{is=\"4!\"} and []{claim=near}")},
		"content/person.md":   {Data: []byte("---\nnames: [Bachet]\n---\nA life.")},
		"content/index.md":    {Data: []byte("The front.")},
		"bibliography/a.yaml": {Data: []byte("- id: a\n  title: A\n  note: It gives []{is=\"5!\"}.\n  claims: [{id: near, says: Two., printed: 2, check: 2!}]")},
		"bibliography/b.yaml": {Data: []byte("- id: b\n  title: B\n  author: [{literal: Bachet}]\n  claims: [{id: far, says: Nine., printed: 9, check: 3^2}, {id: other, says: Four., printed: 4, check: 2^2}]")},
	}
	functions, _ := registry.New(nil)
	p := &Project{Registry: functions, Options: engine.Options{Files: files, TimeLimit: time.Minute}}
	var whole sync.Map
	outcome := p.Verify(t.Context(), check.Options{})
	err := outcome.Render(t.Context(), "", func(path string, data []byte) error {
		whole.Store(path, string(data))
		return nil
	})
	if err != nil || outcome.Problems.Failed() {
		t.Fatal(err, outcome.Problems.Sorted())
	}
	for _, page := range outcome.Book.Pages {
		want, _ := whole.Load(page.Path)
		if draft, ok := p.Draft(t.Context(), "", page.Path); !ok || string(draft.Page) != want {
			t.Errorf("the draft of %s is\n%s\nbut the page is\n%s", page.Path, draft.Page, want)
		}
	}

	files["content/b.md"].Data = []byte(`[25]{is="4!"}`)
	if draft, ok := p.Draft(t.Context(), "", "b.html"); !ok || draft.Page != nil || len(draft.Problems) != 1 {
		t.Errorf("a wrong figure gives %v, %+v", ok, draft)
	}
	if _, ok := p.Draft(t.Context(), "", "ledger.html"); ok {
		t.Error("only a chapter can be drafted")
	}
}
