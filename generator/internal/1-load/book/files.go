package book

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"alcuin/generator/internal/base/address"
	"alcuin/generator/internal/base/problem"
)

// Ignored reports whether a file's name is a hidden file's, an editor's backup
// or a file manager's litter.
func Ignored(name string) bool {
	lower := strings.ToLower(name)
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "#") || strings.HasPrefix(name, "~$") || strings.HasSuffix(name, "~") ||
		slices.Contains([]string{".bak", ".swp", ".swo", ".tmp", ".orig", ".rej"}, path.Ext(lower)) ||
		slices.Contains([]string{"thumbs.db", "desktop.ini", "__macosx"}, lower)
}

func hasExtension(name string, extensions ...string) bool {
	return slices.Contains(extensions, strings.ToLower(path.Ext(name)))
}

// IsMarkdown reports whether a file is a chapter.
func IsMarkdown(name string) bool { return hasExtension(name, ".md", ".markdown") }

// ListFiles lists the files under a folder, which need not exist.
func ListFiles(files fs.FS, folder string, problems *problem.List) (names []string) {
	_ = fs.WalkDir(files, folder, func(name string, entry fs.DirEntry, err error) error {
		at := problem.Position{File: name}
		switch {
		case name == folder && errors.Is(err, fs.ErrNotExist):
		case err != nil:
			problems.Errorf(at, "cannot read the folder: %v", err)
		case Ignored(entry.Name()) && entry.IsDir():
			return fs.SkipDir
		case Ignored(entry.Name()), entry.IsDir():
		case entry.Type().IsRegular():
			names = append(names, name)
		default:
			if info, err := fs.Stat(files, name); err != nil || !info.Mode().IsRegular() {
				problems.Errorf(at, "this is not a plain file; a symbolic link must be relative, and lead to a file inside the book's root")
			} else {
				names = append(names, name)
			}
		}
		return nil
	})
	for _, name := range names {
		WarnUnlessPortable(name, problems)
	}
	return names
}

// WarnUnlessPortable reports a file of a book that could not be checked out everywhere.
func WarnUnlessPortable(name string, problems *problem.List) {
	if refusal := address.WindowsRefusal(name); refusal != "" {
		problems.Warnf(problem.Position{File: name}, "%s, so this file cannot exist there; rename it", refusal)
	}
}

// SitePath is a file's place under content/, with accents composed as in links.
func SitePath(file string) string {
	return norm.NFC.String(strings.TrimPrefix(file, ContentFolder+"/"))
}

func listContent(files fs.FS, problems *problem.List) (chapters []string, assets []Asset) {
	for _, name := range ListFiles(files, ContentFolder, problems) {
		switch {
		case IsMarkdown(name):
			chapters = append(chapters, name)
		case !slices.Contains(SettingsFiles, name):
			assets = append(assets, Asset{name, SitePath(name)})
		}
	}
	return chapters, assets
}
