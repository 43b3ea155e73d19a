package expr

import (
	"fmt"
	"maps"
	"slices"

	"alcuin/generator/internal/base/lists"
	"alcuin/generator/internal/lang/value"
)

// maxReductions bounds the work of a Reducer. Whatever lies beyond it is taken to be computed.
const maxReductions = 100_000

// A Reducer finds the forms of expressions. It calls no program.
type Reducer struct {
	evaluator   *Evaluator
	top         setting
	variables   []string
	known       map[fingerprint]*Form
	definitions map[*definition]*Form
	// loops counts the clauses around this place, which tells their names apart.
	steps, loops int
}

// A setting gives names their forms: those bound by clauses or calls, and then the scope's.
type setting struct {
	scope *Scope
	bound map[string]*Form
}

func (s setting) with(name string, f *Form) setting {
	bound := map[string]*Form{}
	maps.Copy(bound, s.bound)
	bound[name] = f
	return setting{s.scope, bound}
}

// Reducer returns a reducer that knows which branches and loops the evaluator has left untried.
func (e *Evaluator) Reducer(s *Scope) *Reducer {
	return &Reducer{evaluator: e, top: setting{scope: s}, known: map[fingerprint]*Form{}, definitions: map[*definition]*Form{}}
}

// Bind gives later expressions the names of the cases.
func (r *Reducer) Bind(c *Clauses) {
	r.top, _ = r.clauses(c.clauses, r.top, func(name string, f *Form) {
		f.variables |= 1 << min(len(r.variables), 63)
		r.variables = append(r.variables, name)
	})
}

// Within returns a reducer with the names of further clauses.
func (r *Reducer) Within(c *Clauses) *Reducer {
	inner := *r
	inner.variables = slices.Clip(r.variables)
	inner.Bind(c)
	return &inner
}

// Uses reports whether a form depends on a name of the cases.
func (r *Reducer) Uses(f *Form, name string) bool {
	at := slices.Index(r.variables, name)
	return at >= 0 && f.variables&(1<<min(at, 63)) != 0
}

// Form reduces an expression.
func (r *Reducer) Form(x *Expr) *Form { return r.reduce(x.root, r.top) }

func (r *Reducer) reduce(n node, s setting) *Form {
	if r.steps++; r.steps > maxReductions {
		return &Form{print: printOf(fmt.Sprint("step", r.steps)), computed: true, variables: ^uint64(0)}
	}
	f := r.formOf(n, s)
	if r.known[f.print] == nil {
		r.known[f.print] = f
	}
	return f
}

func (r *Reducer) reduceAll(nodes []node, s setting) []*Form {
	return lists.Map(nodes, func(n node) *Form { return r.reduce(n, s) })
}

func (r *Reducer) formOf(n node, s setting) *Form {
	switch n := n.(type) {
	case *name:
		return r.name(n.text, s)
	case *call:
		return r.call(n, s)
	case *comprehension:
		return r.comprehension(n, s)
	}
	parts := r.reduceAll(n.children(), s)
	switch n := n.(type) {
	case *literal, *numeral:
		if v, err := n.eval(r.evaluator, s.scope); err == nil {
			return typedForm(v)
		}
	case *group:
		return parts[0]
	case *list:
		return listForm(parts, nil)
	case *record:
		return listForm(parts, n.names)
	case *field:
		return r.part("."+n.name, parts[0], func(f *Form) int { return slices.Index(f.fields, n.name) })
	case *index:
		return r.index(n, parts[0], parts[1])
	case *unary:
		return r.unary(n.operator, parts[0])
	case *binary:
		return r.binary(n, parts[0], parts[1])
	case *comparison:
		return r.comparison(n, parts)
	case *conditional:
		return r.conditional(n, parts[0], parts[1], parts[2])
	}
	return worked(fmt.Sprintf("%T", n), parts...)
}

func (r *Reducer) name(name string, s setting) *Form {
	if f := s.bound[name]; f != nil {
		return f
	}
	found := s.scope.find(name)
	if found == nil || found.definition == nil || found.isFunction() {
		return worked("name " + name)
	}
	if r.definitions[found.definition] == nil {
		r.definitions[found.definition] = r.reduce(found.definition.body.root, setting{scope: found.parent})
	}
	return r.definitions[found.definition]
}

func (r *Reducer) call(n *call, s setting) *Form {
	arguments := r.reduceAll(n.children(), s)
	if defined := s.scope.findFunction(n.function); defined != nil {
		inner, parameters := setting{scope: defined.parent}, defined.definition.parameters
		names := slices.Concat(parameters[:min(len(parameters), len(n.arguments))], n.named.names)
		for i := range min(len(names), len(arguments)) {
			inner = inner.with(names[i], arguments[i])
		}
		return r.reduce(defined.definition.body.root, inner)
	}
	f := worked(fmt.Sprint(n.function, n.named.names), arguments...)
	if r.evaluator.builtins[n.function] == nil {
		f.computed = true
	} else if len(arguments) > 0 {
		return r.builtin(n.function, arguments, f)
	}
	return f
}

// clauses binds each name to any item of its list, and returns the lists that are not typed, and the conditions.
func (r *Reducer) clauses(clauses []clause, s setting, mark func(name string, f *Form)) (inner setting, choosers []*Form) {
	for _, c := range clauses {
		source := r.reduce(c.expression, s)
		if c.names == nil || source.items == nil && source.element == nil {
			choosers = append(choosers, source)
		}
		r.loops++
		item := r.anyItem(fmt.Sprint("for", r.loops), source)
		for i, name := range c.names {
			f := *item
			if c.unpacks {
				f = *r.part(fmt.Sprint("part", i), item, func(*Form) int { return i })
			}
			mark(name, &f)
			s = s.with(name, &f)
		}
	}
	return s, choosers
}

func (r *Reducer) comprehension(n *comprehension, s setting) *Form {
	inner, choosers := r.clauses(n.clauses, s, func(string, *Form) {})
	sources := slices.Clone(choosers)
	for _, c := range n.clauses {
		for _, name := range c.names {
			sources = append(sources, inner.bound[name])
		}
	}
	item := r.reduce(n.item, inner)
	r.loops -= len(n.clauses)
	f := derived("comprehension", append(sources, item)...)
	f.element, f.vacant = picked("item", []*Form{item}, choosers...), r.evaluator.skipped(n, n.item)
	searches := slices.ContainsFunc(n.clauses, func(c clause) bool { return c.names == nil })
	if f.vacant && !searches && !derived("", sources...).computed {
		return listForm(nil, nil)
	}
	return f
}

func (r *Reducer) conditional(n *conditional, then, condition, otherwise *Form) *Form {
	switch {
	case condition.print == truePrint, then.Same(otherwise), r.bypasses(condition, n.then, n.otherwise, otherwise.computed || then.Foregone()):
		return then
	case condition.print == falsePrint, r.bypasses(condition, n.otherwise, n.then, then.computed || otherwise.Foregone()):
		return otherwise
	}
	// A small number in a branch is a score, as in "2 if wins else 0", and no typed result.
	choices, choosers := []*Form{}, []*Form{condition}
	for _, branch := range []*Form{then, otherwise} {
		if x, ok := branch.typed.(value.Number); ok && x.IsInt() && value.Magnitude(x.Rat) < 2 {
			choosers = append(choosers, branch)
		} else {
			choices = append(choices, branch)
		}
	}
	f := picked("if", choices, choosers...)
	f.print = printOf("if", then, condition, otherwise)
	return f
}

// bypasses reports whether plain arithmetic kept every case away from the other branch, where that is the one that does the work.
func (r *Reducer) bypasses(condition *Form, taken, other node, otherWorks bool) bool {
	return !condition.computed && otherWorks && r.evaluator.skipped(taken, other)
}
