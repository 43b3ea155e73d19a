package doc

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"

	"alcuin/generator/internal/base/input"
)

// A chunk is a fenced block with braces after its fence: ```{r name, echo=FALSE}.
type chunk struct {
	engine  string
	options map[string]string
}

var (
	chunkStart  = regexp.MustCompile(`^\{\s*([=.]?[\w:+-]+)[\s,]*(?:([\w.:-]+)\s*[,}])?`)
	chunkOption = regexp.MustCompile(`([\w.-]+)\s*=\s*(?:"((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)'|([^,}]*))`)
	// optionLine is Quarto's way to give an option. Its value may run on to the next such lines.
	optionLine      = regexp.MustCompile(`^(?:#|//|%%)\| ?(?:([a-z][\w.-]*):)?(.*)`)
	includedPicture = regexp.MustCompile(`include_graphics\(\s*["']([^"'<>]+)["']`)
	inlineCode      = regexp.MustCompile(`^(?:\{(?:r|python|julia)\} |r (?:[\w.]+[($\[].*|[\w.]+$))`)
	unquoted        = strings.NewReplacer(`\\`, `\`, `\"`, `"`, `\'`, `'`)
)

// readChunk reads a fence's braces, and takes the options off the start of its code.
func readChunk(info, code string) (c chunk, rest string) {
	match := chunkStart.FindStringSubmatch(info)
	if match == nil {
		return chunk{}, code
	}
	c = chunk{match[1], map[string]string{"label": match[2]}}
	for _, option := range chunkOption.FindAllStringSubmatch(info, -1) {
		c.options[strings.ReplaceAll(option[1], ".", "-")] = optionValue(option)
	}
	given, key := map[string]string{}, ""
	for line := range strings.Lines(code) {
		option := optionLine.FindStringSubmatch(line)
		if option == nil {
			break
		}
		key = cmp.Or(strings.ReplaceAll(option[1], ".", "-"), key)
		given[key], code = given[key]+" "+option[2], code[len(line):]
	}
	for key, value := range given {
		value = strings.TrimLeft(input.OneLine(value), "|> ")
		if last := len(value) - 1; last > 0 && value[0] == value[last] && strings.ContainsAny(value[:1], `"'`) {
			value = unquoted.Replace(value[1:last])
		}
		c.options[key] = value
	}
	return c, code
}

// optionValue takes a match of chunkOption.
func optionValue(match []string) string {
	return unquoted.Replace(match[2] + match[3] + strings.TrimSpace(match[4]))
}

func (c chunk) isOff(option string) bool {
	return strings.EqualFold(c.options[option], "false") || c.options[option] == "F"
}

// chunk converts a fenced block that another tool would run or pass through, or returns false.
func (r *Reading) chunk(n *ast.FencedCodeBlock, typed Code) (Node, bool) {
	c, code := readChunk(string(n.Info.Value(r.Source)), typed.Text)
	fence := "```{" + c.engine + "}"
	advice, isDirective := blockAdvice[strings.TrimPrefix(c.engine, "prf:")]
	switch {
	case c.engine == "":
		return nil, false
	case c.engine[0] == '.':
		return Code{c.engine[1:], typed.Text}.asBlock(), true
	case c.engine[0] == '=':
		return r.rawBlock(n, fence, typed)
	case isDirective || strings.Contains(c.engine, ":") || strings.HasSuffix(c.engine, "toctree"):
		r.warnRaw(n.Pos(), fence, "is a directive, and is shown as code", cmp.Or(advice, "write it in Markdown"))
		return nil, false
	}
	const paste = `paste in what it gives, or check a figure with [figure]{is="…"}`
	if r.formerlyText() {
		r.warnRaw(n.Pos(), fence, "is not run, and is shown as code", "write ```"+c.engine+" for that alone, and "+paste)
		return Code{c.engine, typed.Text}.asBlock(), true
	}
	var nodes Nodes
	draws := strings.Contains(" tikz dot mermaid ", " "+c.engine+" ")
	if !c.isOff("echo") && !c.isOff("include") && !draws {
		nodes = Code{c.engine, code}.asBlock()
	}
	picture := includedPicture.FindStringSubmatch(code)
	if !c.isOff("eval") && picture == nil {
		r.warnRaw(n.Pos(), fence, "is not run", paste)
	}
	return append(nodes, r.chunkOutput(n, c, picture, draws)...), true
}

// chunkOutput keeps the place, number and caption of the figure or table that a chunk would make.
func (r *Reading) chunkOutput(n ast.Node, c chunk, picture []string, draws bool) Nodes {
	at, label, kind := r.At(n.Pos()), c.options["label"], floatKinds["fig"]
	caption := cmp.Or(c.options["fig-cap"], c.options["tbl-cap"])
	switch {
	case strings.HasPrefix(label, "tbl-"):
		kind = floatKinds["tbl"]
	case r.Flavour == Bookdown && label != "" && caption != "":
		label = "fig:" + label
	case !strings.HasPrefix(label, "fig-"):
		label = ""
	}
	var body Node = &Element{missing, Nodes{Word("Code would make this, and it has not been run.")}}
	if picture != nil {
		body = r.Inline(input.Text{Value: "![](<" + picture[1] + ">)", Pos: at})
	} else if label == "" && caption == "" && !draws {
		return nil
	}
	if r.form != ChapterForm || c.isOff("eval") && label == "" {
		return nil
	}
	block := &Block{Pos: at, Kind: kind, Caption: r.Inline(input.Text{Value: caption, Pos: at}), Unnumbered: label == ""}
	if label != "" {
		block.ID = input.Text{Value: texID(label), Pos: at}
	}
	return Nodes{r.FixedBlock(block, Drawing{Body: body})}
}

var missing = &tag{`<p class="not-run">`, "</p>\n"}

// rawBlock converts ```{=html} and the like. Quarto's editor puts equations in one.
func (r *Reading) rawBlock(n ast.Node, fence string, typed Code) (Node, bool) {
	const advice = "raw HTML and LaTeX are not read, so write it in Markdown"
	switch start := strings.TrimSpace(typed.Text); {
	case r.formerlyText():
		r.warnRaw(n.Pos(), fence, "is shown as code", advice)
		return nil, false
	case environmentAt(start) > 0 || definitionAt(start) > 0:
		return &Element{paragraph, r.Inline(input.Text{Value: typed.Text, Pos: r.At(n.Lines().At(0).Start)})}, true
	}
	r.warnRaw(n.Pos(), fence, leftOut, advice)
	return nil, true
}

const inlineCodeAdvice = `type its value, or check it with [figure]{is="…"}`
