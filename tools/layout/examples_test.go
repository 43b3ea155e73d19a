package layout

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"
)

var example = regexp.MustCompile("(?s)It is `(generator/[^`]+\\.go)`:\n\n```go\n(.*?)```")

func TestTheExamplesOfANewBlockAndInlineCompile(t *testing.T) {
	must := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	manual, err := os.ReadFile(filepath.Join(repository, "docs/architecture.md"))
	must(err)
	scratch, files := t.TempDir(), map[string]string{}
	build := exec.CommandContext(t.Context(), "go", "build", "-overlay", filepath.Join(scratch, "overlay.json"))
	for _, found := range example.FindAllStringSubmatch(string(manual), -1) {
		files[found[1]] = filepath.Join(scratch, filepath.Base(found[1]))
		must(os.WriteFile(files[found[1]], []byte(found[2]), 0o666))
		build.Args = append(build.Args, "./"+filepath.Dir(found[1]))
	}
	overlay, err := json.Marshal(map[string]map[string]string{"Replace": files})
	must(err)
	must(os.WriteFile(filepath.Join(scratch, "overlay.json"), overlay, 0o666))
	build.Dir = repository
	if printed, err := build.CombinedOutput(); err != nil || len(files) != 2 {
		t.Errorf("%d examples: %v\n%s", len(files), err, printed)
	}
}
