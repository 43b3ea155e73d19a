package play

import (
	"encoding/json"
	"encoding/xml"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/base/problem"
	"alcuin/generator/internal/base/words"
	"alcuin/generator/internal/block/diagram"
	"alcuin/generator/internal/doc"
	"alcuin/generator/internal/lang/expr"
	"alcuin/generator/internal/lang/value"
)

const (
	pile = `{"layout": {"grid": "", "width": 40, "height": 40, "lines": [[0, 1]],
		"places": [{"name": "a", "x": 0, "y": 0}, {"name": "b", "x": 40, "y": 0}], "labels": [{"text": "1", "x": 0, "y": 30}]},
		"guide": "Take one.", "moves": [{"name": "a", "touches": [[0]], "lays": ""}], "digits": "012", "positions": "o.|W1||01;..|L0||"}`
	duel = `{"layout": {"grid": "", "width": 40, "height": 40, "places": [{"name": "a", "x": 0, "y": 0}]},
		"guide": "Drop one.", "start": ".", "pieces": "ry", "opponent": "connect4", "book": "d"}`
	race = `{"rows": 2, "cols": 2, "jumps": [[1, 3]], "chances": "+ - - - -;- - 1667 3333 5000"}`
)

func toValue(parsed any) value.Value {
	switch p := parsed.(type) {
	case float64:
		return value.Int(int64(p))
	case []any:
		list := value.List{}
		for _, item := range p {
			list = append(list, toValue(item))
		}
		return list
	case map[string]any:
		var record value.Record
		for _, name := range slices.Sorted(maps.Keys(p)) {
			record = append(record, value.Field{Name: name, Value: toValue(p[name])})
		}
		return record
	}
	return value.String(parsed.(string))
}

// page gives each name the value of some JSON.
type page struct {
	doc.Evaluator
	problems problem.List
	names    map[string]string
	words    *words.Words
}

func (p *page) Problems() *problem.List { return &p.problems }
func (p *page) Words() *words.Words     { return p.words }
func (*page) Scope() *expr.Scope        { return nil }

func (p *page) Eval(source input.Text, _ *expr.Scope) (value.Value, bool) {
	var parsed any
	if err := json.Unmarshal([]byte(p.names[source.Value]), &parsed); err != nil {
		panic(err)
	}
	return toValue(parsed), true
}

func read(body, game string) (*Block, string) {
	env := &page{names: map[string]string{"game": game, "pile": pile, "race": race, "three": "3"}}
	b := Read(env, input.ParseYAML(input.Text{Value: body, Pos: problem.Position{File: "a.md", Line: 1, Column: 1}}, env.Problems()))
	var faults []string
	for _, p := range env.problems.Sorted() {
		faults = append(faults, p.String())
	}
	return b, strings.Join(faults, "\n")
}

func TestBadBlocksAreReportedInPlace(t *testing.T) {
	for _, c := range [][3]string{
		{"{}", "a.md:1:", "needs either is"},
		{"is: pile\nchoices: [{label: A, is: pile}]", "a.md:1:", "needs either is"},
		{"is: pile\nchoises: []", "a.md:2:", `did you mean "choices"`},
		{"\nis: three", "a.md:2:", "but gives a number"},
		{"choices:\n- {label: A, is: pile}\n- is: pile", "a.md:3:", "needs label and is"},
		{"choices:\n-\n- {label: A, is: pile}", "a.md:1:", "needs label and is"},
		{"choices:\n- {label: A, is: pile}\n- {label: A, is: pile}", "a.md:3:", "two choices have the label"},
		{"choices:\n- {label: A, is: pile}\n- {label: B, is: race}", "a.md:3:", "separate blocks"},
		{"choices:" + strings.Repeat("\n- {label: A, is: pile}", maxChoices+1), "a.md:26:", "at most 24 choices"},
	} {
		if b, faults := read(c[0], ""); b != nil || !strings.HasPrefix(faults, c[1]) || !strings.Contains(faults, c[2]) {
			t.Errorf("%s\ngot %q, want %s %s", c[0], faults, c[1], c[2])
		}
	}
}

func TestMalformedValuesAreRefused(t *testing.T) {
	for _, c := range [][4]string{
		{pile, "01;", "02;", "position 0 is malformed"},
		{pile, "01;", "11;", "position 0 is malformed"},
		{pile, "01;", "0;", "position 0 is malformed"},
		{pile, "..|L0", ".|L0", "position 1 is malformed"},
		{pile, "01;", "0x;", "position 0 is malformed"},
		{pile, "012", "011", "all different"},
		{pile, "L0", "Lost", "position 1 is malformed"},
		{pile, "..|L0", ".?|L0", "no piece '?'"},
		{pile, `"lays": ""`, `"lays": "?"`, "no piece '?'"},
		{pile, "[[0]]", "[[2]]", "no place 2"},
		{pile, "[[0]]", "[[]]", "one place or two"},
		{pile, "[[0, 1]]", "[[0, -1]]", "no place -1"},
		{pile, `"width": 40`, `"width": 0`, "with a width"},
		{pile, `"x": 40`, `"x": 40000`, "not a whole number from"},
		{pile, `"Take one."`, "[]", "guide has the wrong type"},
		{pile, `"grid": ""`, `"grid": "round", "rows": 1, "cols": 2`, "grid is one of"},
		{pile, `"positions"`, `"other"`, "positions must be text"},
		{duel, `"connect4"`, `"../connect4"`, "must name a script"},
		{duel, `"start": "."`, `"start": ""`, "one piece for each place"},
		{duel, `"ry"`, `"r?"`, "no piece '?'"},
		{duel, `"book"`, `"other"`, "book must be text"},
		{race, " 5000", "", "after 1 throws are malformed"},
		{race, "5000", "10001", "after 1 throws are malformed"},
		{race, "[1, 3]", "[1, 9]", "cannot be drawn"},
	} {
		if b, faults := read("is: game", strings.Replace(c[0], c[1], c[2], 1)); b != nil || !strings.Contains(faults, c[3]) {
			t.Errorf("%s for %s: got %q, want %q", c[2], c[1], faults, c[3])
		}
	}
}

func TestStartingBoardIsXMLAndKeepsTextAsText(t *testing.T) {
	b, faults := read("is: game", strings.Replace(pile, `"text": "1"`, `"text": "<b>&\u0001</script>"`, 1))
	if b == nil {
		t.Fatal(faults)
	}
	var board struct {
		Description string   `xml:"aria-label,attr"`
		Labels      []string `xml:"text"`
	}
	if err := xml.Unmarshal([]byte(b.Board), &board); err != nil {
		t.Fatal(err)
	}
	if got := board.Labels[len(board.Labels)-1]; got != "<b>& </script>" {
		t.Errorf("the label reads %q", got)
	}
	if got, want := board.Description, "The starting board, of 2 places (counter: 1, empty: 1)."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if script := string(b.Choices[0].Script); strings.Contains(script, "<") {
		t.Errorf("the script holds markup: %s", script)
	}
}

func TestBoardsAreSpokenInTheBooksWords(t *testing.T) {
	env := &page{names: map[string]string{"pile": pile, "race": race}}
	env.words = words.Load(fstest.MapFS{words.File: {Data: []byte(`{"The starting board, of {1} places ({2}).": "{1} Felder ({2})",
  counter: Stein, empty: leer, "square {1}": "Feld {1}", ladders: Leitern}`)}}, &env.problems)
	for _, c := range [][3]string{{"pile", "2 Felder (Stein: 1, leer: 1)", `"name":"Stein"`}, {"race", "Leitern: 1", `"name":"Feld 4"`}} {
		b := Read(env, input.ParseYAML(input.Text{Value: "is: " + c[0]}, &env.problems))
		if b == nil || !strings.Contains(b.Board, c[1]) || !strings.Contains(string(b.Choices[0].Script), c[2]) {
			t.Errorf("%s lacks %q or %q: %v", c[0], c[1], c[2], env.problems.Sorted())
		}
	}
}

func TestPathsFollowContent(t *testing.T) {
	b, faults := read("choices: [{label: A, is: pile}, {label: B, is: pile}, {label: C, is: game}]", strings.Replace(pile, "one.", "it.", 1))
	if b == nil {
		t.Fatal(faults)
	}
	if c := b.Choices; c[0].Path != c[1].Path || c[0].Path == c[2].Path || !strings.HasPrefix(c[0].Path, "alcuin/play/") {
		t.Errorf("the paths are %s, %s and %s", c[0].Path, c[1].Path, c[2].Path)
	}
}

// Places are laid over borrowed drawings, so the two must agree on where a square is.
func TestDiagramsUseOurSquares(t *testing.T) {
	for _, p := range winding(3, 4, nil)[1:] {
		snake := value.List{value.String(strings.TrimPrefix(p.Name, "square ")), value.Int(1)}
		drawing, err := diagram.Sketch{Rows: 3, Columns: 4, Jumps: value.List{snake}}.Draw(nil)
		if err != nil {
			t.Fatal(err)
		}
		head := drawing.Children[slices.IndexFunc(drawing.Children, func(s diagram.Shape) bool { return s.Tag == "circle" })]
		if got := head.Attribute("cx") + " " + head.Attribute("cy"); got != fmt.Sprint(p.X+3, p.Y+5) { // it is set off from the number
			t.Errorf("%v is drawn at %s", p, got)
		}
	}
}
