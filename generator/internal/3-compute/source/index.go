// Package source reads the Go that is embedded in the binary: to hash it, to
// cut listings from it, to find what each function reaches, and to notice when
// the files on disk have moved on.
package source

import (
	"io/fs"
	"maps"
	"path"
	"runtime/debug"
	"slices"
	"strings"
	"sync"

	"alcuin/computations/library"
	"alcuin/generator/internal/base/parallel"
)

// An Index finds the packages of some libraries. It is safe for concurrent use.
type Index struct {
	libraries  []library.Library
	packages   map[string]*Package
	modules    []*debug.Module
	mainModule string
	// program hashes the running binary.
	program func() (string, error)
	// foreign holds a node for each package of another module.
	foreign parallel.Memo[string, *node]
}

// A Package is one folder of embedded Go.
type Package struct {
	ImportPath string
	// Folder is its place in its library's source.
	Folder string
	// Files holds the names of its Go files, without tests.
	Files []string

	library      library.Library
	mainModule   string
	digest       func() (digest, error)
	imports      func() []string
	syntax       func() syntax
	declarations func() []Declaration
	graph        func() *graph
	startUp      func() effect
}

// NewIndex lists the packages of the libraries.
func NewIndex(libraries []library.Library) (*Index, error) {
	index := &Index{libraries: libraries, packages: map[string]*Package{}, program: hashProgram}
	if info, ok := debug.ReadBuildInfo(); ok {
		index.modules, index.mainModule = info.Deps, info.Main.Path
	}
	for _, lib := range libraries {
		if lib.Source == nil {
			continue
		}
		err := fs.WalkDir(lib.Source, ".", func(name string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() && isCode(name) {
				index.addFile(lib, name)
			}
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return index, nil
}

func isCode(name string) bool {
	base := path.Base(name)
	return strings.HasSuffix(base, ".go") && !strings.HasSuffix(base, "_test.go") &&
		base[0] != '.' && base[0] != '_' && !slices.Contains(strings.Split(name, "/"), "testdata")
}

func (x *Index) addFile(lib library.Library, name string) {
	importPath := path.Join(lib.ImportPath, path.Dir(name))
	if x.packages[importPath] == nil {
		x.packages[importPath] = x.newPackage(lib, path.Dir(name))
	}
	p := x.packages[importPath]
	p.Files = append(p.Files, path.Base(name))
}

func (x *Index) newPackage(lib library.Library, folder string) *Package {
	p := &Package{ImportPath: path.Join(lib.ImportPath, folder), Folder: folder, library: lib, mainModule: x.mainModule}
	p.digest = sync.OnceValues(func() (digest, error) { return digestFolder(lib.Source, folder) })
	p.syntax, p.declarations = sync.OnceValue(p.parse), sync.OnceValue(p.listDeclarations)
	p.imports = sync.OnceValue(func() (all []string) {
		for _, file := range p.Files {
			all = append(all, imports([]byte(p.Read(file)))...)
		}
		return all
	})
	p.graph = sync.OnceValue(func() *graph { return x.newGraph(p) })
	p.startUp = sync.OnceValue(func() effect { return x.startUpEffect(p) })
	return p
}

// Package returns the package with that import path, or nil.
func (x *Index) Package(importPath string) *Package { return x.packages[importPath] }

// Packages returns every package, by import path.
func (x *Index) Packages() []*Package {
	return slices.SortedFunc(maps.Values(x.packages), func(a, b *Package) int { return strings.Compare(a.ImportPath, b.ImportPath) })
}

// Imported returns the embedded packages that p imports, directly or not.
func (x *Index) Imported(p *Package) []*Package {
	found := []*Package{p}
	for i := 0; i < len(found); i++ {
		d, _ := found[i].digest()
		for _, importPath := range d.imports {
			if imported := x.packages[importPath]; imported != nil && !slices.Contains(found, imported) {
				found = append(found, imported)
			}
		}
	}
	return found[1:]
}

// Name is the last element of the import path.
func (p *Package) Name() string { return path.Base(p.ImportPath) }

// FolderInModule is the way to the package from the main module's root, or else its import path.
func (p *Package) FolderInModule() string {
	if within(p.ImportPath, p.mainModule) {
		return strings.TrimPrefix(strings.TrimPrefix(p.ImportPath, p.mainModule), "/")
	}
	return p.ImportPath
}

// InModule reports whether the package belongs to the module with that path.
func (p *Package) InModule(module string) bool { return within(p.ImportPath, module) }

// Read returns one of Files.
func (p *Package) Read(file string) string {
	data, _ := fs.ReadFile(p.library.Source, path.Join(p.Folder, file)) // listed when the index was made
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

func within(importPath, module string) bool {
	return module != "" && (importPath == module || strings.HasPrefix(importPath, module+"/"))
}
