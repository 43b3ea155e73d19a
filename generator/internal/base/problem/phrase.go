package problem

import (
	"fmt"
	"regexp"
)

// Shorten cuts the middle out of a text that is too long for a message.
func Shorten(text string) string {
	const head, tail = 100, 30
	if letters := []rune(text); len(letters) > head+tail+10 {
		start, end := string(letters[:head]), string(letters[len(letters)-tail:])
		return brokenLast.ReplaceAllString(start, "$1$2") + "…" + brokenFirst.ReplaceAllString(end, "$1$2")
	}
	return text
}

// These find what a cut leaves of a list's item, or of a group of digits beside a whole group.
var (
	brokenLast  = regexp.MustCompile(`(, )\S{0,30}$|(,\d{3}),\d{0,2}$`)
	brokenFirst = regexp.MustCompile(`^(?: ?\S*(, )|\d{0,2},(\d{3},))`)
)

// Count words a number of things: "1 claim", "2 claims".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
