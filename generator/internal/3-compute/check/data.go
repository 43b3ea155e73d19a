package check

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"alcuin/generator/internal/1-load/bib"
	"alcuin/generator/internal/3-compute/data"
	"alcuin/generator/internal/lang/calls"
	"alcuin/generator/internal/lang/expr"
	"alcuin/generator/internal/lang/value"
)

// A Dataset is a data file that a value rests on, with the work that it is from, if that is named.
type Dataset struct {
	*data.File
	Source *bib.Work
}

func (h host) Data(ctx context.Context, c calls.Call) (value.Value, error) {
	args, err := expr.Arrange("data", []string{"file", "source", "separator", "decimal", "header"}, 1, c.Args, c.Named)
	if err != nil {
		return nil, err
	}
	var texts [4]string
	for i := range texts {
		var isText bool
		if texts[i], isText = value.Text(args[i]); args[i] != nil && !isText {
			return nil, fmt.Errorf(`data takes text in quotes, as in data("scores.csv"), not %s`, expr.Describe(args[i]))
		}
	}
	options, err := tableOptions(texts[2], texts[3], args[4])
	if err != nil {
		return nil, err
	}
	asked := &trailOf(ctx).evidence.asked
	asked.data = union(asked.data, []string{data.Folder + "/" + texts[0]})
	var set Dataset
	if set.File, err = h.shelf.Read(texts[0], options); err != nil {
		return nil, err
	}
	if id := texts[1]; args[1] != nil {
		if set.Source = h.book.Bibliography.Work(id); set.Source == nil {
			return nil, fmt.Errorf("there is no source %q in the bibliography%s", id, h.book.Bibliography.DidYouMean(id))
		}
	}
	trailOf(ctx).evidence.include(Evidence{Data: []Dataset{set}, TypedList: true})
	return set.Value, nil
}

func tableOptions(separator, decimal string, header value.Value) (data.Options, error) {
	options := data.Options{Separator: separator, Decimal: decimal}
	if separator == "tab" {
		options.Separator = "\t"
	}
	if utf8.RuneCountInString(options.Separator) > 1 || strings.ContainsAny(separator, "\"\n\r\x00\ufffd") {
		return options, errors.New(`separator must be one character, such as ";", or "tab"`)
	}
	if decimal != "" && decimal != "." && decimal != "," {
		return options, errors.New(`decimal must be "." or ","`)
	}
	line, _ := header.(value.Number)
	switch {
	case header == nil:
	case header == value.Bool(false):
		options.Header = data.NoHeader
	case header == value.Bool(true):
		options.Header = 1
	case line.Rat != nil && line.IsInt() && line.Rat.Sign() > 0 && line.Rat.Num().BitLen() < 31:
		options.Header = int(line.Rat.Num().Int64())
	default:
		return options, errors.New("header must be the number of a line, or false")
	}
	return options, nil
}
