package main

import (
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
)

const viewsPackage = "alcuin/generator/internal/4-render/site"

// viewFields lists all that a template can reach from each view, whether or not the frozen book uses it.
func (s *survey) viewFields() (fields []string, err error) {
	list := exec.Command("go", "list", "-export", "-f", "{{.Export}}", viewsPackage)
	list.Dir = s.repository
	compiled, err := list.Output()
	if err != nil {
		return nil, fmt.Errorf("compiling the views: %w", err)
	}
	open := func(string) (io.ReadCloser, error) { return os.Open(strings.TrimSpace(string(compiled))) }
	site, err := importer.ForCompiler(token.NewFileSet(), "gc", open).Import(viewsPackage)
	if err != nil {
		return nil, err
	}
	for _, name := range site.Scope().Names() {
		view, isRecord := site.Scope().Lookup(name).Type().Underlying().(*types.Struct)
		if isRecord && view.Field(0).Embedded() && view.Field(0).Name() == "Frame" {
			fields = append(fields, reachable(name, site.Scope().Lookup(name).Type(), nil)...)
		}
	}
	return fields, nil
}

// reachable gives a line such as "ClaimView.Verdict.Name" for each field and method below a type.
func reachable(path string, t types.Type, outer []types.Type) (paths []string) {
	if slices.Contains(outer, t) {
		return nil
	}
	outer = append(slices.Clip(outer), t)
	for method := range types.NewMethodSet(t).Methods() {
		if method.Obj().Exported() {
			paths = append(paths, path+"."+method.Obj().Name())
		}
	}
	switch t := t.Underlying().(type) {
	case *types.Pointer:
		paths = append(paths, reachable(path, t.Elem(), outer)...)
	case *types.Slice:
		paths = append(paths, reachable(path+"[]", t.Elem(), outer)...)
	case *types.Struct:
		for field := range t.Fields() {
			inner := path + "." + field.Name()
			if !field.Exported() {
				continue
			}
			if paths = append(paths, inner); field.Embedded() {
				inner = path
			}
			paths = append(paths, reachable(inner, field.Type(), outer)...)
		}
	}
	return paths
}
