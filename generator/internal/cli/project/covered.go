package project

import (
	"io/fs"
	"slices"
	"strings"

	"alcuin/generator/internal/1-load/book"
	"alcuin/generator/internal/3-compute/data"
	"alcuin/generator/internal/3-compute/records"
)

// A receipt covers moduleFile, and the files in coveredFolders that are not ignored.
const moduleFile = "go.mod"

const templateFolder = "templates"

var coveredFolders = []string{book.ContentFolder, book.BibliographyFolder, records.Folder, data.Folder, templateFolder}

// notedFiles notes when a book reads any other, as it may by naming a hidden file as its data or in an include.
type notedFiles struct {
	files   fs.FS
	project *Project
}

func (n notedFiles) note(name string) {
	steps := strings.Split(name, "/")
	if name != moduleFile && !slices.Contains(coveredFolders, steps[0]) || slices.ContainsFunc(steps, book.Ignored) {
		if n.project.strayed.Store(true); n.project.Strayed != nil && fs.ValidPath(name) {
			n.project.Strayed(name)
		}
	}
}

func (n notedFiles) Open(name string) (fs.File, error) {
	n.note(name)
	return n.files.Open(name)
}

func (n notedFiles) Stat(name string) (fs.FileInfo, error) {
	info, err := fs.Stat(n.files, name)
	if err != nil { // it may yet be made
		n.note(name)
	}
	return info, err
}

func (n notedFiles) ReadDir(name string) ([]fs.DirEntry, error) { return fs.ReadDir(n.files, name) }
func (n notedFiles) Lstat(name string) (fs.FileInfo, error)     { return fs.Lstat(n.files, name) }
func (n notedFiles) ReadLink(name string) (string, error)       { return fs.ReadLink(n.files, name) }
