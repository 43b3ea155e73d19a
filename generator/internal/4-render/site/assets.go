package site

import (
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"alcuin/generator/internal/4-render/theme"
	"alcuin/generator/internal/base/address"
	"alcuin/generator/internal/base/problem"
)

// maxAsset is the limit, in bytes, on a file beside a chapter.
const maxAsset = 256 << 20

func (s *site) planAssets() {
	for _, name := range slices.Sorted(maps.Keys(s.theme.Files)) {
		if asset, ok := strings.CutPrefix(name, theme.Assets); ok && (s.Book.Settings.Rerun || !isRerunAsset(asset)) {
			data := s.theme.Files[name]
			if asset == "book.css" {
				data = s.theme.WithDrawingStyles(string(data) + "\n")
			}
			s.addFile(address.Generated+asset, func() ([]byte, error) { return data, nil })
		}
	}
	for _, asset := range s.Book.Assets {
		s.addCopy(asset.Path, asset.File)
	}
}

// addCopy plans a copy of one of the author's files.
func (s *site) addCopy(path, file string) {
	read := func([]byte) ([]byte, error) { return s.readAsset(file) }
	s.outputs = append(s.outputs, output{path: path, origin: problem.Position{File: file}, render: read, copied: true})
}

// planDrawings writes each file that blocks load once, however many load it.
func (s *site) planDrawings() {
	files := map[string][]byte{}
	for _, result := range s.Results.Blocks {
		maps.Copy(files, result.Files)
	}
	for _, path := range slices.Sorted(maps.Keys(files)) {
		s.addFile(path, func() ([]byte, error) { return files[path], nil })
	}
}

func (s *site) readAsset(file string) ([]byte, error) {
	if info, err := fs.Stat(s.Book.Files, file); err == nil && info.Size() > maxAsset {
		return nil, fmt.Errorf("it is larger than the limit of %d MiB", maxAsset>>20)
	}
	return fs.ReadFile(s.Book.Files, file)
}
