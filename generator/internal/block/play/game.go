package play

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"alcuin/generator/internal/base/words"
	"alcuin/generator/internal/block/diagram"
	"alcuin/generator/internal/lang/value"
)

// game mirrors play.Game in the computations, and adds the drawings.
type game struct {
	Scene     scene            `json:"scene"`
	Pieces    map[string]piece `json:"pieces"`
	Sides     []string         `json:"sides"`
	Guide     string           `json:"guide"`
	Moves     []move           `json:"moves"`
	Positions string           `json:"positions"`
	Digits    string           `json:"digits"`

	// used marks the characters that stand for its pieces.
	used [256]bool
}

type move struct {
	Name    string    `json:"name"`
	Touches [][]whole `json:"touches"`
	Lays    string    `json:"lays,omitempty"`
}

func readGame(record value.Record, own *words.Words) (exhibit, error) {
	var fields struct {
		Layout        layout
		Sides         []string
		Guide, Digits string
		Moves         []move
	}
	positions, err := decode(record, "positions", &fields)
	if err != nil {
		return exhibit{}, err
	}
	g := &game{Sides: fields.Sides, Guide: fields.Guide, Moves: append([]move{}, fields.Moves...), Positions: positions, Digits: fields.Digits}
	if g.Scene, err = fields.Layout.scene(own); err != nil {
		return exhibit{}, err
	}
	sentence := own.Say("The starting position. On the website, with scripts, you can play it against a perfect opponent.")
	return exhibit{"game", sentence, g, g.start}, cmp.Or(g.checkMoves(&fields.Layout), g.checkPositions(), g.findPieces(own))
}

func (g *game) use(pieces string) {
	for _, symbol := range []byte(pieces) {
		g.used[symbol] = true
	}
}

func (g *game) checkMoves(l *layout) error {
	for _, m := range g.Moves {
		if len(m.Touches) == 0 || len(m.Lays) > 1 {
			return fmt.Errorf("the move %q needs a way to make it, and lays one piece at most", m.Name)
		}
		for _, way := range m.Touches {
			if len(way) != 1 && len(way) != 2 {
				return fmt.Errorf("the move %q must touch one place or two", m.Name)
			}
			if err := cmp.Or(l.checkPlace(way[0]), l.checkPlace(way[len(way)-1])); err != nil {
				return err
			}
		}
		g.use(m.Lays)
	}
	return nil
}

func (g *game) findPieces(own *words.Words) error {
	g.Pieces = map[string]piece{}
	for symbol, isUsed := range g.used {
		if p, known := allPieces()[byte(symbol)]; isUsed && !known {
			return errors.New("there is no piece " + strconv.QuoteRune(rune(symbol)))
		} else if isUsed {
			g.Pieces[string(rune(symbol))] = piece{own.Say(p.Name), p.Shapes}
		}
	}
	return nil
}

// start draws the first position, and describes it by counting its pieces.
func (g *game) start(own *words.Words) string {
	var drawn []diagram.Shape
	var counts []string
	symbols := g.Positions[:len(g.Scene.Places)]
	for i, at := range g.Scene.Places {
		symbol := symbols[i : i+1]
		if p := g.Pieces[symbol]; p.Shapes != nil {
			drawn = append(drawn, moved(at.X, at.Y, p.Shapes...))
		}
		if strings.Index(symbols, symbol) == i {
			counts = append(counts, own.Say("{1}: {2}|a piece and how many", g.Pieces[symbol].Name, strconv.Itoa(strings.Count(symbols, symbol))))
		}
	}
	return g.Scene.still(own.Say("The starting board, of {1} places ({2}).", strconv.Itoa(len(symbols)), strings.Join(counts, ", ")), drawn)
}
