package words_test

import (
	"io/fs"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"alcuin/generator/internal/1-load/bib"
	"alcuin/generator/internal/base/words"
	"alcuin/generator/internal/block"
	"alcuin/generator/internal/lang/figure"
)

const literal = `("(?:[^"\\]|\\.)+")`

// saidInGo matches each way in which Go names a phrase.
var saidInGo = regexp.MustCompile(`(?:\b(?:[sS]ay|sayOf|SayHTML|SayNodes|credit|Mark|Word|piece)\(|\bWord += |\bSeries: |\blabel:)` + literal +
	`|\b[cC]ounted\((?:[^(),]|\([^()]*\))*, ` + literal + `, ` + literal)

// phrasesUsed gives each phrase with the first file that uses it.
func phrasesUsed(t *testing.T) map[string]string {
	used, repository := map[string]string{}, os.DirFS("../../../..")
	use := func(phrase, file string) {
		if used[phrase] == "" {
			used[phrase] = file
		}
	}
	for _, folder := range []string{"generator/internal", "templates"} {
		err := fs.WalkDir(repository, folder, func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() || strings.HasSuffix(name, "_test.go") {
				return err
			}
			source, err := fs.ReadFile(repository, name)
			if path.Ext(name) == ".go" {
				for _, match := range saidInGo.FindAllStringSubmatch(string(source), -1) {
					for _, quoted := range match[1:] {
						if phrase, err := strconv.Unquote(quoted); err == nil {
							use(phrase, name)
						}
					}
				}
			} else if folder == "templates" && slices.Contains([]string{".html", ".js", ".css"}, path.Ext(name)) {
				words.Rewrite(string(source), func(phrase string, _ []string) (string, bool) {
					use(phrase, name)
					return "", true
				})
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	for month := time.January; month <= time.December; month++ {
		use(month.String(), "generator/internal/1-load/bib/date.go")
	}
	for _, kind := range bib.Types {
		use((&bib.Work{Type: kind}).TypeLabel(), "generator/internal/1-load/bib/fields.go")
	}
	for _, match := range []string{"truncated", "order", "above", "below", "set"} {
		use(figure.Rule{Match: match}.Describe(), "generator/internal/4-render/house/verdict.go")
	}
	for _, syntax := range block.Syntaxes {
		if kind := syntax.Fence; kind != nil {
			use(strings.ToUpper(kind.Name[:1])+kind.Name[1:], "generator/internal/4-render/site/workings.go")
		}
	}
	use("yes", "generator/internal/4-render/house/value.go")
	use("no", "generator/internal/4-render/house/value.go")
	return used
}

func TestTheFileListsExactlyThePhrasesUsed(t *testing.T) {
	used := phrasesUsed(t)
	for _, phrase := range slices.Sorted(maps.Keys(used)) {
		if !slices.Contains(words.Phrases(), phrase) {
			t.Errorf("for %s, add to %s: %q: %q", used[phrase], words.File, phrase, (*words.Words)(nil).Say(phrase))
		}
	}
	for _, phrase := range words.Phrases() {
		if used[phrase] == "" {
			t.Errorf("nothing uses %q", phrase)
		}
	}
}
