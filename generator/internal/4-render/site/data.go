package site

import (
	"maps"
	"slices"

	"alcuin/generator/internal/3-compute/check"
	"alcuin/generator/internal/base/address"
)

// A DataView links to a data file, and to the work that it is from, if that is named.
type DataView struct {
	Link
	Source *Link
}

// planData copies the data files that figures rest on, and no others.
func (s *site) planData() {
	used := map[string]string{}
	for _, evidence := range s.Results.AllEvidence() {
		for _, set := range evidence.Data {
			used[address.Data(set.Name)] = set.Name
		}
	}
	for _, path := range slices.Sorted(maps.Keys(used)) {
		s.addCopy(path, used[path])
	}
}

func (f *Frame) dataView(set check.Dataset) DataView {
	view := DataView{Link: Link{Href: f.href(address.Data(set.Name), ""), Title: set.Name}}
	if set.Source != nil {
		view.Source = new(f.workLink(set.Source))
	}
	return view
}
