package input

import (
	"cmp"

	"alcuin/generator/internal/base/problem"
)

// Kind is the shape of a YAML node.
type Kind int

// The kinds of node. An empty value is Null.
const (
	Null Kind = iota
	Scalar
	Sequence
	Mapping
)

// A Node is a YAML value with aliases and merges resolved. Scalars stay as
// typed: 39.20 keeps its last zero.
type Node struct {
	Kind Kind
	// Text holds a scalar's value, and the position of any node.
	Text   Text
	Items  []*Node
	Fields []Field
	// Quoted is set for a scalar in quotes or in a block, which YAML takes to be text.
	Quoted bool
}

// A Field is one entry of a mapping.
type Field struct {
	Key   Text
	Value *Node
}

// AsText reads Null or NULL as the word, for a field that holds text: people are called so.
func (n *Node) AsText() *Node {
	if n.Kind == Null && n.Text.Value != "" {
		return &Node{Kind: Scalar, Text: n.Text}
	}
	return n
}

// Get returns the value of a mapping's key, or nil. Nil has no keys.
func (n *Node) Get(key string) *Node {
	for i := 0; n != nil && i < len(n.Fields); i++ {
		if n.Fields[i].Key.Value == key {
			return n.Fields[i].Value
		}
	}
	return nil
}

// TextOf returns the text of a mapping's key, which is absent if the key is.
func (n *Node) TextOf(key string) Text { return cmp.Or(n.Get(key), &Node{}).Text }

// End returns the place at which the node's last value ends.
func (n *Node) End() problem.Position {
	switch {
	case len(n.Items) > 0:
		return n.Items[len(n.Items)-1].End()
	case len(n.Fields) > 0:
		return n.Fields[len(n.Fields)-1].Value.End()
	}
	return n.Text.End()
}
