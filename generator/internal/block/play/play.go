// Package play reads play blocks. It draws the starting board, and writes the
// solved positions as a script that the page loads when the reader begins.
package play

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"alcuin/generator/internal/base/address"
	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/base/problem"
	"alcuin/generator/internal/base/words"
	"alcuin/generator/internal/doc"
	"alcuin/generator/internal/lang/value"
)

// maxChoices is the limit on the games of one block.
const maxChoices = 24

// Syntax is the play block.
var Syntax = doc.Syntax{Fence: &doc.BlockKind{Name: "play", Series: "Figure", Read: func(d *doc.Document, b *doc.Block) doc.Content {
	for _, choice := range cmp.Or(b.Body.Get("choices"), &input.Node{}).Items {
		d.ScanAside(choice.TextOf("label"))
	}
	return doc.DrawFunc(func(env doc.Env) doc.Drawing { return Read(env, b.Body).drawing() })
}}}

// A Block is a play block, drawn.
type Block struct {
	// Kind is "game", "challenge" or "spread".
	Kind string
	// Board is the first choice's starting board as SVG, and Sentence the text
	// that stands in for play where there are no scripts.
	Board, Sentence string
	Choices         []Choice
}

// A Choice is one version of the game.
type Choice struct {
	Label string
	// Path is the place of Script in the site. Equal scripts have equal paths.
	Path   string
	Script []byte
}

// An exhibit is a game, a challenge or a spread that has been checked.
type exhibit struct {
	kind, sentence string
	// data is what the script gets, as JSON.
	data  any
	still func(*words.Words) string
}

type choiceFields struct {
	At    problem.Position
	Label input.Text `yaml:"label"`
	Is    input.Text `yaml:"is"`
}

// Read evaluates a play block. After a problem it returns nil.
func Read(env doc.Evaluator, body *input.Node) *Block {
	choices, ok := readChoices(body, env.Problems())
	b := &Block{}
	for _, choice := range choices {
		v, evaluated := env.Eval(choice.Is, env.Scope())
		if !evaluated {
			ok = false
		} else if err := b.add(choice.Label.Value, v, env.Words()); err != nil {
			env.Problems().Errorf(choice.Is.Pos, "%v", err)
			ok = false
		}
	}
	if !ok {
		return nil
	}
	return b
}

func (b *Block) drawing() doc.Drawing {
	if b == nil {
		return doc.Drawing{}
	}
	scripts := map[string][]byte{}
	for _, choice := range b.Choices {
		scripts[choice.Path] = choice.Script
	}
	return doc.Drawing{Body: b, Files: scripts}
}

// HTML writes what shows without scripts, and tells play.js where the positions are.
func (b *Block) HTML(w doc.HTML) {
	var choices [][2]string
	for _, choice := range b.Choices {
		choices = append(choices, [2]string{choice.Label, w.Href(address.Target{Path: choice.Path})})
	}
	listed, _ := json.Marshal(choices) // strings always marshal
	sentence := doc.Styled{Tag: "div", Class: "dg-label play-sentence", Node: doc.Literal(b.Sentence)}
	still := doc.Styled{Tag: "div", Class: "dg-panel play-still", Node: doc.Nodes{doc.Picture(b.Board), sentence}}
	w.Element("div", still, "class", "play-table dg-boards", "data-kind", b.Kind, "data-choices", string(listed))
}

// Plain implements doc.Node.
func (*Block) Plain(*doc.Plain) {}

func readChoices(body *input.Node, problems *problem.List) (sound []choiceFields, ok bool) {
	var fields struct {
		Is      input.Text     `yaml:"is"`
		Choices []choiceFields `yaml:"choices"`
	}
	switch at := body.Text.Pos; {
	case !input.Bind(body, &fields, problems):
		return nil, false
	case fields.Is.Present() == (len(fields.Choices) > 0):
		problems.Errorf(at, "a play block needs either is, such as is: tictactoe.play(), or a list of choices")
		return nil, false
	case len(fields.Choices) > maxChoices:
		problems.Errorf(fields.Choices[maxChoices].pos(body), "a play block has at most %d choices", maxChoices)
		return nil, false
	case fields.Is.Present():
		return []choiceFields{{Is: fields.Is}}, true
	}
	for _, choice := range fields.Choices {
		switch label := choice.Label.Value; {
		case label == "" || !choice.Is.Present():
			problems.Errorf(choice.pos(body), "a choice needs label and is")
		case slices.ContainsFunc(sound, func(c choiceFields) bool { return c.Label.Value == label }):
			problems.Errorf(choice.Label.Pos, "two choices have the label %q", label)
		default:
			sound = append(sound, choice)
		}
	}
	return sound, len(sound) == len(fields.Choices)
}

// pos places a choice, even one that was left empty.
func (c choiceFields) pos(body *input.Node) problem.Position { return cmp.Or(c.At, body.Text.Pos) }

func (b *Block) add(label string, v value.Value, own *words.Words) error {
	e, err := readExhibit(v, own)
	if err != nil {
		return err
	}
	if b.Kind == "" {
		b.Kind, b.Board, b.Sentence = e.kind, e.still(own), e.sentence
	} else if b.Kind != e.kind {
		return fmt.Errorf("this gives a %s, but an earlier choice gives a %s; put them in separate blocks", e.kind, b.Kind)
	}
	data, err := json.Marshal(e.data)
	if err != nil {
		return err
	}
	script := slices.Concat([]byte(`document.currentScript.dispatchEvent(new CustomEvent("alcuin-play",{detail:`), data, []byte("}));\n"))
	hash := sha256.Sum256(script)
	b.Choices = append(b.Choices, Choice{label, fmt.Sprintf("%splay/%x.js", address.Generated, hash[:8]), script})
	return nil
}

func readExhibit(v value.Value, own *words.Words) (exhibit, error) {
	record, _ := v.(value.Record)
	if _, isChallenge := record.Get("opponent"); isChallenge {
		return readChallenge(record, own)
	}
	if _, isGame := record.Get("layout"); isGame {
		return readGame(record, own)
	}
	if _, isSpread := record.Get("chances"); isSpread {
		return readSpread(record, own)
	}
	return exhibit{}, fmt.Errorf("this must give a game to play, as tictactoe.play() does, but gives %s", v.Kind())
}

// decode fills target from a record, except for one long text, which it returns.
func decode[T any](record value.Record, long string, target *T) (string, error) {
	field, _ := record.Get(long)
	text, isText := field.(value.String)
	if !isText {
		return "", fmt.Errorf("the field %s must be text", long)
	}
	rest := slices.DeleteFunc(slices.Clone(record), func(f value.Field) bool { return f.Name == long })
	err := json.Unmarshal(value.AppendJSON(nil, rest), target)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		err = fmt.Errorf("the field %s has the wrong type", strings.ToLower(wrong.Field))
	}
	return string(text), err
}

// A whole is an integer, which a value's JSON puts in quotes.
type whole int

// UnmarshalText implements encoding.TextUnmarshaler.
func (w *whole) UnmarshalText(digits []byte) error {
	n, err := strconv.ParseInt(string(digits), 10, 16)
	if *w = whole(n); err != nil {
		return fmt.Errorf("%.30q is not a whole number from -32768 to 32767", digits)
	}
	return nil
}
