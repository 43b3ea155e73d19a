package figure

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"alcuin/generator/internal/base/lists"
)

// outcomes are the words of any game's result, for a result that declares none.
var outcomes = []string{"first player", "second player", "draw"}

var (
	// fillers leave a result as it is: "a win for the first player".
	fillers = setOf("a an the it is was s win wins won winner victory for to by game ends in always clearly quite")
	// reversals may turn a result into another: "the first player loses".
	reversals  = setOf("no not never neither nor nobody cannot t lose loses lost loss losing against beat beats beaten than unless fails without")
	synonyms   = strings.NewReplacer(" drawn ", " draw ", " draws ", " draw ", " tie ", " draw ", " tied ", " draw ", " 1st ", " first ", " 2nd ", " second ", " player 1 ", " first player ", " player 2 ", " second player ")
	truthWords = map[string]string{"true": "true", "yes": "true", "not false": "true", "correct": "true",
		"false": "false", "no": "false", "not true": "false", "untrue": "false", "incorrect": "false"}
	ungrouped   = strings.NewReplacer("{,}", "", `\,`, "", ",", "")
	someoneWins = regexp.MustCompile(` (?:wins?|won|victory) `)
	numeral     = regexp.MustCompile(`[0-9]{1,3}(?:(?:,|\{,\}|\\,)[0-9]{3})+\b(?:\.[0-9]+)?|[0-9]+(?:\.[0-9]+)?`)
)

// words puts wording in lower case, with a space on each side of every word and no punctuation.
func words(text string) string {
	fields := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return synonyms.Replace(" " + strings.Join(fields, " ") + " ")
}

func essence(text string) string {
	return strings.Join(slices.DeleteFunc(strings.Fields(words(text)), func(word string) bool { return fillers[word] }), " ")
}

// Contradicts reports whether free wording names some result other than the one
// that it is said to mean. set holds the possible results, if they are known.
// certain is true if the wording is nothing but that other result.
func Contradicts(wording, meant string, set []string) (contradicts, certain bool) {
	said, meaning := essence(wording), essence(meant)
	if truth, isTruth := truthWords[meaning]; isTruth && set == nil {
		other := truthWords[said]
		return other != "" && other != truth, other != truth && (said == "true" || said == "false")
	}
	if set == nil {
		set = outcomes
	}
	if said == meaning || !slices.ContainsFunc(set, func(word string) bool { return essence(word) == meaning }) {
		return false, false
	}
	if said == "not "+meaning || said == "no "+meaning {
		return true, false
	}
	reversed := slices.ContainsFunc(strings.Fields(said), func(word string) bool { return reversals[word] })
	contradicts = meaning == "draw" && someoneWins.MatchString(words(wording))
	for _, other := range set {
		if said != "" && essence(other) == said {
			return true, true
		}
		contradicts = contradicts || slices.Contains(outcomes, other) && strings.Contains(words(wording), words(other))
	}
	return contradicts && !reversed && !strings.Contains(words(wording), words(meant)), false
}

// Denies reports whether wording is just a property, such as "not prime", and has it the other
// way about from has. Text that denies or asks, earlier in the sentence, leaves that open.
func Denies(before, wording, property string, has bool) bool {
	if turned.MatchString(before) {
		return false
	}
	said := strings.Join(strings.Fields(essence(numeral.ReplaceAllString(wording, ""))), "")
	prefix, found := strings.CutSuffix(said, strings.ToLower(property))
	return found && (has && slices.Contains([]string{"not", "isnt", "non", "un", "in"}, prefix) || !has && prefix == "")
}

var turned = regexp.MustCompile(`(?i)(?:\b(?:no|not|never|neither|nor|none|cannot|whether|if|unless|false|wrong\w*|fails?|thought|claim\w*|says?|said)|n['’]t)\b[^.;]*$`)

// Numerals lists the numbers that are written in digits in a text or a formula, without their separators.
func Numerals(text string) []string {
	return lists.Map(numeral.FindAllString(texFraction.ReplaceAllString(text, " $1$2/$3$4 "), -1), ungrouped.Replace)
}
