// Package registry joins expressions to the programs that answer their calls.
package registry

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"alcuin/computations/library"
	"alcuin/generator/internal/3-compute/source"
	"alcuin/generator/internal/lang/native"
)

// A Registry is a validated list of functions, with their source.
type Registry struct {
	Source    *source.Index
	functions map[string]*Function
}

// A Function is a computation that expressions can call.
type Function struct {
	// Name is "tictactoe.positions"; Signature adds the parameters.
	Name, Signature string
	Program

	form native.Signature
}

// New checks every function of the libraries.
func New(libraries []library.Library) (*Registry, error) {
	index, err := source.NewIndex(libraries)
	if err != nil {
		return nil, err
	}
	r := &Registry{Source: index, functions: map[string]*Function{}}
	var faults []error
	for _, lib := range libraries {
		for _, listed := range lib.Functions {
			if err := r.Add(listed.Signature, func(parameters int) (Program, error) { return newGoFunc(index, listed.Go, parameters) }); err != nil {
				faults = append(faults, fmt.Errorf("library %s: %s: %w", lib.ImportPath, listed.Signature, err))
			}
		}
	}
	return r, errors.Join(faults...)
}

// Add reads a signature, and names the program that open returns for that many parameters.
func (r *Registry) Add(signature string, open func(parameters int) (Program, error)) error {
	form, err := native.ReadSignature(signature)
	if err != nil {
		return err
	}
	f := &Function{Name: form.Name, Signature: signature, form: form}
	if r.functions[f.Name] != nil {
		return errors.New("the name is already taken")
	}
	if strings.HasPrefix(f.Name, "game.") {
		return errors.New("names that start with game. belong to game blocks")
	}
	if f.Program, err = open(form.Len()); err != nil {
		return err
	}
	r.functions[f.Name] = f
	return nil
}

// NameIn returns the name that a signature gives.
func NameIn(signature string) string {
	name, _, _ := strings.Cut(signature, "(")
	return name
}

// Clone returns a registry that can be changed apart from r.
func (r *Registry) Clone() *Registry {
	return &Registry{Source: r.Source, functions: maps.Clone(r.functions)}
}

// Remove frees a name.
func (r *Registry) Remove(name string) { delete(r.functions, name) }

// Externals lists the functions of a book's own programs, in alphabetical order.
func (r *Registry) Externals() (found []*Function) {
	for _, name := range r.Names() {
		if f := r.functions[name]; f.IsExternal() {
			found = append(found, f)
		}
	}
	return found
}

// Function returns the function of that name, or nil.
func (r *Registry) Function(name string) *Function { return r.functions[name] }

// Names lists the functions in alphabetical order.
func (r *Registry) Names() []string { return slices.Sorted(maps.Keys(r.functions)) }

// Declaration finds a function by its name in expressions, any declaration as
// "package.name", or a program's file by its path. If there is none, it returns the names that there are.
func (r *Registry) Declaration(name string) (found source.Declaration, known []string) {
	if f := r.functions[name]; f != nil {
		return f.Declaration(), nil
	}
	known = r.Names()
	for _, f := range r.Externals() {
		folder := f.Declaration().Folder
		for _, file := range folder.Files {
			if file.Path == name && file.Text != "" {
				return folder.Declaration(file), nil
			}
			known = append(known, file.Path)
		}
	}
	packageName, declared, _ := strings.Cut(name, ".")
	for _, p := range r.Source.Packages() {
		if p.Name() != packageName {
			continue
		}
		for _, d := range p.Declarations() {
			if d.Name == declared {
				return d, nil
			}
			known = append(known, packageName+"."+d.Name)
		}
	}
	return source.Declaration{}, known
}
