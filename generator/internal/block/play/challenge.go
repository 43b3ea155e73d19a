package play

import (
	"errors"
	"fmt"
	"regexp"

	"alcuin/generator/internal/base/words"
	"alcuin/generator/internal/lang/value"
)

// challenge mirrors play.Challenge in the computations. Its only position is the start.
type challenge struct {
	game
	Opponent string `json:"opponent"`
	Book     string `json:"book"`
}

var scriptName = regexp.MustCompile(`^[a-z0-9-]+$`)

func readChallenge(record value.Record, own *words.Words) (exhibit, error) {
	var fields struct {
		Layout                         layout
		Sides                          []string
		Guide, Start, Pieces, Opponent string
	}
	book, err := decode(record, "book", &fields)
	if err != nil {
		return exhibit{}, err
	}
	c := &challenge{game{Sides: fields.Sides, Guide: fields.Guide, Moves: []move{}, Positions: fields.Start}, fields.Opponent, book}
	if c.Scene, err = fields.Layout.scene(own); err != nil {
		return exhibit{}, err
	}
	if !scriptName.MatchString(c.Opponent) {
		return exhibit{}, fmt.Errorf("the opponent %.40q must name a script under player/, in small letters, digits and hyphens", c.Opponent)
	}
	if len(fields.Start) != len(c.Scene.Places) {
		return exhibit{}, errors.New("the field start must have one piece for each place")
	}
	sentence := own.Say("The starting position. On the website, with scripts, you can play it against the machine.")
	c.use(fields.Start + fields.Pieces)
	return exhibit{"challenge", sentence, c, c.start}, c.findPieces(own)
}
