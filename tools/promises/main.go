// Command promises notes what a release offers that no earlier one did, so that
// this folder's tests hold every later release to it. Run it from the
// repository's root:
//
//	go run ./tools/promises v1.2.0
package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

const (
	releasesFolder = "tools/promises/releases"
	frozenBook     = "tools/promises/testdata/version1"
)

// A list is one kind of thing that a release offers, an item to a line.
type list struct {
	name string
	// offered gives the present items.
	offered func(*survey) ([]string, error)
	// keeps says whether a present item keeps the promise of an old one that differs from it. It may be nil.
	keeps func(old, present string) bool
}

var lists = []list{
	{"functions", (*survey).functions, acceptsSameCalls},
	{"commands", (*survey).commands, nil},
	{"json-fields", (*survey).jsonFields, nil},
	{"template-fields", (*survey).templateFields, nil},
	{"view-fields", (*survey).viewFields, nil},
	{"go-names", (*survey).goNames, nil},
	{"addresses", (*survey).addresses, nil},
}

// promised reads the list of every release.
func (l list) promised(repository string) (items []string, err error) {
	files, err := fs.Glob(os.DirFS(repository), releasesFolder+"/*/"+l.name+".txt")
	for _, file := range files {
		text, readErr := os.ReadFile(filepath.Join(repository, file))
		items, err = append(items, strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' })...), errors.Join(err, readErr)
	}
	return items, err
}

// broken gives the promised items that nothing offered keeps.
func (l list) broken(promised, offered []string) []string {
	return slices.DeleteFunc(without(promised, offered), func(old string) bool {
		return l.keeps != nil && slices.ContainsFunc(offered, func(present string) bool { return l.keeps(old, present) })
	})
}

// without gives the items that are not among others, in order and once each.
func without(items, others []string) []string {
	others = slices.Sorted(slices.Values(others))
	return slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values(items))), func(item string) bool {
		_, found := slices.BinarySearch(others, item)
		return found
	})
}

func main() {
	if len(os.Args) != 2 || !filepath.IsLocal(os.Args[1]) || strings.HasPrefix(os.Args[1], "-") || filepath.Base(os.Args[1]) != os.Args[1] {
		fmt.Fprintln(os.Stderr, "usage: go run ./tools/promises RELEASE")
		os.Exit(2)
	}
	if err := note(filepath.Join(releasesFolder, os.Args[1])); err != nil {
		fmt.Fprintln(os.Stderr, "promises:", err)
		os.Exit(1)
	}
}

func note(folder string) error {
	if _, err := os.Stat(folder); err == nil {
		return fmt.Errorf("%s exists, and a release's lists never change", folder)
	}
	scratch, err := os.MkdirTemp("", "alcuin-promises")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	s := newSurvey(".", scratch)
	staged := filepath.Join(scratch, "lists")
	if err := os.Mkdir(staged, 0o777); err != nil {
		return err
	}
	for _, l := range lists {
		promised, readErr := l.promised(".")
		offered, err := l.offered(s)
		if err := errors.Join(readErr, err); err != nil {
			return err
		}
		added := without(offered, promised)
		if fmt.Printf("%s: %d new\n", l.name, len(added)); len(added) > 0 {
			if err := os.WriteFile(filepath.Join(staged, l.name+".txt"), []byte(strings.Join(added, "\n")+"\n"), 0o666); err != nil {
				return err
			}
		}
	}
	return os.CopyFS(folder, os.DirFS(staged))
}
