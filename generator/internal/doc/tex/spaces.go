package tex

import (
	"math"
	"regexp"
	"strconv"
	"strings"
)

const strut = `<mspace height="0.85em" depth="0.35em"></mspace>`

var (
	wordSpace     = atom{xml: "<mtext>\u00a0</mtext>", plain: "\u00a0", class: glue, isSpaceLike: true}
	lengthPattern = regexp.MustCompile(`^([-+]?(?:\d+\.?\d*|\.\d+))([a-z]{2})$`)
	// units gives TeX's units in ems of ten points.
	units = map[string]float64{
		"em": 1, "ex": 0.431, "mu": 1.0 / 18, "pt": 0.1, "bp": 0.1004, "px": 0.075, "pc": 1.2, "mm": 0.2845, "cm": 2.845, "in": 7.227,
	}
)

func ems(length float64) string {
	return strconv.FormatFloat(math.Round(length*1000)/1000, 'f', -1, 64) + "em"
}

func space(width float64) atom {
	a := nothing
	a.plain = " "
	switch {
	case width >= 0:
		a.xml = `<mspace width="` + ems(width) + `"></mspace>`
	case width == -3.0/18:
		a.xml = `<mspace class="tex-tight"></mspace>`
	default:
		// MathML Core has no negative width.
		a.xml = `<mspace style="margin-left:` + ems(width) + `"></mspace>`
	}
	return a
}

func mustBeLength(command token, text string) float64 {
	const longest = 100
	parts := lengthPattern.FindStringSubmatch(text)
	if parts == nil || units[parts[2]] == 0 {
		fail(command, "%s needs a length such as 1em or 3pt", command.text)
	}
	number, err := strconv.ParseFloat(parts[1], 64)
	if err != nil || math.Abs(number*units[parts[2]]) > longest {
		fail(command, "the length is beyond the limit of %dem", longest)
	}
	return number * units[parts[2]]
}

// length reads a length in ems, with or without braces.
func (p *parser) length(command token) float64 {
	if p.peek().text == "{" {
		return mustBeLength(command, p.word(command))
	}
	var text strings.Builder
	for t := p.peek(); t.isDigit() || t.text == "." || t.text == "-" || t.text == "+"; t = p.peek() {
		text.WriteString(p.take().text)
	}
	return mustBeLength(command, text.String()+p.take().text+p.take().text)
}

func defineSpaces(c commandTable) {
	for names, mu := range map[string]float64{
		", thinspace": 3, ": > medspace": 4, "; thickspace": 5, "enspace enskip": 9, "quad": 18, "qquad": 36,
		"! negthinspace": -3, "negmedspace": -4, "negthickspace": -5,
	} {
		c.symbol(names, space(mu/18))
	}
	c[`\ `] = &command{symbol: wordSpace}
	c.symbol("space nobreakspace", wordSpace)
	c.symbol("strut", atom{xml: strut, isSpaceLike: true})
	c.builder("hspace mspace kern mkern hskip mskip", func(p *parser, t token) atom {
		p.accept("*")
		return space(p.length(t))
	})
	c.builder("rule", func(p *parser, t token) atom {
		p.rawOption()
		width, height := max(0, p.length(t)), max(0, p.length(t))
		return atom{xml: `<mspace class="tex-rule" width="` + ems(width) + `" height="` + ems(height) + `"></mspace>`, isSpaceLike: true}
	})
	c.builder("relax allowbreak nobreak displaybreak protect hfill hfil qedhere / - * @ noindent centering unskip ignorespaces xspace nolinebreak", func(*parser, token) atom {
		return nothing
	})
	c.builder("vspace require", func(p *parser, t token) atom {
		p.accept("*")
		p.rawArgument(t)
		return nothing
	})
}
