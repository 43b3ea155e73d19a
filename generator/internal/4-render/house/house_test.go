package house

import (
	"testing"

	"alcuin/generator/internal/1-load/book"
)

func TestDuration(t *testing.T) {
	for seconds, want := range map[float64]string{0.01: "under 0.1 s", 4.62: "4.6 s", 75: "1 min 15 s", 7265: "2 h 1 min 5 s"} {
		if got := Of(&book.Book{}).Duration(seconds); got != want {
			t.Errorf("%v seconds is %q, not %q", seconds, got, want)
		}
	}
}
