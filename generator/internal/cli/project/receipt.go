package project

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/gob"
	"fmt"
	"io/fs"
	"os"

	"alcuin/generator/internal/6-write/output"
	"alcuin/generator/internal/base/problem"
)

// A Receipt is the cache's note of the last build of one folder that found no
// problem. The same input gives the same bytes, so if neither the input nor the
// site has changed since, there is nothing to do.
type Receipt struct {
	project *Project
	out     string
	// tools is "" if it cannot be told, and then every build does its work.
	tools string
}

// lastBuild is what the cache holds of a receipt.
type lastBuild struct {
	Tools, Site, Summary string
	Answers              map[question]answer
}

const receiptGroup = "receipts"

// Receipt begins to note what the project reads, before a build into out.
func (p *Project) Receipt(ctx context.Context, out, baseURL string) Receipt {
	p.trace = newTrace(p.Files)
	return Receipt{p, out, p.hashTools(ctx, baseURL)}
}

// Current returns the summary of the last build, if that build still stands.
func (r Receipt) Current() (summary string, current bool) {
	p := r.project
	var last lastBuild
	kept, _ := p.Cache.Get(receiptGroup, r.out)
	if r.tools == "" || gob.NewDecoder(bytes.NewReader(kept)).Decode(&last) != nil || last.Tools != r.tools || !stillHold(last.Answers, p.Files) {
		return "", false
	}
	var drift problem.List
	p.refuseDrift(&drift)
	return last.Summary, !drift.Failed() && last.Site == r.stampSite()
}

// Keep records a build, unless it is unsure of what it read.
func (r Receipt) Keep(summary string) {
	var kept bytes.Buffer
	if t := r.project.trace; r.tools != "" && !t.unsure && gob.NewEncoder(&kept).Encode(lastBuild{r.tools, r.stampSite(), summary, t.answers}) == nil {
		r.project.Cache.Put(receiptGroup, r.out, kept.Bytes())
	}
}

// WithdrawReceipts makes the next build do its work, after a check that builds do not make has failed.
func (p *Project) WithdrawReceipts() { p.Reruns.Drop(receiptGroup) }

// hashTools covers the binary, its computations, and the book's programs with their versions.
func (p *Project) hashTools(ctx context.Context, baseURL string) string {
	program, err := os.Executable()
	if p.Cache == nil || err != nil {
		return ""
	}
	info, err := os.Stat(program)
	if err != nil {
		return ""
	}
	h := sha256.New()
	fmt.Fprintln(h, program, stamp(info), baseURL)
	for _, name := range p.Registry.Names() {
		f := p.Registry.Function(name)
		fmt.Fprintln(h, f.Signature, f.ID())
	}
	for _, code := range p.Registry.Source.Packages() {
		for _, file := range code.Files {
			fmt.Fprintln(h, code.ImportPath, file, code.Read(file))
		}
	}
	for _, f := range p.Functions(&problem.List{}).Externals() { // the build reports their faults
		hash, _ := f.Hash()
		toolchain, refusal := f.Toolchain(ctx)
		fmt.Fprintf(h, "%q %q %q %v\n", f.Signature, hash, toolchain, refusal)
	}
	return fmt.Sprintf("%x", h.Sum(nil))
}

// stampSite covers the name, size and time of everything in the output folder.
func (r Receipt) stampSite() string {
	h := sha256.New()
	_ = fs.WalkDir(os.DirFS(r.out), ".", func(name string, entry fs.DirEntry, err error) error {
		if output.Foreign(name) && entry.IsDir() {
			return fs.SkipDir
		} else if output.Foreign(name) || name == "." && err == nil { // a build's working files change the folder's own time
			return nil
		}
		if err == nil {
			var info fs.FileInfo
			if info, err = entry.Info(); err == nil {
				name += stamp(info)
			}
		}
		fmt.Fprintln(h, name, err)
		return nil
	})
	return fmt.Sprintf("%x", h.Sum(nil))
}

func stamp(info fs.FileInfo) string { return fmt.Sprint(" ", info.Size(), info.ModTime().UnixNano()) }
