package tex

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

var (
	textAccents = lookup("' \u0301 ` \u0300 ^ \u0302 \" \u0308 ~ \u0303 = \u0304 . \u0307 u \u0306 v \u030c H \u030b c \u0327 r \u030a")
	textSymbols = lookup(`{ { } } dots … ldots … textellipsis … textbackslash \ textasciitilde ~ textasciicircum ^ textunderscore _
		textbar | textless < textgreater > textendash – textemdash — textdegree ° textdollar $ textsterling £ textbullet •
		textdagger † ss ß ae æ AE Æ oe œ OE Œ o ø O Ø aa å AA Å l ł L Ł i i j j TeX TeX LaTeX LaTeX`)
	textSwitches = map[string]*alphabet{
		`\rm`: upright, `\bf`: bold, `\bfseries`: bold, `\it`: italic, `\itshape`: italic, `\em`: italic, `\sf`: sansSerif, `\tt`: monospace,
	}
	ligatures = strings.NewReplacer("---", "—", "--", "–", "``", "“", "''", "”", "`", "‘", "'", "’")
)

func defineText(c commandTable) {
	for names, font := range map[string]*alphabet{
		"text textrm textnormal textup textmd textsc mbox hbox": upright, "textbf": bold, "textit textsl emph": italic,
		"textsf": sansSerif, "texttt": monospace,
	} {
		c.builder(names, func(p *parser, t token) atom { return p.text(t, font) })
	}
}

// text reads a command's argument as words.
func (p *parser) text(command token, font *alphabet) atom {
	defer p.ascend(p.descend())
	if p.peek().text != "{" {
		p.unreadGroup(command, p.rawArgument(command))
	}
	opener, start := p.take(), len(p.atoms)
	var words strings.Builder
	flush := func() {
		if words.Len() > 0 {
			p.atoms = append(p.atoms, mtext(words.String(), font))
			words.Reset()
		}
	}
	for {
		for p.expand() {
		}
		t := p.ahead(0)
		if t.text == "}" || t.text == "" {
			break
		}
		if switched := textSwitches[t.text]; switched != nil {
			flush()
			p.take()
			font = switched
		} else if letters, isPlain := p.letters(); isPlain {
			words.WriteString(letters)
		} else {
			flush()
			a := p.withinText(font)
			p.atoms = append(p.atoms, atom{xml: a.xml, plain: a.plain, isSpaceLike: a.isSpaceLike})
		}
	}
	flush()
	p.close(opener, "}")
	return p.row(start)
}

// letters reads the next token if it stands for plain characters.
func (p *parser) letters() (string, bool) {
	t := p.take()
	switch {
	case t.text == " ", t.text == "~", t.text == `\ `:
		return "\u00a0", true
	case textSymbols[t.text] != "":
		return textSymbols[t.text], true
	case textAccents[t.text] != "":
		return norm.NFC.String(strings.TrimPrefix(p.word(t), `\`) + textAccents[t.text]), true
	case len(t.text) == 2 && t.isCommand() && strings.Contains("%$#&_", t.text[1:]):
		return t.text[1:], true
	case !t.isCommand() && t.text != "{" && t.text != "$":
		return t.text, true
	}
	p.unread(t)
	return "", false
}

// withinText reads a group, a formula or a command that stands among words.
func (p *parser) withinText(font *alphabet) atom {
	t := p.ahead(0)
	switch t.text {
	case "{":
		return p.text(t, font)
	case "$", `\(`:
		defer p.ascend(p.descend())
		p.take()
		p.scope = scope{style: max(p.style, textStyle)}
		formula := p.row(p.list())
		if closer := p.next(); closer.text != "$" && closer.text != `\)` {
			fail(t, `this %s starts a formula that is never closed; write \$ for a dollar sign`, t.text)
		}
		return formula.inside(`<mstyle displaystyle="false">`, "</mstyle>")
	case `\tiny`, `\scriptsize`, `\footnotesize`, `\small`, `\normalsize`, `\large`, `\Large`:
		p.take()
		p.groupRest(t)
		return p.text(t, font).inside(sizeTag(t.text), "</mstyle>")
	case `\textcolor`, `\color`:
		tag := p.colourTag(p.take())
		if t.text == `\color` {
			p.groupRest(t)
		}
		return p.text(t, font).inside(tag, "</mstyle>")
	case `\underline`:
		p.unreadGroup(t, p.rawArgument(p.take()))
		p.unread(token{`\text`, t.offset})
		return p.call(t)
	}
	if endsList(t) {
		failStray(t)
	}
	return p.seal(p.call(p.take()))
}

// groupRest puts braces round what remains of the current group.
func (p *parser) groupRest(at token) {
	rest := p.until(token{"{", at.offset}, "}")
	p.unread(token{"}", at.offset})
	p.unreadGroup(at, rest)
}

func mtext(words string, font *alphabet) atom {
	if font != monospace {
		words = ligatures.Replace(words)
	}
	lacks := func(r rune) bool { return unicode.IsLetter(r) && font.letter(r) == r }
	if font != upright && strings.ContainsFunc(words, lacks) {
		return atom{xml: `<mtext class="` + font.class + `">` + escape(words) + "</mtext>", plain: words, isSpaceLike: true}
	}
	return atom{xml: "<mtext>" + escape(font.spell(words)) + "</mtext>", plain: font.spell(words), isSpaceLike: true}
}
