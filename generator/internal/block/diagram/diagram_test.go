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
	"testing/fstest"
	"unicode/utf8"

	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/base/problem"
	"alcuin/generator/internal/base/words"
	"alcuin/generator/internal/lang/expr"
	shown "alcuin/generator/internal/lang/figure"
	"alcuin/generator/internal/lang/value"
)

// page evaluates expressions with the built-in functions alone.
type page struct {
	problems problem.List
	words    *words.Words
}

func (p *page) Problems() *problem.List { return &p.problems }
func (p *page) Numbers() shown.Style    { return shown.Usual }
func (p *page) Words() *words.Words     { return p.words }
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
	return (&page{}).render(kind, body)
}

func (p *page) render(kind, body string) (string, []problem.Problem) {
	draw, html := Board, ""
	if strings.HasPrefix(kind, "chart") {
		draw = Chart
	}
	source := input.Text{Value: body, Pos: problem.Position{File: "a.md", Line: 1, Column: 1}}
	if node := input.ParseYAML(source, p.Problems()); node != nil && !p.problems.Failed() {
		html = draw(p, node)
	}
	return html, p.problems.Sorted()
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

func TestABookCanReplaceEveryWord(t *testing.T) {
	var file strings.Builder
	places := regexp.MustCompile(`\{\d\}`)
	for _, phrase := range words.Phrases() {
		fmt.Fprintf(&file, "%q: %q\n", phrase, "ж "+strings.Join(places.FindAllString(phrase, -1), " "))
	}
	own := words.Load(fstest.MapFS{words.File: {Data: []byte(file.String())}}, &problem.List{})
	markup, english := regexp.MustCompile(`<[^>]* aria-label="([^"]*)"[^>]*>|<[^>]*>|&\w+;`), regexp.MustCompile(`[A-Za-z]{2,}`)
	heat := example{"chart", "{type: heat, size: 1x2, rows: n in 1..2, x: {is: n}, y: {log: true}, series: [{is: n}]}"}
	for _, file := range append(gallery(t), heat) {
		html, _ := (&page{words: own}).render(file.name, file.body)
		if !strings.Contains(html, "ж") || !utf8.ValidString(html) {
			t.Errorf("%s has none of the book's words, or breaks one: %s", file.name, html)
		}
		for _, word := range english.FindAllString(markup.ReplaceAllString(html, " $1 "), -1) {
			if typed := strings.Contains(file.body, word); !typed || file == heat {
				t.Errorf("%s says %q", file.name, word)
			}
		}
	}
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
