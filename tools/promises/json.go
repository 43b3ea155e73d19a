package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// jsonFields lists the fields, with their types, of each JSON format that we write.
func (s *survey) jsonFields() (fields []string, err error) {
	add := func(format, text string, failure error) {
		var document any
		err = errors.Join(err, failure, json.Unmarshal([]byte(text), &document))
		fields = append(fields, fieldsOf(format, document)...)
	}
	addFile := func(format, name string) {
		text, err := os.ReadFile(name)
		add(format, string(text), err)
	}
	site, err := s.ourSite()
	addFile("ledger.json", filepath.Join(site, "ledger.json"))

	book := filepath.Join(s.scratch, "rerun")
	err = errors.Join(err, os.CopyFS(book, os.DirFS(filepath.Join(s.repository, frozenBook))), os.RemoveAll(filepath.Join(book, "records")))
	for format, args := range map[string][]string{
		"verify":         {"verify", "--deep", "--format", "json"},
		"compute --list": {"compute", "--list", "--json"},
		"bib export":     {"bib", "export"},
	} {
		text, err := alcuin(append(args, "--root", book)...)
		add(format, text, err)
	}
	records, listErr := filesIn(filepath.Join(book, "records"), ".json")
	for _, record := range records {
		addFile("record", filepath.Join(book, "records", record))
	}
	return fields, errors.Join(err, listErr)
}

// fieldsOf gives a line such as "verify.figures[].line number" for each leaf of a document.
func fieldsOf(path string, value any) (fields []string) {
	switch value := value.(type) {
	case nil:
	case map[string]any:
		for name, field := range value {
			if strings.HasSuffix(path, ".written") { // its keys are an author's
				name = "*"
			}
			fields = append(fields, fieldsOf(path+"."+name, field)...)
		}
	case []any:
		for _, item := range value {
			fields = append(fields, fieldsOf(path+"[]", item)...)
		}
	default:
		fields = []string{path + " " + strings.Replace(fmt.Sprintf("%T", value), "float64", "number", 1)}
	}
	return without(fields, nil)
}
