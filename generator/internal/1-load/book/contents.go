package book

import (
	"cmp"
	"maps"
	"math"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"alcuin/generator/internal/base/address"
	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/base/problem"
	"alcuin/generator/internal/block/game"
)

// arrange puts the pages into parts by folder, and into reading order.
func (b *Book) arrange(pages []*Page, problems *problem.List) {
	b.pages = make(map[string]*Page, len(pages))
	for _, page := range pages {
		b.pages[page.Path] = page
	}
	front := b.part(".")
	for _, page := range pages {
		if page != front {
			b.adopt(page)
		}
	}
	b.orderAsListed()
	settings, at := b.newText("", "", problems), problem.Position{File: SettingsFiles[0]}
	b.Settings.Title = cmp.Or(settings.Title(input.Text{Value: b.Settings.Title, Pos: at}), front.Title, "Contents")
	b.Settings.Description = settings.Title(input.Text{Value: b.Settings.Description, Pos: at})
	maps.Copy(b.Typeset, settings.Typeset)
	front.Title = cmp.Or(front.Title, b.Settings.Title)
	front.Description = cmp.Or(front.Description, b.Settings.Description)
	b.appendInOrder(front, collate.New(language.Und, collate.Numeric))
}

// withoutDrafts sets aside the pages that only a preview shows, and the copies of the sources that only they use.
func (b *Book) withoutDrafts(pages []*Page) []*Page {
	b.Drafts, b.DraftIDs, b.DraftGames = map[string]string{}, map[string]string{}, map[string]string{}
	unpublished := map[string]bool{}
	pages = slices.DeleteFunc(pages, func(page *Page) bool {
		if !page.Draft || b.preview != nil {
			return false
		}
		for _, label := range page.Labels {
			b.DraftIDs[label.ID.Value], b.DraftIDs[label.Alias] = page.File, page.File
		}
		delete(b.DraftIDs, "")
		for _, block := range page.Blocks {
			if read, isGame := block.Content.(*game.Game); isGame {
				b.DraftGames[read.Name] = page.File
			}
		}
		for _, file := range append(page.SplicedFiles(), page.File) {
			b.Drafts[address.Chapter(SitePath(file))], unpublished[file] = page.File, IsForeign(file)
		}
		return true
	})
	for _, page := range pages {
		for _, file := range append(page.SplicedFiles(), page.File) {
			delete(unpublished, file)
		}
	}
	b.Assets = slices.DeleteFunc(b.Assets, func(a Asset) bool { return unpublished[a.File] })
	return pages
}

// part returns a folder's page, making an empty one if it has no index.md.
func (b *Book) part(folder string) *Page {
	index := path.Join(folder, address.Front)
	page := b.pages[index]
	if page == nil {
		page = b.newPage("", index, nil)
		b.pages[index] = page
		if folder != "." {
			b.adopt(page)
		}
	}
	return page
}

func (b *Book) adopt(page *Page) {
	page.Parent = b.part(path.Dir(page.name()))
	page.Parent.Children = append(page.Parent.Children, page)
	page.Title = cmp.Or(page.Title, TitleFromName(path.Base(page.name())))
}

// name is the page's path without its ending, or its folder if it is a part.
func (p *Page) name() string {
	if p.IsPart() {
		return path.Dir(p.Path)
	}
	return strings.TrimSuffix(p.Path, ".html")
}

func (b *Book) appendInOrder(page *Page, collator *collate.Collator) {
	if n := len(b.Pages); n > 0 {
		page.Previous, b.Pages[n-1].Next = b.Pages[n-1], page
	}
	b.Pages = append(b.Pages, page)
	if page.Children == nil {
		return
	}
	keys := make(map[*Page][]byte, len(page.Children))
	var buffer collate.Buffer
	for _, child := range page.Children {
		keys[child] = collator.KeyFromString(&buffer, path.Base(child.name()))
	}
	slices.SortStableFunc(page.Children, func(p, q *Page) int {
		return cmp.Or(cmp.Compare(p.rank(), q.rank()), slices.Compare(keys[p], keys[q]))
	})
	for _, child := range page.Children {
		b.appendInOrder(child, collator)
	}
}

func (p *Page) rank() int {
	if p.order == nil {
		return math.MaxInt
	}
	return *p.order
}
