package figure

import (
	"errors"
	"iter"
	"math/big"
	"regexp"
	"slices"
	"strings"

	"alcuin/generator/internal/lang/expr"
)

const maxFormula = 10_000

// ErrUnbraced is the fault of 2^10, which TeX sets as 2¹0.
var ErrUnbraced = errors.New("TeX raises only the first digit after ^; put the exponent in braces, as in 10^{43}")

// A Side is one side of an equation or of some other relation.
type Side struct {
	// TeX is the side as typed.
	TeX string
	// Expr is the figure, as Agrees reads it, if Literal; otherwise it is an
	// expression, or "" if the side does not read as arithmetic.
	Expr string
	// Literal is true if the side is a typed figure, and Continues if dots follow its last digit.
	Literal, Continues bool
	// Name is true if the side only names a quantity, as p, a_n and P(X = 3) do.
	Name bool
	// Variables is true if Expr uses names that the caller offered.
	Variables bool
	// Relation joins it to the side before. It is "" at the start of a statement.
	Relation Relation
	// Modulus is the expression in the statement's \pmod, if it has one.
	Modulus string
}

var (
	texToken = regexp.MustCompile(`(?s)\\(?:begin|end)\{(?:align|aligned|gather|gathered|split|equation|multline|eqnarray|flalign|displaymath)\*?\}|` +
		`\\(?:text|textrm|mathrm|mbox|tag|label|pmod)\{[^{}]*\}|\\\\(?:\[[0-9.]+[a-z]{2}\])?|\\(?:left|right)\.|` +
		`\\not ?(?:=|\\equiv)|[<>]=|\.\.\.|\\[a-zA-Z]+|\\.|\{,\}|\s+|.`)
	texLayout = regexp.MustCompile(`^(?:\s+|[&~\pZ]|\\[ ,;:!]|\\(?:begin|end|tag|label)\{.*|\\\\.*|\\(?:left|right)\.?|` +
		`\\(?:q?quad|[bB]igg?[lr]?|displaystyle|textstyle|mathbf|boldsymbol|boxed|nonumber|notag|thinspace|limits))$`)
	texModulus = regexp.MustCompile(`\((?:\\bmod|\\(?:text|mathrm|operatorname)\{ ?mod ?\}|mod)(?:\\[ ,;]|[ ~])*(\w+)\)|\\p?mod\b ?(\w+|\{\w+\})`)
	// texConnective parts one statement from the next.
	texConnective = regexp.MustCompile(`^(?:;|\\(?:implies|iff|[lL]ongrightarrow|Rightarrow|Leftrightarrow|therefore|land|lor)|` +
		`\\(?:text|textrm|mbox)\{[ ,]*(?:and|or|so|but|if|for|when|where|since|while|hence|thus|then)\b.*)$`)
	texName       = regexp.MustCompile(`^(?:[a-zA-Z]+|\pL|\\[a-zA-Z]+(?: ?\{[\pL -]+\})?|\|\pL\|)'*(?:_(?:\w|\{[^{}]*\}))?(?: ?(?:\([^()]*\)|\[[^\[\]]*\]))?$`)
	continuations = []string{"+", "-", `\times`, `\cdot`}
	nestings      = map[string]int{"{": 1, "(": 1, "[": 1, `\{`: 1, `\begin`: 1, `\langle`: 1, "}": -1, ")": -1, "]": -1, `\}`: -1, `\end`: -1, `\rangle`: -1}
	dots          = []string{`\ldots`, `\dots`, `\cdots`, `\dotsc`, "…", "..."}
)

// Sides cuts a formula at its relations. A letter is arithmetic only if isName,
// which may be nil, knows it. It fails for a mistyped number, which would
// otherwise go unchecked.
func Sides(tex string, isName func(string) bool) ([]Side, error) {
	if len(tex) > maxFormula {
		return nil, errors.New("a formula in a span has a limit of 10,000 bytes")
	}
	if err := checkSize(tex); err != nil {
		return nil, err
	}
	tokens := texToken.FindAllString(texModulus.ReplaceAllStringFunc(tex, func(modulus string) string {
		return `\pmod{` + strings.Trim(texModulus.ReplaceAllString(modulus, "$1$2"), "{}") + "}"
	}), -1)
	// Without a decimal or an approximation, e is more likely to count edges than to be Euler's number.
	reader := sideReader{isName, mayBeIrrational.MatchString(tex) || !strings.Contains(tex, "=")}
	var sides []Side
	for _, statement := range statements(tokens) {
		more, err := reader.statement(statement)
		if err != nil {
			return nil, err
		}
		sides = append(sides, more...)
	}
	return sides, nil
}

var mayBeIrrational = regexp.MustCompile(`\.[0-9]|\\approx|\\simeq|≈|\\ln|\\exp|e\^`)

// cutAt cuts tokens at those outside all brackets for which cuts is true.
func cutAt(tokens []string, cuts func(at int) bool) (pieces [][]string, between []string) {
	depth, start := 0, 0
	for at, token := range tokens {
		if depth += nestings[token]; depth == 0 && cuts(at) {
			pieces, between, start = append(pieces, tokens[start:at]), append(between, token), at+1
		}
	}
	return append(pieces, tokens[start:]), between
}

func statements(tokens []string) [][]string {
	pieces, _ := cutAt(tokens, func(at int) bool {
		switch token := tokens[at]; {
		case token == ",":
			return at == 0 || at == len(tokens)-1 || !isDigit(tokens[at-1][0]) || !isDigit(tokens[at+1][0])
		case strings.HasPrefix(token, `\\`), token == `\quad`, token == `\qquad`:
			return !carriesOn(slices.All(tokens[at+1:])) && !carriesOn(slices.Backward(tokens[:at]))
		}
		return texConnective.MatchString(tokens[at])
	})
	return slices.DeleteFunc(pieces, func(piece []string) bool { return len(withoutLayout(piece)) == 0 })
}

// carriesOn reports whether the nearest token to a break joins the two sides of it.
func carriesOn(tokens iter.Seq2[int, string]) bool {
	for _, token := range tokens {
		if !texLayout.MatchString(token) && token != "{" && token != "}" {
			return relations[token] != "" || slices.Contains(continuations, token) || strings.HasPrefix(token, `\pmod`)
		}
	}
	return false
}

func withoutLayout(typed []string) (tokens []string) {
	for _, token := range typed {
		if !texLayout.MatchString(token) {
			tokens = append(tokens, token)
		} else if len(tokens) > 0 && tokens[len(tokens)-1] != " " && token != `\!` {
			tokens = append(tokens, " ")
		}
	}
	return tokens
}

type sideReader struct {
	isName func(string) bool
	euler  bool
}

func (r sideReader) statement(tokens []string) ([]Side, error) {
	modulus := ""
	if at := slices.IndexFunc(tokens, func(token string) bool { return strings.HasPrefix(token, `\pmod{`) }); at >= 0 {
		if modulus, _ = r.arithmetic(texToken.FindAllString(strings.TrimPrefix(tokens[at], `\pmod`), -1)); modulus == "" {
			return []Side{{TeX: strings.Join(tokens, "")}}, nil
		}
		tokens = slices.Concat(tokens[:at], tokens[at+1:])
	}
	pieces, between := cutAt(tokens, func(at int) bool { return relations[tokens[at]] != "" })
	// Some write = for ≡ before a modulus.
	equalMeansCongruent := modulus != "" && !slices.ContainsFunc(between, func(token string) bool { return relations[token] == congruent })
	sides := make([]Side, len(pieces))
	for i, piece := range pieces {
		side, err := r.side(piece)
		if err != nil {
			return nil, err
		}
		if side.Modulus = modulus; i > 0 {
			side.Relation = relations[between[i-1]]
		}
		if side.Relation == Equal && equalMeansCongruent {
			side.Relation = congruent
		}
		sides[i] = side
	}
	return sides, nil
}

var (
	texWords       = regexp.MustCompile(`^\\(?:text|textrm|mathrm|mbox)\{(.*)\}$`)
	texFraction    = regexp.MustCompile(`\\[tdc]?frac ?(?:\{([0-9, ]+)\}|([0-9])) ?(?:\{([0-9, ]+)\}|([0-9]))`)
	unbracedPower  = regexp.MustCompile(`\^ ?[0-9]{2}`)
	bracedFigure   = regexp.MustCompile(`^\{([^{}]*)\}`)
	texInAFigure   = strings.NewReplacer("{,}", ",", `\times`, "×", `\cdot`, "×", `\%`, "%")
	bracedExponent = regexp.MustCompile(`\^\{ ?([-+]?[0-9]+) ?\}`)
	lastDecimals   = regexp.MustCompile(`\.[0-9 ]+$`)
)

func (r sideReader) side(typed []string) (Side, error) {
	side := Side{TeX: strings.Trim(strings.Join(typed, ""), " \n\t&")}
	whole := withoutEnding(withoutLayout(typed))
	tokens := whole
	if at := slices.IndexFunc(tokens, func(token string) bool { return slices.Contains(dots, token) }); at > 0 && lastDecimals.MatchString(strings.Join(tokens[:at], "")) {
		tokens, side.Continues = slices.Concat(tokens[:at], tokens[at+1:]), true
	}
	text := ""
	if last := len(tokens) - 1; last >= 0 {
		text = strings.Join(tokens[:last], "") + texWords.ReplaceAllString(tokens[last], " $1")
	}
	unbraced := unbracedPower.MatchString(text)
	text = texFraction.ReplaceAllString(texInAFigure.Replace(text), " $1$2/$3$4")
	text = tidy(bracedExponent.ReplaceAllString(bracedFigure.ReplaceAllString(text, "$1"), "^$1"))
	if parts := recurring.FindStringSubmatch(text); parts != nil {
		text = parts[1] + recurringFraction(parts[2], parts[3], parts[4])
	}
	_, err := readNumber(text)
	switch hasDigit := strings.ContainsAny(text, "0123456789"); {
	case hasDigit && err == nil:
		side.Expr, side.Literal = text, true
	case hasDigit && plainForm.MatchString(text) && !strings.Contains(text, ", "):
		return side, err
	default:
		side.Expr, side.Variables = r.arithmetic(whole)
		side.Continues, side.Name = false, (side.Expr == "" || side.Variables) && isLabel(whole)
	}
	if unbraced && side.Expr != "" {
		return side, ErrUnbraced
	}
	return side, nil
}

var recurring = regexp.MustCompile(`^(-?)([0-9]+)\.([0-9]*) ?\\overline ?\{([0-9]+)\}$`)

// recurringFraction writes 0.1666…, whose period is 6, as 15/90.
func recurringFraction(whole, decimals, period string) string {
	long, _ := new(big.Int).SetString(whole+decimals+period, 10)
	short, _ := new(big.Int).SetString(whole+decimals, 10)
	return long.Sub(long, short).String() + "/" + strings.Repeat("9", len(period)) + strings.Repeat("0", len(decimals))
}

var texFunction = regexp.MustCompile(`^\\(?:(?:arc)?(?:sin|cos|tan|cot|sec|csc)h?|log|lg|ln|exp|sqrt|gcd|max|min)$`)

func isLabel(tokens []string) bool {
	return len(tokens) == 0 || !texFunction.MatchString(tokens[0]) && texName.MatchString(strings.Join(tokens, ""))
}

var numericArguments = regexp.MustCompile(`\([-0-9,.{} ]+\)$`)

// Arguments lists the numbers in a name that say which value it is: those of K(52, 6), and any long one.
func (s Side) Arguments() []string {
	arguments := Numerals(strings.ReplaceAll(numericArguments.FindString(s.TeX), ",", " "))
	for _, found := range Unchecked(s.TeX, Formula) {
		arguments = append(arguments, Numerals(s.TeX[found.From:found.To])...)
	}
	return arguments
}

// withoutEnding drops the sentence's punctuation, and a unit such as \text{ ways}.
// It keeps words that change the figure.
func withoutEnding(tokens []string) []string {
	for len(tokens) > 0 {
		last := tokens[len(tokens)-1]
		if words := texWords.FindStringSubmatch(last); words != nil {
			unit := strings.NewReplacer(".", "", ",", "", "~", " ").Replace(words[1])
			fields := strings.Fields(unit)
			for n := min(2, len(fields)); n > 0; n-- {
				scale := strings.Join(fields[:n], " ")
				if _, err := readNumber("1 " + scale); err == nil {
					return append(tokens[:len(tokens)-1:len(tokens)-1], `\text{`+scale+"}")
				}
			}
			if touchAfter("1", unit).Text != "" || touchAfter("1", " "+unit).Text != "" {
				break
			}
		} else if !slices.Contains([]string{" ", ".", ",", ";"}, last) {
			break
		}
		tokens = tokens[:len(tokens)-1]
	}
	return tokens
}

// arithmetic translates TeX to an expression, or gives "" if it is not arithmetic.
func (r sideReader) arithmetic(tokens []string) (source string, variables bool) {
	t := &translator{tokens: tokens, sideReader: r}
	source = t.until("")
	if _, err := expr.Parse(source); err != nil || t.failed {
		return "", false
	}
	return source, t.variables
}

var (
	plainRelation = regexp.MustCompile(`[<>]=|[=≈≠<>≤≥]`)
	plainExponent = regexp.MustCompile(`\^(-?[0-9]+)`)
)

// SidesOfPlain is Sides for an equation typed as text: "9! = 362,880".
func SidesOfPlain(text string) ([]Side, error) {
	if err := checkSize(tidy(text)); err != nil {
		return nil, err
	}
	pieces, between := plainRelation.Split(text, -1), plainRelation.FindAllString(text, -1)
	sides := make([]Side, len(pieces))
	for i, piece := range pieces {
		tex := plainExponent.ReplaceAllString(strings.ReplaceAll(tidy(piece), "%", `\%`), "^{$1}")
		side, err := sideReader{euler: mayBeIrrational.MatchString(text)}.side(texToken.FindAllString(tex, -1))
		if n, unreadable := readNumber(tidy(piece)); unreadable == nil && !n.continues {
			side, err = Side{Expr: tidy(piece), Literal: true}, nil
		}
		if err != nil {
			return nil, err
		}
		if side.TeX = strings.TrimSpace(piece); i > 0 {
			side.Relation = relations[between[i-1]]
		}
		sides[i] = side
	}
	return sides, nil
}
