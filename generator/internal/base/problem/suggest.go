package problem

import (
	"fmt"
	"slices"
	"sort"
	"strings"
	"sync"
)

// DidYouMean returns `; did you mean "x"?` for the known name nearest to a
// mistyped one, to end a message with, or "" when none is near.
func DidYouMean(typed string, known []string) string {
	return new(Speller).DidYouMean(typed, func() []string { return known })
}

// A Speller makes many suggestions from one long list, without reading it all for
// each. The zero value is ready, and safe for concurrent use.
type Speller struct {
	once sync.Once
	// names is in order of letters, so those with one beginning stand together.
	names []spelling
}

type spelling struct {
	name    string
	letters []rune
}

// DidYouMean is like the function. It asks for the known names only the first time.
func (s *Speller) DidYouMean(typed string, known func() []string) string {
	const longest = 200
	letters := []rune(strings.ToLower(typed))
	if len(letters) > longest {
		return ""
	}
	s.once.Do(func() {
		for _, name := range known() {
			s.names = append(s.names, spelling{name, []rune(strings.ToLower(name))})
		}
		slices.SortFunc(s.names, func(a, b spelling) int { return slices.Compare(a.letters, b.letters) })
	})
	for edits := range max(1, min(3, len(letters)/3)) + 1 {
		near := slices.DeleteFunc(s.within(edits, letters), func(name string) bool { return name == typed || name == "" })
		if len(near) > 0 {
			return fmt.Sprintf("; did you mean %q?", slices.Min(near))
		}
	}
	return ""
}

// within lists the names that so many edits make of the typed letters. It passes
// over all the names that share a beginning which already needs more.
func (s *Speller) within(edits int, typed []rune) (near []string) {
	// rows[i][j] is the distance between the first i letters of a name and the first j typed.
	rows := [][]int{make([]int, len(typed)+1)}
	for j := range rows[0] {
		rows[0][j] = j
	}
	var last []rune
	for rest := s.names; len(rest) > 0; {
		name, shared := rest[0].letters, 0
		for shared < min(len(name), len(rows)-1) && name[shared] == last[shared] {
			shared++
		}
		rows, last = rows[:shared+1], name
		for len(rows) <= len(name) && slices.Min(rows[len(rows)-1]) <= edits {
			rows = append(rows, nextRow(rows, name, typed))
		}
		if start, row := name[:len(rows)-1], rows[len(rows)-1]; slices.Min(row) > edits {
			rest = rest[sort.Search(len(rest), func(i int) bool {
				return !slices.Equal(rest[i].letters[:min(len(start), len(rest[i].letters))], start)
			}):]
			continue
		} else if row[len(typed)] <= edits {
			near = append(near, rest[0].name)
		}
		rest = rest[1:]
	}
	return near
}

// nextRow takes in one more letter of a name. It counts insertions, deletions, changes and swaps of neighbours.
func nextRow(rows [][]int, name, typed []rune) []int {
	i, row := len(rows)-1, make([]int, len(typed)+1)
	row[0] = i + 1
	for j := range typed {
		change := rows[i][j]
		if name[i] != typed[j] {
			change++
		}
		row[j+1] = min(change, rows[i][j+1]+1, row[j]+1)
		if i > 0 && j > 0 && name[i] == typed[j-1] && name[i-1] == typed[j] {
			row[j+1] = min(row[j+1], rows[i-1][j-1]+1)
		}
	}
	return row
}
