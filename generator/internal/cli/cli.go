// Package cli is the command line. Each command has a file.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime/debug"

	"github.com/alecthomas/kong"

	"alcuin/computations/library"
	"alcuin/generator/internal/3-compute/registry"
	"alcuin/generator/internal/cli/project"
)

// The linker sets these in a release. releasedFrom is the repository, as OWNER/NAME on GitHub.
var version, releasedFrom string

type commands struct {
	Build   buildCommand   `cmd:"" help:"Verify the book, then write the site."`
	Verify  verifyCommand  `cmd:"" help:"Check every figure, citation and link, without writing the site."`
	PDF     pdfCommand     `cmd:"" name:"pdf" help:"Verify the book, then print it to a PDF with an installed Chromium."`
	Compute computeCommand `cmd:"" help:"Print the value of one expression."`
	Serve   serveCommand   `cmd:"" help:"Preview the book on this machine, following every edit."`
	Init    initCommand    `cmd:"" help:"Start a small working book."`
	New     newCommand     `cmd:"" help:"Start a chapter, a source, a computation or a program."`
	Diff    diffCommand    `cmd:"" help:"List every change of meaning since an earlier ledger."`
	Bib     bibCommand     `cmd:"" help:"Import or export a bibliography."`

	bookFlags
	Version kong.VersionFlag `help:"Print the version."`
}

const description = `Builds a book in which no number is typed on trust.

The exit status is 0 for success, 1 when the book has problems, and 2 for a wrong call.

Examples:

    alcuin init my-book
    alcuin serve --root my-book
    alcuin verify --format json
    alcuin compute 'tictactoe.positions(4, 4, 4)'`

// An app is what every command is given.
type app struct {
	ctx            context.Context
	args           []string
	stdout, stderr io.Writer
	registry       *registry.Registry
	*bookFlags
	// opened is nil until the command opens the book.
	opened *project.Project
}

// errProblems ends a command whose problems are already printed.
var errProblems = errors.New("the book has problems")

// A wrongCall is a fault in the command line, not in the book.
type wrongCall struct{ error }

func wrongCallf(format string, args ...any) error { return wrongCall{fmt.Errorf(format, args...)} }

// Run runs one command, and returns the exit status.
func Run(ctx context.Context, args []string, stdout, stderr io.Writer, libraries []library.Library) int {
	var cmds commands
	answered := false
	parser := kong.Must(&cmds,
		kong.Name("alcuin"), kong.Description(description), kong.Writers(stdout, stderr),
		kong.Vars{"version": "alcuin " + currentVersion()},
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.Exit(func(int) { answered = true }), // --help and --version
	)
	chosen, err := parser.Parse(protectNegative(args))
	if answered {
		return 0
	}
	if err != nil {
		fmt.Fprintf(stderr, "alcuin: %v\n%s\n", err, helpFor(err))
		return 2
	}
	functions, err := registry.New(libraries)
	if err == nil {
		a := &app{ctx: ctx, args: args, stdout: stdout, stderr: stderr, registry: functions, bookFlags: &cmds.bookFlags}
		defer a.close()
		err = chosen.Run(a)
	}
	if err == nil {
		return 0
	}
	if !errors.Is(err, errProblems) {
		fmt.Fprintf(stderr, "alcuin: %v\n", err)
	}
	if _, wrong := errors.AsType[wrongCall](err); wrong {
		return 2
	}
	return 1
}

// helpFor points to the help of the command that was called wrongly.
func helpFor(err error) string {
	if wrong, ok := errors.AsType[*kong.ParseError](err); ok && wrong.Context != nil && wrong.Context.Selected() != nil {
		return fmt.Sprintf("Run %s --help to see how it is used.", wrong.Context.Selected().FullPath())
	}
	return "Run alcuin --help to see the commands."
}

func currentVersion() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Path == "alcuin" && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
