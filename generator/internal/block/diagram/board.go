package diagram

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/base/problem"
	"alcuin/generator/internal/base/words"
	"alcuin/generator/internal/doc"
	"alcuin/generator/internal/lang/value"
)

// gridFields are the fields that a board shares with a heat map.
type gridFields struct {
	Alt         input.Text    `yaml:"alt"`
	Size        input.Text    `yaml:"size"`
	Grid        input.Text    `yaml:"grid"`
	Position    input.Text    `yaml:"position"`
	Coordinates input.Text    `yaml:"coordinates"`
	Numbers     input.Text    `yaml:"numbers"`
	Scale       input.Text    `yaml:"scale"`
	Marks       []input.Text  `yaml:"marks"`
	MarksIs     input.Text    `yaml:"marks-is"`
	Shade       []input.Text  `yaml:"shade"`
	ShadeIs     input.Text    `yaml:"shade-is"`
	Put         []input.Field `yaml:"put"`
	PutIs       []input.Field `yaml:"put-is"`
	Lines       []input.Text  `yaml:"lines"`
	LinesIs     input.Text    `yaml:"lines-is"`
	ArrowsIs    input.Text    `yaml:"arrows-is"`
	JumpsIs     input.Text    `yaml:"jumps-is"`
}

type boardFields struct {
	gridFields
	At      problem.Position
	Is      input.Text    `yaml:"is"`
	Pieces  []input.Field `yaml:"pieces"`
	FEN     input.Text    `yaml:"fen"`
	FENIs   input.Text    `yaml:"fen-is"`
	Heaps   []input.Text  `yaml:"heaps"`
	HeapsIs input.Text    `yaml:"heaps-is"`
	Counter input.Text    `yaml:"counter"`
	Pits    input.Text    `yaml:"pits"`
	PitsIs  input.Text    `yaml:"pits-is"`
	Stores  []input.Text  `yaml:"stores"`
	Points  []input.Field `yaml:"points"`
	Label   input.Text    `yaml:"label"`
	LabelIs input.Text    `yaml:"label-is"`
	For     input.Text    `yaml:"for"`
	Boards  []*input.Node `yaml:"boards"`
}

// The kinds of board.
const (
	squares   = "squares"
	open      = "open"
	chequered = "chequered"
	holes     = "holes"
	goban     = "go"
	hex       = "hex"
	dots      = "dots"
	heaps     = "heaps"
	pits      = "pits"
	figure    = "figure"
)

// grids are those that authors name in the field grid.
var grids = []string{squares, open, chequered, holes, goban, hex, dots}

// A place is a cell of a grid or a point of a figure.
type place struct {
	cell
	at point
	// name is a point's name; row, column and number count from 1 on a grid.
	name                string
	row, column, number int
	notes               []note
	// heat is from 0 to 1, if isHeated.
	heat     float64
	isHeated bool
}

type board struct {
	*words.Words
	kind          string
	rows, columns int
	// places is in reading order on a grid.
	places               []*place
	named                map[string]*place
	lines                []line
	jumps                [][2]*place
	coordinates, numbers string
	counter              string
	stores               []string
	// step is the distance between neighbours on a grid.
	step  point
	scale float64
}

// Board draws a board block as HTML. After a problem it returns "".
func Board(env doc.Evaluator, body *input.Node) string {
	r := newReader(env, body)
	fields := boardFields{At: body.Text.Pos}
	if !input.Bind(body, &fields, env.Problems()) {
		return ""
	}
	var panels []string
	r.eachBoard(fields, func(one *boardFields) {
		if len(panels) == maxBoards {
			r.errorf(one.At, "a block draws at most %d boards", maxBoards)
		} else {
			panels = append(panels, r.panel(one, fields.Boards != nil || fields.For.Present()))
		}
	})
	if len(panels) == 0 && !r.failed {
		r.errorf(fields.At, "there is no board to draw")
	}
	if r.failed {
		return ""
	}
	return `<div class="dg-boards">` + strings.Join(panels, "") + "</div>"
}

// eachBoard visits each case of for, and within it each of boards.
func (r *reader) eachBoard(fields boardFields, visit func(*boardFields)) {
	switch clauses, members := fields.For, fields.Boards; {
	case r.failed:
	case clauses.Present():
		outer := r.scope
		cases, ok := r.env.Cases(clauses, outer)
		r.failed, fields.For = !ok, input.Text{}
		for _, c := range cases {
			r.scope = c.Scope
			r.eachBoard(fields, visit)
		}
		r.scope = outer
	case members != nil:
		for _, node := range members {
			member := fields
			member.Boards = nil
			if node != nil && !input.Bind(node, &member, r.problems) {
				r.failed = true
			}
			r.eachBoard(member, visit)
		}
	default:
		visit(&fields)
	}
}

func (r *reader) panel(fields *boardFields, isOneOfSeveral bool) string {
	b, label := r.board(fields), fields.Label.Value
	if v := r.eval(fields.LabelIs); v != nil {
		label = strings.TrimSpace(label + " " + value.Plain(v))
	}
	if r.failed {
		return ""
	}
	if label != "" {
		label = `<div class="dg-label">` + escape(label) + "</div>"
	}
	return `<div class="dg-panel">` + b.picture(fields.Alt.Value, isOneOfSeveral).Markup() + label + "</div>"
}

func (b *board) picture(alt string, isOneOfSeveral bool) Shape {
	zoom := b.zoom(isOneOfSeveral)
	return b.draw(zoom).svg("dg-"+b.kind, cmp.Or(alt, b.describe()), zoom)
}

// board returns nil if there is nothing to draw on.
func (r *reader) board(fields *boardFields) *board {
	b := &board{
		Words:       r.words,
		kind:        r.choice(fields.Grid, "grid", grids...),
		coordinates: r.choice(fields.Coordinates, "coordinates", "letters", "numbers"),
		numbers:     r.choice(fields.Numbers, "numbers", "rows", "snake"),
		counter:     r.choice(fields.Counter, "counter", "disc", "match", "pin"),
		scale:       1,
	}
	if fields.Scale.Present() {
		if b.scale, _ = strconv.ParseFloat(fields.Scale.Value, 64); !within(b.scale, 0.25, 4) {
			r.errorf(fields.Scale.Pos, "scale is a number from 0.25 to 4")
		}
	}
	if r.fill(b, fields); r.failed {
		return nil
	}
	r.annotate(b, &fields.gridFields)
	r.checkNeighbours(b, cmp.Or(fields.Position.Pos, fields.At))
	if b.kind == "" {
		b.kind = b.defaultKind()
	}
	b.layOut()
	return b
}

// within is false for NaN.
func within(x, low, high float64) bool { return low <= x && x <= high }

func (b *board) defaultKind() string {
	isNoughts := b.rows == 3 && b.columns == 3 && b.numbers == "" && b.has(cross, nought)
	for _, p := range b.places {
		isNoughts = isNoughts && (p.piece == empty || p.piece == cross || p.piece == nought)
	}
	if isNoughts {
		return open
	}
	return squares
}

func (b *board) has(one, other piece) bool {
	return slices.ContainsFunc(b.places, func(p *place) bool { return p.piece == one || p.piece == other })
}
