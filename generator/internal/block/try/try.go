// Package try is the block in which a reader changes some arguments, and sees the
// values or the table that follow. The build draws it with the starting arguments.
package try

import (
	"slices"

	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/base/problem"
	"alcuin/generator/internal/block/table"
	"alcuin/generator/internal/doc"
	"alcuin/generator/internal/lang/expr"
	"alcuin/generator/internal/lang/figure"
	"alcuin/generator/internal/lang/recipe"
)

// Syntax is the try block.
var Syntax = doc.Syntax{Fence: &doc.BlockKind{Name: "try", Series: "Figure", Read: read}}

type block struct {
	Pos     problem.Position
	Inputs  []argument  `yaml:"inputs"`
	Results []result    `yaml:"results"`
	Rows    input.Text  `yaml:"rows"`
	Columns *input.Node `yaml:"columns"`

	// table is set in place of Results.
	table doc.Content
}

type result struct {
	Pos  problem.Position
	Head input.Text `yaml:"head"`
	Is   input.Text `yaml:"is"`
	figure.Format

	head doc.Nodes
}

func read(d *doc.Document, b *doc.Block) doc.Content {
	var t block
	if !input.Bind(b.Body, &t, d.Problems) {
		return nil
	}
	isTable := t.Rows.Present() || t.Columns != nil
	if len(t.Inputs) == 0 || isTable == (len(t.Results) > 0) {
		d.Problems.Errorf(t.Pos, "a try block needs inputs, and either results, or rows and columns")
		return nil
	}
	ok := true
	for i := range t.Inputs {
		ok = t.Inputs[i].read(d, t.Inputs[:i]) && ok
	}
	for i, r := range t.Results {
		if t.Results[i].head = d.Inline(r.Head); r.Head.Value == "" || r.Is.Value == "" {
			d.Problems.Errorf(r.Pos, "a result needs head and is")
			ok = false
		}
	}
	if isTable {
		body := *b.Body
		body.Fields = slices.DeleteFunc(slices.Clone(body.Fields), func(f input.Field) bool { return f.Key.Value != "rows" && f.Key.Value != "columns" })
		t.table = table.Computed.Fence.Read(d, &doc.Block{Pos: b.Pos, Kind: b.Kind, Body: &body})
		ok = ok && t.table != nil
	}
	if !ok {
		return nil
	}
	return t
}

// within is a page with the block's inputs among its names.
type within struct {
	doc.Env
	scope *expr.Scope
}

func (w within) Scope() *expr.Scope { return w.scope }

func (t block) Draw(env doc.Env) doc.Drawing {
	v := view{isLive: env.Reruns()}
	inner := within{env, env.Scope()}
	for _, a := range t.Inputs {
		field, start, ok := a.draw(env)
		if !ok {
			return doc.Drawing{}
		}
		inner.scope = inner.scope.With(a.Name.Value, start)
		v.Fields, v.inputs = append(v.Fields, field), append(v.inputs, line{a.label, field.shown})
	}
	draw := t.drawResults
	if t.table != nil {
		draw = t.drawTable
	}
	if !draw(inner, &v) {
		return doc.Drawing{}
	}
	return doc.Drawing{Body: v}
}

func (t block) drawTable(env doc.Env, v *view) bool {
	drawn := t.table.Draw(env)
	if drawn.Body == nil {
		return false
	}
	if slices.ContainsFunc(drawn.Recipe.Columns, func(c recipe.Column) bool { return c.For != "" || c.HeadIs != "" }) {
		env.Problems().Errorf(t.Columns.Text.Pos, "the heads of a try block stay as they are, so a column cannot have for or head-is")
		return false
	}
	v.table, v.Table = drawn.Body, *drawn.Recipe
	return true
}

func (t block) drawResults(env doc.Env, v *view) bool {
	for _, r := range t.Results {
		found, ok := env.Eval(r.Is, env.Scope())
		if !ok {
			return false
		}
		parsed, _ := expr.Parse(r.Is.Value) // Eval has read it
		if !slices.ContainsFunc(t.Inputs, func(a argument) bool { return slices.Contains(parsed.Names(), a.Name.Value) }) {
			env.Problems().Errorf(r.Is.Pos, "this result uses none of the inputs, so it can never change; put it in the text, in a span")
			return false
		}
		text, err := figure.Cell(found, r.Format)
		if err != nil {
			env.Problems().Errorf(r.Pos, "%v", err)
			return false
		}
		v.results = append(v.results, line{r.head, env.Numbers().For(found).FromUsual(text)})
		v.Table.Columns = append(v.Table.Columns, recipe.Column{Is: r.Is.Value, Format: r.Format})
	}
	return true
}
