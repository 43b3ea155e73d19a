package native

import (
	"errors"
	"fmt"
	"math/big"
	"reflect"
	"slices"
	"strings"
	"sync"
	"unicode"

	"alcuin/computations/interval"
	"alcuin/generator/internal/base/lists"
	"alcuin/generator/internal/base/problem"
	"alcuin/generator/internal/lang/value"
)

var (
	bigInt = reflect.TypeFor[*big.Int]()
	bigRat = reflect.TypeFor[*big.Rat]()
	bounds = reflect.TypeFor[interval.Interval]()
)

// worded is a string type that declares its set of words.
type worded interface{ Words() []string }

func isInteger(t reflect.Type) bool { return t.Kind() >= reflect.Int && t.Kind() <= reflect.Uint64 }

func isNumber(t reflect.Type) bool { return isInteger(t) || t == bigInt || t == bigRat || t == bounds }

// checkExact refuses a Go type that has no exact counterpart in expressions.
func checkExact(t reflect.Type, enclosing []reflect.Type) error {
	switch {
	case isNumber(t), t.Kind() == reflect.Bool, t.Kind() == reflect.String, slices.Contains(enclosing, t):
		return nil
	case t.Kind() == reflect.Slice, t.Kind() == reflect.Array:
		return checkExact(t.Elem(), append(enclosing, t))
	case t.Kind() == reflect.Struct && len(fieldsOf(t)) > 0:
		return errors.Join(lists.Map(fieldsOf(t), func(field reflect.StructField) error { return checkExact(field.Type, append(enclosing, t)) })...)
	}
	return fmt.Errorf("%s is not an exact type; use integers, *big.Int, *big.Rat, interval.Interval, bool, string, slices, arrays and structs", t)
}

var knownFields sync.Map

// fieldsOf lists a struct's exported fields under their names in expressions:
// TotalGuesses is totalGuesses, and FEN is fen.
func fieldsOf(t reflect.Type) []reflect.StructField {
	if fields, found := knownFields.Load(t); found {
		return fields.([]reflect.StructField)
	}
	var fields []reflect.StructField
	for _, field := range reflect.VisibleFields(t) {
		if !field.IsExported() || field.Anonymous && field.Type.Kind() == reflect.Struct {
			continue
		}
		capitals := strings.IndexFunc(field.Name, unicode.IsLower)
		if capitals < 0 {
			capitals = len(field.Name)
		} else if capitals > 1 {
			capitals--
		}
		field.Name = strings.ToLower(field.Name[:capitals]) + field.Name[capitals:]
		fields = append(fields, field)
	}
	knownFields.Store(t, fields)
	return fields
}

func wordsOf(t reflect.Type) []string {
	if w, ok := reflect.Zero(t).Interface().(worded); ok {
		return w.Words()
	}
	return nil
}

func text(s string, t reflect.Type) (value.Value, error) {
	set := wordsOf(t)
	if set == nil {
		return value.String(s), nil
	}
	if !slices.Contains(set, s) {
		return nil, fmt.Errorf("must be one of %q, not %q%s", set, s, problem.DidYouMean(s, set))
	}
	return value.Word{Text: s, Set: set}, nil
}

func toGo(v value.Value, t reflect.Type) (reflect.Value, error) {
	out := reflect.New(t).Elem()
	wrong := func(want string) (reflect.Value, error) {
		return out, fmt.Errorf("must be %s, not %s", want, problem.Shorten(v.String()))
	}
	number, isNumeric := v.(value.Number)
	switch {
	case t == bounds:
		if !isNumeric {
			return wrong("a number")
		}
		low, high := number.Bounds()
		out.Set(reflect.ValueOf(interval.Interval{Low: new(big.Rat).Set(low), High: new(big.Rat).Set(high)}))
	case t == bigRat:
		if !isNumeric || !number.Exact() {
			return wrong("an exact number")
		}
		out.Set(reflect.ValueOf(new(big.Rat).Set(number.Rat)))
	case isNumber(t):
		if !isNumeric || !number.IsInt() {
			return wrong("a whole number")
		}
		switch n := number.Rat.Num(); {
		case t == bigInt:
			out.Set(reflect.ValueOf(new(big.Int).Set(n)))
		case out.CanInt() && n.IsInt64() && !out.OverflowInt(n.Int64()):
			out.SetInt(n.Int64())
		case out.CanUint() && n.IsUint64() && !out.OverflowUint(n.Uint64()):
			out.SetUint(n.Uint64())
		default:
			return wrong("within the limit of a Go " + t.Kind().String())
		}
	case t.Kind() == reflect.Bool:
		b, ok := v.(value.Bool)
		if !ok {
			return wrong("true or false")
		}
		out.SetBool(bool(b))
	case t.Kind() == reflect.String:
		s, ok := value.Text(v)
		if !ok {
			return wrong("text in quotes")
		}
		out.SetString(s)
		_, err := text(s, t)
		return out, err
	case t.Kind() == reflect.Struct:
		record, ok := v.(value.Record)
		if !ok || len(record) != len(fieldsOf(t)) {
			return wrong(fmt.Sprintf("a record of %d fields", len(fieldsOf(t))))
		}
		for _, field := range fieldsOf(t) {
			given, found := record.Get(field.Name)
			if !found {
				return wrong("a record with the field " + field.Name)
			}
			converted, err := toGo(given, field.Type)
			if err != nil {
				return out, fmt.Errorf("has a field %s that %w", field.Name, err)
			}
			out.FieldByIndex(field.Index).Set(converted)
		}
	default:
		list, ok := v.(value.List)
		if !ok {
			return wrong("a list")
		}
		if t.Kind() == reflect.Slice {
			out.Set(reflect.MakeSlice(t, len(list), len(list)))
		} else if len(list) != t.Len() {
			return wrong(fmt.Sprintf("a list of %d items", t.Len()))
		}
		for i, item := range list {
			converted, err := toGo(item, t.Elem())
			if err != nil {
				return out, fmt.Errorf("has an item that %w", err)
			}
			out.Index(i).Set(converted)
		}
	}
	return out, nil
}

func fromGo(v reflect.Value) (value.Value, error) {
	switch t := v.Type(); {
	case t.Kind() == reflect.Pointer && v.IsNil():
		return nil, errors.New("the computation returned a nil number")
	case t == bigInt:
		return value.BigInt(v.Interface().(*big.Int)), nil
	case t == bigRat:
		return value.Number{Rat: new(big.Rat).Set(v.Interface().(*big.Rat))}, nil
	case t == bounds:
		return between(v.Interface().(interval.Interval))
	case v.CanInt():
		return value.Int(v.Int()), nil
	case v.CanUint():
		return value.Number{Rat: new(big.Rat).SetUint64(v.Uint())}, nil
	case t.Kind() == reflect.Bool:
		return value.Bool(v.Bool()), nil
	case t.Kind() == reflect.String:
		word, err := text(v.String(), t)
		if err != nil {
			return nil, fmt.Errorf("the result %w", err)
		}
		return word, nil
	case t.Kind() == reflect.Struct:
		return recordOf(t, func(field reflect.StructField) (value.Value, error) { return fromGo(v.FieldByIndex(field.Index)) })
	}
	return listOf(v.Len(), func(i int) (value.Value, error) { return fromGo(v.Index(i)) })
}

func between(ends interval.Interval) (value.Value, error) {
	if ends.Low == nil || ends.High == nil || ends.Low.Cmp(ends.High) > 0 {
		return nil, errors.New("the computation returned an interval that lacks an end, or whose Low is above its High")
	}
	radius := new(big.Rat).Sub(ends.High, ends.Low)
	n := value.Number{Rat: new(big.Rat).Add(ends.Low, radius.Quo(radius, big.NewRat(2, 1)))}
	if radius.Sign() > 0 {
		n.Radius = radius
	}
	return n, nil
}

// fromJSON reads bare JSON, in which only the Go type tells a number from text.
func fromJSON(parsed any, t reflect.Type) (value.Value, error) {
	switch p := parsed.(type) {
	case bool:
		if t.Kind() == reflect.Bool {
			return value.Bool(p), nil
		}
	case string:
		if t.Kind() == reflect.String {
			return text(p, t)
		}
		if low, high, inexact := strings.Cut(p, ".."); inexact && t == bounds {
			var ends interval.Interval
			ends.Low, _ = new(big.Rat).SetString(low)
			ends.High, _ = new(big.Rat).SetString(high)
			return between(ends)
		}
		if isNumber(t) && strings.Trim(p, "-/0123456789") == "" {
			if n, ok := new(big.Rat).SetString(p); ok {
				return value.Number{Rat: n}, nil
			}
		}
	case []any:
		if t.Kind() == reflect.Slice || t.Kind() == reflect.Array {
			return listOf(len(p), func(i int) (value.Value, error) { return fromJSON(p[i], t.Elem()) })
		}
	case map[string]any:
		if t.Kind() == reflect.Struct {
			return recordOf(t, func(field reflect.StructField) (value.Value, error) { return fromJSON(p[field.Name], field.Type) })
		}
	}
	return nil, fmt.Errorf("the stored result is not a %s", t)
}

func listOf(length int, item func(int) (value.Value, error)) (value.Value, error) {
	list := make(value.List, length)
	for i := range list {
		var err error
		if list[i], err = item(i); err != nil {
			return nil, err
		}
	}
	return list, nil
}

func recordOf(t reflect.Type, get func(reflect.StructField) (value.Value, error)) (value.Value, error) {
	var record value.Record
	for _, field := range fieldsOf(t) {
		v, err := get(field)
		if err != nil {
			return nil, err
		}
		record = append(record, value.Field{Name: field.Name, Value: v})
	}
	return record, nil
}
