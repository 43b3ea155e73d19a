package figure

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Context is the kind of text that a number stands in.
type Context int

// The contexts.
const (
	Prose Context = iota
	// Formula is TeX source.
	Formula
	// TableBody is a cell of a typed table, where every number counts.
	TableBody
	// TableDates is such a cell in a column of dates, and TableFormula is a formula in one that has an arithmetic side.
	TableDates
	TableFormula
)

func (c Context) isFormula() bool { return c == Formula || c == TableFormula }
func (c Context) isCell() bool    { return c == TableBody || c == TableDates }

// A Span is the range of bytes that holds a number.
type Span struct {
	From, To int
	// Doubtful is set if it might be no figure, so that it fails only a strict book.
	Doubtful bool
}

// A sighting is a number as it stands in running text.
type sighting struct {
	Span
	// digits counts those before any point, slash or exponent.
	digits                             int
	grouped, point, scaled, fractional bool
}

// bare reports whether the number is only a run of digits.
func (n sighting) bare() bool { return n.To-n.From == n.digits }

type scanner struct {
	text string
	in   Context
	// wordEnd is the end of the last word that was found to be no address.
	wordEnd int
}

const (
	vulgarFractions = "½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞"
	superscripts    = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻"
)

func isDigit(b byte) bool { return '0' <= b && b <= '9' }

// Unchecked finds the numbers in a text that ought to stand in a span.
func Unchecked(text string, in Context) []Span {
	var found []Span
	s, mayHaveOtherDigits := scanner{text: text, in: in}, false
	for at := 0; at < len(text); at++ {
		if b := text[at]; !isDigit(b) && (b != 0xC2 && b != 0xE2 || s.skipOne(at, vulgarFractions) == at) {
			// No digit starts with a lower byte, or with that of dashes and curly quotes.
			mayHaveOtherDigits = mayHaveOtherDigits || b >= 0xD9 && b != 0xE2
			continue
		}
		n := s.number(at)
		if in == TableBody && aloneInCell.MatchString(text) && strings.TrimSpace(text[:at]) == "" && s.yearsUntil(n) == n.To {
			found, at = append(found, Span{n.From, n.To, true}), n.To-1
			continue
		}
		if end := s.exemptUntil(n); end > at {
			if end == n.To && s.isFactor(n) {
				found = append(found, Span{n.From, n.To, true})
			}
			at = end - 1
			continue
		}
		if n.digits >= 3 || n.point || n.scaled || n.fractional && !in.isFormula() || in.isCell() {
			found = append(found, Span{s.withSign(n.From), n.To, in == TableFormula && s.yearsUntil(n) > 0})
		} else if end := s.disguisedUntil(n); end > 0 && !s.endsName(n.From) {
			found, n.To = append(found, Span{s.withSign(n.From), end, true}), end
		} else if in == TableFormula {
			found = append(found, Span{n.From, n.To, true})
		}
		at = n.To - 1
	}
	if mayHaveOtherDigits {
		return withOtherDigits(found, text, in)
	}
	return found
}

func (s *scanner) digitAt(at int) bool { return at < len(s.text) && isDigit(s.text[at]) }

func (s *scanner) runeAt(at int) rune {
	r, _ := utf8.DecodeRuneInString(s.text[at:])
	return r
}

func (s *scanner) runeBefore(at int) rune {
	r, _ := utf8.DecodeLastRuneInString(s.text[:at])
	return r
}

// The skip methods return the offset after what they name, or the same offset if it is not there.

func (s *scanner) skipDigits(at int) int {
	for s.digitAt(at) {
		at++
	}
	return at
}

func (s *scanner) skipOne(at int, characters string) int {
	if r, size := utf8.DecodeRuneInString(s.text[at:]); r != utf8.RuneError && strings.ContainsRune(characters, r) {
		return at + size
	}
	return at
}

func (s *scanner) skipAny(at int, choices ...string) int {
	for _, choice := range choices {
		if strings.HasPrefix(s.text[at:], choice) {
			return at + len(choice)
		}
	}
	return at
}

func (s *scanner) skipSpace(at int) int {
	if r := s.runeAt(at); unicode.IsSpace(r) {
		return at + utf8.RuneLen(r)
	}
	if s.in.isFormula() {
		return s.skipAny(at, `\,`, `\;`, `\ `, "~")
	}
	return at
}

func (s *scanner) skipLetters(at int) int {
	return len(s.text) - len(strings.TrimLeftFunc(s.text[at:], unicode.IsLetter))
}

// number reads the number that starts at a digit.
func (s *scanner) number(from int) sighting {
	n := s.decimal(from)
	if s.runeBefore(from) == '.' && s.startsWord(from-1) {
		n.From, n.point = from-1, true
	}
	if end := s.skipExponent(n.To, "e", "E"); end > n.To && !s.in.isFormula() {
		n.To, n.fractional = end, true
	}
	if times := s.skipSpace(s.skipOne(s.skipSpace(n.To), "×x·*")); times > n.To && s.skipAny(times, "10") > times {
		if end := s.skipPower(times + 2); end > times+2 {
			n.To, n.fractional = end, true
		}
	}
	if slash := s.skipOne(n.To, "/⁄"); slash > n.To && s.digitAt(slash) && !s.in.isFormula() {
		n.To, n.fractional = s.decimal(slash).To, true
	}
	if end := max(s.skipPower(n.To), s.skipOne(n.To, vulgarFractions)); end > n.To {
		n.To, n.fractional = end, true
	}
	if end := s.skipScale(n.To); end > n.To {
		n.To, n.scaled = end, true
	}
	return n
}

func (s *scanner) decimal(from int) sighting {
	n := sighting{Span: Span{From: from, To: s.skipDigits(from)}}
	n.digits = n.To - from
	for mayGroup := n.digits > 0 && n.digits <= 3; mayGroup; {
		group := max(s.skipAny(n.To, ",", "{,}"), s.skipSpace(n.To))
		if mayGroup = group > n.To && s.skipDigits(group) == group+3; mayGroup {
			n.To, n.digits, n.grouped = group+3, n.digits+3, true
		}
	}
	if s.runeAt(n.To) == '.' && s.digitAt(n.To+1) {
		n.To, n.point = s.skipDigits(n.To+1), true
	}
	return n
}

func (s *scanner) skipExponent(at int, marks ...string) int {
	mark := s.skipAny(at, marks...)
	if digits := s.skipOne(mark, "-−+"); mark > at && s.digitAt(digits) {
		end := s.skipDigits(digits)
		if opening := s.text[mark-1]; opening == '{' || opening == '(' {
			return s.skipOne(end, "})")
		}
		return end
	}
	return at
}

// skipPower leaves a formula's exponent to be scanned as a number of its own.
func (s *scanner) skipPower(at int) int {
	if s.in.isFormula() {
		return at
	}
	raised := len(s.text) - len(strings.TrimLeft(s.text[at:], superscripts))
	return max(raised, s.skipExponent(at, "^{", "^(", "^"))
}

func (s *scanner) skipScale(at int) int {
	word := s.skipSpace(at)
	if end := s.skipAny(word, "%", `\%`, "％"); end > word {
		return end
	}
	word = s.skipOne(word, "-")
	if s.in.isFormula() {
		word = s.skipSpace(s.skipAny(word, `\text{`, `\mathrm{`))
	}
	end := s.skipLetters(word)
	letters := strings.ToLower(s.text[word:end])
	if cent := s.skipSpace(end); letters == "per" && s.text[cent:s.skipLetters(cent)] == "cent" {
		return cent + len("cent")
	}
	if _, isScale := readScale(letters); end > word && (isScale || letters == "percent") {
		if strings.Contains(s.text[at:word], "{") {
			return s.skipOne(end, "}")
		}
		return end
	}
	return at
}

func (s *scanner) startsWord(at int) bool {
	before := s.runeBefore(at)
	return at == 0 || unicode.IsSpace(before) || strings.ContainsRune("([{=", before)
}

func (s *scanner) withSign(from int) int {
	if sign := s.runeBefore(from); (sign == '−' || sign == '-') && s.startsWord(from-utf8.RuneLen(sign)) && !s.in.isFormula() {
		return from - utf8.RuneLen(sign)
	}
	return from
}
