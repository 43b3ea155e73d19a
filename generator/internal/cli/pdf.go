package cli

import (
	"cmp"
	"fmt"

	"alcuin/generator/internal/3-compute/check"
	"alcuin/generator/internal/6-write/chromium"
	"alcuin/generator/internal/6-write/pdf"
	"alcuin/generator/internal/base/problem"
	"alcuin/generator/internal/cli/project"
	"alcuin/generator/internal/cli/report"
)

type pdfCommand struct {
	Out     string `placeholder:"FILE" help:"The file to write. The default is book.pdf under the root."`
	Paper   choice `enum:"a4,a5,b5,letter" default:"a4" help:"The size of the paper: ${enum}."`
	BaseURL string `name:"base-url" placeholder:"URL" help:"Where the site is published, for links to pages that the PDF does not hold."`
}

func (pdfCommand) Help() string {
	return `It needs Chromium, Chrome or Edge. CHROMIUM names one that is not in a usual place.

Examples:

    alcuin pdf
    alcuin pdf --root my-book --paper letter --out notes.pdf`
}

func (c *pdfCommand) Run(a *app) error {
	p, err := a.openToPublish(&c.BaseURL)
	if err != nil {
		return err
	}
	out, err := pdf.Locate(a.Root, c.Out)
	if err != nil {
		return wrongCall{err}
	}
	browser, err := chromium.Find()
	if err != nil {
		return err
	}
	reportEarly(p)
	outcome := p.Verify(a.ctx, check.Options{})
	err = outcome.Render(a.ctx, c.BaseURL, project.Discard)
	var printed pdf.Document
	if err = cmp.Or(err, a.printProblems(p, outcome.Problems)); err == nil {
		task := p.Display.Start("the PDF")
		printed, err = c.print(a, outcome, browser, out)
		task.End()
		if p.Display.Clear(); err != nil {
			err = fmt.Errorf("cannot write the PDF, so any earlier one stays: %w", err)
		}
	}
	report.Problems(a.stderr, printed.Warnings, report.FilesIn(p.Files))
	ledger := outcome.Ledger()
	ledger.Problems = append(ledger.Problems, printed.Warnings...)
	fmt.Fprintln(a.stdout, report.Summary(ledger))
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(a.stdout, "wrote %s (%s)\n", out, problem.Count(printed.Pages, "page"))
	return err
}

func (c *pdfCommand) print(a *app, outcome *project.Outcome, browser, out string) (pdf.Document, error) {
	printable, err := outcome.Printable(c.BaseURL)
	if err != nil {
		return pdf.Document{}, err
	}
	printed, err := pdf.Print(a.ctx, browser, printable, pdf.Papers[string(c.Paper)])
	if err != nil {
		return pdf.Document{}, err
	}
	return printed, pdf.Write(out, printed.Data)
}
