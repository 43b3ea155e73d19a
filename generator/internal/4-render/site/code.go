package site

import (
	"go/doc/comment"
	"html/template"
	"maps"
	"path"
	"slices"
	"strings"

	"alcuin/generator/internal/3-compute/registry"
	"alcuin/generator/internal/3-compute/source"
	"alcuin/generator/internal/base/address"
	"alcuin/generator/internal/base/lists"
	"alcuin/generator/internal/base/problem"
	"alcuin/generator/internal/doc"
	"alcuin/generator/internal/doc/highlight"
)

// A CodeView is a piece of code. A function's Href leads to its place in its package or program.
// HTML is empty for a file that is not shown, or that is shown just above.
type CodeView struct {
	ID, Name, Href, Language string
	HTML                     template.HTML
}

// PackageRules is a package's doc comment, which states the rules that it assumes.
type PackageRules struct {
	Link
	HTML template.HTML
}

// PackageView is the data of package.html: all the code of one computation or program.
type PackageView struct {
	*Frame
	ImportPath string
	Doc        template.HTML
	// Imports holds the book's other packages that it uses, directly or not.
	Imports []Link
	Files   []CodeView
}

func packagePath(p *source.Package) string { return address.Code(p.ImportPath, "", 0).Path }

func lineID(file string, line int) string { return address.Code("", file, line).Fragment }

func (f *Frame) packageLink(p *source.Package) Link {
	return Link{Href: f.href(packagePath(p), ""), Title: p.Name()}
}

func (f *Frame) declarationHref(d source.Declaration) string {
	place, found := d.Address()
	if !found {
		return ""
	}
	return f.href(place.Path, place.Fragment)
}

func (f *Frame) code(function *registry.Function) CodeView {
	d := function.Declaration()
	return CodeView{"go." + function.Name, function.Signature, f.declarationHref(d), d.Language(), template.HTML(highlight.HTML(d.Code, d.Language()))}
}

func docHTML(p *source.Package) template.HTML { return commentHTML(p.Doc()) }

func commentHTML(text string) template.HTML {
	printer := comment.Printer{
		HeadingID:  func(*comment.Heading) string { return "" },
		DocLinkURL: func(*comment.DocLink) string { return "" },
	}
	printed := string(printer.HTML(new(comment.Parser).Parse(text)))
	return template.HTML(strings.ReplaceAll(printed, "<pre>", `<pre tabindex="0">`))
}

// planCode shows the programs and packages that the book uses, and what those import.
func (s *site) planCode() {
	used, programs := s.usedCode()
	for _, folder := range programs {
		addPage(s, folder.Address("").Path, "package.html", problem.Position{}, func(f *Frame) PackageView { return f.programView(folder) })
	}
	if len(used) == 0 {
		return
	}
	for _, p := range s.Registry.Source.Packages() {
		if used[p] {
			addPage(s, packagePath(p), "package.html", problem.Position{}, func(f *Frame) PackageView { return f.packageView(p) })
		}
	}
}

func (s *site) usedCode() (map[*source.Package]bool, []*source.Folder) {
	used, programs := map[*source.Package]bool{}, map[*source.Folder]bool{}
	show := func(d source.Declaration) {
		if d.Package != nil {
			used[d.Package] = true
		} else if d.Folder != nil {
			programs[d.Folder] = true
		}
	}
	for _, evidence := range s.Results.AllEvidence() {
		for _, function := range evidence.Functions {
			show(function.Declaration())
		}
	}
	for _, result := range s.Results.Blocks {
		for _, d := range result.Listed {
			show(d)
		}
	}
	for _, p := range slices.Collect(maps.Keys(used)) {
		for _, imported := range s.Registry.Source.Imported(p) {
			used[imported] = true
		}
	}
	return used, slices.SortedFunc(maps.Keys(programs), func(a, b *source.Folder) int { return strings.Compare(a.Path, b.Path) })
}

func (f *Frame) packageView(p *source.Package) PackageView {
	view := PackageView{Frame: f, ImportPath: p.ImportPath, Doc: docHTML(p)}
	f.Title, f.Description = f.site.Say("Package {1}", p.Name()), f.site.Summarise(doc.Literal(p.Doc()))
	view.Imports = lists.Map(f.site.Registry.Source.Imported(p), f.packageLink)
	slices.SortFunc(view.Imports, func(a, b Link) int { return strings.Compare(a.Href, b.Href) })
	starts := map[string]bool{}
	for _, d := range p.Declarations() {
		starts[lineID(d.File, d.Line)] = true
	}
	for _, file := range p.Files {
		lines := strings.Split(strings.TrimRight(highlight.HTML(p.Read(file), "go"), "\n"), "\n")
		for i, line := range lines {
			if id := lineID(file, i+1); starts[id] {
				lines[i] = doc.Wrap("span", line, "id", id)
			}
		}
		view.Files = append(view.Files, CodeView{file, file, f.href(f.Path, file), "go", template.HTML(strings.Join(lines, "\n"))})
	}
	return view
}

func (f *Frame) programView(folder *source.Folder) PackageView {
	view := PackageView{Frame: f, ImportPath: folder.Path}
	f.Title, f.Description = f.site.Say("Program {1}", path.Base(folder.Path)), f.site.Say("The files of {1}, one of this book's own programs.", folder.Path)
	for _, file := range folder.Files {
		d := folder.Declaration(file)
		name, code := strings.TrimPrefix(file.Path, folder.Path+"/"), template.HTML(highlight.HTML(d.Code, d.Language()))
		view.Files = append(view.Files, CodeView{folder.Address(file.Path).Fragment, name, f.declarationHref(d), d.Language(), code})
	}
	return view
}
