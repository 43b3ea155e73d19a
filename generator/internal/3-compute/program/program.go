package program

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"

	"alcuin/generator/internal/3-compute/source"
	"alcuin/generator/internal/base/lists"
	"alcuin/generator/internal/base/problem"
	"alcuin/generator/internal/lang/value"
)

// A program is one folder, as it stood when it was read.
type program struct {
	manifest
	snapshot
	folder string
	host   *Host
	// fault is set if it cannot be used. The cause stands among the book's problems.
	fault error

	sum     func() source.Hash
	listing func() *source.Folder
	built   lazy[*snapshot]
}

func read(files fs.FS, folder string, host *Host, problems *problem.List) *program {
	var found problem.List
	p := &program{manifest: readManifest(files, path.Join(folder, ManifestFile), &found), folder: folder, host: host}
	p.add(files, folder, &found)
	for _, name := range p.reads {
		if _, err := fs.Stat(files, name.Value); err != nil {
			found.Errorf(name.Pos, "the book has no file %s", name.Value)
		} else {
			p.add(files, name.Value, &found)
		}
	}
	if problems.Add(found.Sorted()...); found.Failed() {
		p.fault = fmt.Errorf("%s cannot be used until %s is mended", folder, found.Sorted()[0].Position)
	}
	p.sum, p.listing = sync.OnceValue(p.hash), sync.OnceValue(p.list)
	return p
}

func (p *program) Inputs() []string {
	return append(lists.Map(p.files, func(f file) string { return f.name }), p.folder)
}

// ready returns the files with which a call starts: those that build leaves, if there is one.
func (p *program) ready(ctx context.Context) (*snapshot, error) {
	if p.build == nil {
		return &p.snapshot, nil
	}
	return p.built.get(ctx, func() (*snapshot, error) {
		built := &snapshot{}
		return built, p.inCopy(func(root string) error {
			if _, err := p.host.run(ctx, root, p.folder, p.build, nil); err != nil {
				return fmt.Errorf("the build of %s failed: %w", p.folder, err)
			}
			var found problem.List
			if built.add(os.DirFS(root), ".", &found); found.Failed() {
				return fmt.Errorf("after its build, %s", found.Sorted()[0])
			}
			return nil
		})
	})
}

// A function is one of a program's functions. It implements registry.External.
type function struct {
	*program
	// word is its name without the first part, which is how the program is told of it.
	word, doc string
}

// maxArgument is the limit on one argument, in bytes. Linux allows little more.
const maxArgument = 100_000

func (function) Accepts(_ int, argument value.Value) error {
	switch word := value.Plain(argument); {
	case !isExact(argument):
		return errors.New("must be exact; round it first")
	case len(word) > maxArgument:
		return errors.New("passes the limit of 100,000 bytes on a program's argument")
	case strings.ContainsRune(word, 0):
		return errors.New("holds a null character, which no program can be given")
	}
	return nil
}

func isExact(v value.Value) bool {
	switch v := v.(type) {
	case value.Number:
		return v.Exact()
	case value.List:
		return !slices.ContainsFunc(v, func(item value.Value) bool { return !isExact(item) })
	case value.Record:
		return !slices.ContainsFunc(v, func(field value.Field) bool { return !isExact(field.Value) })
	}
	return true
}

func (f function) Run(ctx context.Context, arguments []value.Value) (result value.Value, err error) {
	if err := f.usable(); err != nil {
		return nil, err
	}
	files, err := f.ready(ctx)
	if err != nil {
		return nil, err
	}
	// The environment repeats the call, for an interpreter that hides its arguments from a script.
	words, environment := append(f.run, f.word), []string{"ALCUIN_FUNCTION=" + f.word}
	for i, argument := range arguments {
		word := value.Plain(argument)
		words, environment = append(words, word), append(environment, "ALCUIN_ARG"+strconv.Itoa(i+1)+"="+word)
	}
	err = files.inCopy(func(root string) error {
		said, err := f.host.run(ctx, root, f.folder, words, environment)
		if err != nil {
			return err
		}
		if result, err = readAnswer(said.answer); err != nil {
			return said.explain(fmt.Errorf("cannot read the answer of %s: %w", f.folder, err))
		}
		return nil
	})
	return result, err
}

func (p *program) usable() error {
	if p.fault == nil && p.host == nil {
		return fmt.Errorf("this calls %s, and a book's programs run only with --allow-programs or %s=1; they can do all that you can, so allow only those that you trust", p.folder, AllowVariable)
	}
	return p.fault
}

func (f function) Toolchain(ctx context.Context) (string, error) {
	if err := f.usable(); err != nil || f.version == nil {
		return "", err
	}
	return f.host.versionOf(ctx, f.program)
}

func (f function) ID() string                 { return f.folder + " " + f.word }
func (f function) Hash() (source.Hash, error) { return f.sum(), f.fault }
func (function) BelongsTo(string) bool        { return true }
func (function) Proof() (source.Proof, bool)  { return source.Proof{}, false }
