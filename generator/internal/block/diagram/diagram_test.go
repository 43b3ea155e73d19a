package diagram

import (
	"context"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"strings"
	"testing"

	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/base/problem"
	sitewords "alcuin/generator/internal/base/words"
	"alcuin/generator/internal/lang/expr"
	shown "alcuin/generator/internal/lang/figure"
	"alcuin/generator/internal/lang/value"
)

// page evaluates expressions with the built-in functions alone.
type page struct{ problems problem.List }

func (p *page) Problems() *problem.List { return &p.problems }
func (p *page) Numbers() shown.Style    { return shown.Usual }
func (*page) Words() *sitewords.Words   { return nil }
func (*page) Reruns() bool              { return false }
func (p *page) Scope() *expr.Scope      { return expr.NewScope(nil) }

func (p *page) report(source input.Text, err error) bool {
	if err != nil {
		p.problems.Errorf(source.Pos, "%v", err)
	}
	return err == nil
}

func (p *page) Eval(source input.Text, scope *expr.Scope) (v value.Value, ok bool) {
	parsed, err := expr.Parse(source.Value)
	if err == nil {
		v, err = parsed.Eval(context.Background(), scope)
	}
	return v, p.report(source, err)
}

func (p *page) Cases(source input.Text, scope *expr.Scope) (cases []expr.Case, ok bool) {
	cases, err := expr.Cases(context.Background(), source.Value, scope)
	return cases, p.report(source, err)
}

// render draws a block whose kind starts with "board" or "chart".
func render(kind, body string) (string, []problem.Problem) {
	env, draw, html := &page{}, Board, ""
	if strings.HasPrefix(kind, "chart") {
		draw = Chart
	}
	source := input.Text{Value: body, Pos: problem.Position{File: "a.md", Line: 1, Column: 1}}
	if node := input.ParseYAML(source, env.Problems()); node != nil && !env.problems.Failed() {
		html = draw(env, node)
	}
	return html, env.problems.Sorted()
}

func mustRender(t *testing.T, kind, body string) string {
	t.Helper()
	html, problems := render(kind, body)
	if len(problems) > 0 {
		t.Fatalf("%s\n%v", body, problems)
	}
	if err := validate(html); err != nil {
		t.Fatalf("%s\n%v", body, err)
	}
	return html
}

var (
	notANumber = regexp.MustCompile(`NaN|Inf|%!`)
	leastWidth = regexp.MustCompile(`^--dg-least:[0-9.]+px$`)
)

// validate checks that the output is well-formed, with finite coordinates, no ids and no colours of its own.
func validate(html string) error {
	decoder := xml.NewDecoder(strings.NewReader(html))
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		element, _ := token.(xml.StartElement)
		for _, a := range element.Attr {
			if name := a.Name.Local; name == "id" || name == "style" && !leastWidth.MatchString(a.Value) || name == "fill" || name == "stroke" ||
				name != "aria-label" && notANumber.MatchString(a.Value) {
				return fmt.Errorf("%s has %s=%q", element.Name.Local, name, a.Value)
			}
		}
	}
}

type example struct{ name, body string }

func gallery(t testing.TB) []example {
	data, err := os.ReadFile("testdata/gallery.txt")
	if err != nil {
		t.Fatal(err)
	}
	var examples []example
	for _, section := range strings.Split("\n"+string(data), "\n-- ")[1:] {
		name, body, _ := strings.Cut(section, " --\n")
		examples = append(examples, example{name, body})
	}
	return examples
}

func TestGalleryIsSoundAndRepeatable(t *testing.T) {
	for _, file := range gallery(t) {
		t.Run(file.name, func(t *testing.T) {
			html := mustRender(t, file.name, file.body)
			if !strings.Contains(html, `role="img" aria-label="`) {
				t.Error("no description")
			}
			if html != mustRender(t, file.name, file.body) {
				t.Error("two drawings differ")
			}
		})
	}
}
