package diagram

import (
	"cmp"
	"strconv"
	"strings"

	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/base/problem"
	"alcuin/generator/internal/base/words"
	"alcuin/generator/internal/doc"
	"alcuin/generator/internal/lang/value"
)

type columnFields struct {
	At   problem.Position
	Head input.Text `yaml:"head"`
	Is   input.Text `yaml:"is"`
	// Given marks a series of typed premises.
	Given bool `yaml:"given"`
}

type axisFields struct {
	Head   input.Text `yaml:"head"`
	Log    bool       `yaml:"log"`
	Min    input.Text `yaml:"min"`
	Max    input.Text `yaml:"max"`
	Show   input.Text `yaml:"show"`
	Digits input.Text `yaml:"digits"`
}

type chartFields struct {
	gridFields
	Type   input.Text     `yaml:"type"`
	Rows   input.Text     `yaml:"rows"`
	X      columnFields   `yaml:"x"`
	Y      axisFields     `yaml:"y"`
	Series []columnFields `yaml:"series"`
	Values bool           `yaml:"values"`
}

// A series has a number for each row, or nil for a gap.
type series struct {
	head    string
	numbers []*value.Number
}

type chart struct {
	*words.Words
	kind   string
	xHead  string
	yHead  string
	xs     []value.Value
	series []series
	format numberFormat
	y      axis
}

// Chart draws a chart block as HTML, with a table of its data. After a problem it returns "".
func Chart(env doc.Evaluator, body *input.Node) string {
	r := newReader(env, body)
	var fields chartFields
	if !input.Bind(body, &fields, env.Problems()) {
		return ""
	}
	c := r.chart(&fields, body)
	if r.failed {
		return ""
	}
	var picture string
	if c.kind == "heat" {
		picture = r.heatMap(c, &fields, body.Text.Pos)
	} else {
		picture = c.plot(fields.Alt.Value) + c.legend()
	}
	if r.failed {
		return ""
	}
	return `<div class="dg-chart">` + picture + c.table() + "</div>"
}

func (r *reader) chart(f *chartFields, body *input.Node) *chart {
	c := &chart{
		Words:  r.words,
		kind:   cmp.Or(r.choice(f.Type, "type", "bars", "lines", "points", "heat"), "bars"),
		xHead:  cmp.Or(f.X.Head.Value, f.X.Is.Value),
		yHead:  f.Y.Head.Value,
		format: numberFormat{digits: 4, isPercent: r.choice(f.Y.Show, "show", "percent") != "", style: r.env.Numbers()},
	}
	if f.Y.Digits.Present() {
		if c.format.digits, _ = strconv.Atoi(f.Y.Digits.Value); c.format.digits < 1 || c.format.digits > 15 {
			r.errorf(f.Y.Digits.Pos, "digits is a whole number from 1 to 15")
		}
	}
	if r.checkChart(c, f, body); r.failed {
		return nil
	}
	if r.data(c, f); r.failed {
		return nil
	}
	if len(c.series) == 1 {
		c.yHead = cmp.Or(c.yHead, c.series[0].head)
	}
	c.y = r.valueAxis(c, &f.Y, f.Series[0].Is.Pos)
	return c
}

func (r *reader) checkChart(c *chart, f *chartFields, body *input.Node) {
	switch at := body.Text.Pos; {
	case !f.Rows.Present() || !f.X.Is.Present() || len(f.Series) == 0:
		r.errorf(at, "a chart needs rows, such as n in 1..10; x, with is; and series")
	case len(f.Series) > maxSeries:
		r.errorf(f.Series[maxSeries].At, "a chart has at most %d series", maxSeries)
	case c.kind == "heat" && len(f.Series) > 1:
		r.errorf(f.Series[1].At, "a heat map has one series")
	}
	for _, s := range f.Series {
		if !s.Is.Present() {
			r.errorf(s.At, "a series needs is, the expression for its values")
		}
	}
	for _, field := range body.Fields {
		if c.kind != "heat" && !r.failed && !strings.Contains(" type rows x y series alt ", " "+field.Key.Value+" ") {
			r.errorf(field.Key.Pos, "%s goes only with type: heat", field.Key.Value)
		}
	}
}

// data evaluates every row, up to the first problem.
func (r *reader) data(c *chart, f *chartFields) {
	cases, ok := r.env.Cases(f.Rows, r.scope)
	if r.failed = !ok; ok && (len(cases) == 0 || len(cases) > maxRows) {
		r.errorf(f.Rows.Pos, "a chart has from 1 to %d rows, but this gives %d", maxRows, len(cases))
	}
	for _, s := range f.Series {
		c.series = append(c.series, series{head: cmp.Or(s.Head.Value, s.Is.Value)})
	}
	for _, one := range cases {
		if r.failed {
			break
		}
		r.scope = one.Scope
		x := r.eval(f.X.Is)
		if n, isNumber := x.(value.Number); x != nil && (c.kind == "lines" || c.kind == "points") && (!isNumber || !isDrawable(n)) {
			r.errorf(f.X.Is.Pos, "x must be a number below 10^300 in a chart of %s, but it is %s; bars take any value", c.kind, brief(x))
		}
		c.xs = append(c.xs, x)
		for i, s := range f.Series {
			c.series[i].numbers = append(c.series[i].numbers, r.datum(s.Is, f.Y.Log, one.Bound))
		}
	}
	r.scope = r.env.Scope()
}

func (r *reader) datum(source input.Text, isLog bool, where value.Record) *value.Number {
	v := r.eval(source)
	n, isNumber := v.(value.Number)
	switch {
	case v == nil, !isNumber && value.Plain(v) == "":
	case !isNumber:
		r.errorf(source.Pos, `a series gives numbers, or "" for a gap, but at %s this gives %s`, brief(where), brief(v))
	case isLog && n.Rat.Sign() <= 0:
		r.errorf(source.Pos, `a log scale needs values above 0, but at %s this gives %s; give "" to leave a gap`, brief(where), brief(v))
	case !isLog && !isDrawable(n):
		r.errorf(source.Pos, "at %s this passes 10^300; set log: true under y", brief(where))
	default:
		return &n
	}
	return nil
}

func (c *chart) xLabel(row int) string {
	if n, isNumber := c.xs[row].(value.Number); isNumber {
		return numberFormat{digits: c.format.digits, style: c.format.style}.of(n.Rat)
	}
	return value.Plain(c.xs[row])
}

func (c *chart) table() string {
	var out strings.Builder
	out.WriteString(`<details class="dg-data"><summary>` + escape(c.Say("Data")) + `</summary><div tabindex="0"><table><thead><tr>`)
	out.WriteString(`<th scope="col">` + escape(c.xHead) + "</th>")
	for _, s := range c.series {
		out.WriteString(`<th scope="col">` + escape(s.head) + "</th>")
	}
	out.WriteString("</tr></thead><tbody>")
	for row := range c.xs {
		out.WriteString(`<tr><th scope="row">` + escape(c.xLabel(row)) + "</th>")
		for _, s := range c.series {
			out.WriteString("<td>")
			if n := s.numbers[row]; n != nil {
				out.WriteString(c.format.of(n.Rat))
			}
			out.WriteString("</td>")
		}
		out.WriteString("</tr>")
	}
	out.WriteString("</tbody></table></div></details>")
	return out.String()
}

// extremes returns the rows of a series' least and greatest values, or -1 if it has none.
func (s series) extremes() (least, greatest int) {
	least, greatest = -1, -1
	for row, n := range s.numbers {
		if n != nil && (least < 0 || n.Rat.Cmp(s.numbers[least].Rat) < 0) {
			least = row
		}
		if n != nil && (greatest < 0 || n.Rat.Cmp(s.numbers[greatest].Rat) > 0) {
			greatest = row
		}
	}
	return least, greatest
}

var chartNames = map[string]string{
	"bars": words.Mark("A bar chart"), "lines": words.Mark("A line chart"), "points": words.Mark("A scatter plot"), "heat": words.Mark("A heat map"),
}

func (c *chart) describe() string {
	opening := words.Mark("{1} by {2}, from {3} to {4}.")
	if c.y.isLog {
		opening = words.Mark("{1} by {2}, from {3} to {4}, on a logarithmic scale.")
	}
	text := c.Say(opening, c.Say(chartNames[c.kind]), c.xHead, c.xLabel(0), c.xLabel(len(c.xs)-1))
	for _, s := range c.series {
		if least, greatest := s.extremes(); least >= 0 {
			text += " " + c.Say("{1}: least {2} at {3}, greatest {4} at {5}.",
				s.head, c.format.of(s.numbers[least].Rat), c.xLabel(least), c.format.of(s.numbers[greatest].Rat), c.xLabel(greatest))
		}
	}
	return text + " " + c.Say("A table of the data follows.")
}
