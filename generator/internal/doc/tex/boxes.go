package tex

import (
	"cmp"
	"regexp"
	"strings"
)

func defineBoxes(c commandTable) {
	enclose := func(names, before, after string) {
		c.builder(names, func(p *parser, t token) atom {
			a := p.seal(p.operand(t)).inside(before, after)
			if strings.HasSuffix(names, "phantom") {
				a.plain = ""
			}
			return a
		})
	}
	for _, name := range []string{"boxed", "cancel", "bcancel", "xcancel", "sout"} {
		enclose(name, `<mrow class="tex-`+name+`">`, "</mrow>")
	}
	enclose("phantom", "<mphantom>", "</mphantom>")
	enclose("hphantom", `<mpadded height="0" depth="0"><mphantom>`, "</mphantom></mpadded>")
	enclose("vphantom", `<mpadded width="0"><mphantom>`, "</mphantom></mpadded>")
	enclose("mathrlap", `<mpadded width="0">`, "</mpadded>")
	enclose("mathllap", `<mpadded width="0"><mrow class="tex-llap">`, "</mrow></mpadded>")
	enclose("mathclap", `<mpadded width="0"><mrow class="tex-clap">`, "</mrow></mpadded>")
	c.builder("smash", smash)
	c.builder("raisebox", func(p *parser, t token) atom {
		rise := ems(p.length(t))
		return p.text(t, upright).inside(`<mpadded voffset="`+rise+`">`, "</mpadded>")
	})
	c.builder("textcircled", func(p *parser, t token) atom {
		return p.text(t, upright).inside(`<mrow class="tex-circled">`, "</mrow>")
	})
	c.builder("textcolor", func(p *parser, t token) atom {
		tag := p.colourTag(t)
		return p.operand(t).inside(tag, "</mstyle>")
	})
	c.builder("colorbox", func(p *parser, t token) atom {
		tag := `<mrow class="tex-padded" mathbackground="` + p.colour(t) + `">`
		return p.text(t, upright).inside(tag, "</mrow>")
	})
	c.modifier("color", func(p *parser, t token, _ int) {
		tag := p.colourTag(t)
		for i := p.list(); i < len(p.atoms); i++ {
			// An inner colour has already won.
			if !strings.HasPrefix(p.atoms[i].xml, `<mstyle mathcolor=`) {
				p.atoms[i] = p.atoms[i].inside(tag, "</mstyle>")
			}
		}
	})
}

func smash(p *parser, t token) atom {
	tag := `<mpadded height="0" depth="0">`
	switch spell(p.rawOption()) {
	case "t":
		tag = `<mpadded height="0">`
	case "b":
		tag = `<mpadded depth="0">`
	}
	return p.seal(p.operand(t)).inside(tag, "</mpadded>")
}

const colourNames = "black blue brown crimson cyan darkblue darkgray darkgreen darkorange darkred forestgreen gold gray green grey " +
	"indigo lightblue lightgray lightgreen lime magenta maroon navy olive orange pink purple red royalblue silver teal violet white yellow"

var hexColour = regexp.MustCompile(`^#([0-9a-f]{3}|[0-9a-f]{6})$`)

func (p *parser) colourTag(command token) string {
	return `<mstyle mathcolor="` + p.colour(command) + `">`
}

// colour reads a name from a fixed list or a hexadecimal value, so it is safe in an attribute.
func (p *parser) colour(command token) string {
	model := spell(p.rawOption())
	colour := strings.ToLower(p.word(command))
	if mix := mixedColour.FindStringSubmatch(colour); mix != nil && isColourName(mix[1]) && (mix[3] == "" || isColourName(mix[3])) {
		return "color-mix(in srgb, " + mix[1] + " " + mix[2] + "%, " + cmp.Or(mix[3], "transparent") + ")"
	}
	if model == "HTML" {
		colour = "#" + colour
	}
	if !hexColour.MatchString(colour) && !isColourName(colour) {
		fail(command, "unknown colour %q; use a value such as #c0392b, or one of: %s", colour, colourNames)
	}
	return colour
}

// mixedColour is xcolor's red!50 or red!50!black.
var mixedColour = regexp.MustCompile(`^([a-z]+)!(\d\d?|100)(?:!([a-z]+))?$`)

func isColourName(name string) bool { return strings.Contains(" "+colourNames+" ", " "+name+" ") }
