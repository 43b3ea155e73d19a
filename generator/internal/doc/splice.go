package doc

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/base/lists"
	"alcuin/generator/internal/base/problem"
)

// A splice is the text of a chapter from Quarto or bookdown, with the files that
// it includes put in, and with bookdown's theorems written as divs.
type splice struct {
	text  strings.Builder
	lines int
	// pieces says where each run of its lines came from.
	pieces []piece
}

type piece struct {
	// first counts the splice's lines from 1.
	first int
	from  problem.Position
}

// mostIncluded is the most files that a chapter may include.
const mostIncluded = 1000

var (
	includeLine  = regexp.MustCompile(`(?m)^[ \t]*(?:\{\{< *include +"?([^\n"]+?)"? *>\}\}|` + "```+ *" + `\{r\b.*\bchild *= *["']([^\n"']+)["'].*\})[ \t]*$`)
	fenceLine    = regexp.MustCompile("^([ \t>]*)(```+|~~~+)[ \t]*(.*)")
	chunkLine    = regexp.MustCompile("^[ \t]*```+ *\\{[a-z]")
	partHeading  = regexp.MustCompile(`^# \((?:PART\\?\*?|APPENDIX)\)`)
	bookdownName = regexp.MustCompile(`^(\s*:::+\s*\{\s*\.(\w+)\s+#)([\w-]+[\s}])`)
)

// Included lists the files that a chapter from Quarto or bookdown includes, as it names them.
func Included(chapter string) (names []string) {
	for _, match := range includeLine.FindAllStringSubmatch(chapter, -1) {
		names = append(names, match[1]+match[2])
	}
	return names
}

func (d *Document) spliced(source input.Text) input.Text {
	d.splice = &splice{}
	d.addToSplice(source, nil)
	return input.Text{Value: d.splice.text.String(), Pos: problem.Position{File: source.Pos.File, Line: 1, Column: 1}}
}

func (d *Document) addToSplice(source input.Text, includers []string) {
	s, at := d.splice, source.Pos
	resume := func() { s.pieces = append(s.pieces, piece{s.lines + 1, at}) }
	resume()
	var open fence
	for line := range strings.Lines(source.Value) {
		here := at
		at.Line, at.Column = at.Line+1, 1
		if open.isDiv && chunkLine.MatchString(line) { // as in knitr, one chunk ends another
			s.text.WriteString(open.follow(open.marks, d.Flavour) + "\n")
			s.lines++
			s.pieces = append(s.pieces, piece{s.lines + 1, here})
		}
		if names := Included(line); names != nil && open.marks == "" {
			if child := fenceLine.FindStringSubmatch(line); child != nil {
				open = fence{marks: child[2], hidden: true}
			}
			d.include(input.Text{Value: names[0], Pos: here}, append(includers, source.Pos.File))
			resume()
			continue
		}
		if d.Flavour == Bookdown && open.marks == "" && partHeading.MatchString(line) {
			d.Problems.Warnf(here, "bookdown's heading of a part is left out; put the part's chapters in a folder")
			line = ""
		}
		s.text.WriteString(strings.TrimSuffix(open.follow(line, d.Flavour), "\n") + "\n")
		s.lines++
	}
}

func (d *Document) include(name input.Text, includers []string) {
	switch text, found := d.Include(name); {
	case !found:
	case slices.Contains(includers, text.Pos.File):
		d.Problems.Errorf(name.Pos, "%s includes itself", text.Pos.File)
	case len(d.splice.pieces) > 2*mostIncluded:
		d.Problems.Errorf(name.Pos, "the chapter passes the limit of %d included files", mostIncluded)
	default:
		d.addToSplice(text, includers)
	}
}

// A fence is the code or the comment that is open, if it has marks.
type fence struct {
	indent, marks string
	isDiv, hidden bool
}

// follow takes in a line, and returns what stands for it.
func (f *fence) follow(line string, flavour Flavour) string {
	match, was := fenceLine.FindStringSubmatch(line), *f
	switch {
	case f.marks == commentEnd, f.marks == "" && strings.HasPrefix(line, commentStart):
		if f.marks = commentEnd; strings.Contains(line, commentEnd) {
			f.marks = ""
		}
	case f.marks == "" && match == nil && flavour == Bookdown:
		if name := bookdownName.FindStringSubmatch(line); name != nil && bookdownPrefix(name[2]) != "" {
			return name[1] + bookdownPrefix(name[2]) + line[len(name[1]):]
		}
	case match == nil:
	case f.marks == "" && !strings.Contains(match[3], "```"):
		attributes := chunkAsDiv(match[3])
		if *f = (fence{indent: match[1], marks: match[2], isDiv: attributes != ""}); f.isDiv {
			return match[1] + "::: {" + attributes + "}"
		}
	case f.marks != "" && match[3] == "" && strings.HasPrefix(match[2], f.marks):
		if *f = (fence{}); was.isDiv {
			return was.indent + ":::"
		}
	}
	if was.hidden {
		return ""
	}
	return line
}

// bookdownPrefix is what bookdown puts before the label of a theorem of some class.
func bookdownPrefix(class string) string {
	if prefix := prefixOfClass(class); prefix != "" {
		return prefix + ":"
	}
	return ""
}

// chunkAsDiv gives the attributes of the div that ```{theorem name} stands for, or "".
func chunkAsDiv(info string) string {
	c, _ := readChunk(info, "")
	switch prefix := bookdownPrefix(c.engine); {
	case prefix != "" || c.engine == "proof":
		attributes := "." + c.engine
		if label := c.options["label"]; label != "" {
			attributes += " #" + texID(prefix+label)
		}
		for _, option := range chunkOption.FindAllStringSubmatch(info, -1) { // holds may be repeated
			if key, value := option[1], optionValue(option); key == "name" && value != "" || key == "holds" || key == "for" {
				attributes += " " + key + `="` + strings.ReplaceAll(value, `"`, `\"`) + `"`
			}
		}
		return attributes
	case c.engine == "block", c.engine == "block2", c.engine == "asis":
		return "." + texID(cmp.Or(c.options["type"], c.engine))
	}
	return ""
}

// place gives the true place of a place in the splice.
func (s *splice) place(at problem.Position) problem.Position {
	next, _ := slices.BinarySearchFunc(s.pieces, at.Line+1, func(p piece, line int) int { return p.first - line })
	p := s.pieces[max(0, next-1)]
	return problem.Position{File: p.from.File, Line: p.from.Line + at.Line - p.first, Column: at.Column}
}

// SplicedFiles lists the file of a chapter from Quarto or bookdown, and those that it includes. Some may repeat.
func (d *Document) SplicedFiles() []string {
	if d.splice == nil {
		return nil
	}
	return lists.Map(d.splice.pieces, func(p piece) string { return p.from.File })
}

// Compare orders two places as the reader meets them, though they be in different files.
func (d *Document) Compare(a, b problem.Position) int {
	if d.splice == nil || a.File == b.File {
		return a.Compare(b)
	}
	rank := func(at problem.Position) (last int) {
		for i, p := range d.splice.pieces {
			if p.from.File == at.File && p.from.Line <= at.Line {
				last = i
			}
		}
		return last
	}
	return rank(a) - rank(b)
}
