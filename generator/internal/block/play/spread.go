package play

import (
	"fmt"
	"strconv"
	"strings"

	"alcuin/generator/internal/base/words"
	"alcuin/generator/internal/block/diagram"
	"alcuin/generator/internal/lang/value"
)

// spread mirrors play.Spread in the computations. Its scene's places are the squares from 1.
type spread struct {
	Scene   scene  `json:"scene"`
	Chances string `json:"chances"`
}

func readSpread(record value.Record, own *words.Words) (exhibit, error) {
	var fields struct{ Rows, Cols whole }
	chances, err := decode(record, "chances", &fields)
	if err != nil {
		return exhibit{}, err
	}
	jumps, found := record.Get("jumps")
	if !found {
		jumps = value.List{}
	}
	board, err := diagram.Sketch{Rows: int(fields.Rows), Columns: int(fields.Cols), Jumps: jumps}.Draw(own)
	if err != nil {
		return exhibit{}, err
	}
	s := &spread{Chances: chances, Scene: scene{
		Class: board.Attribute("class"), Under: []diagram.Shape{}, Over: board.Children,
		Places: winding(fields.Rows, fields.Cols, own), Width: side, Height: side,
	}}
	s.Scene.frame(nil)
	throws := min(stillThrows, strings.Count(chances, ";"))
	sentence := own.Say("The shading shows where the counter may be after throw {1}. On the website, with scripts, a slider shows every throw.", fmt.Sprint(throws))
	still := func(*words.Words) string { return s.Scene.still(board.Attribute("aria-label"), s.heatAfter(throws)) }
	return exhibit{"spread", sentence, s, still}, s.checkChances()
}

// stillThrows is the throw that is shown where there is no slider.
const stillThrows = 5

// heatAfter shades the squares as the slider does.
func (s *spread) heatAfter(throws int) (patches []diagram.Shape) {
	squares := strings.Split(strings.Split(s.Chances, ";")[throws], " ")[1:]
	shares, most := make([]float64, len(squares)), 0.02
	for i, chance := range squares {
		tenThousandths, _ := strconv.Atoi(strings.Replace(chance, "+", "10000", 1)) // "-" is none
		if shares[i] = float64(tenThousandths) / 1e4; i < len(squares)-1 {
			most = max(most, shares[i])
		}
	}
	for i, p := range s.Scene.Places {
		if squares[i] != "-" {
			patches = append(patches, diagram.NewShape("rect", "class", "dg-heat", "x", fmt.Sprint(p.X-side/2), "y", fmt.Sprint(p.Y-side/2),
				"width", fmt.Sprint(side), "height", fmt.Sprint(side), "fill-opacity", fmt.Sprintf("%.2f", 0.05+0.6*min(1, shares[i]/most))))
		}
	}
	return patches
}

// winding lays out a track that runs to and fro from the bottom left.
func winding(rows, cols whole, own *words.Words) (places []place) {
	for i := range rows * cols {
		row, col := i/cols, i%cols
		if row%2 == 1 {
			col = cols - 1 - col
		}
		places = append(places, place{own.Say("square {1}", fmt.Sprint(i+1)), col * side, (rows - 1 - row) * side})
	}
	return places
}

func (s *spread) checkChances() error {
	for throws, part := range strings.Split(s.Chances, ";") {
		isSound := strings.Count(part, " ") == len(s.Scene.Places)
		for chance := range strings.SplitSeq(part, " ") {
			if chance != "-" && chance != "+" {
				n, err := strconv.ParseUint(chance, 10, 16)
				isSound = isSound && err == nil && n <= 10_000
			}
		}
		if !isSound {
			return fmt.Errorf("the chances after %d throws are malformed: %.60q", throws, part)
		}
	}
	return nil
}
