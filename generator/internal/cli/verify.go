package cli

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strconv"
	"strings"

	"alcuin/generator/internal/3-compute/cache"
	"alcuin/generator/internal/3-compute/check"
	"alcuin/generator/internal/4-render/ledger"
	"alcuin/generator/internal/cli/project"
	"alcuin/generator/internal/cli/report"
)

type verifyCommand struct {
	Files   []string `arg:"" optional:"" name:"file" help:"Check only these files or folders, given from the root."`
	Format  choice   `enum:"text,json,junit,github" default:"text" help:"What to print on standard output: ${enum}."`
	Deep    bool     `help:"Rerun the deep computations, compare their records, and write those that are missing or stale."`
	Missing bool     `help:"With --deep, run only the calls that have no current record."`
	Shard   string   `placeholder:"I/N" help:"With --deep, run only the Ith of N shares of the deep calls."`
}

func (verifyCommand) Help() string {
	return `Examples:

    alcuin verify
    alcuin verify content/nim.md bibliography/nim.yaml
    alcuin verify --format json > ledger.json
    alcuin verify --format junit > report.xml
    alcuin verify --deep --shard 2/4`
}

func (c *verifyCommand) Run(a *app) error {
	p, err := a.open()
	if err != nil {
		return err
	}
	options, err := c.options()
	if err != nil {
		return err
	}
	names, err := inBook(c.Files, a.Root, p.Files)
	if err != nil {
		return err
	}
	if c.Format == "text" {
		reportEarly(p)
	}
	if c.Deep && a.NoCache { // the next build must still learn of a wrong record
		p.Reruns = cache.Default()
		defer p.Reruns.Close()
	}
	outcome, err := p.VerifyFiles(a.ctx, names, options)
	if c.Deep && outcome.Problems.Failed() {
		p.WithdrawReceipts()
	}
	if err != nil {
		return err
	}
	deep := ""
	if c.Deep && outcome.Results != nil {
		deep = report.Deep(outcome.Deep, options) + "\n"
	}
	return c.print(a, p, outcome.Ledger(), deep)
}

func (c *verifyCommand) print(a *app, p *project.Project, l *ledger.Ledger, deep string) error {
	var problems strings.Builder
	report.Problems(&problems, l.Problems, report.FilesIn(p.Files))
	log, result := problems.String(), deep+report.Summary(l)+"\n"
	switch c.Format {
	case "json":
		log, result = log+deep, string(l.JSON())
	case "junit":
		log, result = log+deep, report.JUnit(l, folderInRepository(a.Root))
	case "github":
		log, result = report.ForGitHubLog(log), report.GitHub(l.Problems, folderInRepository(a.Root))+result
	}
	fmt.Fprint(a.stderr, log)
	if _, err := fmt.Fprint(a.stdout, result); err != nil || l.OK {
		return err
	}
	return errProblems
}

// folderInRepository is the way to root from the top of its Git repository, or
// of a GitHub workspace that was fetched without Git. It is "" outside both.
func folderInRepository(root string) string {
	root, err := filepath.Abs(root)
	if err != nil {
		return ""
	}
	workspace := filepath.Clean(os.Getenv("GITHUB_WORKSPACE"))
	for top, way := root, ""; ; top, way = filepath.Dir(top), path.Join(filepath.Base(top), way) {
		if _, err := os.Stat(filepath.Join(top, ".git")); err == nil || top == workspace {
			return way
		}
		if top == filepath.Dir(top) {
			return ""
		}
	}
}

func (c *verifyCommand) options() (check.DeepOptions, error) {
	options := check.DeepOptions{Rerun: c.Deep, OnlyMissing: c.Missing}
	if !c.Deep && (c.Missing || c.Shard != "") {
		return options, wrongCallf("--missing and --shard go with --deep")
	}
	if c.Shard != "" {
		i, n, _ := strings.Cut(c.Shard, "/")
		options.Shard, _ = strconv.Atoi(i)
		options.Shards, _ = strconv.Atoi(n)
		if options.Shard < 1 || options.Shard > options.Shards {
			return options, wrongCallf("--shard must be I/N with I from 1 to N, such as 2/4, not %q", c.Shard)
		}
	}
	return options, nil
}

// inBook gives each file or folder the name that it has in the book.
func inBook(names []string, root string, files fs.FS) (found []string, err error) {
	for _, name := range names {
		if absoluteRoot, err := filepath.Abs(root); err == nil && filepath.IsAbs(name) {
			name, _ = filepath.Rel(absoluteRoot, name)
		}
		name = filepath.ToSlash(filepath.Clean(name))
		if _, err := fs.Stat(files, name); err != nil {
			return nil, wrongCallf("the book has no file %s", name)
		}
		found = append(found, name)
	}
	return found, nil
}
