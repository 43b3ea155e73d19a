// Package wasm compiles a book's computations for the browser. Their source and that
// of the expression language are both in the binary, so it needs only a Go toolchain.
package wasm

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"alcuin/generator/internal/3-compute/cache"
	"alcuin/generator/internal/3-compute/registry"
	"alcuin/generator/internal/base/lists"
)

// A Program is the compiled code, gzipped, and the toolchain's script that runs it.
type Program struct {
	Support string `json:"support"`
	Gzipped []byte `json:"gzipped"`
}

// A Compiler makes the program for a registry.
type Compiler struct {
	Registry *registry.Registry
	// Cache may be nil.
	Cache *cache.Cache
	// Module is the book's folder if the running binary was built from it, or else "".
	Module string
}

// Runs reports whether the program holds a function.
func Runs(f *registry.Function) bool { return f.Declaration().Package != nil }

// cacheGroup changes with the way in which the program is made.
const cacheGroup = "browser programs 1"

// Compile returns a Program as JSON. The same code and toolchain give the same bytes.
func (c Compiler) Compile(ctx context.Context) ([]byte, error) {
	toolchain, err := goCommand(ctx, os.TempDir(), "off", "env", "GOROOT", "GOVERSION", "GOEXPERIMENT")
	if err != nil {
		return nil, err
	}
	goRoot, version, _ := strings.Cut(string(toolchain), "\n")
	w, err := c.gather(ctx)
	if err != nil {
		return nil, err
	}
	key := version + w.hash()
	if program, found := c.Cache.Get(cacheGroup, key); found {
		return program, nil
	}
	support, err := os.ReadFile(filepath.Join(strings.TrimSpace(goRoot), "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return nil, fmt.Errorf("this Go has no support for WebAssembly: %w", err)
	}
	code, err := w.build(ctx)
	if err != nil {
		return nil, err
	}
	var gzipped bytes.Buffer
	packer := gzip.NewWriter(&gzipped)
	_, _ = packer.Write(code) // a buffer cannot fail
	_ = packer.Close()
	program, err := json.Marshal(Program{string(support), gzipped.Bytes()})
	if err == nil {
		c.Cache.Put(cacheGroup, key, program)
	}
	return program, err
}

func (w *workspace) build(ctx context.Context) ([]byte, error) {
	folder, err := os.MkdirTemp("", "alcuin-rerun-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	for name, data := range w.files {
		file := filepath.Join(folder, filepath.FromSlash(name))
		if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o777), os.WriteFile(file, data, 0o666)); err != nil {
			return nil, err
		}
	}
	if _, err := goCommand(ctx, folder, filepath.Join(folder, "go.work"),
		"build", "-tags=rerun", "-buildvcs=false", "-ldflags=-s -w -buildid=", "-o", "program.wasm", mainPackage); err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(folder, "program.wasm"))
}

// goCommand runs Go for the browser, with no network, no C and none of the user's flags.
func goCommand(ctx context.Context, folder, work string, args ...string) ([]byte, error) {
	command := exec.CommandContext(ctx, "go", args...)
	command.Dir = folder
	command.Env = append(command.Environ(), "GOOS=js", "GOARCH=wasm", "GOWASM=", "CGO_ENABLED=0", "GO111MODULE=on", "GOPROXY=off", "GOFLAGS=-trimpath", "GOWORK="+work)
	output, err := command.Output()
	if errors.Is(err, exec.ErrNotFound) {
		return nil, errors.New("there is no go command on the PATH")
	} else if exit, exited := errors.AsType[*exec.ExitError](err); exited {
		return nil, fmt.Errorf("go %s failed: %s", args[0], firstLines(strings.ReplaceAll(string(exit.Stderr), folder, ".")))
	}
	return output, err
}

func firstLines(output string) string {
	const most = 4
	lines := strings.Split(strings.TrimSpace(output), "\n")
	return strings.Join(lists.Map(lines[:min(len(lines), most)], strings.TrimSpace), "; ")
}
