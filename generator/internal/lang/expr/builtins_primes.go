package expr

import (
	"fmt"
	"math/big"
	"slices"

	"alcuin/generator/internal/base/lists"
	"alcuin/generator/internal/lang/value"
)

// ofWholes makes a function whose arguments are all whole numbers.
func ofWholes(f func(*Evaluator, []*big.Int) (value.Value, error)) implementation {
	return func(e *Evaluator, args []value.Value) (value.Value, error) {
		all := make([]*big.Int, len(args))
		for i, arg := range args {
			n, err := as[value.Number](arg)
			if err == nil {
				err = needInteger(n)
			}
			if err != nil {
				return nil, err
			}
			all[i] = n.Rat.Num()
		}
		return f(e, all)
	}
}

func isPrime(e *Evaluator, n []*big.Int) (value.Value, error) {
	prime, err := e.IsPrime(n[0])
	return value.Bool(prime), err
}

func powMod(e *Evaluator, n []*big.Int) (value.Value, error) {
	rest, err := e.PowMod(n[0], n[1], n[2])
	if err != nil {
		return nil, err
	}
	return value.BigInt(rest), nil
}

// ofPrimes makes a function that lists numbers found from the primes of its argument.
func ofPrimes(list func(*Evaluator, []*big.Int) ([]*big.Int, error)) implementation {
	return ofWholes(func(e *Evaluator, n []*big.Int) (value.Value, error) {
		if n[0].Sign() <= 0 {
			return nil, fmt.Errorf("expected a whole number from 1 up, not %s", Describe(value.BigInt(n[0])))
		}
		numbers, err := e.Factor(n[0])
		if err == nil && list != nil {
			numbers, err = list(e, numbers)
		}
		return value.List(lists.Map(numbers, func(n *big.Int) value.Value { return value.BigInt(n) })), err
	})
}

func divisors(e *Evaluator, primes []*big.Int) ([]*big.Int, error) {
	all, latest := []*big.Int{big.NewInt(1)}, 0
	for i, p := range primes {
		if i == 0 || p.Cmp(primes[i-1]) != 0 {
			latest = len(all) // a repeated prime multiplies only those that it made last time
		}
		if len(all)+latest > MaxItems {
			return nil, errTooLong
		}
		for _, d := range all[len(all)-latest:] {
			if err := e.Spend(2*itemCost + int64(d.BitLen())/32); err != nil {
				return nil, err
			}
			all = append(all, new(big.Int).Mul(d, p))
		}
	}
	slices.SortFunc(all, (*big.Int).Cmp)
	return all, nil
}
