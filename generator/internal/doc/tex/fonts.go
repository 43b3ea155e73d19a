package tex

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// An alphabet gives where its runs begin among Unicode's mathematical letters,
// or 0 where it has none. The nil alphabet is TeX's default.
type alphabet struct {
	latin, greek, digits rune
	// class styles text whose letters the alphabet lacks.
	class string
}

var (
	upright      = &alphabet{}
	bold         = &alphabet{0x1D400, 0x1D6A8, 0x1D7CE, "tex-bold"}
	italic       = &alphabet{0x1D434, 0x1D6E2, 0, "tex-italic"}
	boldItalic   = &alphabet{0x1D468, 0x1D71C, 0x1D7CE, "tex-bold tex-italic"}
	script       = &alphabet{latin: 0x1D49C}
	fraktur      = &alphabet{latin: 0x1D504}
	doubleStruck = &alphabet{latin: 0x1D538, digits: 0x1D7D8}
	sansSerif    = &alphabet{0x1D5A0, 0, 0x1D7E2, "tex-sans"}
	monospace    = &alphabet{0x1D670, 0, 0x1D7F6, "tex-mono"}
	boldScript   = &alphabet{latin: 0x1D4D0}
	boldFraktur  = &alphabet{latin: 0x1D56C}
	boldSans     = &alphabet{0x1D5D4, 0x1D756, 0x1D7EC, "tex-bold tex-sans"}

	// emboldened gives what an alphabet becomes inside \boldsymbol.
	emboldened = map[*alphabet]*alphabet{upright: bold, italic: boldItalic, script: boldScript, fraktur: boldFraktur, sansSerif: boldSans}
)

// greekOrder is the order of each mathematical Greek alphabet.
var greekOrder = []rune("ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡϴΣΤΥΦΧΨΩ∇αβγδεζηθικλμνξοπρςστυφχψω∂ϵϑϰϕϱϖ")

// olderLetters fills the holes left for letters that Unicode had already.
var olderLetters = map[rune]rune{
	0x1D455: 'ℎ', 0x1D49D: 'ℬ', 0x1D4A0: 'ℰ', 0x1D4A1: 'ℱ', 0x1D4A3: 'ℋ', 0x1D4A4: 'ℐ', 0x1D4A7: 'ℒ', 0x1D4A8: 'ℳ',
	0x1D4AD: 'ℛ', 0x1D4BA: 'ℯ', 0x1D4BC: 'ℊ', 0x1D4C4: 'ℴ', 0x1D506: 'ℭ', 0x1D50B: 'ℌ', 0x1D50C: 'ℑ', 0x1D515: 'ℜ',
	0x1D51D: 'ℨ', 0x1D53A: 'ℂ', 0x1D53F: 'ℍ', 0x1D545: 'ℕ', 0x1D547: 'ℙ', 0x1D548: 'ℚ', 0x1D549: 'ℝ', 0x1D551: 'ℤ',
}

// letter returns r in this alphabet, or r itself if it has no such letter.
func (f *alphabet) letter(r rune) rune {
	start, place := rune(0), rune(0)
	switch {
	case 'A' <= r && r <= 'Z':
		start, place = f.latin, r-'A'
	case 'a' <= r && r <= 'z':
		start, place = f.latin, r-'a'+26
	case '0' <= r && r <= '9':
		start, place = f.digits, r-'0'
	case slices.Contains(greekOrder, r):
		start, place = f.greek, rune(slices.Index(greekOrder, r))
	}
	if start == 0 {
		return r
	}
	if older, found := olderLetters[start+place]; found {
		return older
	}
	return start + place
}

func (f *alphabet) spell(text string) string { return strings.Map(f.letter, text) }

// apply sets a symbol in this alphabet.
func (f *alphabet) apply(a atom) atom {
	if f == nil || a.core > 0 || a.char == "" {
		return a
	}
	if f == upright {
		return identifier(a.char)
	}
	if f == boldItalic && a.isUpright {
		f = bold
	}
	if r, _ := utf8.DecodeRuneInString(a.char); f.letter(r) != r {
		return variable(f.spell(a.char))
	}
	return a
}

func (p *parser) setFont(font *alphabet) {
	if heavier := emboldened[font]; heavier != nil && p.font == boldItalic {
		font = heavier
	}
	p.font = font
}

func defineFonts(c commandTable) {
	for names, font := range map[string]*alphabet{
		"mathrm mathup symup": upright, "mathbf bold symbf symbfup": bold, "mathit": italic, "boldsymbol bm pmb mathbfit symbfit": boldItalic,
		"mathcal mathscr": script, "mathfrak frak": fraktur, "mathbb Bbb mathbbm mathds symbb": doubleStruck,
		"mathsf": sansSerif, "mathtt": monospace, "mathnormal": nil,
	} {
		c.builder(names, func(p *parser, t token) atom {
			p.setFont(font)
			return p.operand(t)
		})
	}
	for name, font := range map[string]*alphabet{
		"rm": upright, "bf": bold, "it": italic, "cal": script, "sf": sansSerif, "tt": monospace,
	} {
		c.modifier(name, func(p *parser, _ token, _ int) { p.setFont(font) })
	}
	for in, name := range []string{"displaystyle", "textstyle", "scriptstyle", "scriptscriptstyle"} {
		c.modifier(name, func(p *parser, _ token, _ int) {
			outer := p.style
			p.style = style(in)
			p.atoms = append(p.atoms, styled(p.row(p.list()), style(in)))
			p.style = outer
		})
	}
	for name := range sizes {
		c.modifier(name[1:], func(p *parser, _ token, _ int) {
			p.atoms = append(p.atoms, p.row(p.list()).inside(sizeTag(name), "</mstyle>"))
		})
	}
}

var sizes = lookup("tiny 50% scriptsize 70% footnotesize 80% small 90% normalsize 100% large 120% Large 144% LARGE 173% huge 207% Huge 249%")

func sizeTag(name string) string { return `<mstyle mathsize="` + sizes[name] + `">` }

var styleTags = [...]string{
	displayStyle:      `<mstyle displaystyle="true" scriptlevel="0">`,
	textStyle:         `<mstyle displaystyle="false" scriptlevel="0">`,
	scriptStyle:       `<mstyle displaystyle="false" scriptlevel="1">`,
	scriptScriptStyle: `<mstyle displaystyle="false" scriptlevel="2">`,
}

func styled(a atom, in style) atom { return a.inside(styleTags[in], "</mstyle>") }
