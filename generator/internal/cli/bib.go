package cli

import (
	"cmp"
	"io"
	"io/fs"
	"os"

	"alcuin/generator/internal/1-load/bib"
	"alcuin/generator/internal/1-load/bibconvert"
	"alcuin/generator/internal/1-load/book"
	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/base/problem"
	"alcuin/generator/internal/cli/report"
)

type bibCommand struct {
	Import bibImportCommand `cmd:"" help:"Print a BibTeX, biblatex or CSL file as our YAML."`
	Export bibExportCommand `cmd:"" help:"Print the book's bibliography as CSL-JSON or BibTeX."`
	Schema bibSchemaCommand `cmd:"" help:"Print the JSON Schema of a bibliography file, for editors."`
}

func (bibCommand) Help() string {
	return `Examples:

    alcuin bib import refs.bib > bibliography/refs.yaml
    alcuin bib export --format bibtex > book.bib`
}

type bibImportCommand struct {
	File string `arg:"" help:"BibTeX, biblatex, CSL-JSON or CSL-YAML; - reads standard input."`
}

func (bibImportCommand) Help() string {
	return `An entry that cannot be read is reported, and the others are still printed.

Examples:

    alcuin bib import refs.bib > bibliography/refs.yaml
    alcuin bib import - < zotero.json`
}

func (c *bibImportCommand) Run(a *app) error {
	name, data, err := readArgument(c.File, input.MaxFileSize)
	if err != nil {
		return err
	}
	var problems problem.List
	text, ok := input.Decode(name, data, &problems)
	if ok {
		_, err = a.stdout.Write(bibconvert.Import(text, &problems))
	}
	report.Problems(a.stderr, problems.Sorted(), func(string) string { return text.Value })
	if problems.Failed() {
		return cmp.Or(err, errProblems)
	}
	return err
}

// readArgument reads a file named on the command line, up to one byte past limit.
func readArgument(file string, limit int64) (name string, data []byte, err error) {
	name, in := "standard input", os.Stdin
	if file != "-" {
		if in, err = os.Open(file); err != nil {
			return "", nil, wrongCall{err}
		}
		defer in.Close()
		name = file
	}
	if data, err = io.ReadAll(io.LimitReader(in, limit+1)); err != nil {
		return "", nil, wrongCall{err}
	}
	return name, data, nil
}

type bibExportCommand struct {
	Format choice `enum:"csl-json,bibtex" default:"csl-json" help:"One of ${enum}."`
}

func (bibExportCommand) Help() string {
	return `Examples:

    alcuin bib export --format csl-json > book.json
    alcuin bib export --format bibtex --root my-book > book.bib`
}

func (c *bibExportCommand) Run(a *app) error {
	p, err := a.open()
	if err != nil {
		return err
	}
	var problems problem.List
	if _, err := fs.Stat(p.Files, book.BibliographyFolder); err != nil {
		problems.Warnf(problem.Position{File: book.BibliographyFolder}, "there is no such folder under %s, so there is nothing to export", a.Root)
	}
	write := bibconvert.CSLJSON
	if c.Format == "bibtex" {
		write = bibconvert.BibTeX
	}
	_, err = a.stdout.Write(write(book.LoadBibliography(p.Files, &problems).Works()))
	return cmp.Or(err, a.printProblems(p, &problems))
}

type bibSchemaCommand struct{}

func (bibSchemaCommand) Help() string {
	return `Examples:

    alcuin bib schema > schemas/bibliography.json`
}

func (*bibSchemaCommand) Run(a *app) error {
	_, err := a.stdout.Write(bib.Schema())
	return err
}
