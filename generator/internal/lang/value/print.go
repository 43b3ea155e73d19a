package value

import (
	"encoding/json"
	"math/big"
	"strconv"
	"strings"

	"alcuin/generator/internal/base/lists"
)

// String writes an exact number in full. An inexact one gets only digits that it
// holds, and an ellipsis: 1.4142…, 2.6881…e43.
func (n Number) String() string {
	const mostDigits = 40
	if n.Exact() {
		return n.Rat.RatString()
	}
	for digits := mostDigits; digits > 0; digits-- {
		d, held := n.Significant(digits)
		if !held {
			continue
		}
		if d.Place >= 0 && d.Magnitude() > 0 || d.Magnitude() < -6 {
			return d.Mantissa() + "…e" + strconv.Itoa(d.Magnitude())
		}
		return d.String() + "…"
	}
	reach := new(big.Rat).Add(new(big.Rat).Abs(n.Rat), n.Radius)
	return "0±1e" + strconv.Itoa(Magnitude(reach)+1)
}

func (b Bool) String() string   { return strconv.FormatBool(bool(b)) }
func (s String) String() string { return strconv.Quote(string(s)) }
func (w Word) String() string   { return strconv.Quote(w.Text) }

func (l List) String() string { return "[" + strings.Join(lists.Map(l, Value.String), ", ") + "]" }

func (r Record) String() string {
	fields := lists.Map(r, func(field Field) string { return field.Name + ": " + field.Value.String() })
	return "{" + strings.Join(fields, ", ") + "}"
}

// Plain is String, except that text and words stand without quotes.
func Plain(v Value) string {
	if text, isText := Text(v); isText {
		return text
	}
	return v.String()
}

// AppendJSON appends the bare value: numbers as strings, lists as arrays and
// records as objects.
func AppendJSON(out []byte, v Value) []byte { return appendJSON(out, v, false) }

// Stored is a value's JSON with nothing lost: an inexact number is written low..high.
func Stored(v Value) []byte { return appendJSON(nil, v, true) }

func appendJSON(out []byte, v Value, ends bool) []byte {
	switch v := v.(type) {
	case Number:
		if low, high := v.Bounds(); ends && !v.Exact() {
			return strconv.AppendQuote(out, low.RatString()+".."+high.RatString())
		}
	case Bool:
		return strconv.AppendBool(out, bool(v))
	case List:
		out = append(out, '[')
		for i, item := range v {
			if i > 0 {
				out = append(out, ',')
			}
			out = appendJSON(out, item, ends)
		}
		return append(out, ']')
	case Record:
		out = append(out, '{')
		for i, field := range v {
			if i > 0 {
				out = append(out, ',')
			}
			out = appendJSON(append(AppendJSON(out, String(field.Name)), ':'), field.Value, ends)
		}
		return append(out, '}')
	}
	quoted, _ := json.Marshal(Plain(v)) // a string always marshals
	return append(out, quoted...)
}
