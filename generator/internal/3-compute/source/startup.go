package source

import (
	"go/ast"
	"go/token"
	"go/types"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"alcuin/computations/library"
)

// An effect is what some code does to the variables of other packages.
type effect struct {
	writes []Name
	// packages holds every one whose code takes part.
	packages []string
}

// settersOf lists the other packages that may change a variable of these before main runs.
func (x *Index) settersOf(used []*Package) (setters []*Package) {
	affected := map[*Package]bool{}
	for _, p := range used {
		if d, _ := p.digest(); d.hasVariables {
			affected[p] = true
		}
	}
	if len(affected) == 0 {
		return nil
	}
	var importsState func(p *Package) bool // this spares reading most packages in full
	importsState = func(p *Package) bool {
		if _, known := affected[p]; !known && p != nil {
			affected[p] = false
			affected[p] = slices.ContainsFunc(p.imports(), func(importPath string) bool { return importsState(x.packages[importPath]) })
		}
		return affected[p]
	}
	isUsed := func(variable Name) bool { return slices.Contains(used, x.packages[variable.Package]) }
	for _, p := range x.Packages() {
		if !slices.Contains(used, p) && importsState(p) && slices.ContainsFunc(p.startUp().writes, isUsed) {
			setters = append(setters, p)
		}
	}
	return setters
}

// isLinked reports whether a package starts up whenever its library does.
func (x *Index) isLinked(p *Package) bool {
	top := x.packages[p.library.ImportPath]
	return top == p || top != nil && slices.Contains(x.Imported(top), p)
}

func (x *Index) startUpEffect(p *Package) effect {
	if d, _ := p.digest(); !d.hasInit && (!d.hasVariables || !x.initialisesByCalls(p)) {
		return effect{} // the usual case, which needs no types
	}
	return x.effectOf(p, func(n *node) bool { return n.startsUp })
}

// initialisesByCalls reports whether a variable's first value comes from a call
// that involves more than constants and the standard library.
func (x *Index) initialisesByCalls(p *Package) bool {
	names := map[string]bool{}
	for _, d := range p.Declarations() {
		names[d.Name] = true
	}
	var initialisers []ast.Node
	for _, file := range p.syntax().files {
		for name, paths := range importsByName(file) {
			if held := x.packages[paths[0]]; held != nil {
				if name == "." {
					return true
				}
				names[name], names[held.declaredName()] = true, true
			}
		}
		for _, declaration := range file.Decls {
			if d, ok := declaration.(*ast.GenDecl); ok && d.Tok == token.CONST {
				for _, name := range declaredNames(d) {
					delete(names, name)
				}
			} else if ok && d.Tok == token.VAR {
				initialisers = append(initialisers, d)
			}
		}
	}
	return slices.ContainsFunc(initialisers, func(initialiser ast.Node) bool {
		return contains(initialiser, func(call *ast.CallExpr) bool {
			return contains(call, func(id *ast.Ident) bool { return names[id.Name] })
		})
	})
}

// declaredName is the name in the package clause, which may differ from the folder's.
func (p *Package) declaredName() string {
	if files := p.syntax().files; len(files) > 0 {
		return files[0].Name.Name
	}
	return p.Name()
}

// effectOf follows those declarations of p that runs picks.
func (x *Index) effectOf(p *Package, runs func(*node) bool) effect {
	var nodes []*node
	var mentioned []Name
	own := p.graph().nodes
	for _, declared := range slices.Sorted(maps.Keys(own)) {
		if n := own[declared]; runs(n) {
			nodes, mentioned = append(nodes, n), append(mentioned, n.uses...)
		}
	}
	// A library's list names every computation, and runs none.
	mentioned = slices.DeleteFunc(mentioned, func(name Name) bool {
		return x.isList(name) || x.packages[name.Package] == nil && x.moduleVersion(name.Package) == ""
	})
	var e effect
	for _, n := range append(nodes, x.follow(mentioned, false)...) {
		e.packages = append(e.packages, n.Package)
		for _, variable := range n.writes {
			if variable.Package != p.ImportPath && !x.isList(variable) {
				e.writes = append(e.writes, variable)
			}
		}
	}
	slices.Sort(e.packages)
	e.packages = slices.Compact(e.packages)
	return e
}

func (x *Index) isList(name Name) bool {
	p := x.packages[name.Package]
	return p != nil && p.Folder == "." && name.Declared == "Library"
}

// mayWrite reports whether a mention of a variable could change it, or what it points to.
func (g *graph) mayWrite(id *ast.Ident, above []ast.Node) bool {
	var whole ast.Expr = id
	for _, parent := range slices.Backward(above) {
		switch p := parent.(type) {
		case *ast.SelectorExpr:
			if _, isField := g.info.Uses[p.Sel].(*types.Var); !isField {
				return true // a method may change its receiver
			}
			whole = p
			continue
		case *ast.IndexExpr:
			if p.X != whole {
				return false
			}
			whole = p
			continue
		case *ast.ParenExpr, *ast.StarExpr:
			whole = p.(ast.Expr)
			continue
		case *ast.AssignStmt:
			if slices.Contains(p.Lhs, whole) {
				return true
			}
		case *ast.IncDecStmt, *ast.SliceExpr:
			return true
		case *ast.UnaryExpr:
			return p.Op == token.AND || p.Op == token.ARROW
		case *ast.BinaryExpr:
			return false
		case *ast.RangeStmt:
			return p.X != whole || p.Value != nil && !isPlain(g.info.TypeOf(p.Value))
		case *ast.CallExpr:
			if types.ExprString(p.Fun) == "len" {
				return false
			}
		}
		break
	}
	return !isPlain(g.info.TypeOf(whole)) && !strings.HasPrefix(strings.ToLower(id.Name), "err")
}

// isPlain reports whether a copy of a value shares nothing with it.
func isPlain(t types.Type) bool {
	if t == nil {
		return false
	}
	switch t := t.Underlying().(type) {
	case *types.Basic:
		return t.Kind() != types.Invalid && t.Kind() != types.UnsafePointer
	case *types.Array:
		return isPlain(t.Elem())
	case *types.Struct:
		for field := range t.Fields() {
			if !isPlain(field.Type()) {
				return false
			}
		}
		return true
	}
	return false
}

// A Meddler is Go in no library's source that may change a computation's variable.
type Meddler struct {
	// File is the first of its package.
	File     string
	Variable Name
}

// Meddlers looks at the main package in root, and at what that imports from its own module.
func (x *Index) Meddlers(root fs.FS) (found []Meddler) {
	module := ModulePath(root)
	if !x.hasLibraryIn(module) {
		return nil
	}
	folders := []string{"."}
	for i := 0; i < len(folders); i++ {
		p := x.newPackage(library.Library{ImportPath: module, Source: root}, folders[i])
		if x.packages[p.ImportPath] != nil {
			continue
		}
		entries, _ := fs.ReadDir(root, p.Folder)
		for _, entry := range entries {
			if !entry.IsDir() && isCode(entry.Name()) {
				p.Files = append(p.Files, entry.Name())
			}
		}
		suspect := false
		for _, importPath := range p.imports() {
			folder := path.Clean("./" + strings.TrimPrefix(importPath, module))
			if held := x.packages[importPath]; held != nil {
				d, _ := held.digest()
				suspect = suspect || held.Folder != "." || d.hasFunctions
			} else if within(importPath, module) && importPath != ourModule+"/generator" && !slices.Contains(folders, folder) {
				folders = append(folders, folder)
			}
		}
		if !suspect {
			continue
		}
		runs := func(n *node) bool { return n.startsUp || n.kind == token.FUNC }
		if writes := x.effectOf(p, runs).writes; len(writes) > 0 {
			found = append(found, Meddler{path.Join(p.Folder, p.Files[0]), writes[0]})
		}
	}
	return found
}
