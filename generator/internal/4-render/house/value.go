package house

import (
	"html"
	"html/template"
	"strings"

	"alcuin/generator/internal/3-compute/check"
	"alcuin/generator/internal/doc"
	"alcuin/generator/internal/lang/figure"
	"alcuin/generator/internal/lang/value"
)

// FigureText is a span's figure in the book's style of numbers and, if we filled it in, in the book's words.
func (s Style) FigureText(result *check.SpanResult) string {
	const and = " and "
	shown := s.Styled(result.Shown, result.Value)
	if result.Span.Text != "" || result.Claim != nil {
		return shown
	}
	switch v := result.Value.(type) {
	case value.Bool:
		return s.Say(shown) // true, false, yes or no
	case value.List:
		if len(v) == 0 {
			return s.Say("none")
		}
		parts := strings.Split(shown, and)
		if last := len(parts) - 1 - strings.Count(value.Plain(v[len(v)-1]), and); len(v) > 1 && last > 0 {
			return s.Words().List([]string{strings.Join(parts[:last], and), strings.Join(parts[last:], and)})
		}
	}
	return shown
}

// Truth is "true" or "false".
func (s Style) Truth(holds value.Bool) string {
	if holds {
		return s.Say("true")
	}
	return s.Say("false")
}

// Describe writes any value briefly. Nil is "".
func (s Style) Describe(v value.Value) string {
	if v == nil {
		return ""
	}
	if truth, ok := v.(value.Bool); ok {
		return s.Truth(truth)
	}
	return s.Styled(figure.Describe(v), v)
}

// Styled puts a value, as shown, into the book's style of numbers. Text stays as it is.
func (s Style) Styled(shown string, v value.Value) string {
	return s.book.Settings.Style.For(v).FromUsual(shown)
}

// Numeral sets a figure that is in the usual style.
func (s Style) Numeral(shown string) template.HTML {
	return template.HTML(doc.Numeral(s.Styled(shown, nil)).Markup())
}

// Values of more bytes than these are set small, and folded away.
const longValue, foldedValue = 60, 1500

// ValueOf is exactValue, except that it adds no digits to a figure that is only
// cited: 2.08×10^170 stays so, and a fraction made from one is shown as rough.
func (s Style) ValueOf(v value.Value, evidence check.Evidence) template.HTML {
	const mostZeros = 5
	n, isNumber := v.(value.Number)
	if !isNumber || !n.Exact() || !evidence.RestsOnCitation() {
		return s.exactValue(v)
	}
	written := strings.TrimPrefix(n.String(), "-")
	digits := len(strings.TrimRight(written, "0"))
	format, about := figure.Format{Digits: digits, Show: "scientific"}, ""
	if _, ends := shortDecimal(v); !n.IsInt() && !ends {
		format, about = figure.Format{Digits: 3}, s.Say("about")+" "
	} else if !n.IsInt() || len(written)-digits <= mostZeros {
		return s.exactValue(v)
	}
	shown, err := figure.Show(v, format)
	if err != nil {
		return s.exactValue(v)
	}
	return template.HTML(html.EscapeString(about) + doc.Wrap("span", string(s.Numeral(shown)), "class", "value"))
}

// exactValue writes a value in full, with a short form if it is hard to take in.
func (s Style) exactValue(v value.Value) template.HTML {
	if v == nil {
		return ""
	}
	exact, short := spellOut(v)
	exact, short = s.Styled(exact, v), s.Styled(short, v)
	full := html.EscapeString(exact)
	if len(exact) <= longValue {
		if ending, ends := shortDecimal(v); ends {
			full += " = " + s.Styled(ending, v)
		} else if short != "" {
			full += " ≈ " + doc.Numeral(short).Markup()
		}
		return template.HTML(doc.Wrap("span", full, "class", "value"))
	}
	if _, isNumber := v.(value.Number); isNumber {
		full = strings.Replace(full, "/", `<span class="solidus">/</span>`, 1)
	}
	full = doc.Wrap("span", full, "class", "value long")
	if len(exact) > foldedValue {
		full = doc.Wrap("details", doc.Wrap("summary", string(s.SayHTML("In full")))+full)
	}
	if short != "" {
		return s.SayHTML("about {1}, and exactly {2}", template.HTML(doc.Numeral(short).Markup()), template.HTML(full))
	}
	return template.HTML(full)
}

// spellOut gives a value's every digit and, for a fraction or a long integer, its first few.
func spellOut(v value.Value) (exact, short string) {
	n, isNumber := v.(value.Number)
	if !isNumber || !n.Exact() {
		return value.Plain(v), ""
	}
	if !n.IsInt() {
		short, _ = figure.Show(v, figure.Format{Digits: 10})
		return n.String(), short
	}
	exact, err := figure.Show(v, figure.Format{})
	if err != nil {
		exact = n.String()
	}
	if len(exact) > longValue/2 {
		short, _ = figure.Show(v, figure.Format{Digits: 6, Show: "scientific"})
	}
	return exact, short
}

// shortDecimal writes a fraction as a decimal, if that ends soon.
func shortDecimal(v value.Value) (decimal string, ends bool) {
	const mostPlaces = 10
	n, isNumber := v.(value.Number)
	if !isNumber || !n.Exact() || n.IsInt() {
		return "", false
	}
	places, ends := n.Rat.FloatPrec()
	return n.Rat.FloatString(places), ends && places <= mostPlaces
}
