// Package program answers calls with a book's own programs, in any language.
// Loading them only reads files. Nothing is run but through a Host.
package program

import (
	"errors"
	"io/fs"
	"path"
	"strings"

	"alcuin/generator/internal/3-compute/registry"
	"alcuin/generator/internal/3-compute/source"
	"alcuin/generator/internal/base/problem"
)

// Folder holds a folder for each program, under the book's root.
const Folder = "programs"

// Load returns the functions of base together with those of a book's programs.
// If host is nil, they can be listed, shown and answered by records, but not run.
func Load(files fs.FS, base *registry.Registry, host *Host, problems *problem.List) *registry.Registry {
	entries, _ := fs.ReadDir(files, Folder) // most books have none
	if len(entries) == 0 {
		return base
	}
	all, module := base.Clone(), source.ModulePath(files)
	for _, entry := range entries {
		folder := path.Join(Folder, entry.Name())
		if IsLitter(entry.Name(), true) || !hasManifest(files, folder, problems) {
			continue
		}
		p := read(files, folder, host, problems)
		for _, listed := range p.functions {
			name := registry.NameIn(listed.signature.Value)
			if ours := all.Function(name); ours != nil && !ours.BelongsTo(module) {
				all.Remove(name) // a book's own name wins
			}
			_, word, _ := strings.Cut(name, ".")
			open := func(int) (registry.Program, error) { return function{p, word, listed.doc}, nil }
			if err := all.Add(listed.signature.Value, open); err != nil {
				problems.Errorf(listed.signature.Pos, "%s: %v", problem.Shorten(listed.signature.Value), err)
			}
		}
	}
	return all
}

// hasManifest passes over a folder that is no program, as an older book may have.
func hasManifest(files fs.FS, folder string, problems *problem.List) bool {
	if info, err := fs.Stat(files, folder); err != nil {
		problems.Warnf(problem.Position{File: folder}, "this is not read; a symbolic link must be relative, and lead to a place inside the book's root")
		return false
	} else if !info.IsDir() {
		return false
	}
	if _, err := fs.Lstat(files, path.Join(folder, ManifestFile)); !errors.Is(err, fs.ErrNotExist) {
		return true
	}
	misnamed := path.Join(folder, "program.yml")
	if _, err := fs.Stat(files, misnamed); err == nil {
		problems.Warnf(problem.Position{File: misnamed}, "this is not read; name it %s", ManifestFile)
	}
	return false
}

// Reads lists the files outside their own folders that a book's programs are given.
func Reads(files fs.FS) (names []string) {
	manifests, _ := fs.Glob(files, path.Join(Folder, "*", ManifestFile)) // the pattern is well formed
	for _, name := range manifests {
		for _, file := range readManifest(files, name, &problem.List{}).reads {
			names = append(names, file.Value)
		}
	}
	return names
}
