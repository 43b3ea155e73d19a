package registry

import (
	"fmt"
	"net/url"
	"reflect"
	"runtime"
	"strings"
	"sync"

	"alcuin/generator/internal/3-compute/source"
	"alcuin/generator/internal/base/lists"
	"alcuin/generator/internal/lang/native"
)

// A goFunc is the Program for a function of a library.
type goFunc struct {
	native.Func
	pkg  *source.Package
	name string

	hash   func() (source.Hash, error)
	inputs func() []string
	reach  func() source.Reach
	proof  func() (source.Proof, bool)
}

func newGoFunc(index *source.Index, function any, parameters int) (Program, error) {
	checked, err := native.NewFunc(function, parameters)
	if err != nil {
		return nil, err
	}
	f := &goFunc{Func: checked}
	symbol := runtime.FuncForPC(reflect.ValueOf(function).Pointer()).Name()
	dot := strings.LastIndexByte(symbol, '.')
	importPath, _ := url.PathUnescape(symbol[:dot])
	if f.pkg, f.name = index.Package(importPath), symbol[dot+1:]; f.pkg == nil {
		return nil, fmt.Errorf("%s is not a top-level function in a library's embedded source", symbol)
	}
	f.hash = sync.OnceValues(func() (source.Hash, error) { return index.Hash(f.pkg) })
	f.inputs = sync.OnceValue(func() []string {
		return lists.Map(append(index.Imported(f.pkg), f.pkg), (*source.Package).FolderInModule)
	})
	f.reach = sync.OnceValue(func() source.Reach { return index.Reach(f.pkg, f.name) })
	f.proof = sync.OnceValues(func() (source.Proof, bool) { return index.Proof(f.pkg, f.name) })
	return f, nil
}

func (f *goFunc) ID() string                   { return f.pkg.ImportPath + "." + f.name }
func (f *goFunc) Hash() (source.Hash, error)   { return f.hash() }
func (f *goFunc) BelongsTo(module string) bool { return f.pkg.InModule(module) }
func (f *goFunc) Reach() source.Reach          { return f.reach() }
func (f *goFunc) Proof() (source.Proof, bool)  { return f.proof() }
func (f *goFunc) Inputs() []string             { return f.inputs() }

func (f *goFunc) Declaration() source.Declaration {
	d, _ := f.pkg.Declaration(f.name)
	d.Package = f.pkg
	return d
}
