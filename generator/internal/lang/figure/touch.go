package figure

import (
	"regexp"
	"strings"

	"alcuin/generator/internal/lang/value"
)

// A Touch is text beside a figure that a reader will take as part of it.
type Touch struct {
	// Text is "" if there is none.
	Text  string
	After bool
	// Scale is the power of ten by which a unit, such as % or million, multiplies the figure.
	Scale int
	// Certain is false where a careful author might mean it, as in 1/36 with only the 36 checked.
	Certain bool
	// Dots is set for dots after a decimal, which say that it is cut short.
	Dots bool
}

type touchRule struct {
	pattern *regexp.Regexp
	scale   int
	certain bool
}

func touchRuleOf(pattern string, scale int, certain bool) touchRule {
	return touchRule{regexp.MustCompile(pattern), scale, certain}
}

const (
	thinSpace = `[\x{2009}\x{202f}]`
	wordStart = `(?:^|[\s\pZ(\[{=≈<>≤≥:“"‘—])`
	wordEnd   = `(?:$|[^\pL\pN])`
	gap       = `[\s\pZ]*`
)

// The first group of each pattern is the text that touches.
var (
	touchesBefore = []touchRule{
		touchRuleOf(`(\pN+\.?)$`, 0, true),
		touchRuleOf(wordStart+`(\.|[-−–]|0,)$`, 0, true),
		touchRuleOf(`(\pN+`+gap+`[/⁄^]`+gap+`[-−{(]*|[√∛]|\pNe[-+]?)$`, 0, false),
		touchRuleOf(`(?:^|\s)([0-9]+,)$`, 0, false),
		touchRuleOf(`(?i)(?:^\s*|[.…:;=] |\b(?:is|are|was|were|be|of|to|at|by|from|than|about|exactly|namely|worth|(?:equal|score|give|get|make|yield)s?) )(minus )$`, 0, false),
		touchRuleOf(`(?i)((?:\bnegative|\b(?:half|twice|thrice)(?: a)?) )$`, 0, false),
	}
	touchesAfter = []touchRule{
		touchRuleOf(`^(\.?\pN+|[⁻⁺]\pN+|(?:,|`+thinSpace+`)[0-9]{3}\b|\^[-−{(]*\pN+[})]?|[eE][-+−]?[0-9]+)`, 0, true),
		touchRuleOf(`(?i)^(`+gap+`(?:[%％]|per[ -]?cent\b))`, -2, true),
		touchRuleOf(`^(`+gap+`(?:pc|pct))`+wordEnd, -2, false),
		touchRuleOf(`(?i)^(`+gap+`(?:‰|per[ -]?mille?\b))`, -3, true),
		touchRuleOf(`^(`+gap+`‱)`, -4, true),
		touchRuleOf(`^([kK])`+wordEnd, 3, true),
		touchRuleOf(`^(M|`+gap+`(?:mn|mln))`+wordEnd, 6, true),
		touchRuleOf(`^(m)`+wordEnd, 6, false),
		touchRuleOf(`^(B|`+gap+`(?:bn|bln))`+wordEnd, 9, true),
		touchRuleOf(`^(T|`+gap+`(?:tn|trn))`+wordEnd, 12, true),
		touchRuleOf(`^(,[0-9]{1,2})(?:$|[^0-9,)\]}])`, 0, false),
		touchRuleOf(`^(!+)(?:[,.;:)/]|`+gap+`[=≈×·<>+−]|[\s\pZ]+\p{Ll})`, 0, true),
		touchRuleOf(`^(`+gap+`[/⁄]`+gap+`\pN+|`+gap+`[`+vulgarFractions+`])`, 0, false),
		touchRuleOf(`(?i)^([\s\pZ-]+(?:dozen|lakh|crore|squared|cubed|factorial|and (?:a|one|two|three)[ -](?:half|third|quarter)s?|`+
			`(?:third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|hundredth|thousandth|millionth)s))\b`, 0, false),
	}
	timesTen       = regexp.MustCompile(`^` + gap + `[×x*·⋅]` + gap + `10(?:\^[{(]?[-−+]?[0-9]+[})]?|[` + superscripts + `]+)`)
	scaleWord      = regexp.MustCompile(`^[\s\pZ-]*(\pL+)`)
	leadingGroup   = regexp.MustCompile(`(?:^|[^0-9])([0-9]{1,3}(?:,|` + thinSpace + `))$`)
	startsAsGroup  = regexp.MustCompile(`^[0-9]{3}\b`)
	scaleBefore    = regexp.MustCompile(`(?i)\b(?:hundred|` + strings.Join(scales, "|") + `)(?: and)?\s$`)
	restAfter      = regexp.MustCompile(`^\sand\s\pL+`)
	dotsAfter      = regexp.MustCompile(`^\pZ?(?:…|\.\.\.|\\[lc]?dots)`)
	gluedBefore    = regexp.MustCompile(`(?i)(?:\pL+-?|\b(?:` + strings.Join(tens, "|") + `) )$`)
	gluedAfter     = regexp.MustCompile(`^-?\pL+`)
	numeralAtStart = regexp.MustCompile(`^[-−+]?\.?\pN`)
	numeralAtEnd   = regexp.MustCompile(`[\pN%]$`)
	inlineFormula  = regexp.MustCompile(`\$[^$]*\$`)
	texAsText      = strings.NewReplacer("$", "", `\times`, "×", `\cdot`, "×", `\%`, "%", `\,`, "\u2009", `\ `, " ", "{,}", ",", "{}", "", `\text{`, "", `\mathrm{`, "", `\sqrt`, "√")
	// texDress is the other spaces and faces, in which a touch is only doubted.
	texDress  = regexp.MustCompile(`\\[;:!]|~|\\(?:text[a-z]+|mathsf|mathbf|mathit|mbox|operatorname)\{`)
	invisible = strings.NewReplacer("\u200b", "", "\u2060", "", "\u00ad", "", "\u200c", "", "\u200d", "", "\ufeff", "")
)

// Touching finds text just before or after a figure that changes what it says.
// A formula in that text stands between dollar signs.
// The text around the figure is in this style.
func (s Style) Touching(before, shown, after string) Touch {
	if s != Usual {
		before = markAtEnd.ReplaceAllStringFunc(before, exchangeMarks.Replace)
		after = markAtStart.ReplaceAllStringFunc(after, exchangeMarks.Replace)
	}
	plain := func(text string) string {
		return invisible.Replace(inlineFormula.ReplaceAllStringFunc(text, texAsText.Replace))
	}
	shown = strings.TrimRight(plain(shown), "}")
	_, err := readNumber(tidy(shown))
	if err == nil || numeralAtEnd.MatchString(shown) {
		if touch := touchAfter(shown, plain(after)); touch.Text != "" {
			touch.After = true
			return touch
		}
		undressed := inlineFormula.ReplaceAllStringFunc(after, func(tex string) string { return texDress.ReplaceAllString(tex, " ") })
		if undressed != after {
			if touch := touchAfter(shown, plain(undressed)); touch.Scale != 0 {
				return Touch{Text: touch.Text, After: true, Scale: touch.Scale}
			}
		}
	}
	if err == nil || numeralAtStart.MatchString(shown) {
		return touchBefore(plain(before), shown)
	}
	return Touch{}
}

func firstTouch(rules []touchRule, text string) Touch {
	for _, rule := range rules {
		if match := rule.pattern.FindStringSubmatch(text); match != nil {
			return Touch{Text: match[1], Scale: rule.scale, Certain: rule.certain}
		}
	}
	return Touch{}
}

func touchBefore(before, shown string) Touch {
	if match := leadingGroup.FindStringSubmatch(before); match != nil && startsAsGroup.MatchString(shown) {
		return Touch{Text: match[1], Certain: true}
	}
	if word := gluedBefore.FindString(before); readsOtherwise(word+shown, shown) {
		return Touch{Text: word, Certain: true}
	}
	if scale := scaleBefore.FindString(before); readsOtherwise("one "+scale+shown, shown) && scale != "" {
		return Touch{Text: scale}
	}
	return firstTouch(touchesBefore, before)
}

func touchAfter(shown, after string) Touch {
	if power := timesTen.FindString(after); power != "" {
		n, _ := readNumber(tidy("1" + power))
		return Touch{Text: power, Scale: n.place, Certain: true}
	}
	if word := scaleWord.FindStringSubmatch(after); word != nil {
		if scale, ok := readScale(strings.ToLower(word[1])); ok {
			return Touch{Text: word[0], Scale: scale, Certain: true}
		}
	}
	if touch := firstTouch(touchesAfter, after); touch.Text != "" {
		return touch
	}
	if word := gluedAfter.FindString(after); readsOtherwise(shown+word, shown) {
		return Touch{Text: word, Certain: true}
	}
	if rest := restAfter.FindString(after); readsOtherwise(shown+rest, shown) {
		return Touch{Text: rest}
	}
	if dots := dotsAfter.FindString(after); dots != "" && lastDecimals.MatchString(shown) {
		return Touch{Text: dots, Dots: true}
	}
	// At the end of a sentence, ! may be an exclamation. It surely is after a number too large for a factorial.
	const largestFactorial = 100
	if n, err := readNumber(tidy(shown)); err == nil && strings.HasPrefix(after, "!") && n.value.IsInt() && isDigit(shown[0]) &&
		n.value.Cmp(value.Int(largestFactorial).Rat) <= 0 {
		return Touch{Text: "!"}
	}
	return Touch{}
}

// readsOtherwise reports whether a figure, with letters glued to it, is another number: twenty-one, sixteen.
func readsOtherwise(glued, shown string) bool {
	if glued == shown {
		return false
	}
	whole, wholeErr := readNumber(tidy(glued))
	part, partErr := readNumber(tidy(shown))
	return wholeErr == nil && partErr == nil && whole.value.Cmp(part.value) != 0
}
