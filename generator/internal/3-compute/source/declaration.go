package source

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"path"
	"strings"
)

// A Declaration is a top-level function, method, type, constant or variable of
// a Package, or else a whole file of a Folder.
type Declaration struct {
	Package *Package
	Folder  *Folder
	// Name is "Positions", or "rules.Moves" for a method.
	Name string
	File string
	// Line is where Code starts.
	Line int
	// Doc is the doc comment's text; Code includes the comment.
	Doc, Code string
}

// Place is "computations/kayles/rules.go:12": the way to it from the root of the
// binary's module. In any other module, it starts with the import path.
func (d Declaration) Place() string {
	if d.Package == nil {
		return fmt.Sprintf("%s:%d", d.File, d.Line)
	}
	return fmt.Sprintf("%s:%d", path.Join(d.Package.FolderInModule(), d.File), d.Line)
}

// Declarations lists the package's declarations, file by file. Its doc comment
// comes under the name "package".
func (p *Package) Declarations() []Declaration { return p.declarations() }

// Declaration finds one by name.
func (p *Package) Declaration(name string) (Declaration, bool) {
	for _, d := range p.Declarations() {
		if d.Name == name {
			return d, true
		}
	}
	return Declaration{}, false
}

// Doc is the package's doc comment, which states the rules that it assumes.
func (p *Package) Doc() string {
	d, _ := p.Declaration("package")
	return d.Doc
}

// syntax is a package's files, parsed, with their text.
type syntax struct {
	positions *token.FileSet
	files     []*ast.File
	texts     []string
}

func (p *Package) parse() syntax {
	s := syntax{positions: token.NewFileSet()}
	for _, name := range p.Files {
		code := p.Read(name)
		if file, err := parser.ParseFile(s.positions, name, code, parser.ParseComments|parser.SkipObjectResolution); err == nil {
			s.files, s.texts = append(s.files, file), append(s.texts, code)
		}
	}
	return s
}

func (p *Package) listDeclarations() []Declaration {
	var all []Declaration
	parsed := p.syntax()
	for i, file := range parsed.files {
		code, positions := parsed.texts[i], parsed.positions
		name := positions.File(file.Pos()).Name()
		add := func(declared string, doc *ast.CommentGroup, from, to token.Pos) {
			if doc != nil {
				from = doc.Pos()
			}
			start, end := positions.Position(from), positions.Position(to)
			all = append(all, Declaration{p, nil, declared, name, start.Line, strings.TrimSpace(doc.Text()), code[start.Offset:end.Offset]})
		}
		if file.Doc != nil {
			add("package", file.Doc, file.Package, file.Name.End())
		}
		for _, declaration := range file.Decls {
			switch d := declaration.(type) {
			case *ast.FuncDecl:
				add(receiver(d)+d.Name.Name, d.Doc, d.Pos(), d.End())
			case *ast.GenDecl:
				for _, declared := range declaredNames(d) {
					add(declared, d.Doc, d.Pos(), d.End())
				}
			}
		}
	}
	return all
}

// receiver returns "rules." for a method of rules, and "" for a function.
func receiver(d *ast.FuncDecl) string {
	if d.Recv != nil && len(d.Recv.List) > 0 {
		for child := range ast.Preorder(d.Recv.List[0].Type) {
			if name, ok := child.(*ast.Ident); ok {
				return name.Name + "."
			}
		}
	}
	return ""
}

func declaredNames(d *ast.GenDecl) (names []string) {
	for _, spec := range d.Specs {
		switch s := spec.(type) {
		case *ast.TypeSpec:
			names = append(names, s.Name.Name)
		case *ast.ValueSpec:
			for _, name := range s.Names {
				names = append(names, name.Name)
			}
		}
	}
	return names
}
