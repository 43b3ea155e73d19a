package cli

import (
	"cmp"
	"fmt"

	"alcuin/generator/internal/3-compute/check"
	"alcuin/generator/internal/6-write/output"
	"alcuin/generator/internal/cli/project"
	"alcuin/generator/internal/cli/report"
)

type buildCommand struct {
	Out     string `placeholder:"DIR" help:"The folder to write, which is replaced whole. The default is public under the root."`
	BaseURL string `name:"base-url" placeholder:"URL" help:"Where the site will be published, for the sitemap, canonical links and the 404 page."`
}

func (buildCommand) Help() string {
	return `Examples:

    alcuin build
    alcuin build --root my-book --out /srv/www/book --base-url https://example.org/book/`
}

func (c *buildCommand) Run(a *app) error {
	p, err := a.openToPublish(&c.BaseURL)
	if err != nil {
		return err
	}
	out, err := output.Locate(a.Root, c.Out)
	if err != nil {
		return wrongCall{err}
	}
	receipt := p.Receipt(a.ctx, out, c.BaseURL)
	if summary, current := receipt.Current(); current && output.Settled(out) {
		_, err := fmt.Fprintf(a.stdout, "%s\n%s is up to date\n", summary, out)
		return err
	}
	reportEarly(p)
	outcome := p.Verify(a.ctx, check.Options{})
	if outcome.Problems.Failed() {
		err = outcome.Render(a.ctx, c.BaseURL, project.Discard)
	} else if err = c.write(a, outcome, out, receipt); err != nil {
		err = fmt.Errorf("cannot write the site, so the last one stays: %w", err)
	}
	failure := a.printProblems(p, outcome.Problems)
	fmt.Fprintln(a.stdout, report.Summary(outcome.Ledger()))
	if err == nil && failure == nil {
		fmt.Fprintln(a.stdout, "wrote", out)
	}
	return cmp.Or(err, failure)
}

func (c *buildCommand) write(a *app, outcome *project.Outcome, out string, receipt project.Receipt) error {
	stage, err := output.Begin(out)
	if err != nil {
		return err
	}
	defer stage.Close()
	outcome.AddProgram(a.ctx)
	if err := outcome.Render(a.ctx, c.BaseURL, stage.Put); err != nil || outcome.Problems.Failed() {
		return err
	}
	if err := stage.Commit(); err != nil {
		return err
	}
	// The stage's lock is still held, so the site in place is this one. Warnings must be shown on every run.
	if l := outcome.Ledger(); len(l.Problems) == 0 {
		receipt.Keep(report.Summary(l))
	}
	return nil
}
