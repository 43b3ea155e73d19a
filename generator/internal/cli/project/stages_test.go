package project

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"alcuin/generator/internal/1-load/book"
	"alcuin/generator/internal/2-resolve/resolve"
	"alcuin/generator/internal/3-compute/check"
	"alcuin/generator/internal/3-compute/engine"
	"alcuin/generator/internal/3-compute/registry"
	"alcuin/generator/internal/4-render/ledger"
	"alcuin/generator/internal/4-render/site"
	"alcuin/generator/internal/base/problem"
)

// A fingerprint lists every value that can be reached from a stage's result, under the address of its holder.
type fingerprint map[string]bool

// unowned are the types that a result only refers to: the problems, and the parsers with their own state.
var unowned = []string{"*problem.List", "*doc.Dialect"}

func fingerprintOf(result any) fingerprint {
	f := fingerprint{}
	f.add("", reflect.ValueOf(result))
	return f
}

func (f fingerprint) add(path string, v reflect.Value) {
	switch v.Kind() {
	case reflect.Pointer:
		address := fmt.Sprintf("%s@%x", v.Type(), v.Pointer())
		f[path+"="+address] = true
		if !v.IsNil() && !f[address] && !slices.Contains(unowned, v.Type().String()) {
			f[address] = true
			f.add(address, v.Elem())
		}
	case reflect.Interface:
		f.add(path, v.Elem())
	case reflect.Struct:
		for i := range v.NumField() {
			f.add(path+"."+v.Type().Field(i).Name, v.Field(i))
		}
	case reflect.Slice, reflect.Array:
		for i := range v.Len() {
			f.add(fmt.Sprint(path, "[", i, "]"), v.Index(i))
		}
	case reflect.Map:
		for key, item := range v.Seq2() {
			name := fmt.Sprint(key)
			if key.Kind() == reflect.Pointer {
				name = fmt.Sprint(key.Pointer())
			}
			f.add(path+"["+name+"]", item)
		}
	default:
		f[fmt.Sprint(path, "=", v)] = true
	}
}

func TestNoStageChangesAnEarlierResult(t *testing.T) {
	chapter := strings.ReplaceAll(`---
let: {six: 3!}
---
# A

[6]{is="six"}, [yes, 300 times]{is="six < 2^3" as=true}, []{claim=c}, [](#t)[^n] and $x$ [@w, p. 3].

[^n]: A note.

'''table
id: t
rows: n in 1..3
columns: [{head: "*n* [@w] [2]{is=\"2!\"} [](a.md)", is: n}]
'''

'''game
name: G
code: |
  x <- uniform 1..2
  return x
'''

| a |
|---|
| [1.5]{.given} |
`, "'''", "```")
	files := fstest.MapFS{
		"content/book.yaml":   {Data: []byte("single-page: true\nepub: true\nunchecked: off")},
		"content/a.md":        {Data: []byte(chapter)},
		"bibliography/a.yaml": {Data: []byte("- id: w\n  title: W\n  claims: [{id: c, says: Two., printed: 2, check: 2!}]")},
	}
	functions, _ := registry.New(nil)
	p, problems := &Project{Registry: functions, Options: engine.Options{Files: files, TimeLimit: time.Minute}}, &problem.List{}
	leaves := func(stage string, earlier any, run func()) {
		before := fingerprintOf(earlier)
		run()
		after := fingerprintOf(earlier)
		for found := range after {
			if !before[found] {
				t.Errorf("%s sets %s", stage, found)
			}
		}
		if len(after) < len(before) {
			t.Errorf("%s removes something", stage)
		}
	}
	loaded := book.Load(files, problems)
	var resolved *resolve.Book
	var results *check.Results
	leaves("resolving", loaded, func() { resolved = resolve.Names(loaded, problems) })
	leaves("computing", resolved, func() { results = p.checker(resolved, functions, problems).Run(t.Context(), check.Options{}) })
	leaves("rendering", results, func() {
		_ = site.Render(t.Context(), site.Input{Checked: results, Registry: functions, Ledger: ledger.New(results)}, func(site.File) error { return nil }, problems)
	})
	if found := problems.Sorted(); len(found) > 0 {
		t.Error(found)
	}
}
