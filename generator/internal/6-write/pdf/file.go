package pdf

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"

	"alcuin/generator/internal/base/lists"
)

// A file is a PDF as Chromium writes one: with one plain table of its objects, which
// refer to one another only in uncompressed dictionaries. It is no general reader.
type file struct {
	// objects holds what stands between obj and endobj, by number. There is no object 0.
	objects       [][]byte
	catalog, info int
}

var (
	tableStart = regexp.MustCompile(`startxref\s+(\d+)\s+%%EOF\s*$`)
	tableRow   = regexp.MustCompile(`(\d{10}) \d{5} [nf]`)
	reference  = regexp.MustCompile(`(\d+) 0 R`)
)

func read(data []byte) (*file, error) {
	match := tableStart.FindSubmatch(data[max(0, len(data)-64):])
	if match == nil || number(match[1]) > len(data) {
		return nil, errors.New("it does not end as a PDF does")
	}
	end := number(match[1])
	table, trailer, found := bytes.Cut(data[end:], []byte("trailer"))
	if !found || !bytes.HasPrefix(table, []byte("xref\n0 ")) {
		return nil, errors.New("it has no plain table of objects")
	}
	starts := lists.Map(tableRow.FindAllSubmatch(table, -1), func(row [][]byte) int { return min(number(row[1]), end) })
	inOrder := append(slices.Sorted(slices.Values(starts)), end)
	f := &file{objects: make([][]byte, len(starts)), catalog: referenceIn(trailer, "Root"), info: referenceIn(trailer, "Info")}
	for n := 1; n < len(starts); n++ {
		at, _ := slices.BinarySearch(inOrder, starts[n])
		body, opens := bytes.CutPrefix(data[starts[n]:inOrder[at+1]], fmt.Appendf(nil, "%d 0 obj", n))
		body, closes := bytes.CutSuffix(bytes.TrimSpace(body), []byte("endobj"))
		if !opens || !closes {
			return nil, fmt.Errorf("object %d is not where its table says", n)
		}
		f.objects[n] = bytes.TrimSpace(body)
	}
	if !bytes.HasSuffix(f.object(f.catalog), []byte(">>")) || f.object(f.info) == nil || len(f.pages()) == 0 {
		return nil, errors.New("it lacks its catalog, its description or its pages")
	}
	return f, nil
}

func number(digits []byte) int {
	n, _ := strconv.Atoi(string(digits)) // too many digits give the largest int
	return n
}

// referenceIn is the number of the object under a key of a dictionary, or 0.
func referenceIn(dictionary []byte, key string) int {
	if match := regexp.MustCompile(`/` + key + `\s+(\d+) 0 R`).FindSubmatch(dictionary); match != nil {
		return number(match[1])
	}
	return 0
}

func (f *file) object(n int) []byte {
	if n >= len(f.objects) {
		return nil
	}
	return f.objects[n]
}

// add makes room for an object, and gives its number.
func (f *file) add() int {
	f.objects = append(f.objects, nil)
	return len(f.objects) - 1
}

// addToCatalog takes keys and values as they are written.
func (f *file) addToCatalog(entries string) {
	f.objects[f.catalog] = slices.Concat(bytes.TrimSuffix(f.objects[f.catalog], []byte(">>")), []byte("\n"+entries+">>"))
}

var kids = regexp.MustCompile(`/Kids\s*\[([^\]]*)\]`)

// pages lists the pages' objects in order.
func (f *file) pages() []int { return f.leaves(referenceIn(f.object(f.catalog), "Pages")) }

func (f *file) leaves(node int) (pages []int) {
	list := kids.FindSubmatch(f.object(node))
	if list == nil && f.object(node) != nil {
		return []int{node}
	} else if list == nil {
		return nil
	}
	for _, kid := range reference.FindAllSubmatch(list[1], -1) {
		pages = append(pages, f.leaves(number(kid[1]))...)
	}
	return pages
}
