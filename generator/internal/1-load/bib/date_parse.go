package bib

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"alcuin/generator/internal/base/input"
)

// beforeSeasons is the offset of EDTF's seasons, which are the months 21 to 24.
const beforeSeasons = 20

const (
	maxYear       = 99_999
	maxDateLength = 200
)

var errBackwards = errors.New("the range ends before it begins")

var errDateForm = errors.New("write it like 1917, 1844-10-31, c. 800, 1562?, 1882/1894, 350 BCE or 13th century, or as {literal: …}")

var (
	noDate      = regexp.MustCompile(`^(n\.? ?d\.?|no date|undated|)$`)
	boundPrefix = regexp.MustCompile(`^(before|after) `)
	circaPrefix = regexp.MustCompile(`^(?:circa|about|ca|c)(?:\. ?| |([0-9]))`)
	rangeMark   = regexp.MustCompile(` ?(?:/|--+|–|—) ?| - | to `)
	hyphenRange = regexp.MustCompile(`^([0-9]{3,4}s?|[0-9]{1,2}(?:st|nd|rd|th))-([0-9]{3,4}s?(?: .*)?|[0-9]{1,2}(?:st|nd|rd|th).*)$`)
	splitYear   = regexp.MustCompile(`^[0-9]{2}([0-9]{2})-([0-9]{2})$`)
	eraMark     = regexp.MustCompile(`^a\.?d\.? ?| ?(b\.?c\.?(?:e\.?)?|c\.?e\.?|a\.?d\.?)$`)
	partPrefix  = regexp.MustCompile(`^(early|mid|late)[ -]`)
	isoPoint    = regexp.MustCompile(`^(-?)([0-9]{1,5})(?:-([0-9]{1,2})(?:-([0-9]{1,2})(?:[t ][0-9]{2}:[0-9]{2}[0-9:.z+-]*)?)?)?$`)
	unspecified = regexp.MustCompile(`(?:-xx|-uu)+$`)
	century     = regexp.MustCompile(`^([0-9]{1,2})(?:st|nd|rd|th)(?:[ -](?:century|centuries|cent\.?|c\.?))?$|^([0-9]{2})(?:xx|uu)$`)
	decade      = regexp.MustCompile(`^([0-9]{1,3})(?:0'?s|x|u)$`)
	wordyPoint  = regexp.MustCompile(`^(?:([0-9]{1,2})(?:st|nd|rd|th)? )?([a-z]+)\.?,? (?:([0-9]{1,2})(?:st|nd|rd|th)?,? )?([0-9]{1,5})$`)
	twoDigits   = regexp.MustCompile(`^[0-9]{2}$`)
)

// ParseDate reads a date in any form that docs/bibliography.md lists.
func ParseDate(text string) (Date, error) { return parseDate(text, false) }

// ParseEDTF is ParseDate for biblatex's date fields, where -1399 is 1400 BCE
// and 1920-21 is a spring.
func ParseEDTF(text string) (Date, error) { return parseDate(text, true) }

// DateOrLiteral reads a date if it can, and otherwise keeps its words.
func DateOrLiteral(text string) Date {
	if date, err := ParseDate(text); err == nil {
		return date
	}
	return Date{Literal: oneLine(text)}
}

type dateParser struct {
	Date
	edtf bool
}

func parseDate(text string, edtf bool) (Date, error) {
	p := dateParser{edtf: edtf}
	err := errDateForm
	if len(text) <= maxDateLength {
		err = p.parse(strings.ReplaceAll(strings.ToLower(input.OneLine(text)), "−", "-"))
	}
	if err != nil {
		return Date{}, fmt.Errorf("cannot read the date %q: %w", text, err)
	}
	return p.Date, nil
}

func (p *dateParser) parse(text string) (err error) {
	if noDate.MatchString(text) {
		return nil
	}
	if match := boundPrefix.FindStringSubmatch(text); match != nil {
		p.Bound, text = match[1], text[len(match[0]):]
	}
	ends, err := p.split(p.takeDoubts(text))
	if err != nil {
		return err
	}
	if p.Range = len(ends) == 2; p.Range {
		err = p.parseRange(p.takeDoubts(ends[0]), p.takeDoubts(ends[1]))
	} else {
		p.From, err = p.point(ends[0])
	}
	if err != nil {
		return err
	}
	return p.validate()
}

// takeDoubts removes and records the marks of circa and uncertainty.
func (p *dateParser) takeDoubts(text string) string {
	if match := circaPrefix.FindStringSubmatch(text); match != nil {
		p.Circa, text = true, match[1]+text[len(match[0]):]
	}
	bare := strings.TrimRight(text, "?~% ")
	p.Circa = p.Circa || strings.ContainsAny(text[len(bare):], "~%")
	p.Uncertain = p.Uncertain || strings.ContainsAny(text[len(bare):], "?%")
	return bare
}

// split returns a date's one point, or the two ends of a range.
func (p *dateParser) split(text string) ([]string, error) {
	if match := hyphenRange.FindStringSubmatch(text); match != nil {
		return match[1:], nil
	}
	if match := splitYear.FindStringSubmatch(text); match != nil && !p.edtf {
		switch next := number(match[2]); {
		case next != number(match[1])+1 || next <= 12:
		case next > beforeSeasons && next <= beforeSeasons+4:
			return nil, fmt.Errorf("write %s/%d for two years, or %s %[1]s for the season", text[:4], next, seasons[next-beforeSeasons])
		default:
			return []string{text[:4], match[2]}, nil
		}
	}
	ends := rangeMark.Split(text, 3)
	if len(ends) > 2 {
		return nil, errDateForm
	}
	return ends, nil
}

func (p *dateParser) parseRange(from, to string) (err error) {
	isOpen := func(end string) bool { return end == "" || end == ".." || end == "open" || end == "unknown" }
	if !isOpen(to) {
		if p.To, err = p.point(to); err != nil {
			return err
		}
	}
	if isOpen(from) {
		return nil
	}
	if p.To.Year < 0 && strings.HasSuffix(strings.TrimRight(to, ".e"), "c") && !eraMark.MatchString(from) {
		from += " bce"
	}
	if month, season := monthOrSeason(from); month+season != 0 {
		p.From = Point{Year: p.To.Year, Month: month, Season: season}
		return nil
	}
	if p.From, err = p.point(from); err != nil {
		return err
	}
	if twoDigits.MatchString(to) && p.From.Year >= 100 {
		if p.From != (Point{Year: p.From.Year}) {
			return errDateForm
		}
		p.To.Year = p.From.Year/100*100 + number(to)
		if p.From.Year-p.To.Year > 75 { // 1899/00, but not 1894/82
			p.To.Year += 100
		}
	}
	return nil
}

func (p *dateParser) point(text string) (Point, error) {
	var point Point
	sign := 1
	if match := eraMark.FindStringSubmatch(text); match != nil {
		if strings.HasPrefix(match[1], "b") {
			sign = -1
		}
		text = eraMark.ReplaceAllString(text, "")
	}
	if match := partPrefix.FindStringSubmatch(text); match != nil {
		point.Part, text = match[1], text[len(match[0]):]
	}
	text = unspecified.ReplaceAllString(text, "")
	if match := isoPoint.FindStringSubmatch(text); match != nil {
		point.Year, point.Month, point.Day = number(match[2]), number(match[3]), number(match[4])
		padded := len(match[2]) == 4 && match[2][0] == '0'
		if match[1] == "-" || point.Year == 0 && padded {
			if sign = -1; p.edtf || padded {
				point.Year++
			}
		}
		if point.Month > beforeSeasons && point.Month <= beforeSeasons+4 {
			point.Month, point.Season = 0, point.Month-beforeSeasons
		}
	} else if match := century.FindStringSubmatch(text); match != nil {
		point.Unit, point.Year = Century, number(match[1])
		if match[2] != "" {
			point.Year = number(match[2]) + 1
		}
	} else if match := decade.FindStringSubmatch(text); match != nil {
		point.Unit, point.Year = Decade, 10*number(match[1])
	} else if match := wordyPoint.FindStringSubmatch(text); match != nil && (match[1] == "" || match[3] == "") {
		point.Year, point.Day = number(match[4]), number(cmp.Or(match[1], match[3]))
		if point.Month, point.Season = monthOrSeason(match[2]); point.Month+point.Season == 0 {
			return point, errDateForm
		}
	} else {
		return point, errDateForm
	}
	point.Year *= sign
	if point.Year == 0 && !twoDigits.MatchString(text) {
		return point, errors.New("there is no year 0")
	}
	return point, nil
}

// monthOrSeason reads an English name, whole or cut to three letters or more.
func monthOrSeason(word string) (month, season int) {
	if word = strings.TrimSuffix(strings.ToLower(word), "."); len(word) < 3 {
		return 0, 0
	}
	for month = 1; month <= 12; month++ {
		if strings.HasPrefix(strings.ToLower(time.Month(month).String()), word) {
			return month, 0
		}
	}
	for season, name := range seasons {
		if strings.EqualFold(name, word) || word == "fall" && name == "Autumn" {
			return 0, season
		}
	}
	return 0, 0
}

func (d Date) validate() error {
	if d.From.Year == 0 && d.To.Year == 0 {
		return errors.New("it has no year")
	}
	for _, p := range []Point{d.From, d.To} {
		const leapYear = 2000 // the Julian calendar has leap days that ours lacks
		switch {
		case p.Year > maxYear || p.Year < -maxYear:
			return fmt.Errorf("the year passes the limit of %d", maxYear)
		case p.Year == 0 && p != Point{}:
			return errors.New("there is no year 0")
		case p.Month < 0 || p.Month > 12:
			return fmt.Errorf("there is no month %d; write a range of years with a slash, like 1882/1894", p.Month)
		case p.Day != 0 && p.Month == 0:
			return errors.New("a day needs a month")
		case p.Day < 0 || p.Day > time.Date(leapYear, time.Month(p.Month+1), 0, 0, 0, 0, 0, time.UTC).Day(),
			p.Day == 29 && p.Month == 2 && p.Year > 0 && p.Year%4 != 0:
			return fmt.Errorf("that %s has no day %d", time.Month(p.Month), p.Day)
		}
	}
	from, to := d.From, d.To
	sameYear := from.Year == to.Year && to.Month != 0
	if from.Year != 0 && to.Year != 0 && from.Unit == to.Unit &&
		(from.Year > to.Year || sameYear && (from.Month > to.Month || from.Month == to.Month && to.Day != 0 && from.Day > to.Day)) {
		return errBackwards
	}
	return nil
}

// number reads digits that a pattern has matched; none give 0.
func number(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}
