package expr

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"alcuin/generator/internal/lang/value"
)

var errBroken = errors.New("broken")

type testHost struct{ calls int }

func (h *testHost) Call(_ context.Context, name string, args []value.Value, named []value.Field) (value.Value, error) {
	h.calls++
	switch name {
	case "test.echo":
		return value.List{value.List(args), value.Record(named)}, nil
	case "test.value":
		return value.Word{Text: "draw", Set: []string{"win", "draw", "loss"}}, nil
	case "test.broken":
		return nil, errBroken
	}
	return nil, ErrUnknownFunction
}

func evaluate(source string, s *Scope) (value.Value, error) {
	e, err := Parse(source)
	if err != nil {
		return nil, err
	}
	return e.Eval(context.Background(), s)
}

func defining(t *testing.T, s *Scope, definitions ...string) *Scope {
	t.Helper()
	for _, definition := range definitions {
		head, source, _ := strings.Cut(definition, ": ")
		body, err := Parse(source)
		if err == nil {
			s, err = s.Define(head, body)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return s
}

// Each line is an expression and its value. An inexact value is given by its first digits.
const examples = `
sum(k! for k in 1..9) → 409113
-2^2 → -4
2^3^2 → 512
2^-1 → 1/2
(-2/3)^-3 → -27/8
-3! → -6
2^3! → 64
3!=6 → true
3! = 6 → true
3!==6 → true
0^0 → 1
(-1)^(10^100 + 1) → -1
0.1 + 0.2 == 0.3 → true
6.3e-12 * 1E12 + .5 → 34/5
1e200 / 1e199 → 10
5_478 − 2 × 3 ÷ 6 → 5477
2^31 * 2^32 → 9223372036854775808
-7 % 3 → 2
7 mod -3 → -2
7/2 % 1 → 1/2
10^30 % 7 → 1
1 ≤ 2 < 3 ≠ 4 → true
1 < 3 < 2 → false
false and 1/0 > 0 or not 1 > 2 → true
1 if 2 > 3 else 2 if true else 3 → 2
10^20 in 1..10^30 → true
1/2 not in 0..1 → true
[1, 2] in [[1, 2]] → true
“it's” + ' ' + "\"so\"" → "it's \"so\""
"ra" in test.value() → true
test.value() == "draw" → true
test.echo(1, [2], in="x") → [[1, [2]], {in: "x"}]
{a: 1, b: [2, 3]}.b[-1] → 3
{a: 1, b: 2} == {b: 2, a: 1} → true
(1..9)[2..4] + [0] → [2, 3, 4, 0]
[5][2..1] + (3..2) → []
"misère"[4..-1] → "ère"
-1..1 + 1 → [-1, 0, 1, 2]
[[a, b] for a in 1..3 for b in a..3 if a + b == 4] → [[1, 3], [2, 2]]
[[x for x in 1..2]] + [0, [x for x in 1..1]] → [[1, 2], 0, [1]]
[b - a for a, b in [[1, 38], [16, 6]]] → [37, -10]
sum(a * b * c for (a, b) in [[1, 2]], c in 1..2) → 6
sorted(x for x in [2, 3, 1], reverse=true) → [3, 2, 1]
sorted([{a: 2, b: 1}, {a: 1, b: 2}, {a: 2, b: 0}], by="a") → [{a: 1, b: 2}, {a: 2, b: 1}, {a: 2, b: 0}]
[sum([]), product([]), min(3, 2), max([[1, 2], [1, 3]]), mean(1..6)] → [0, 1, 2, [1, 3], 7/2]
[count(x > 1 for x in 1..3), count(x for x in 0..3 if x < 3), len("ère")] → [2, 3, 3]
[all([]), any([]), all(true, false), any(x > 2 for x in 1..3)] → [true, false, false, true]
[abs(-1/2), floor(-1/2), ceil(-1/2), round(-5/2), round(2/3, 2), round(5478, -2)] → [1/2, -1, 0, -3, 67/100, 5500]
[gcd(12, -18), gcd(0, 0), lcm(1..10), lcm(0, 0), xor(1, 3, 5, 7)] → [6, 0, 2520, 0, 0]
[binomial(52, 13), binomial(5, 7), binomial(5, -1), binomial(10^20, 1), factorial(0)] → [635013559600, 0, 0, 100000000000000000000, 1]
[numerator(-6/4), denominator(-6/4), denominator(3)] → [-3, 2, 1]
[reversed(1..3), reversed("ab"), unique([2, 1, 4/2])] → [[3, 2, 1], "ba", [2, 1]]
join([4, 3], "-") + text(1/2) → "4-31/2"
[lookup([[1, 38]], 1, 0), lookup([[1, 38]], 2, 0)] → [38, 0]
[sqrt(9/4), 27^(2/3), (-8)^(1/3), sqrt(0), sqrt(3^400) / 3^200, (7^999)^(1/333)] → [3/2, 9, -2, 0, 1, 343]
[log10(1000), log10(1/100), log(4, 8), log2(1), ln(1), exp(0), log2(2^5000)] → [3, -2, 2/3, 0, 0, 1, 5000]
sqrt(2) → 1.41421356237309504880168872420969807857…
pi → 3.14159265358979323846264338327950288419…
exp(1) → 2.71828182845904523536028747135266249775…
ln(10) → 2.30258509299404568401799145468436420760…
log10(3^361) → 172.240772953798…
2^pi → 8.82497782707628762385642960420800158170…
sqrt(2)^2 → 2.00000000000000000000000000000000000000…
[floor(exp(pi * sqrt(163))), sqrt(2) < 3/2, pi == 22/7] → [262537412640768743, true, false]
chance(a + b == 7 for a in 1..6 for b in 1..6) → 1/6
chance(b == 1 for a in 1..2 for b in 1..a) → 3/4
chance(a == 6 for a in 1..6 if a > 3) → 1/3
[expected(a^2 for a in 1..6), expected([1, 2]), chance([1, 1, "x"], 1)] → [91/6, 3/2, 2/3]
[equivalent([1, 2], [2, 1, 1, 2]), equivalent([1, 2], [1, 2, 2])] → [true, false]`

func exampleLines() (lines [][2]string) {
	for line := range strings.SplitSeq(strings.TrimSpace(examples), "\n") {
		source, want, _ := strings.Cut(line, " → ")
		lines = append(lines, [2]string{source, want})
	}
	return lines
}

func TestExamples(t *testing.T) {
	for _, line := range exampleLines() {
		v, err := evaluate(line[0], NewScope(&testHost{}))
		start, inexact := strings.CutSuffix(line[1], "…")
		if err != nil {
			t.Errorf("%s: %v", line[0], err)
		} else if got := v.String(); got != line[1] && (!inexact || !strings.HasPrefix(got, start) || !strings.HasSuffix(got, "…")) {
			t.Errorf("%s is %s, want %s", line[0], got, line[1])
		}
	}
}

func TestErrorsTeachAndPointAtTheFault(t *testing.T) {
	// ‸ marks the offset.
	for marked, want := range map[string]string{
		"‸":                              "empty",
		"5‸,478":                         "no commas",
		"binomial(1‸,000, 2)":            "no commas",
		"5 ‸478":                         "no spaces",
		"20‸%":                           "20/100",
		"2‸**3":                          "write ^",
		"2‸(3)":                          "needs *",
		"10‸⁴":                           "with ^",
		"‸\\frac12":                      "not TeX",
		"(1‸, 2)":                        "square brackets",
		"(1 + 2‸":                        `")"`,
		"1 + ‸'a":                        "never closed",
		"5‸!!":                           "ambiguous",
		"test.echo(a=1, ‸2)":             "cannot follow",
		"test.echo(a=1, ‸a=2)":           "twice",
		"all(‸x = 1 for x in 1..2)":      "==",
		"1 + ‸binomal(5, 2)":             `did you mean "binomial"`,
		"‸binomial(5)":                   `needs the argument "r"`,
		"‸sorted([1], revers=true)":      `did you mean "reverse"`,
		"[‸totl for total in 1..2]":      `did you mean "total"`,
		"test.echo(‸stay)":               "quotes",
		"‸test.value":                    "test.value()",
		"{total: 1}.‸totl":               `did you mean "total"`,
		"[{a: 1}].‸a":                    "each item",
		"[1, 2][‸0]":                     "count from 1",
		"1 ‸/ 0":                         "division by zero",
		"0‸^-1":                          "division by zero",
		"(1/2)‸!":                        "whole number",
		"1..‸2.5":                        "whole numbers",
		"1 ‸== '1'":                      "cannot compare",
		"'a' ‸+ 1":                       "text(x)",
		"test.value() ‸== 'drawn'":       "win, draw, loss",
		"test.value() ‸in ['tie']":       "win, draw, loss",
		"‸sqrt(-1)":                      "not a real number",
		"‸ln(0)":                         "above zero",
		"‸log(2, 1)":                     "cannot be 1",
		"sqrt(2)^2 ‸== 2":                "inexact",
		"‸floor(sqrt(2)^2)":              "inexact",
		"1 ‸/ (pi - pi)":                 "may be zero",
		"‸min([])":                       "empty",
		"‸chance(1..6, 'six')":           "cannot compare",
		"9^9‸^9^9":                       "1,000,000 digits",
		"(10^9)‸!":                       "1,000,000 digits",
		"‸binomial(10^9, 10^8)":          "1,000,000 digits",
		"‸1e999999999":                   "1,000,000 digits",
		"‸1e-99999999999999999999":       "1,000,000 digits",
		"‸exp(10^9)":                     "1,000,000 digits",
		"pi‸^(10^9)":                     "1,000,000 digits",
		"‸round(1/3, 10^9)":              "1,000,000 digits",
		"sum(1‸..10^12)":                 "2,000,000 items",
		strings.Repeat("(", 200) + "‸(1": "200 levels",
		"‸" + strings.Repeat("1+", 60000) + "1": "100,000 bytes",
	} {
		_, err := evaluate(strings.Replace(marked, "‸", "", 1), NewScope(&testHost{}))
		fault, ok := errors.AsType[*Error](err)
		if !ok || fault.Offset != strings.Index(marked, "‸") || !strings.Contains(fault.Error(), want) {
			t.Errorf("%.60s: got %v (%#v), want %q", marked, err, fault, want)
		}
	}
}

func TestWorkIsLimited(t *testing.T) {
	s := defining(t, NewScope(nil), "row: 1..1000", "square: [row for i in row]", "big: 7^100000")
	for _, source := range []string{
		"[square for i in row]",
		"[square for i in row] == [square for i in row]",
		"[big * big for i in 1..10^6]",
		"(7^10^6 + 1) / (3^10^6 + 1)",
	} {
		if _, err := evaluate(source, s); err == nil || !strings.Contains(err.Error(), "steps of work") {
			t.Errorf("%s: got %v", source, err)
		}
	}
}

func TestCancellationAndHostErrorsCanBeRecognised(t *testing.T) {
	if _, err := evaluate("1 + p", defining(t, NewScope(&testHost{}), "p: test.broken()")); !errors.Is(err, errBroken) {
		t.Errorf("got %v", err)
	}
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	e, _ := Parse("1 + 1")
	if _, err := e.Eval(ctx, NewScope(nil)); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestDefinitions(t *testing.T) {
	host := &testHost{}
	s := defining(t, NewScope(host), "a: 2", "f(x, y): a * x - y", "a: a + 10", "w: test.value()", "late: later", "later: 1")
	if v, err := evaluate("[f(y=1, x=5), a, sum(f(a, 0) for a in 1..2), [count([1]) for count in [7]]]", s); err != nil || v.String() != "[9, 12, 6, [1]]" {
		t.Errorf("got %v, %v", v, err)
	}
	for want := 1; want <= 2; want++ {
		if _, err := evaluate("[w, w, w]", s); err != nil || host.calls != want {
			t.Errorf("%d calls after %d evaluations: %v", host.calls, want, err)
		}
	}
	_, err := evaluate("1 + late", s)
	if fault, ok := errors.AsType[*Error](err); !ok || fault.Offset != 4 || !strings.HasPrefix(err.Error(), `in late: unknown name "later"`) {
		t.Errorf("got %v", err)
	}
	for _, head := range []string{"", "2", "a b", "a.b", "a.b(x)", "f(1)", "f(x, x)", "f(x=y)", "in", "a-b", "(a)"} {
		if _, err := s.Define(head, &Expr{}); err == nil {
			t.Errorf("defined %q", head)
		}
	}
}

func TestIsConstant(t *testing.T) {
	s := defining(t, NewScope(nil), "a: 5478", "b: (a)", "c: 9!", "f(x): 3", "g(a): a")
	for want, sources := range map[bool][]string{
		true:  {"5478", "-(+39.2)", "1e500", "'draw'", "true", "[1, [2]]", "{a: 1}", "{a: 1}.a", "b", "f(9!)"},
		false: {"5625/1296", "9!", "c", "[1, 2^2]", "test.value()", "1..3", "g(9!)", "pi", "n"},
	} {
		for _, source := range sources {
			if e, _ := Parse(source); e.IsConstant(s) != want {
				t.Errorf("%s: want %v", source, want)
			}
		}
	}
}

func TestClauses(t *testing.T) {
	cases, err := Cases(context.Background(), "n in 2..3, k in 1..n if k != 2, a, b in [[n, k]]", NewScope(nil))
	var got []string
	for _, c := range cases {
		v, _ := evaluate("10 * a + b", c.Scope)
		got = append(got, fmt.Sprint(c.Bound[:2], v))
	}
	if want := []string{"{n: 2, k: 1} 21", "{n: 3, k: 1} 31", "{n: 3, k: 3} 33"}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q, %v", got, err)
	}
	if _, err := Cases(context.Background(), "a in 1..1000, b in 1..1000", NewScope(nil)); err == nil || !strings.Contains(err.Error(), "100,000 cases") {
		t.Errorf("got %v", err)
	}
}

func TestNames(t *testing.T) {
	e, _ := Parse("f(a, k=b) + sum(x * c for x in x..d if x > e.field)")
	if got := strings.Join(e.Names(), " "); got != "a b c d e x" {
		t.Errorf("got %s", got)
	}
}

func BenchmarkSumOfSquares(b *testing.B) {
	for b.Loop() {
		if _, err := evaluate("sum(k * k for k in 1..10000)", NewScope(nil)); err != nil {
			b.Fatal(err)
		}
	}
}
