package notation

import (
	"container/heap"
	"maps"
	"slices"

	"alcuin/generator/internal/base/lists"
	"alcuin/generator/internal/lang/expr/arith"
	"alcuin/generator/internal/lang/value"
)

// An equation says how often a state is visited: its inflow from outside the
// set, plus each source's visits times the chance of coming here from it.
type equation struct {
	inflow  value.Number
	sources map[int]value.Number
	// users are the equations that have this state as a source.
	users      map[int]bool
	eliminated bool
}

// A system is the equations of one set of states that can all reach each other.
type system struct {
	*arith.Meter
	equations []equation
	queue     pivots
}

func newSystem(m *arith.Meter, inflows []value.Number) *system {
	return &system{Meter: m, equations: lists.Map(inflows, func(inflow value.Number) equation {
		return equation{inflow: inflow, sources: map[int]value.Number{}, users: map[int]bool{}}
	})}
}

// addTerm adds a × b to the chance of going from one state to another.
func (s *system) addTerm(from, to int, a, b value.Number) (err error) {
	const termCost = 6
	earlier, known := s.equations[to].sources[from]
	if !known {
		earlier, s.equations[from].users[to] = zero, true
	}
	if s.equations[to].sources[from], err = s.AddProduct(earlier, a, b); err != nil {
		return err
	}
	return s.Spend(termCost)
}

// solve eliminates first the states that make the fewest new terms (Markowitz's
// rule), and then substitutes back. It returns each state's expected visits.
func (s *system) solve() (visits []value.Number, err error) {
	for k := range s.equations {
		s.enqueue(k)
	}
	var order []int
	for len(order) < len(s.equations) {
		if next := heap.Pop(&s.queue).(pivot); !s.equations[next.state].eliminated && next.terms == s.newTerms(next.state) {
			if err := s.eliminate(next.state); err != nil {
				return nil, err
			}
			order = append(order, next.state)
		}
	}
	visits = make([]value.Number, len(order))
	for _, k := range slices.Backward(order) {
		visits[k] = s.equations[k].inflow
		for _, source := range slices.Sorted(maps.Keys(s.equations[k].sources)) {
			if visits[k], err = s.AddProduct(visits[k], s.equations[k].sources[source], visits[source]); err != nil {
				return nil, err
			}
		}
	}
	return visits, nil
}

func (s *system) eliminate(k int) (err error) {
	e := &s.equations[k]
	if err := s.dropReturn(k); err != nil {
		return err
	}
	e.eliminated = true
	for source := range e.sources {
		delete(s.equations[source].users, k)
	}
	for j := range e.users {
		user := &s.equations[j]
		share := user.sources[k]
		delete(user.sources, k)
		if user.inflow, err = s.AddProduct(user.inflow, share, e.inflow); err != nil {
			return err
		}
		for source, chance := range e.sources {
			if err := s.addTerm(source, j, share, chance); err != nil {
				return err
			}
		}
		s.enqueue(j)
	}
	for source := range e.sources {
		s.enqueue(source)
	}
	return nil
}

// dropReturn turns x = p x + rest into x = rest / (1 - p).
func (s *system) dropReturn(k int) error {
	e := &s.equations[k]
	stays, returns := e.sources[k]
	if !returns {
		return nil
	}
	delete(e.sources, k)
	delete(e.users, k)
	leaves, err := s.Sub(one, stays)
	if err == nil {
		e.inflow, err = s.Div(e.inflow, leaves)
	}
	for source, chance := range e.sources {
		if err == nil {
			e.sources[source], err = s.Div(chance, leaves)
		}
	}
	return err
}

func (s *system) newTerms(k int) int { return len(s.equations[k].sources) * len(s.equations[k].users) }

// enqueue leaves any older entry in the queue, to be passed over.
func (s *system) enqueue(k int) { heap.Push(&s.queue, pivot{s.newTerms(k), k}) }

type pivot struct{ terms, state int }

// pivots is a heap, with the fewest terms first.
type pivots []pivot

func (p pivots) Len() int      { return len(p) }
func (p pivots) Swap(i, j int) { p[i], p[j] = p[j], p[i] }
func (p pivots) Less(i, j int) bool {
	return p[i].terms < p[j].terms || p[i].terms == p[j].terms && p[i].state < p[j].state
}
func (p *pivots) Push(x any) { *p = append(*p, x.(pivot)) }
func (p *pivots) Pop() any {
	last := (*p)[len(*p)-1]
	*p = (*p)[:len(*p)-1]
	return last
}
