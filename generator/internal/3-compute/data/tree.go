package data

import (
	"encoding/json"
	"errors"
	"regexp"
	"strings"

	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/base/lists"
	"alcuin/generator/internal/base/problem"
	"alcuin/generator/internal/lang/value"
)

// readJSON keeps the order of an object's fields, and every digit of a number. A null is "".
func readJSON(text input.Text, _ Options) (value.Value, error) {
	var whole json.RawMessage
	if err := json.Unmarshal([]byte(text.Value), &whole); err != nil {
		at := text.Pos
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			at = text.At(int(syntax.Offset) - 1)
		}
		return nil, faultAt(at, "this is not JSON: %v", err)
	}
	tokens := json.NewDecoder(strings.NewReader(text.Value))
	tokens.UseNumber()
	return jsonReader{tokens, text}.next()
}

// A jsonReader reads text that is known to be JSON.
type jsonReader struct {
	*json.Decoder
	text input.Text
}

func (r jsonReader) here() problem.Position { return r.text.At(int(r.InputOffset())) }

func (r jsonReader) next() (value.Value, error) {
	token, _ := r.Token()
	switch token := token.(type) {
	case json.Delim:
		defer func() { _, _ = r.Token() }()
		if token == '[' {
			return r.list()
		}
		return r.record()
	case json.Number:
		if n, ok := plainNumber(token.String()); ok {
			return n, nil
		}
		return nil, faultAt(r.here(), "this number passes the limit of 100,000 digits")
	case bool:
		return value.Bool(token), nil
	case string:
		return value.String(token), nil
	}
	return value.String(""), nil
}

func (r jsonReader) list() (value.Value, error) {
	items := value.List{}
	for r.More() {
		item, err := r.next()
		if err != nil {
			return nil, err
		}
		items = append(items, item)
	}
	return items, nil
}

func (r jsonReader) record() (value.Value, error) {
	fields, seen := value.Record{}, map[value.Value]bool{}
	for r.More() {
		name, _ := r.next()
		if seen[name] {
			return nil, faultAt(r.here(), "the field %s is repeated", name)
		}
		v, err := r.next()
		if err != nil {
			return nil, err
		}
		fields, seen[name] = append(fields, value.Field{Name: value.Plain(name), Value: v}), true
	}
	return fields, nil
}

func readYAML(text input.Text, _ Options) (value.Value, error) {
	var problems problem.List
	root := input.ParseYAML(text, &problems)
	if problems.Failed() {
		return nil, firstOf(&problems)
	}
	if root.Kind == input.Null {
		return nil, faultAt(text.Pos, "the file is empty")
	}
	return fromYAML(root), nil
}

var yamlNumber = regexp.MustCompile(`^[-+]?(?:(?:0|[1-9]\d*)(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?$`)

func fromYAML(node *input.Node) value.Value {
	switch node.Kind {
	case input.Sequence:
		return append(value.List{}, lists.Map(node.Items, fromYAML)...)
	case input.Mapping:
		toField := func(field input.Field) value.Field {
			return value.Field{Name: field.Key.Value, Value: fromYAML(field.Value)}
		}
		return append(value.Record{}, lists.Map(node.Fields, toField)...)
	}
	typed := node.Text.Value
	if node.Quoted {
		return value.String(typed)
	}
	if n, ok := plainNumber(typed); ok && yamlNumber.MatchString(typed) {
		return n
	}
	return truthOrText(typed)
}
