package recipes

import (
	"regexp"
	"slices"
	"strings"
	"time"

	"alcuin/generator/internal/1-load/book"
	"alcuin/generator/internal/3-compute/check"
	"alcuin/generator/internal/3-compute/engine"
	"alcuin/generator/internal/3-compute/registry"
)

// longRun is the CPU time of a recorded run that a slower machine may not
// finish within the usual time limit.
const longRun = 2 * time.Minute

const allowPrograms = " --allow-programs"

// LongTimeLimit is the flag that a long run needs.
var LongTimeLimit = " --time-limit " + strings.TrimSuffix(engine.DeepTimeLimit.String(), "0m0s")

// ComputeCommand really runs an expression, even one that a record or the cache could answer.
func ComputeCommand(expression string, evidence check.Evidence) string {
	flags := ""
	if len(evidence.Functions) > 0 {
		flags = " --no-cache"
	}
	if slices.ContainsFunc(evidence.Records, func(r engine.Result) bool { return r.Record.Work() > longRun.Seconds() }) {
		flags += LongTimeLimit
	}
	if slices.ContainsFunc(evidence.Functions, (*registry.Function).IsExternal) {
		flags += allowPrograms
	}
	switch {
	case strings.HasPrefix(expression, "-"):
		return "alcuin compute" + flags + " -- " + shellQuote(expression)
	case evidence.Recorded():
		return "alcuin compute" + flags + " " + shellQuote(expression)
	}
	return "alcuin compute " + shellQuote(expression) + flags
}

// VerifyCommand checks one file again.
func (r *Recipes) VerifyCommand(file string, deep bool) string {
	command := "alcuin verify"
	if deep {
		command += " --deep"
	}
	if r.HasPrograms {
		command += allowPrograms
	}
	return command + " " + shellQuote(file)
}

var shellSafe = regexp.MustCompile(`^[\w./-]+$`)

func shellQuote(word string) string {
	switch {
	case shellSafe.MatchString(word):
		return word
	case strings.Contains(word, "'") && !strings.ContainsAny(word, "\"$`\\!"):
		return `"` + word + `"`
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}

// InEveryCase is one expression that tries a method on all the cases of a claim or a theorem.
func InEveryCase(m check.Method, claim *book.Claim) string {
	if !claim.For.Present() {
		return m.Source
	}
	return "all(" + m.Source + " for " + strings.TrimSpace(claim.For.Value) + ")"
}
