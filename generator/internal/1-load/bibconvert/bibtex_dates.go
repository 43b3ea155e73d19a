package bibconvert

import (
	"regexp"
	"strconv"
	"strings"
	"time"

	"alcuin/generator/internal/1-load/bib"
)

func (r *record) readDates() {
	for _, p := range dateFields {
		*bib.DateVariables.Of(r.work, p.variable) = r.date(p.field)
	}
	if r.work.Accessed.IsZero() && r.has("lastaccessed") {
		r.work.Accessed = bib.DateOrLiteral(r.text("lastaccessed"))
	}
}

// date reads biblatex's date field if there is one, and otherwise the year, month and day.
func (r *record) date(prefix string) bib.Date {
	if field := r.field(prefix + "date"); field.Value != "" {
		// A tilde here means circa, so the field is not read as TeX.
		typed := strings.NewReplacer("{", "", "}", "", `\%`, "%").Replace(field.Value)
		date, err := bib.ParseEDTF(typed)
		if err == nil {
			r.taken[prefix+"year"], r.taken[prefix+"month"] = r.repeatsYear(prefix, date), date.From.Month != 0
			return date
		}
		if !r.has(prefix + "year") {
			r.im.problems.Warnf(field.Pos, "%s is kept as typed: %v", field.Name, err)
			return bib.DateOrLiteral(r.decode(field, field.Value))
		}
		r.im.problems.Warnf(field.Pos, "%syear is used instead: %v", prefix, err)
	}
	field := r.field(prefix + "year")
	if field.Value == "" {
		return bib.Date{}
	}
	typed := field.Value
	if before, circa := strings.CutSuffix(typed, "~"); circa {
		typed = "c. " + before
	}
	year := r.decode(field, typed)
	date, err := bib.ParseDate(year)
	if err != nil {
		r.im.problems.Warnf(field.Pos, "%s is kept as typed, since %q is not a known form of date", field.Name, year)
		return bib.DateOrLiteral(year)
	}
	if r.has(prefix+"endyear") && !date.Range {
		if whole, err := bib.ParseDate(year + "/" + r.text(prefix+"endyear")); err == nil {
			return whole
		}
		r.taken[prefix+"endyear"] = false
	}
	if r.has(prefix+"month") && date.Numeric() && !date.Range && date.From.Month == 0 {
		return r.withMonth(prefix, date)
	}
	return date
}

// repeatsYear reports whether the year field adds nothing to the date field.
func (r *record) repeatsYear(prefix string, date bib.Date) bool {
	field, _ := r.entry.Get(prefix + "year")
	year, _ := bib.DateOrLiteral(field.Value).Year()
	return year == date.From.Year || year == date.To.Year
}

var (
	monthNumber = regexp.MustCompile(`^[0-9]{1,2}(?:[-–/][0-9]{1,2})?$`)
	monthRange  = regexp.MustCompile(`(?i)^([a-z]+\.?) ?[-–/] ?([a-z]+\.?)$`)
	digits      = regexp.MustCompile(`[0-9]+`)
)

// withMonth adds a month such as "7", "July", "17 July", "Nov/Dec" or "Spring" to a year.
func (r *record) withMonth(prefix string, year bib.Date) bib.Date {
	field := r.field(prefix + "month")
	month := r.decode(field, field.Value)
	if monthNumber.MatchString(month) {
		month = digits.ReplaceAllStringFunc(month, func(number string) string {
			if n, _ := strconv.Atoi(number); n >= 1 && n <= 12 {
				return time.Month(n).String()
			}
			return number
		})
	}
	month = monthRange.ReplaceAllString(month, "$1/$2")
	date, err := bib.ParseDate(joined(" ", r.text(prefix+"day"), month, bib.Date{From: year.From}.String()))
	if err != nil {
		r.taken[prefix+"day"] = false
		r.im.problems.Warnf(field.Pos, "cannot read the month %q, so only the year is carried over", month)
		return year
	}
	date.Circa, date.Uncertain = year.Circa, year.Uncertain
	return date
}
