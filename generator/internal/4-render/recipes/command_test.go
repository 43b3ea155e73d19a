package recipes

import (
	"os/exec"
	"strings"
	"testing"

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

func TestARecordedRunIsJudgedByItsProcessorTime(t *testing.T) {
	for run, want := range map[records.Run]float64{
		{Seconds: 1000, CPUSeconds: 60}: 60, // on a busy machine
		{Seconds: 100, CPUSeconds: 200}: 200,
		{Seconds: 30}:                   30,
	} {
		r := &Recipes{Common: recipe.Book{Costs: map[string]recipe.Cost{}}}
		evidence := check.Evidence{Functions: []*registry.Function{{}}, Records: []engine.Result{{Record: &records.Record{Run: run}}}}
		task := r.priced(recipe.Task{}, evidence, "")
		if task.Cost.Seconds != want || strings.Contains(task.Command, LongTimeLimit) != (want > longRun.Seconds()) {
			t.Errorf("%+v costs %v s, not %v, with the command %q", run, task.Cost.Seconds, want, task.Command)
		}
	}
}
