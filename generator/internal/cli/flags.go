package cli

import (
	"os"
	"strings"
	"time"

	"alcuin/generator/internal/1-load/book"
	"alcuin/generator/internal/3-compute/cache"
	"alcuin/generator/internal/3-compute/engine"
	"alcuin/generator/internal/3-compute/program"
	"alcuin/generator/internal/3-compute/progress"
	"alcuin/generator/internal/base/problem"
	"alcuin/generator/internal/cli/project"
	"alcuin/generator/internal/cli/report"
)

// bookFlags may stand before or after any command.
type bookFlags struct {
	Root          string        `default:"." placeholder:"DIR" help:"The book's folder."`
	NoCache       bool          `help:"Neither read nor write cached results."`
	TimeLimit     time.Duration `default:"10m" help:"The longest that one ordinary computation may take."`
	AllowPrograms bool          `help:"Run the book's own programs, which can do all that you can. ALCUIN_ALLOW_PROGRAMS=1 does the same."`
}

// A choice is one of a flag's few values, which may be typed in capitals.
type choice string

func (c *choice) UnmarshalText(text []byte) error {
	*c = choice(strings.ToLower(string(text)))
	return nil
}

// open opens the book, until the command ends.
func (a *app) open() (*project.Project, error) {
	if a.TimeLimit <= 0 {
		return nil, wrongCallf("--time-limit must be more than zero")
	}
	root, err := project.Open(a.Root)
	if err != nil {
		return nil, wrongCall{err}
	}
	p := &project.Project{Registry: a.registry, Options: engine.Options{Files: root.FS(), Writable: root, Display: progress.New(a.stderr), TimeLimit: a.TimeLimit}}
	if a.AllowPrograms || os.Getenv(program.AllowVariable) == "1" {
		p.Programs = &program.Host{TimeLimit: a.TimeLimit}
	}
	if !a.NoCache {
		p.Cache = cache.Default()
		p.Reruns = p.Cache
	}
	a.opened = p
	return p, nil
}

// openToPublish is open for a command that takes --base-url, which it tidies.
func (a *app) openToPublish(baseURL *string) (p *project.Project, err error) {
	if *baseURL, err = book.CleanBaseURL(*baseURL); err != nil {
		return nil, wrongCall{err}
	}
	return a.open()
}

func (a *app) close() {
	if a.opened != nil {
		a.opened.Cache.Close()
		_ = a.opened.Writable.Close()
	}
}

// reportEarly shows each problem of a long run when it is found, among the lines of progress.
func reportEarly(p *project.Project) {
	p.Found = func(found problem.Problem) { p.Display.Note("so far: " + report.Printable(found.String())) }
}

// printProblems prints to standard error, and returns errProblems if one is an error.
func (a *app) printProblems(p *project.Project, problems *problem.List) error {
	report.Problems(a.stderr, problems.Sorted(), report.FilesIn(p.Files))
	if problems.Failed() {
		return errProblems
	}
	return nil
}
