package problem

import (
	"regexp"
	"strings"
	"testing"
)

func TestShorteningShowsNoNumberThatWasNotThere(t *testing.T) {
	list, number := regexp.MustCompile(`^x*: (10,878, )+…(, 10,878)+ and y*$`), regexp.MustCompile(`^x*: 1(,234)+…(234,)+234 y*$`)
	for shift := range 8 {
		x, y := strings.Repeat("x", shift), strings.Repeat("y", shift)
		if got := Shorten(x + ": " + strings.Repeat("10,878, ", 40) + "10,878 and " + y); !list.MatchString(got) {
			t.Error(got)
		}
		if got := Shorten(x + ": 1" + strings.Repeat(",234", 80) + " " + y); !number.MatchString(got) {
			t.Error(got)
		}
	}
}
