package expr

import (
	"cmp"
	"errors"
	"strconv"

	"alcuin/generator/internal/lang/value"
)

// AppendKey appends bytes that equal values share, and no others do.
func (e *Evaluator) AppendKey(key []byte, v value.Value) ([]byte, error) {
	start := len(key)
	var err error
	switch v := v.(type) {
	case value.Number:
		if !v.Exact() {
			return nil, errors.New("inexact numbers cannot be told equal; round them first")
		}
		if n, ok := v.Int64(); ok {
			key = strconv.AppendInt(key, n, 16)
		} else {
			key = v.Rat.Denom().Append(append(v.Rat.Num().Append(key, 16), '/'), 16)
		}
	case value.List:
		key = append(key, '[')
		for i := 0; i < len(v) && err == nil; i++ {
			key, err = e.AppendKey(key, v[i])
		}
		return append(key, ']'), cmp.Or(err, e.Spend(2))
	case value.Record:
		key = append(key, '{')
		for _, i := range ranking(len(v), func(i, j int) int { return cmp.Compare(v[i].Name, v[j].Name) }) {
			if key, err = e.AppendKey(append(key, v[i].Name+":"...), v[i].Value); err != nil {
				break
			}
		}
		return append(key, '}'), cmp.Or(err, e.Spend(8))
	default:
		key = append(key, v.String()...)
	}
	return append(key, ','), e.Spend(2 + int64(len(key)-start)/4)
}
