package project

import "io/fs"

// askedFiles tells of each file that is opened, or looked for in vain.
type askedFiles struct {
	files fs.FS
	tell  func(file string)
}

func (a askedFiles) Open(name string) (fs.File, error) {
	a.tell(name)
	return a.files.Open(name)
}

func (a askedFiles) Stat(name string) (fs.FileInfo, error) {
	info, err := fs.Stat(a.files, name)
	if err != nil {
		a.tell(name)
	}
	return info, err
}

func (a askedFiles) ReadDir(name string) ([]fs.DirEntry, error) { return fs.ReadDir(a.files, name) }
func (a askedFiles) Lstat(name string) (fs.FileInfo, error)     { return fs.Lstat(a.files, name) }
func (a askedFiles) ReadLink(name string) (string, error)       { return fs.ReadLink(a.files, name) }
