// Package address names the pages of a site. A path is a file's place under the
// site's root, with forward slashes and no escapes; an href is what a link holds.
package address

import (
	"fmt"
	"net/url"
	"path"
	"regexp"
	"strings"
)

// The generated pages whose paths never change.
const (
	Front    = "index.html"
	Ledger   = "ledger.html"
	Errata   = "errata.html"
	NotFound = "404.html"
	// Generated is the folder for every other generated file.
	Generated = "alcuin/"
	// Bibliography lists the works by author. A book with no works has none.
	Bibliography = Generated + "bibliography.html"
	// Try is the page on which a reader tries expressions, and Program the script that holds the computations.
	Try     = Generated + "try.html"
	Program = Generated + "rerun/program.js"
)

// Chapter is the path of a Markdown file, given from content/.
func Chapter(file string) string { return strings.TrimSuffix(file, path.Ext(file)) + ".html" }

// Source is the path of a work's page.
func Source(id string) string { return "sources/" + Escape(id) + ".html" }

// Claim is the path of a claim's page.
func Claim(id string) string { return "figures/" + Escape(id) + ".html" }

// Workings is the path of the page that shows how another's figures are computed.
func Workings(page string) string { return Generated + "workings/" + page }

// Data is the path of the site's copy of a data file.
func Data(file string) string { return Generated + file }

// Code is a line of Go on its package's page, or with no file the page itself.
func Code(importPath, file string, line int) Target {
	target := Target{Path: Generated + "code/" + importPath + ".html"}
	if file != "" {
		target.Fragment = fmt.Sprint(file, ":", line)
	}
	return target
}

var windowsDevice = regexp.MustCompile(`(?i)^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[\d¹²³])$`)

// WindowsRefusal says why Windows can hold no file at a path, or is "" if it can.
func WindowsRefusal(name string) string {
	for part := range strings.SplitSeq(name, "/") {
		stem, _, _ := strings.Cut(part, ".")
		switch at := strings.IndexFunc(part, func(c rune) bool { return c < ' ' || strings.ContainsRune(`<>:"\|?*`, c) }); {
		case at >= 0:
			return fmt.Sprintf("Windows allows no %q in a name", part[at])
		case windowsDevice.MatchString(strings.TrimRight(stem, " ")):
			return fmt.Sprintf("Windows keeps the name %s for a device", stem)
		case strings.HasSuffix(part, "."), strings.HasSuffix(part, " "):
			return "Windows allows no name to end in a full stop or a space"
		}
	}
	return ""
}

// Escape makes an id safe as a file name on every system.
func Escape(id string) string {
	var out strings.Builder
	device := len(id) <= 4 && windowsDevice.MatchString(id)
	for i, c := range []byte(id) {
		plain := c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z' || c >= '0' && c <= '9' || c == '_' || c == '-'
		if plain && (!device || i > 0) {
			out.WriteByte(c)
		} else {
			fmt.Fprintf(&out, "~%02X", c)
		}
	}
	return out.String()
}

// A Target is a page, or a place on one.
type Target struct{ Path, Fragment string }

// From is the relative href of the target on the page at path from.
func (t Target) From(from string) string {
	if t.Path == from && t.Fragment != "" {
		return (&url.URL{Fragment: t.Fragment}).String()
	}
	to := t.Path
	for {
		folder, rest, nested := strings.Cut(from, "/")
		if !nested || !strings.HasPrefix(to, folder+"/") {
			break
		}
		from, to = rest, to[len(folder)+1:]
	}
	return (&url.URL{Path: Root(from) + to, Fragment: t.Fragment}).String()
}

// Root is the way from a page up to the site's root: "", "../", "../../".
func Root(from string) string { return strings.Repeat("../", strings.Count(from, "/")) }

// Resolve reads an href on the page at path from. It returns false for an
// address on another site, or one that cannot be read.
func Resolve(href, from string) (Target, bool) {
	u, err := url.Parse(href)
	switch {
	case err != nil || u.Scheme != "" || u.Host != "" || strings.HasPrefix(u.Path, "/"):
		return Target{}, false
	case u.Path == "":
		return Target{from, u.Fragment}, true
	}
	return Target{path.Join(path.Dir(from), u.Path), u.Fragment}, true
}
