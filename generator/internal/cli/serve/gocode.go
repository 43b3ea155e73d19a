package serve

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"

	"alcuin/generator/internal/3-compute/source"
	"alcuin/generator/internal/base/problem"
	"alcuin/generator/internal/cli/project"
)

// A goCode is the part of a book from which the running binary was built.
// Any other Go in a book is never compiled or run.
type goCode struct {
	files fs.FS
	root  string
	// module is "" if the binary holds no library from this book.
	module string
	// folders are those at the top that hold a library.
	folders []string
}

func findGoCode(p *project.Project, root string) goCode {
	code, module := goCode{files: p.Files, root: root}, source.ModulePath(p.Files)
	for _, pkg := range p.Registry.Source.Packages() {
		if !pkg.InModule(module) {
			continue
		}
		code.module = module
		top, _, _ := strings.Cut(strings.TrimPrefix(pkg.ImportPath[len(module):], "/"), "/")
		if top != "" && !slices.Contains(code.folders, top) {
			code.folders = append(code.folders, top)
		}
	}
	return code
}

// atTop reports whether a file beside go.mod goes into the binary.
func (c goCode) atTop(name string) bool {
	return c.module != "" && (name == "go.mod" || name == "go.sum" || path.Ext(name) == ".go")
}

// stamp changes when any of the code is saved. It reads no file's contents.
func (c goCode) stamp() string {
	sum := sha256.New()
	_ = fs.WalkDir(c.files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || name == "." {
			return nil
		}
		top, _, _ := strings.Cut(name, "/")
		switch wanted := !isLitter(entry.Name()) && (slices.Contains(c.folders, top) || c.atTop(top)); {
		case entry.IsDir() && !wanted:
			return fs.SkipDir
		case !entry.IsDir() && wanted:
			if info, err := entry.Info(); err == nil {
				fmt.Fprintln(sum, name, info.Size(), info.ModTime().UnixNano())
			}
		}
		return nil
	})
	return fmt.Sprintf("%x", sum.Sum(nil))
}

// compile builds the running program afresh, from the code on disk.
func (c goCode) compile(ctx context.Context, binary string, problems *problem.List) {
	program := "."
	if info, ok := debug.ReadBuildInfo(); ok && strings.HasPrefix(info.Path, c.module+"/") {
		program = info.Path
	}
	build := exec.CommandContext(ctx, "go", "build", "-buildvcs=false", "-o", binary, program)
	// A build that is cut short leaves its work beside the binary, where it is cleared away.
	build.Dir, build.Env = c.root, append(os.Environ(), "GOTMPDIR="+filepath.Dir(binary))
	if output, err := build.CombinedOutput(); err != nil {
		readCompileErrors(string(output), problems)
		if !problems.Failed() {
			problems.Errorf(problem.Position{}, "cannot rebuild alcuin: %v. %s", err, strings.TrimSpace(string(output)))
		}
		return
	}
	// A library that compiles may still be refused, and then the new binary would only exit.
	var complaint strings.Builder
	trial := exec.CommandContext(ctx, binary, "compute", "--list")
	trial.Stderr = &complaint
	if err := trial.Run(); err != nil {
		problems.Errorf(problem.Position{}, "the rebuilt program does not start: %s", cmp.Or(strings.TrimSpace(complaint.String()), err.Error()))
	}
}

// compileError matches a message with its place, and its indented further lines.
var compileError = regexp.MustCompile(`(?m)^(\S.*?\.(?:go|mod)):(\d+):(?:(\d+):)? (.*)((?:\n\t.*)*)`)

func readCompileErrors(output string, problems *problem.List) {
	for _, found := range compileError.FindAllStringSubmatch(output, -1) {
		at := problem.Position{File: path.Clean(filepath.ToSlash(found[1]))}
		at.Line, _ = strconv.Atoi(found[2])
		at.Column, _ = strconv.Atoi(found[3]) // 0 if there is none
		problems.Add(problem.Problem{Position: at, Severity: problem.Error, Message: found[4], Hint: strings.Join(strings.Fields(found[5]), " ")})
	}
}
