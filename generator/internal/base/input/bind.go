package input

import (
	"reflect"
	"strconv"
	"strings"

	"alcuin/generator/internal/base/parallel"
	"alcuin/generator/internal/base/problem"
)

// Bind fills the struct that target points to from a node, by `yaml` tags, and
// reports unknown fields and wrong shapes. It returns false if it reported any.
//
// Fields may be Text (or embed it), string, int, bool, *Node, []Field, structs (embedded ones
// are inlined), pointers and slices. A lone value fills a slice of one. A field
// of type problem.Position receives the place of the mapping.
func Bind[T any](node *Node, target *T, problems *problem.List) bool {
	return bind(node, reflect.ValueOf(target).Elem(), "this", problems)
}

// A textHolder is a *Text, or a pointer to a struct that embeds one.
type textHolder interface{ setText(Text) }

func (t *Text) setText(to Text) { *t = to }

const oneText = "one piece of text; quote it if it starts with [ or {"

func bind(node *Node, target reflect.Value, name string, problems *problem.List) bool {
	wrong := func(want string) bool {
		problems.Errorf(node.Text.Pos, "%s must be %s", name, want)
		return false
	}
	if _, holdsText := target.Addr().Interface().(textHolder); holdsText || target.Kind() == reflect.String {
		node = node.AsText()
	}
	if node.Kind == Null {
		return true
	}
	switch field := target.Addr().Interface().(type) {
	case **Node:
		*field = node
		return true
	case *[]Field:
		*field = node.Fields
		return node.Kind == Mapping || wrong("a mapping of names to values")
	case textHolder:
		field.setText(node.Text)
		return node.Kind == Scalar || wrong(oneText)
	}
	switch target.Kind() {
	case reflect.String:
		target.SetString(node.Text.Value)
		return node.Kind == Scalar || wrong(oneText)
	case reflect.Int:
		n, err := strconv.Atoi(node.Text.Value)
		target.SetInt(int64(n))
		return err == nil || wrong("a whole number")
	case reflect.Bool:
		word := strings.ToLower(node.Text.Value)
		target.SetBool(word == "true" || word == "yes")
		return target.Bool() || word == "false" || word == "no" || wrong("true or false")
	case reflect.Pointer:
		target.Set(reflect.New(target.Type().Elem()))
		return bind(node, target.Elem(), name, problems)
	case reflect.Slice:
		items, ok := node.Items, true
		if node.Kind != Sequence {
			items = []*Node{node}
		}
		target.Set(reflect.MakeSlice(target.Type(), len(items), len(items)))
		for i, item := range items {
			ok = bind(item, target.Index(i), name, problems) && ok
		}
		return ok
	case reflect.Struct:
		if node.Kind != Mapping {
			return wrong("a mapping of fields, such as name: value")
		}
		return bindStruct(node, target, problems)
	}
	panic("input: cannot bind to " + target.Type().String())
}

// A layout says where a struct keeps each YAML field, and its own position.
type layout struct {
	names     []string
	indexes   map[string][]int
	positions [][]int
}

var layouts parallel.Memo[reflect.Type, layout]

func layoutOf(record reflect.Type) layout {
	return layouts.Get(record, func() layout {
		l := layout{indexes: map[string][]int{}}
		for _, field := range reflect.VisibleFields(record) {
			if name := field.Tag.Get("yaml"); name != "" {
				l.names, l.indexes[name] = append(l.names, name), field.Index
			} else if field.Type == reflect.TypeFor[problem.Position]() && field.IsExported() {
				l.positions = append(l.positions, field.Index)
			}
		}
		return l
	})
}

// Binds reports whether Bind knows a field of that name in a T.
func Binds[T any](name string) bool { return layoutOf(reflect.TypeFor[T]()).indexes[name] != nil }

func bindStruct(node *Node, target reflect.Value, problems *problem.List) bool {
	l, ok := layoutOf(target.Type()), true
	for _, index := range l.positions {
		target.FieldByIndex(index).Set(reflect.ValueOf(node.Text.Pos))
	}
	for _, field := range node.Fields {
		if index, known := l.indexes[field.Key.Value]; known {
			ok = bind(field.Value, target.FieldByIndex(index), field.Key.Value, problems) && ok
		} else {
			ReportUnknown(field, l.names, problems)
			ok = false
		}
	}
	return ok
}

// ReportUnknown reports a field whose name is not among the known ones.
func ReportUnknown(field Field, known []string, problems *problem.List) {
	const fewEnoughToList = 20
	advice := problem.DidYouMean(field.Key.Value, known)
	switch {
	case advice != "":
	case field.Value.Kind == Null:
		advice = "; if it is the end of a value that YAML split at a comma, quote that value"
	case len(known) <= fewEnoughToList:
		advice = "; the fields here are " + strings.Join(known, ", ")
	}
	problems.Errorf(field.Key.Pos, "unknown field %q%s", field.Key.Value, advice)
}
