package project

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"

	"alcuin/generator/internal/1-load/book"
	"alcuin/generator/internal/6-write/output"
	"alcuin/generator/internal/base/parallel"
	"alcuin/generator/internal/base/problem"
)

// A Receipt is the cache's note of the last build of one folder that found no
// problem. The same input gives the same bytes, so if neither the input nor the
// site has changed since, there is nothing to do.
type Receipt struct {
	project      *Project
	out, baseURL string
	// input is "" if it cannot be told, and then every build does its work.
	input string
}

const receiptGroup = "receipts"

// Receipt notes the input as it is now, before a build into out.
func (p *Project) Receipt(ctx context.Context, out, baseURL string) Receipt {
	r := Receipt{project: p, out: out, baseURL: baseURL}
	r.input = r.hashInput(ctx)
	return r
}

// Current returns the summary of the last build, if that build still stands.
func (r Receipt) Current() (summary string, current bool) {
	kept, _ := r.project.Cache.Get(receiptGroup, r.out)
	rest, sameInput := strings.CutPrefix(string(kept), r.input)
	if r.input == "" || !sameInput || len(r.project.Registry.Source.Drifted(r.project.Files)) > 0 {
		return "", false
	}
	return strings.CutPrefix(rest, r.stampSite())
}

// Keep records a build, unless the input changed while it ran, or was more than its hash covers.
func (r Receipt) Keep(ctx context.Context, summary string) {
	if r.input != "" && !r.project.strayed.Load() && r.input == r.hashInput(ctx) {
		r.project.Cache.Put(receiptGroup, r.out, []byte(r.input+r.stampSite()+summary))
	}
}

// WithdrawReceipts makes the next build do its work, after a check that builds do not make has failed.
func (p *Project) WithdrawReceipts() { p.Reruns.Drop(receiptGroup) }

// hashInput covers the binary, its computations, the book's programs, and the contents of every file of the book.
func (r Receipt) hashInput(ctx context.Context) string {
	p := r.project
	program, err := os.Executable()
	if p.Cache == nil || err != nil {
		return ""
	}
	info, err := os.Stat(program)
	if err != nil {
		return ""
	}
	h := sha256.New()
	fmt.Fprintln(h, program, stamp(info), r.baseURL)
	for _, name := range p.Registry.Names() {
		f := p.Registry.Function(name)
		fmt.Fprintln(h, f.Signature, f.ID())
	}
	for _, code := range p.Registry.Source.Packages() {
		for _, file := range code.Files {
			fmt.Fprintln(h, code.ImportPath, file, code.Read(file))
		}
	}
	var problems problem.List
	for _, f := range p.Functions(&problems).Externals() {
		hash, _ := f.Hash() // a fault stands among the problems
		toolchain, refusal := f.Toolchain(ctx)
		fmt.Fprintf(h, "%q %q %q %v\n", f.Signature, hash, toolchain, refusal)
	}
	files := []string{moduleFile}
	for _, folder := range coveredFolders {
		files = append(files, book.ListFiles(p.Files, folder, &problems)...)
	}
	sums := make([]string, len(files))
	parallel.Each(files, func(i int, name string) { sums[i] = hashFile(p.Files, name) })
	if len(problems.Sorted()) > 0 || slices.Contains(sums, "") {
		return ""
	}
	fmt.Fprintf(h, "%q %q", files, sums)
	return fmt.Sprintf("%x", h.Sum(nil))
}

// hashFile is "" for a file that cannot be read, or is too large to be read twice more.
func hashFile(files fs.FS, name string) string {
	const largest = 256 << 20
	file, err := files.Open(name)
	if errors.Is(err, fs.ErrNotExist) {
		return "absent"
	} else if err != nil {
		return ""
	}
	defer file.Close()
	h := sha256.New()
	if size, err := io.CopyBuffer(h, io.LimitReader(file, largest), make([]byte, 8<<10)); err != nil || size == largest {
		return ""
	}
	return string(h.Sum(nil))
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
