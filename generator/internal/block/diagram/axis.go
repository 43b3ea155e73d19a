package diagram

import (
	"math"
	"math/big"
	"strconv"
	"strings"

	"alcuin/generator/internal/base/input"
	"alcuin/generator/internal/base/problem"
	"alcuin/generator/internal/lang/value"
)

// An axis runs from low to high, which are logarithms if isLog.
type axis struct {
	low, high float64
	isLog     bool
	// isWhole is set if every value is an integer, so that no tick falls between two.
	isWhole bool
}

type tick struct {
	at    float64
	label string
}

func emptyAxis(isLog bool) axis {
	return axis{low: math.Inf(1), high: math.Inf(-1), isLog: isLog, isWhole: true}
}

func (a axis) measure(x *big.Rat) float64 {
	if a.isLog {
		return log10(x)
	}
	return toFloat(x)
}

func (a *axis) include(n value.Number) {
	at := a.measure(n.Rat)
	a.low, a.high, a.isWhole = min(a.low, at), max(a.high, at), a.isWhole && n.IsInt()
}

// widen gives some length to an axis whose values are all alike.
func (a *axis) widen() {
	if size := max(math.Abs(a.low), math.Abs(a.high)); a.high-a.low <= max(size*1e-9, 1e-300) {
		a.high += max(1, size/10)
	}
}

// share is how far along the axis a measure lies, from 0 to 1.
func (a axis) share(at float64) float64 { return (at - a.low) / (a.high - a.low) }

func (a axis) shareOf(x *big.Rat) float64 { return a.share(a.measure(x)) }

// step returns the distance between ticks, as 1, 2 or 5 times a power of ten.
func (a axis) step(most int) (multiple, exponent int) {
	least := (a.high - a.low) / float64(most)
	if a.isWhole || a.isLog {
		least = max(least, 1)
	}
	exponent = int(math.Floor(math.Log10(least)))
	for _, multiple := range []int{1, 2, 5} {
		if float64(multiple)*math.Pow10(exponent) >= least*(1-slack) {
			return multiple, exponent
		}
	}
	return 1, exponent + 1
}

// slack absorbs the rounding of floating point.
const slack = 1e-9

const mostValueTicks = 7

func (a axis) ticks(most int, format numberFormat) []tick {
	multiple, exponent := a.step(most)
	step := float64(multiple) * math.Pow10(exponent)
	var ticks []tick
	for n := int64(math.Ceil(a.low/step - slack)); float64(n) <= a.high/step+slack; n++ {
		at := float64(n) * step
		x := new(big.Rat).Mul(big.NewRat(n*int64(multiple), 1), value.Unit(exponent))
		if a.isLog {
			x = value.Unit(int(math.Round(at)))
		}
		ticks = append(ticks, tick{at, tickLabel(x, format)})
	}
	if a.isLog && (a.high > 6+slack || a.low < -4-slack) && !format.isPercent {
		for i := range ticks {
			ticks[i].label = tenToThe(int(math.Round(ticks[i].at)))
		}
	}
	return ticks
}

// tickLabel writes a round number exactly, and briefly.
func tickLabel(x *big.Rat, format numberFormat) string {
	format.digits = 12
	if size := math.Abs(toFloat(x)); format.isPercent || size == 0 || within(size, 1e-5, 1e7-1) {
		return format.of(x)
	}
	mantissa, exponent, _ := strings.Cut(new(big.Float).SetPrec(64).SetRat(x).Text('e', 11), "e")
	power, _ := strconv.Atoi(exponent)
	mantissa = format.style.FromUsual(strings.TrimSuffix(strings.TrimRight(mantissa, "0"), "."))
	return strings.Replace(mantissa, "-", "−", 1) + "×" + tenToThe(power)
}

// valueAxis spans all the series, out to round numbers or to the author's bounds.
func (r *reader) valueAxis(c *chart, f *axisFields, at problem.Position) axis {
	a := emptyAxis(f.Log)
	for _, s := range c.series {
		for _, n := range s.numbers {
			if n != nil {
				a.include(*n)
			}
		}
	}
	if a.low > a.high {
		r.errorf(at, "the chart has no values")
		return a
	}
	data := a
	if c.kind != "heat" {
		// Bars stand on zero, and so do lines that come near it.
		if !a.isLog && (c.kind == "bars" || a.low < a.high/3) {
			a.low, a.high = min(a.low, 0), max(a.high, 0)
		} else if c.kind == "bars" {
			a.low -= 0.01
		}
		a.low, a.high = r.bound(f.Min, a, a.low), r.bound(f.Max, a, a.high)
		a.roundOut()
	}
	a.low, a.high = r.bound(f.Min, a, a.low), r.bound(f.Max, a, a.high)
	if margin := slack * (a.high - a.low); f.Min.Present() && a.low > data.low+margin {
		r.errorf(f.Min.Pos, "min is above the least value, which it would hide")
	} else if f.Max.Present() && a.high < data.high-margin {
		r.errorf(f.Max.Pos, "max is below the greatest value, which it would hide")
	}
	a.widen()
	return a
}

func (a *axis) roundOut() {
	a.widen()
	multiple, exponent := a.step(mostValueTicks)
	step := float64(multiple) * math.Pow10(exponent)
	a.low, a.high = step*math.Floor(a.low/step+slack), step*math.Ceil(a.high/step-slack)
}

// bound reads min or max, an expression, if it is given.
func (r *reader) bound(field input.Text, a axis, otherwise float64) float64 {
	v := r.eval(field)
	if v == nil {
		return otherwise
	}
	n, isNumber := v.(value.Number)
	if !isNumber || a.isLog && n.Rat.Sign() <= 0 || !a.isLog && !isDrawable(n) {
		r.errorf(field.Pos, "min and max are numbers below 10^300, and above 0 on a log scale")
		return otherwise
	}
	return a.measure(n.Rat)
}
