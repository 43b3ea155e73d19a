package bibconvert

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/base/problem"
)

// A jsonReader makes nodes that know their places. A YAML parser will not do:
// it refuses JSON's tabs and surrogate pairs.
type jsonReader struct {
	decoder *json.Decoder
	// rest is the file from offset onwards.
	rest   input.Text
	offset int
}

// parseJSON reads a file. After a syntax error it returns the items that were whole before it.
func parseJSON(file input.Text, problems *problem.List) *input.Node {
	r := &jsonReader{decoder: json.NewDecoder(strings.NewReader(file.Value)), rest: file}
	r.decoder.UseNumber()
	root, err := r.value(0)
	if err == nil {
		at := r.position()
		if _, err := r.decoder.Token(); !errors.Is(err, io.EOF) {
			problems.Errorf(at, "cannot read the JSON: text follows its end")
		}
		return root
	}
	if errors.Is(err, io.EOF) {
		err = errors.New("it ends too soon")
	}
	problems.Errorf(r.position(), "cannot read the JSON from here on: %v", err)
	if root.Kind != input.Sequence {
		return nil
	}
	return root
}

// position returns the place of the next token.
func (r *jsonReader) position() problem.Position {
	ahead := r.rest.Value[max(0, int(r.decoder.InputOffset())-r.offset):]
	skip := len(r.rest.Value) - len(strings.TrimLeft(ahead, " \t\n,:"))
	r.rest, r.offset = r.rest.Slice(skip, len(r.rest.Value)), r.offset+skip
	return r.rest.Pos
}

func (r *jsonReader) value(depth int) (*input.Node, error) {
	node := &input.Node{Text: input.Text{Pos: r.position()}}
	if depth > input.MaxYAMLDepth {
		return node, fmt.Errorf("it passes the limit of %d levels of nesting", input.MaxYAMLDepth)
	}
	token, err := r.decoder.Token()
	switch {
	case err != nil || token == nil:
		return node, err
	case token == json.Delim('['):
		node.Kind = input.Sequence
	case token == json.Delim('{'):
		node.Kind = input.Mapping
	default:
		node.Kind, node.Text.Value = input.Scalar, fmt.Sprint(token)
		return node, nil
	}
	for r.decoder.More() {
		item, err := r.value(depth + 1)
		if err != nil {
			return node, err
		}
		if node.Kind == input.Sequence {
			node.Items = append(node.Items, item)
			continue
		}
		value, err := r.value(depth + 1)
		if err != nil {
			return node, err
		}
		node.Fields = append(node.Fields, input.Field{Key: item.Text, Value: value})
	}
	_, err = r.decoder.Token()
	return node, err
}
