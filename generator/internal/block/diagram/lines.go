package diagram

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/base/problem"
	"alcuin/generator/internal/lang/value"
)

// A line passes through places. Each joint is "-", "->", "<-" or "<->".
type line struct {
	places []*place
	joints []string
	lineStyle
}

type lineStyle struct {
	looks    []string
	bend     float64
	isSmooth bool
	label    string
}

var (
	lineLooks    = []string{"red", "blue", "green", "grey", "thick", "dashed", "dotted"}
	jointPattern = regexp.MustCompile(`<?->?`)
)

func (r *reader) lines(b *board, f *gridFields) {
	segments := 0
	add := func(at problem.Position, lines ...line) {
		for _, l := range lines {
			if segments += len(l.joints); segments <= maxLines {
				b.lines = append(b.lines, l)
			} else if !r.failed {
				r.errorf(at, "a board has at most %d lines", maxLines)
			}
		}
	}
	for _, item := range f.Lines {
		add(item.Pos, r.typedLines(b, item)...)
	}
	add(f.LinesIs.Pos, r.computedLines(b, r.eval(f.LinesIs), f.LinesIs.Pos, "-")...)
	add(f.ArrowsIs.Pos, r.computedLines(b, r.eval(f.ArrowsIs), f.ArrowsIs.Pos, "->")...)
	r.jumps(b, r.eval(f.JumpsIs), f.JumpsIs.Pos)
}

func (r *reader) jumps(b *board, pairs value.Value, at problem.Position) {
	for _, jump := range r.computedLines(b, pairs, at, "->") {
		if len(jump.places) != 2 || jump.places[0] == jump.places[1] || len(b.jumps) == maxLines {
			r.errorf(at, "each jump is a pair of different places, [from, to], and there are at most %d", maxLines)
			return
		}
		b.jumps = append(b.jumps, [2]*place(jump.places))
	}
}

func (r *reader) typedLines(b *board, item input.Text) []line {
	var lines []line
	var style lineStyle
	for _, w := range wordsIn(item, true) {
		angle, isBend := strings.CutPrefix(w.text, "bend=")
		switch {
		case w.text[0] == '"':
			style.label = unquote(w.text)
		case isBend:
			var err error
			if style.bend, err = strconv.ParseFloat(angle, 64); err != nil || !within(style.bend, -360, 360) {
				r.errorf(w.pos(), "bend is a number of degrees from -360 to 360")
			}
		case w.text == "smooth":
			style.isSmooth = true
		case slices.Contains(lineLooks, w.text):
			style.looks = append(style.looks, w.text)
		case strings.Contains(w.text, "-"):
			l := line{joints: jointPattern.FindAllString(w.text, -1)}
			for _, name := range jointPattern.Split(w.text, -1) {
				l.places = append(l.places, r.place(b, name, w.pos))
			}
			lines = append(lines, l)
		default:
			r.errorf(w.pos(), `%q is neither a line such as a-b or a->b, with no spaces, nor one of %s, smooth, bend=30 and "a label"%s`,
				w.text, strings.Join(lineLooks, ", "), problem.DidYouMean(w.text, lineLooks))
		}
	}
	if lines == nil && !r.failed {
		r.errorf(item.Pos, "a line needs places, as in a1-b2")
	}
	for i := range lines {
		lines[i].lineStyle = style
	}
	return lines
}

func (r *reader) computedLines(b *board, paths value.Value, at problem.Position, joint string) []line {
	var lines []line
	for _, v := range r.list(paths, at, "paths") {
		path, _ := v.(value.List)
		if len(path) < 2 {
			r.errorf(at, "each path is a list of two places or more, but one is %s", brief(v))
			return nil
		}
		places := r.computedPlaces(b, path, at)
		if places == nil {
			return nil
		}
		lines = append(lines, line{places: places, joints: slices.Repeat([]string{joint}, len(places)-1)})
	}
	return lines
}
