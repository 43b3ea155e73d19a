package tex

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Each table alternates the name of a command and its character.
const (
	italicLetters = `alpha α beta β gamma γ delta δ epsilon ϵ varepsilon ε zeta ζ eta η theta θ vartheta ϑ iota ι kappa κ
		varkappa ϰ lambda λ mu μ nu ν xi ξ omicron ο pi π varpi ϖ rho ρ varrho ϱ sigma σ varsigma ς tau τ upsilon υ phi ϕ
		varphi φ chi χ psi ψ omega ω digamma ϝ imath ı jmath ȷ partial ∂ varGamma 𝛤 varDelta 𝛥 varTheta 𝛩 varLambda 𝛬
		varXi 𝛯 varPi 𝛱 varSigma 𝛴 varUpsilon 𝛶 varPhi 𝛷 varPsi 𝛹 varOmega 𝛺`
	ordinaries = `Gamma Γ Delta Δ Theta Θ Lambda Λ Xi Ξ Pi Π Sigma Σ Upsilon Υ Phi Φ Psi Ψ Omega Ω Alpha Α Beta Β Epsilon Ε
		Zeta Ζ Eta Η Iota Ι Kappa Κ Mu Μ Nu Ν Omicron Ο Rho Ρ Tau Τ Chi Χ nabla ∇ aleph ℵ beth ℶ gimel ℷ daleth ℸ ell ℓ
		hbar ℏ hslash ℏ wp ℘ Re ℜ Im ℑ mho ℧ eth ð Finv Ⅎ Game ⅁ Bbbk 𝕜 infty ∞ emptyset ∅ varnothing ⌀ forall ∀ exists ∃
		nexists ∄ neg ¬ lnot ¬ top ⊤ bot ⊥ complement ∁ angle ∠ measuredangle ∡ sphericalangle ∢ surd √ prime ′ backprime ‵
		triangle △ triangledown ▽ blacktriangle ▲ blacktriangledown ▼ square □ Box □ blacksquare ■ qed ∎ lozenge ◊ Diamond ◇
		blacklozenge ⧫ bigstar ★ clubsuit ♣ diamondsuit ♢ heartsuit ♡ spadesuit ♠ varclubsuit ♧ vardiamondsuit ♦
		varheartsuit ♥ varspadesuit ♤ flat ♭ natural ♮ sharp ♯ checkmark ✓ maltese ✠ circledR ® circledS Ⓢ copyright ©
		diagup ╱ diagdown ╲ dag † ddag ‡ S § P ¶ pounds £ yen ¥ euro € degree ° vdots ⋮ backslash \ vert | Vert ‖ | ‖
		% % $ $ # # & & _ _`
	binaries = `pm ± mp ∓ times × div ÷ cdot ⋅ centerdot ⋅ ast ∗ star ⋆ circ ∘ bullet ∙ cap ∩ cup ∪ uplus ⊎ sqcap ⊓ sqcup ⊔
		vee ∨ lor ∨ wedge ∧ land ∧ setminus ∖ smallsetminus ∖ wr ≀ diamond ⋄ bigtriangleup △ bigtriangledown ▽
		triangleleft ◃ triangleright ▹ lhd ⊲ rhd ⊳ unlhd ⊴ unrhd ⊵ oplus ⊕ ominus ⊖ otimes ⊗ oslash ⊘ odot ⊙ bigcirc ◯
		dagger † ddagger ‡ amalg ⨿ dotplus ∔ dotminus ∸ Cap ⋒ Cup ⋓ doublecap ⋒ doublecup ⋓ barwedge ⊼ veebar ⊻
		doublebarwedge ⩞ boxplus ⊞ boxminus ⊟ boxtimes ⊠ boxdot ⊡ divideontimes ⋇ ltimes ⋉ rtimes ⋊ leftthreetimes ⋋
		rightthreetimes ⋌ curlywedge ⋏ curlyvee ⋎ circleddash ⊝ circledast ⊛ circledcirc ⊚ intercal ⊺ lessdot ⋖ gtrdot ⋗ And &`
	relations = `le ≤ leq ≤ ge ≥ geq ≥ lt < gt > ne ≠ neq ≠ equiv ≡ sim ∼ simeq ≃ approx ≈ cong ≅ asymp ≍ doteq ≐ propto ∝
		prec ≺ succ ≻ preceq ⪯ succeq ⪰ ll ≪ gg ≫ subset ⊂ supset ⊃ subseteq ⊆ supseteq ⊇ sqsubset ⊏ sqsupset ⊐
		sqsubseteq ⊑ sqsupseteq ⊒ in ∈ ni ∋ owns ∋ notin ∉ notni ∌ vdash ⊢ dashv ⊣ models ⊨ perp ⟂ mid ∣ parallel ∥ bowtie ⋈
		Join ⋈ smile ⌣ frown ⌢ smallsmile ⌣ smallfrown ⌢ leqq ≦ geqq ≧ leqslant ⩽ geqslant ⩾ eqslantless ⪕ eqslantgtr ⪖
		lesssim ≲ gtrsim ≳ lessapprox ⪅ gtrapprox ⪆ approxeq ≊ eqsim ≂ lll ⋘ llless ⋘ ggg ⋙ gggtr ⋙ lessgtr ≶ gtrless ≷
		lesseqgtr ⋚ gtreqless ⋛ lesseqqgtr ⪋ gtreqqless ⪌ doteqdot ≑ Doteq ≑ risingdotseq ≓ fallingdotseq ≒ eqcirc ≖
		circeq ≗ triangleq ≜ backsim ∽ backsimeq ⋍ thicksim ∼ thickapprox ≈ subseteqq ⫅ supseteqq ⫆ Subset ⋐ Supset ⋑
		preccurlyeq ≼ succcurlyeq ≽ curlyeqprec ⋞ curlyeqsucc ⋟ precsim ≾ succsim ≿ precapprox ⪷ succapprox ⪸
		vartriangle △ vartriangleleft ⊲ vartriangleright ⊳ trianglelefteq ⊴ trianglerighteq ⊵ blacktriangleleft ◀
		blacktriangleright ▶ vDash ⊨ Vdash ⊩ Vvdash ⊪ bumpeq ≏ Bumpeq ≎ between ≬ pitchfork ⋔ varpropto ∝ backepsilon ϶
		therefore ∴ because ∵ shortmid ∣ shortparallel ∥ coloneqq ≔ coloneq ≔ eqqcolon ≕ Coloneqq ⩴ vcentcolon ∶ dblcolon ∷
		nless ≮ ngtr ≯ nleq ≰ ngeq ≱ nleqslant ⩽̸ ngeqslant ⩾̸ nleqq ≦̸ ngeqq ≧̸ lneq ⪇ gneq ⪈ lneqq ≨ gneqq ≩ lvertneqq ≨
		gvertneqq ≩ lnsim ⋦ gnsim ⋧ lnapprox ⪉ gnapprox ⪊ nprec ⊀ nsucc ⊁ npreceq ⋠ nsucceq ⋡ precneqq ⪵ succneqq ⪶
		precnsim ⋨ succnsim ⋩ precnapprox ⪹ succnapprox ⪺ nsim ≁ ncong ≇ nmid ∤ nshortmid ∤ nparallel ∦ nshortparallel ∦
		nvdash ⊬ nvDash ⊭ nVdash ⊮ nVDash ⊯ ntriangleleft ⋪ ntriangleright ⋫ ntrianglelefteq ⋬ ntrianglerighteq ⋭
		nsubset ⊄ nsupset ⊅ nsubseteq ⊈ nsupseteq ⊉ nsubseteqq ⫅̸ nsupseteqq ⫆̸ subsetneq ⊊ supsetneq ⊋ varsubsetneq ⊊
		varsupsetneq ⊋ subsetneqq ⫋ supsetneqq ⫌ varsubsetneqq ⫋ varsupsetneqq ⫌`
	arrows = `to → rightarrow → gets ← leftarrow ← leftrightarrow ↔ Rightarrow ⇒ Leftarrow ⇐ Leftrightarrow ⇔ mapsto ↦
		mapsfrom ↤ longrightarrow ⟶ longleftarrow ⟵ longleftrightarrow ⟷ Longrightarrow ⟹ Longleftarrow ⟸
		Longleftrightarrow ⟺ longmapsto ⟼ uparrow ↑ downarrow ↓ updownarrow ↕ Uparrow ⇑ Downarrow ⇓ Updownarrow ⇕
		nearrow ↗ searrow ↘ swarrow ↙ nwarrow ↖ hookleftarrow ↩ hookrightarrow ↪ leftharpoonup ↼ leftharpoondown ↽
		rightharpoonup ⇀ rightharpoondown ⇁ rightleftharpoons ⇌ leftrightharpoons ⇋ upharpoonleft ↿ upharpoonright ↾
		restriction ↾ downharpoonleft ⇃ downharpoonright ⇂ dashrightarrow ⇢ dashleftarrow ⇠ leftleftarrows ⇇
		rightrightarrows ⇉ leftrightarrows ⇆ rightleftarrows ⇄ upuparrows ⇈ downdownarrows ⇊ Lleftarrow ⇚ Rrightarrow ⇛
		twoheadleftarrow ↞ twoheadrightarrow ↠ leftarrowtail ↢ rightarrowtail ↣ looparrowleft ↫ looparrowright ↬
		curvearrowleft ↶ curvearrowright ↷ circlearrowleft ↺ circlearrowright ↻ Lsh ↰ Rsh ↱ multimap ⊸ leadsto ⇝
		rightsquigarrow ⇝ leftrightsquigarrow ↭ nleftarrow ↚ nrightarrow ↛ nLeftarrow ⇍ nRightarrow ⇏ nleftrightarrow ↮
		nLeftrightarrow ⇎`
	openings = `{ { lbrace { lbrack [ lparen ( langle ⟨ lfloor ⌊ lceil ⌈ lvert | lVert ‖ llbracket ⟦ lgroup ⟮ lmoustache ⎰
		ulcorner ⌜ llcorner ⌞ lAngle ⟪`
	closings = `} } rbrace } rbrack ] rparen ) rangle ⟩ rfloor ⌋ rceil ⌉ rvert | rVert ‖ rrbracket ⟧ rgroup ⟯ rmoustache ⎱
		urcorner ⌝ lrcorner ⌟ rAngle ⟫`
	ellipses     = `ldots … dotsc … dotso … mathellipsis … cdots ⋯ dotsb ⋯ dotsm ⋯ dotsi ⋯ ddots ⋱ iddots ⋰`
	bigOperators = `sum ∑ prod ∏ coprod ∐ bigcap ⋂ bigcup ⋃ bigsqcup ⨆ bigsqcap ⨅ bigvee ⋁ bigwedge ⋀ bigodot ⨀ bigoplus ⨁
		bigotimes ⨂ biguplus ⨄ bigtimes ⨉`
	integrals = `int ∫ intop ∫ smallint ∫ iint ∬ iiint ∭ iiiint ⨌ oint ∮ oiint ∯ oiiint ∰ fint ⨏`
)

// stretchable lists the characters that can follow \left.
const stretchable = `()[]{}⟨⟩⌊⌋⌈⌉|‖/\⟦⟧⟪⟫⟮⟯⎰⎱⌜⌝⌞⌟↑↓↕⇑⇓⇕∣∥`

// naturalSpacing lists common operators as the dictionary of MathML Core spaces
// them, so that most need no attributes.
var naturalSpacing = map[string]margins{
	"+−±∓": {4, 4}, "=<>≤≥≠≡≈∈∉⊂⊆→←⇒⇔↦": {5, 5}, ",;": {0, 3}, "()[]{}⌊⌋⌈⌉⟨⟩": {0, 0},
}

func operatorSymbol(char string, class class) atom {
	a := mo(char, class, "")
	if strings.Contains(stretchable+"↿↾⇃⇂⇈⇊↰↱↗↘↙↖", char) {
		a = mo(char, class, ` stretchy="false"`)
	}
	for chars, natural := range naturalSpacing {
		if strings.Contains(chars, char) {
			a.natural, a.isKnown = natural, true
		}
	}
	return a
}

// identifier returns a name, upright even if it is one letter.
func identifier(name string) atom {
	r, size := utf8.DecodeRuneInString(name)
	if size == len(name) && italic.letter(r) != r {
		return atom{xml: `<mi mathvariant="normal">` + name + "</mi>", plain: name, char: name, isUpright: true}
	}
	return atom{xml: "<mi>" + escape(name) + "</mi>", plain: name, char: name}
}

func variable(char string) atom { return atom{xml: "<mi>" + char + "</mi>", plain: char, char: char} }

// eachSymbol visits every symbol that has a command.
func eachSymbol(visit func(name string, a atom)) {
	operators := func(table string, class class, limits limits) {
		pairs(table, func(name, char string) {
			a := operatorSymbol(char, class)
			a.limits = limits
			visit(name, a)
		})
	}
	pairs(italicLetters, func(name, char string) { visit(name, variable(char)) })
	pairs(ordinaries, func(name, char string) {
		switch {
		case strings.Contains(stretchable, char):
			visit(name, operatorSymbol(char, ordinary))
		case char == "′":
			visit(name, mo(char, ordinary, primeClass))
		default:
			visit(name, identifier(char))
		}
	})
	operators(binaries, binary, never)
	operators(relations+" "+arrows, relation, never)
	operators(openings, opening, never)
	operators(closings, closing, never)
	operators(ellipses, inner, never)
	operators("colon : cdotp · ldotp .", punctuation, never)
	operators(bigOperators, operator, inDisplay)
	operators(integrals, operator, never)
}

func defineSymbols(c commandTable) { eachSymbol(c.symbol) }

// characters gives the meaning of what is typed directly.
var characters = func() map[string]atom {
	table := map[string]atom{}
	eachSymbol(func(_ string, a atom) {
		if _, taken := table[a.char]; !taken {
			table[a.char] = a
		}
	})
	for class, chars := range map[class]string{
		ordinary: "/", binary: "+−", relation: "=:", opening: "([", closing: ")]!?", punctuation: ",;",
	} {
		for char := range strings.SplitSeq(chars, "") {
			table[char] = operatorSymbol(char, class)
		}
	}
	for letter := 'A'; letter <= 'z'; letter++ {
		if isLetter(byte(letter)) {
			table[string(letter)] = variable(string(letter))
		}
	}
	pairs("- − – − * ∗ · ⋅", func(typed, meant string) { table[typed] = table[meant] })
	table["."], table["′"], table["'"] = identifier("."), identifier("′"), table["′"]
	table["~"], table["\u00a0"] = wordSpace, wordSpace
	return table
}()

func character(char string) atom {
	if a, known := characters[char]; known {
		return a
	}
	if r, _ := utf8.DecodeRuneInString(char); unicode.IsSpace(r) {
		return space(3.0 / 18)
	}
	return identifier(char)
}

// negate strikes a symbol through, with a character of its own if Unicode has one.
func negate(p *parser, t token) atom {
	a := p.operand(t)
	struck := norm.NFC.String(a.char + "\u0338")
	switch {
	case a.char == "|":
		return character("∤")
	case a.char != "" && a.core > 0:
		return operatorSymbol(struck, a.class)
	}
	return a.inside(`<mrow class="tex-cancel">`, "</mrow>")
}
