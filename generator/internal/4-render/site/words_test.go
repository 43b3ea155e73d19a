package site_test

import (
	"fmt"
	"html"
	"regexp"
	"strings"
	"testing"

	"alcuin/generator/internal/base/words"
)

var german = map[string]string{
	"Contents": "Inhalt", "Table": "Tabelle", "Theorem": "Satz", "Confirmed": "Bestätigt", "Data": "Daten", "July": "Juli",
	"{1} and {2}": "{1} und {2}", "edited by {1}": "herausgegeben von {1}", "n.d.": "o. J.", "et al.": "u. a.", "pp.": "S.",
	"{1} {2} {3}|a day, a month and a year": "{1}. {2} {3}", "{1} cases": "{1} Fälle", "checked for {1}": "geprüft für {1}",
	"Search the book": `Im "Buch" suchen`, "en|the language of these words": "de", "LDW|a letter each for lose, draw and win": "VUG",
}

// germanWords gives each phrase that german lacks as one word and its places.
func germanWords() string {
	var file strings.Builder
	for _, phrase := range words.Phrases() {
		own, found := german[phrase]
		if !found {
			own = "Wort " + strings.Join(regexp.MustCompile(`\{\d\}`).FindAllString(phrase, -1), " ")
		}
		fmt.Fprintf(&file, "%q: %q\n", phrase, own)
	}
	return file.String()
}

var germanBook = files{
	"content/book.yaml": "title: Spiele\nlanguage: de\nnumbers: 1.234,5\nsingle-page: true\nepub: true\n",
	"content/index.md":  "# Spiele\n\nEin Buch.\n",
	"content/wurf.md": `---
title: Wurf
subject: wurf
also: [Los]
---
Es sind [36]{is="6^2"}, []{claim=falsch} oder []{is="[n^2 for n in 1..3]"} [@alt, 4-5; @neu].[^a] Siehe @thm-eins.

::: {#thm-eins}
Ein Satz.
:::

‵‵‵table
caption: Quadrate.
rows: n in 1..3
columns:
  - head: Quadrat
    is: n^2
‵‵‵

[^a]: Ein Zusatz.
`,
	"bibliography/wurf.yaml": `
- id: alt
  type: chapter
  title: Vom Wurf
  container-title: Sammlung
  author: [Anna Alt, Bernd Berg]
  editor: [Clara Cord]
  issued: 1897-07-17
  edition: 2
  page: 3-9
  seen-via: neu
  claims:
    - {id: falsch, printed: 35, check: 6^2, erratum: {correct: 36, note: Eins fehlt.}}
    - {id: rund, printed: 220, digits: 2, check: 6^3}
    - {id: doppelt, says: Das Doppelte., holds: n + n == 2 * n, for: n in 1..1200}
- id: neu
  type: book
  title: Neues
  author: [Dora Dorn, Emil Eck, Fritz Feld, Gerd Gut]
  copied-from: alt
`,
}

func TestABookInGerman(t *testing.T) {
	b := build(t, germanBook.with(files{words.File: germanWords()}), "")
	b.reads("wurf.html", "1, 4 und 9", "Alt und Berg 1897, S. 4–5", "Dorn u. a. o. J.", "Satz 1", "Tabelle 1", "herausgegeben von Clara Cord", "17. Juli 1897")
	b.reads("ledger.html", "Bestätigt", "geprüft für 1.200 Fälle")
	b.has("alcuin/search.js", `"Im \u0022Buch\u0022 suchen"`, `lang: "de"`)

	var (
		word     = regexp.MustCompile(`\pL{2,}`)
		unspoken = regexp.MustCompile(`(?s)<(?:code|style|script)\b.*?</(?:code|style|script)>`)
		spoken   = regexp.MustCompile(`(?:aria-label|title|data-verdict|data-evidence|name="description" content)="([^"]*)"`)
		searched = regexp.MustCompile(`"(?:title|summary|context|heading|text)":"([^"]*)"`)
		known    = map[string]bool{"wort": true, "bibtex": true, "csl": true, "json": true}
	)
	own := regexp.MustCompile(`[\w-]+: |type: \w+`).ReplaceAllString(fmt.Sprint(germanBook["content/wurf.md"], germanBook["bibliography/wurf.yaml"]), " ") + " Spiele Buch"
	for _, phrase := range german {
		own += " " + phrase
	}
	for _, w := range word.FindAllString(strings.ToLower(own), -1) {
		known[w] = w != "table" && w != "is" && w != "claim"
	}
	for path, page := range b.files {
		text, parts := "", searched
		switch {
		case strings.HasSuffix(path, ".html"):
			page = strings.ReplaceAll(unspoken.ReplaceAllString(page, " "), "ledger.json", "")
			page = regexp.MustCompile(`<li data-[^>]*>`).ReplaceAllString(page, "") // the filters' keys
			text, parts = anyTag.ReplaceAllString(page, " "), spoken
		case !strings.HasPrefix(path, "alcuin/search/"):
			continue
		}
		for _, match := range parts.FindAllStringSubmatch(page, -1) {
			text += " " + strings.NewReplacer(`\n`, " ", `\t`, " ").Replace(match[1])
		}
		for _, w := range word.FindAllString(strings.ToLower(html.UnescapeString(text)), -1) {
			if !known[w] {
				t.Errorf("%s has %q", path, w)
			}
		}
	}
}

func TestNoMarkOfAPhraseReachesTheSite(t *testing.T) {
	for path, text := range build(t, germanBook, "").files {
		if strings.Contains(text, "⟦") {
			t.Errorf("%s has a phrase that %s lacks", path, words.File)
		}
	}
}
