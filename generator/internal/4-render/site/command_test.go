package site

import (
	"os/exec"
	"strings"
	"testing"

	"alcuin/generator/internal/1-load/book"
	"alcuin/generator/internal/2-resolve/resolve"
	"alcuin/generator/internal/3-compute/check"
	"alcuin/generator/internal/3-compute/engine"
	"alcuin/generator/internal/3-compute/records"
	"alcuin/generator/internal/3-compute/registry"
	"alcuin/generator/internal/lang/recipe"
)

func TestTheShellReadsAQuotedWordBack(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("there is no sh")
	}
	for _, word := range []string{"a/b.md", "9!", `f("a")`, "f('a')", `f('a', "b") != 3!`, "'$HOME' `x` \\", "a\n b", ""} {
		out, err := exec.CommandContext(t.Context(), "sh", "-c", "printf %s "+shellQuote(word)).Output()
		if err != nil || string(out) != word {
			t.Errorf("%q came back as %q (%v)", word, out, err)
		}
	}
}

func TestDuration(t *testing.T) {
	for seconds, want := range map[float64]string{0.01: "under 0.1 s", 4.62: "4.6 s", 75: "1 min 15 s", 7265: "2 h 1 min 5 s"} {
		if got := (&site{Book: &resolve.Book{Book: &book.Book{}}}).duration(seconds); got != want {
			t.Errorf("%v seconds is %q, not %q", seconds, got, want)
		}
	}
}

func TestARecordedRunIsJudgedByItsProcessorTime(t *testing.T) {
	for run, want := range map[records.Run]float64{
		{Seconds: 1000, CPUSeconds: 60}: 60, // on a busy machine
		{Seconds: 100, CPUSeconds: 200}: 200,
		{Seconds: 30}:                   30,
	} {
		s := &site{recipes: recipes{book: recipe.Book{Costs: map[string]recipe.Cost{}}}}
		evidence := check.Evidence{Functions: []*registry.Function{{}}, Records: []engine.Result{{Record: &records.Record{Run: run}}}}
		task := s.priced(recipe.Task{}, evidence, "")
		if task.Cost.Seconds != want || strings.Contains(task.Command, longTimeLimit) != (want > longRun.Seconds()) {
			t.Errorf("%+v costs %v s, not %v, with the command %q", run, task.Cost.Seconds, want, task.Command)
		}
	}
}
