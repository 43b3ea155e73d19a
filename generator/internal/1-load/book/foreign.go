package book

import (
	"cmp"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"alcuin/generator/internal/base/address"
	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/base/problem"
	"alcuin/generator/internal/doc"
)

func flavourOf(file string) doc.Flavour {
	return map[string]doc.Flavour{".qmd": doc.Quarto, ".rmd": doc.Bookdown}[strings.ToLower(path.Ext(file))]
}

// IsForeign reports whether a file was written for Quarto or bookdown.
func IsForeign(file string) bool { return flavourOf(file) != doc.Markdown }

func withoutExtension(file string) string { return strings.TrimSuffix(file, path.Ext(file)) }

// takeForeign adds the .qmd and .Rmd files to the chapters, if the book is made of them. In
// any other book they are only assets. So they stay, as an older book may link to them.
func (b *Book) takeForeign(chapters []string, problems *problem.List) []string {
	taken := map[string]bool{}
	for _, file := range chapters {
		taken[withoutExtension(file)] = true
	}
	var foreign []string
	for _, asset := range b.Assets {
		if IsForeign(asset.File) {
			foreign = append(foreign, asset.File)
		}
	}
	isFront := func(file string) bool { return withoutExtension(file) == ContentFolder+"/index" }
	switch wanted := b.Settings.ForeignChapters; {
	case foreign == nil, wanted != nil && !*wanted:
		return chapters
	case chapters == nil:
		b.Assets = slices.DeleteFunc(b.Assets, func(a Asset) bool { return IsForeign(a.File) })
	case wanted == nil && (!slices.ContainsFunc(foreign, isFront) || slices.ContainsFunc(chapters, isFront)):
		problems.Warnf(problem.Position{File: foreign[0]}, "files from Quarto and bookdown are copied, and not read; set foreign-chapters in book.yaml to true to make them chapters, or to false")
		return chapters
	}
	b.takeQuartoTitle()
	project, included := b.foreignProject(), map[string]bool{}
	shared := b.dialect.NewDocument(problems)
	for _, file := range foreign {
		text, _ := input.Read(b.Files, file, &problem.List{}) // loading it reports any fault
		for _, name := range doc.Included(text.Value) {
			included[b.findIncluded(name, file, file)] = true
		}
		shared.TakeDefinitions(text.Value)
	}
	shared.TakeDefinitions(project)
	for _, name := range append(namedIn(project, ".tex"), namedIn(project, ".html", ".jax", ".js")...) { // those for the web win
		header, _ := fs.ReadFile(b.Files, name)
		shared.TakeDefinitions(string(header))
	}
	shared.Define(b.Settings.Macros)
	b.macros, b.listed = shared.Macros, namedIn(project, ".qmd", ".rmd", ".md")
	for _, file := range foreign {
		switch {
		case included[file], strings.Contains(file, "/_"):
		case taken[withoutExtension(file)]:
			problems.Warnf(problem.Position{File: file}, "another chapter has this name, so this file is not read; remove one of the two")
		case listsChapters.MatchString(project) && !slices.Contains(b.listed, file) && !isFront(file):
			problems.Warnf(problem.Position{File: file}, "_quarto.yml or _bookdown.yml lists the chapters, and not this file, so it is not read")
		default:
			chapters, taken[withoutExtension(file)] = append(chapters, file), true
		}
	}
	return slices.DeleteFunc(chapters, func(file string) bool { return included[file] })
}

// takeQuartoTitle gives the book the title and authors in _quarto.yml, where book.yaml has none.
func (b *Book) takeQuartoTitle() {
	ignored := &problem.List{} // the file is another tool's, and may be absent
	text, _ := input.Read(b.Files, path.Join(ContentFolder, "_quarto.yml"), ignored)
	root := input.ParseYAML(text, ignored)
	for _, section := range []*input.Node{root.Get("book"), root.Get("website"), root} {
		b.Settings.Title = cmp.Or(b.Settings.Title, scalar(section.Get("title")))
		if len(b.Settings.Authors) == 0 {
			b.Settings.Authors = quartoNames(cmp.Or(section.Get("author"), section.Get("authors")))
		}
	}
}

func scalar(n *input.Node) string {
	if n == nil || n.Kind != input.Scalar {
		return ""
	}
	return n.Text.Value
}

// quartoNames reads an author or a list of them. Each is a name, or has one, whole or in parts.
func quartoNames(n *input.Node) (names []string) {
	if n == nil {
		return nil
	}
	for _, item := range append(slices.Clip(n.Items), n.Get("name")) {
		names = append(names, quartoNames(item)...)
	}
	parts := []string{scalar(n)}
	for _, key := range []string{"literal", "given", "dropping-particle", "non-dropping-particle", "family"} {
		parts = append(parts, scalar(n.Get(key)))
	}
	if name := input.OneLine(strings.Join(parts, " ")); name != "" {
		names = append(names, name)
	}
	return names
}

// raiseTitle moves the first heading to the top if it is a title, as Quarto and bookdown do.
func (p *Page) raiseTitle() {
	if len(p.Headings) == 0 || p.Headings[0].Level != 1 {
		return
	}
	if at := slices.Index(p.Body, doc.Node(p.Headings[0])); at > 0 {
		p.Body = slices.Concat(p.Body[at:at+1], p.Body[:at], p.Body[at+1:])
	}
}

// foreignProject is the text of the other tools' settings.
func (b *Book) foreignProject() string {
	var all []byte
	for _, name := range []string{"_quarto.yml", "_bookdown.yml", "_output.yml"} {
		text, _ := fs.ReadFile(b.Files, path.Join(ContentFolder, name))
		all = append(append(all, text...), '\n')
	}
	return string(all)
}

var (
	listsChapters = regexp.MustCompile(`(?m)^\s*(?:chapters|rmd_files):`)
	wordOrComment = regexp.MustCompile(`(?m)#.*$|"[^"\n]*"|'[^'\n]*'|[^\s"',\[\]]+`)
)

// namedIn lists the files of some kinds that such settings name.
func namedIn(project string, extensions ...string) (files []string) {
	for _, word := range wordOrComment.FindAllString(project, -1) {
		if name := strings.Trim(word, `"'`); word[0] != '#' && hasExtension(name, extensions...) {
			files = append(files, path.Join(ContentFolder, name))
		}
	}
	return files
}

// findIncluded looks for a file beside the one that names it, beside the chapter, and in content/.
func (b *Book) findIncluded(name, includer, chapter string) string {
	for _, folder := range []string{path.Dir(includer), path.Dir(chapter), ContentFolder} {
		file := path.Join(folder, name)
		if _, err := fs.Stat(b.Files, file); err == nil && strings.HasPrefix(file, ContentFolder+"/") {
			return file
		}
	}
	return ""
}

// includer reads the files that a chapter includes, without their front matter.
func (b *Book) includer(chapter string, problems *problem.List) func(input.Text) (input.Text, bool) {
	return func(name input.Text) (input.Text, bool) {
		file := b.findIncluded(name.Value, name.Pos.File, chapter)
		if file == "" {
			problems.Errorf(name.Pos, "there is no %s under content/ to include", name.Value)
			return input.Text{}, false
		}
		text, ok := input.Read(b.Files, file, problems)
		return splitFrontMatter(text, &frontMatter{}, &problem.List{}), ok
	}
}

// orderAsListed gives the order of _quarto.yml or _bookdown.yml to the pages that have none.
func (b *Book) orderAsListed() {
	for place, file := range b.listed {
		for page := b.pages[address.Chapter(SitePath(file))]; page != nil && page.order == nil; page = page.Parent {
			page.order = &place
		}
	}
}
