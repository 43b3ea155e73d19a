// Package records reads and writes the committed results of deep computations.
package records

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"strings"

	"alcuin/generator/internal/base/atomicfile"
	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/base/problem"
)

// Folder holds the records, under the book's root.
const Folder = "records"

// Format is the version of the record format that this release writes.
const Format = 1

// A Record is the result of one real run.
type Record struct {
	Format int    `json:"format"`
	Call   string `json:"call"`
	// Function is the Go function that ran. Source and Dependencies hash its code.
	Function     string          `json:"function"`
	Source       string          `json:"source"`
	Dependencies string          `json:"dependencies"`
	Result       json.RawMessage `json:"result"`
	Run
	// Round is 0 unless a shard wrote the record. Shards deal the calls of earlier rounds first.
	Round int `json:"round,omitempty"`
}

// A Run says what a computation cost, and where it ran.
type Run struct {
	Date       string  `json:"date"`
	Seconds    float64 `json:"seconds"`
	CPUSeconds float64 `json:"cpuSeconds"`
	PeakMiB    int64   `json:"peakMiB"`
	Hardware   string  `json:"hardware"`
}

// Work is how long the run would keep one core busy, in seconds. The time on the clock depends
// on what else the machine was doing, so it serves only where processor time was not measured.
func (r Run) Work() float64 { return cmp.Or(r.CPUSeconds, r.Seconds) }

// File names the record of a call, relative to the root.
func File(call string) string {
	function, _, _ := strings.Cut(call, "(")
	sum := sha256.Sum256([]byte(call))
	return fmt.Sprintf("%s/%s-%x.json", Folder, function, sum[:5])
}

// Files lists the records of a book.
func Files(root fs.FS) []string {
	files, _ := fs.Glob(root, path.Join(Folder, "[^.]*.json")) // the pattern is well formed
	return files
}

// Read returns the record of a call, or an error that wraps fs.ErrNotExist.
func Read(root fs.FS, call string) (*Record, error) {
	name := File(call)
	if _, err := fs.Stat(root, name); err != nil {
		return nil, err
	}
	var problems problem.List
	text, ok := input.Read(root, name, &problems)
	if !ok {
		return nil, errors.New(problems.Sorted()[0].Message)
	}
	var record Record
	switch err := json.Unmarshal([]byte(text.Value), &record); {
	case err != nil:
		return nil, err
	case record.Format != Format:
		return nil, fmt.Errorf("it has format %d, and this release reads format %d", record.Format, Format)
	case record.Call != call:
		return nil, fmt.Errorf("it records another call, %s", problem.Shorten(record.Call))
	}
	return &record, nil
}

// Write saves a record under the book's root.
func Write(root *os.Root, record *Record) error {
	data, err := json.MarshalIndent(record, "", "  ")
	if err != nil {
		return err
	}
	return atomicfile.Write(root, File(record.Call), append(data, '\n'))
}
