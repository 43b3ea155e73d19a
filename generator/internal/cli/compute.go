package cli

import (
	"encoding/json"
	"fmt"
	"go/doc"
	"regexp"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"alcuin/generator/internal/3-compute/engine"
	"alcuin/generator/internal/3-compute/records"
	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/base/problem"
	"alcuin/generator/internal/cli/project"
	"alcuin/generator/internal/cli/report"
	"alcuin/generator/internal/lang/expr"
	"alcuin/generator/internal/lang/value"
)

type computeCommand struct {
	Expression string `arg:"" optional:"" name:"expr" help:"The expression. With --list, a part of a name."`
	JSON       bool   `name:"json" help:"Print JSON: numbers as strings, lists as arrays, records as objects."`
	List       bool   `help:"List the functions."`
}

func (computeCommand) Help() string {
	return `Examples:

    alcuin compute 'sum(k! for k in 1..9)'
    alcuin compute --json 'mastermind.knuth(4, 6)'
    alcuin compute --list snakes`
}

var negative = regexp.MustCompile(`^-([\d(.]|\w+[.(])`)

// protectNegative keeps an expression such as -2^2 from being read as flags.
func protectNegative(args []string) []string {
	args = slices.Clone(args)
	if start := slices.Index(args, "compute"); start >= 0 {
		for i := start; i < len(args); i++ {
			if negative.MatchString(args[i]) {
				args[i] = " " + args[i]
			}
		}
	}
	return args
}

func (c *computeCommand) Run(a *app, line *kong.Context) error {
	if !c.List && strings.TrimSpace(c.Expression) == "" {
		return wrongCallf("compute needs an expression, such as '3^9', or --list")
	}
	p, err := a.open()
	if err != nil {
		return err
	}
	if c.List {
		return c.list(a, p)
	}
	p.RecordedTimeLimit = engine.DeepTimeLimit
	if slices.ContainsFunc(line.Path, func(given *kong.Path) bool { return given.Flag != nil && given.Flag.Name == "time-limit" }) {
		p.RecordedTimeLimit = a.TimeLimit
	}
	source := input.Text{Value: c.Expression, Pos: problem.Position{File: "expression", Line: 1, Column: 1}}
	method, problems := p.Compute(a.ctx, source, !a.NoCache)
	if method.Value == nil {
		report.Problems(a.stderr, problems.Sorted(), func(file string) string {
			if file == source.Pos.File {
				return source.Value
			}
			return report.FilesIn(p.Files)(file)
		})
		return errProblems
	}
	for _, r := range method.Records {
		fmt.Fprintf(a.stderr, "note: %s is taken from %s; --no-cache runs it\n", r.Call.Brief(), records.File(r.Call.Text))
	}
	if method.WhyFalse != "" {
		fmt.Fprintln(a.stderr, "note:", method.WhyFalse)
	}
	for _, claim := range method.Cited {
		fmt.Fprintf(a.stderr, "note: this rests on a citation, the claim %s\n", claim.ID.Value)
	}
	printed := value.Plain(method.Value)
	if c.JSON {
		printed = string(value.AppendJSON(nil, method.Value))
	}
	_, err = fmt.Fprintln(a.stdout, printed)
	return err
}

type listedFunction struct {
	Signature string `json:"signature"`
	Doc       string `json:"doc"`
}

func (c *computeCommand) list(a *app, p *project.Project) error {
	all := []listedFunction{{`claim(id)`, "The value of a claim."}}
	for _, builtin := range expr.Builtins() {
		all = append(all, listedFunction{builtin.Signature, builtin.Doc})
	}
	var problems problem.List
	functions := p.Functions(&problems)
	_ = a.printProblems(p, &problems) // the rest can still be listed
	for _, name := range functions.Names() {
		f := functions.Function(name)
		all = append(all, listedFunction{f.Signature, new(doc.Package).Synopsis(f.Declaration().Doc)})
	}
	all = slices.DeleteFunc(all, func(f listedFunction) bool {
		name, _, _ := strings.Cut(f.Signature, "(")
		return !strings.Contains(name, c.Expression)
	})
	if c.JSON {
		return json.NewEncoder(a.stdout).Encode(all)
	}
	for _, f := range all {
		if _, err := fmt.Fprintf(a.stdout, "%s\n    %s\n", f.Signature, f.Doc); err != nil {
			return err
		}
	}
	return nil
}
