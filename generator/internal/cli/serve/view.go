package serve

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"html"
	"net/http"
	"regexp"
	"slices"
	"strings"

	"alcuin/generator/internal/base/address"
	"alcuin/generator/internal/base/problem"
	"alcuin/generator/internal/cli/report"
)

// A panel is the problems, as they are shown over every page.
type panel struct {
	errors, warnings int
	text             string
}

func (s *session) describe(problems []problem.Problem) string {
	var text strings.Builder
	report.Problems(&text, problems, report.FilesIn(s.Project.Files))
	return text.String()
}

// panel lists the errors first, and leaves a long list to the terminal.
func (s *session) panel(problems []problem.Problem) panel {
	const mostShown = 100
	errors, warnings := problem.Split(problems)
	text := s.describe(slices.Concat(errors, warnings)[:min(len(problems), mostShown)])
	if len(problems) > mostShown {
		text += "The rest are listed in the terminal.\n"
	}
	return panel{len(errors), len(warnings), text}
}

func (p panel) html(isStale bool) string {
	if p.text == "" {
		return ""
	}
	state, summary := `class="warnings"`, problem.Count(p.warnings, "warning")
	if p.errors > 0 {
		state, summary = "open", problem.Count(p.errors, "error")+", "+summary
	}
	if isStale {
		summary += ". This page is stale: it is the last that was built without them"
	}
	return fmt.Sprintf(`<details id="alcuin-problems" %s><summary>%s</summary><pre tabindex="0">%s</pre></details>`, state, summary, html.EscapeString(p.text))
}

// A view is what a browser gets for a page's address.
type view struct {
	name   string
	status int
	page   []byte
	// panel is in HTML.
	panel string
	// version changes with the page, the problems and the files that the page loads.
	version string
}

var loadedFile = regexp.MustCompile(`<(?:link|script|img)\b[^>]* (?:href|src)="([^"]*)"`)

// view needs the preview's lock.
func (p *preview) view(name string) view {
	v := view{name: name, status: http.StatusOK, page: p.files[name], panel: p.panel.html(p.stale[name])}
	switch {
	case v.page != nil:
	case p.isBuilding && (p.files != nil || p.panel.errors == 0):
		v.status, v.page = http.StatusServiceUnavailable, notice("The book is being built")
	case p.panel.errors > 0 && isPage(name):
		v.page = notice("The book has problems")
	case p.files[address.NotFound] != nil:
		v.status, v.page = http.StatusNotFound, p.files[address.NotFound]
	default:
		v.status, v.page = http.StatusNotFound, notice("The site has no such page")
	}
	sum := sha256.New()
	sum.Write(v.page)
	sum.Write([]byte(v.panel))
	for _, link := range loadedFile.FindAllSubmatch(v.page, -1) {
		if target, local := address.Resolve(html.UnescapeString(string(link[1])), name); local && !isPage(target.Path) {
			sum.Write(p.files[target.Path])
		}
	}
	v.version = fmt.Sprintf("%x", sum.Sum(nil)[:8])
	return v
}

func notice(title string) []byte {
	return fmt.Appendf(nil, `<!DOCTYPE html><html lang="en"><head><meta charset="utf-8"><title>%s</title></head>`+
		`<body class="alcuin-notice"><h1>%[1]s</h1><p>This page will reload when that changes.</p></body></html>`, title)
}

// html is the page, with the problems and the script that reloads it.
func (v view) html() []byte {
	added := fmt.Appendf(nil, `<link rel="stylesheet" href="/%slive.css">%s<script src="/%[1]slive.js" data-page="%[3]s" data-version="%s"></script>`,
		ownFolder, v.panel, html.EscapeString(v.name), v.version)
	end := bytes.LastIndex(v.page, []byte("</body>"))
	if end < 0 {
		end = len(v.page)
	}
	return slices.Concat(v.page[:end], added, v.page[end:])
}
