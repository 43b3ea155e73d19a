package project

import (
	"cmp"
	"context"
	"io/fs"
	"slices"

	"alcuin/generator/internal/1-load/book"
	"alcuin/generator/internal/2-resolve/resolve"
	"alcuin/generator/internal/3-compute/check"
	"alcuin/generator/internal/3-compute/engine"
	"alcuin/generator/internal/4-render/theme"
	"alcuin/generator/internal/base/problem"
)

// VerifyFiles checks what some files or folders hold or show, and the figures that are computed from them.
// If they are none, or one is the root or the settings, it checks the whole book with its links.
func (p *Project) VerifyFiles(ctx context.Context, names []string, deep check.DeepOptions) (*Outcome, error) {
	s := &selection{names: names, root: p.Writable.Name(), matched: map[string]bool{}}
	if len(names) == 0 || s.hasName(".") || slices.ContainsFunc(book.SettingsFiles, s.hasName) {
		o := p.Verify(ctx, check.Options{Deep: deep})
		return o, o.Render(ctx, "", Discard)
	}
	defer p.Display.Clear()
	o := &Outcome{Problems: &problem.List{}, project: p, selection: s}
	if p.refuseDrift(o.Problems); o.Problems.Failed() {
		return o, nil
	}
	p.Memory = &engine.Memory{} // a figure may be tried before it is checked
	b := p.load(o.Problems)
	o.functions = p.Functions(o.Problems)
	inSettings, _ := problem.Split(o.Problems.Sorted())
	inSettings = slices.DeleteFunc(inSettings, func(found problem.Problem) bool { return !slices.Contains(book.SettingsFiles, found.File) })
	var later problem.List // of problems that explain no other
	resolved := resolve.Names(b, &later)
	checker := p.checker(resolved, o.functions, o.Problems)
	unread, _ := problem.Split(o.Problems.Sorted())

	s.takeTexts(b)
	if s.touchesInput(b, o.functions) {
		whole := &Outcome{Problems: &problem.List{}, project: p, functions: o.functions}
		whole.run(ctx, p.checker(resolved, o.functions, whole.Problems), check.Options{})
		s.takeDependents(whole.Results)
		if s.touchesFolder(b, theme.Folder) {
			if err := whole.Render(ctx, "", Discard); err != nil {
				return o, err
			}
			whole.Problems.Keep(func(found problem.Problem) bool { return within(found.File, theme.Folder) })
			later.Add(whole.Problems.Sorted()...)
			for _, file := range book.ListFiles(b.Files, theme.Folder, &later) {
				s.match(file)
			}
		}
	}
	o.Problems.Add(later.Sorted()...)
	o.Problems.Keep(func(found problem.Problem) bool {
		return found.File == "" || s.owns(found.Position) || s.touches(found.File)
	})
	if len(s.matched) > 0 { // they say how every figure is to be checked
		o.Problems.Add(inSettings...)
	}
	if o.Problems.Found = p.Found; p.Found != nil {
		for _, found := range o.Problems.Sorted() {
			p.Found(found)
		}
	}
	// From here on, a problem in another file is one that the selected figures rest on.
	o.run(ctx, checker, check.Options{Selected: s.checks, Deep: deep})
	if o.Problems.Failed() { // what could not be read may be the cause
		o.Problems.Add(slices.DeleteFunc(unread, o.isInUnusedClaim)...)
	}
	o.warnOfUnchecked()
	return o, nil
}

func (o *Outcome) isInUnusedClaim(found problem.Problem) bool {
	return slices.ContainsFunc(o.Book.Claims, func(claim *book.Claim) bool {
		return o.Claims[claim] == nil && found.Between(claim.Pos, claim.Typed.End())
	})
}

// warnOfUnchecked keeps a named file from passing in silence, when nothing was checked for it.
func (o *Outcome) warnOfUnchecked() {
	s, why := o.selection, map[string]string{}
	for _, found := range o.Problems.Sorted() {
		s.match(found.File)
	}
	for _, asset := range o.Book.Assets {
		if !book.IsForeign(asset.File) { // a picture, say, which has nothing to check
			s.match(asset.File)
		}
	}
	for _, file := range o.Book.Drafts {
		why[s.real(file)] = "this is a draft, so it was not checked; alcuin serve checks drafts"
	}
	for _, name := range s.names {
		if info, err := fs.Stat(o.Book.Files, name); err == nil && !info.IsDir() && !s.matched[name] {
			o.Problems.Warnf(problem.Position{File: name}, "%s", cmp.Or(why[s.real(name)], "this was not checked, since no page or figure is known to use it"))
		}
	}
}
