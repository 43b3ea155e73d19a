package doc

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// wordsOf gives the stem of each word of a text, and where the word starts and ends.
func wordsOf(text string) (stems []string, places [][2]int) {
	for end := 0; ; {
		skipped := strings.IndexFunc(text[end:], func(c rune) bool { return isInWord(c) || isWholeWord(c) })
		if skipped < 0 {
			return stems, places
		}
		start := end + skipped
		end = len(text) - len(afterWord(text[start:]))
		stems, places = append(stems, stem(text[start:end])), append(places, [2]int{start, end})
	}
}

// isWholeWord is true of Chinese and Japanese characters, which are written without spaces.
func isWholeWord(c rune) bool {
	return c > unicode.MaxLatin1 && unicode.In(c, unicode.Han, unicode.Hiragana, unicode.Katakana)
}

func isInWord(c rune) bool {
	const softHyphen = '\u00ad'
	return unicode.IsLetter(c) && !isWholeWord(c) || unicode.IsNumber(c) || unicode.IsMark(c) || c == softHyphen
}

var possessiveEnding = regexp.MustCompile(`^['’]s\b`)

// afterWord cuts off the word that starts a text.
func afterWord(text string) string {
	if first, size := utf8.DecodeRuneInString(text); isWholeWord(first) {
		return text[size:]
	}
	rest := strings.TrimLeftFunc(text, isInWord)
	return rest[len(possessiveEnding.FindString(rest)):]
}

func stemsOf(text string) []string {
	stems, _ := wordsOf(text)
	return stems
}

// stem is the same for a word in either case, with or without accents, and for its possessive and its regular plural.
func stem(word string) string {
	word = strings.Map(func(c rune) rune {
		if c > unicode.MaxASCII && unicode.In(c, unicode.Mn, unicode.Cf) {
			return -1
		}
		return unicode.ToLower(c)
	}, norm.NFD.String(word))
	word = strings.TrimSuffix(strings.TrimSuffix(word, "'s"), "’s")
	const shortest = 3
	for _, ending := range []string{"s", "e", "s", "i", "y"} {
		if len(word) > shortest {
			word = strings.TrimSuffix(word, ending)
		}
	}
	return word
}
