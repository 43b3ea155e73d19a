package cli

import (
	"cmp"
	"fmt"

	"alcuin/generator/internal/3-compute/check"
	"alcuin/generator/internal/cli/diff"
)

// maxLedger is the limit on an earlier ledger, in bytes.
const maxLedger = 256 << 20

type diffCommand struct {
	Ledger string `arg:"" name:"ledger.json" help:"What verify --format json printed earlier, or a site's ledger.json; - reads standard input."`
	Format choice `enum:"text,markdown" default:"text" help:"One of ${enum}."`
}

func (diffCommand) Help() string {
	return `Differences do not change the exit status: it is 1 only if the book has problems now.

Examples:

    alcuin verify --format json > before.json
    alcuin diff before.json
    alcuin diff public/ledger.json --format markdown`
}

func (c *diffCommand) Run(a *app) error {
	name, data, err := readArgument(c.Ledger, maxLedger)
	if err != nil {
		return err
	}
	if len(data) > maxLedger {
		return wrongCallf("%s is larger than the limit of %d MiB", name, maxLedger>>20)
	}
	earlier, err := diff.Read(data)
	if err != nil {
		return wrongCallf("%s is not a ledger: %w; make one with alcuin verify --format json", name, err)
	}
	p, err := a.open()
	if err != nil {
		return err
	}
	outcome := p.Verify(a.ctx, check.Options{})
	failure := a.printProblems(p, outcome.Problems)
	if outcome.Book == nil || a.ctx.Err() != nil {
		return errProblems // nothing was checked, and every figure would seem to be gone
	}
	write := diff.Report.Text
	if c.Format == "markdown" {
		write = diff.Report.Markdown
	}
	_, err = fmt.Fprint(a.stdout, write(diff.Compare(earlier, outcome.Ledger())))
	return cmp.Or(err, failure)
}
