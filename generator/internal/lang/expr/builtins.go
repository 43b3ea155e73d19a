package expr

import (
	"fmt"
	"math/big"
	"slices"
	"strings"

	"alcuin/generator/internal/base/lists"
	"alcuin/generator/internal/lang/expr/arith"
	"alcuin/generator/internal/lang/value"
)

// A Builtin describes a function of the language itself.
type Builtin struct{ Signature, Doc string }

type implementation func(e *Evaluator, args []value.Value) (value.Value, error)

// A builtin takes its parameters from its signature. One with "=" may be left
// out, and is then nil. "(list)" takes a list, or its items as arguments.
type builtin struct {
	Builtin
	run        implementation
	overDraws  func(e *Evaluator, draws *comprehension, s *Scope) (value.Value, error)
	parameters []string
	required   int
}

func define(signature, doc string, run implementation) *builtin {
	b := &builtin{Builtin: Builtin{signature, doc}, run: run}
	_, inside, _ := strings.Cut(strings.TrimSuffix(signature, ")"), "(")
	for parameter := range strings.SplitSeq(inside, ", ") {
		name, _, optional := strings.Cut(parameter, "=")
		if b.parameters = append(b.parameters, name); !optional {
			b.required++
		}
	}
	return b
}

var builtins = []*builtin{
	define("sum(list)", "The total; 0 for an empty list.", fold(0, (*arith.Meter).Add)),
	define("product(list)", "The product; 1 for an empty list.", fold(1, (*arith.Meter).Mul)),
	define("min(list)", "The least item.", extreme(-1)),
	define("max(list)", "The greatest item.", extreme(1)),
	define("mean(list)", "The arithmetic mean.", mean),
	define("median(list)", "The middle number in order of size, or the mean of the middle two.", median),
	define("variance(list, sample=false)", "The mean squared distance from the mean. For a sample, the sum is divided by one less.", variance),
	define("stdev(list, sample=false)", "The standard deviation: the square root of the variance.", stdev),
	define("count(list)", "The number of items, leaving out any that are false.", count),
	define("len(x)", "The number of items in a list, or of characters in a text.", length),
	define("all(list)", "Whether every item is true.", quantifier(false)),
	define("any(list)", "Whether some item is true.", quantifier(true)),
	define("abs(x)", "The size of a number, without its sign.", ofNumber(abs)),
	define("floor(x)", "The greatest integer that is not above x.", ofNumber((*Evaluator).Floor)),
	define("ceil(x)", "The least integer that is not below x.", ofNumber(ceil)),
	define("round(x, decimals=0)", "The nearest number with so many decimals; halves go away from zero.", round),
	define("gcd(list)", "The greatest common divisor.", fold(0, ofIntegers((*arith.Meter).GCD))),
	define("lcm(list)", "The least common multiple.", fold(1, ofIntegers((*arith.Meter).LCM))),
	define("xor(list)", "The nim-sum: binary addition with no carry.", fold(0, ofIntegers((*arith.Meter).Xor))),
	define("binomial(n, r)", "The ways to choose r things from n; 0 if r is below 0 or above n.", binomial),
	define("factorial(n)", "The same as n!.", ofNumber(factorial)),
	define("isprime(n)", "Whether n is prime, with a proof.", ofWholes(isPrime)),
	define("factor(n)", "The primes of n in rising order, with repeats.", ofPrimes(nil)),
	define("divisors(n)", "The divisors of n in rising order, from 1 to n.", ofPrimes(divisors)),
	define("powmod(base, power, modulus)", "The remainder of a power. A negative power is one of the inverse.", ofWholes(powMod)),
	define("numerator(x)", "The numerator, in lowest terms.", ofFraction((*big.Rat).Num)),
	define("denominator(x)", "The denominator, in lowest terms.", ofFraction((*big.Rat).Denom)),
	define("sqrt(x)", "The square root.", ofNumber(sqrt)),
	define("exp(x)", "e to the power x.", ofNumber((*Evaluator).Exp)),
	define("ln(x)", "The natural logarithm.", ofNumber((*Evaluator).Ln)),
	define("log(x, base)", "The logarithm to a base.", logarithm),
	define("log10(x)", "The logarithm to base 10.", logarithmTo(10)),
	define("log2(x)", "The logarithm to base 2.", logarithmTo(2)),
	define("sin(x)", "The sine of an angle in radians.", ofNumber((*Evaluator).Sin)),
	define("cos(x)", "The cosine.", ofNumber((*Evaluator).Cos)),
	define("tan(x)", "The tangent.", ofNumber((*Evaluator).Tan)),
	define("atan(x)", "The angle whose tangent is x.", ofNumber((*Evaluator).Atan)),
	define("erf(x)", "The error function. A normal variable is below z with chance (1 + erf(z/sqrt(2)))/2.", ofNumber((*Evaluator).Erf)),
	define(`sorted(list, by="", reverse=false)`, "The list in rising order; records may be sorted by a field.", sorted),
	define("reversed(x)", "A list or text from its end.", reversed),
	define("unique(x)", "The list without repeats, in order of first appearance.", unique),
	define("lookup(pairs, key, otherwise)", "The second item of the first pair that starts with the key, or else the last argument.", lookup),
	define(`join(list, separator="")`, "The items as one text.", join),
	define("text(x)", "A value as text.", text),
	define("chance(game, value)", "The chance of an outcome. Also of a condition: chance(x > 3 for x in game.G()).", chanceOfValue).weighted(chance),
	define("expected(game)", "The mean outcome. Also of a quantity: expected(x^2 for x in game.G()).", expectedOutcome).weighted(expected),
	define("equivalent(a, b)", "Whether two games give every outcome the same chance.", equivalent),
}

var builtinNamed = func() map[string]*builtin {
	named := map[string]*builtin{}
	for _, b := range builtins {
		name, _, _ := strings.Cut(b.Signature, "(")
		named[name] = b
	}
	return named
}()

// Builtins lists the functions and constants of the language.
func Builtins() []Builtin {
	return append(lists.Map(builtins, func(b *builtin) Builtin { return b.Builtin }), Builtin{"pi", "The constant π."})
}

func (b *builtin) weighted(overDraws func(*Evaluator, *comprehension, *Scope) (value.Value, error)) *builtin {
	b.overDraws = overDraws
	return b
}

func (b *builtin) call(e *Evaluator, name string, arguments []value.Value, named []value.Field) (value.Value, error) {
	if slices.Equal(b.parameters, []string{"list"}) && len(arguments) > 1 {
		arguments = []value.Value{value.List(arguments)}
	}
	arguments, err := Arrange(name, b.parameters, b.required, arguments, named)
	if err != nil {
		return nil, err
	}
	if b.parameters[0] == "list" {
		items, err := e.items(arguments[0], name)
		if err == nil {
			err = e.Spend(int64(len(items)) / 4)
		}
		if arguments[0] = items; err != nil {
			return nil, err
		}
	}
	v, err := b.run(e, arguments)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return v, nil
}

// as returns an argument that must be of a certain type.
func as[T value.Value](v value.Value) (T, error) {
	typed, ok := v.(T)
	if !ok {
		return typed, fmt.Errorf("expected %s, not %s", typed.Kind(), Describe(v))
	}
	return typed, nil
}

// optional is as, for an argument that may have been left out.
func optional[T value.Value](v value.Value, otherwise T) (T, error) {
	if v == nil {
		return otherwise, nil
	}
	return as[T](v)
}
