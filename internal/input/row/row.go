// Package row reads rows of coins from text, as people paste and save them.
//
// The head of the text settles its dialect, and then one parser reads it all:
//
//	dialect  examples.go, heading.go, column.go: where the coins begin
//	lists    list.go, label.go: the coins of a line or a pair of brackets;
//	         table.go: those of a column; total.go: a last value that is no coin
//	values   value.go, commas.go: runs, units, and what a comma means
//	layout   layout.go, cases.go: which of the lists are rows
//
// The parser takes a chunk of text at a time, and all that it carries to the next
// is a small value. So a [Reader] can check a long row without holding it, and a
// [Fork] can read ahead on another core. fork.go, long.go and shortcut.go add
// speed, and change no meaning.
package row

import (
	"math"
	"math/big"

	"github.com/coinline/coinline/internal/exact"
	"github.com/coinline/coinline/internal/input/numeral"
)

// A Row holds coins as whole numbers of units of 10^-Scale.
type Row struct {
	Coins []int64
	Big   []*big.Int // used instead of Coins if some coin does not fit in int64
	Scale int
}

// Len returns the number of coins.
func (r Row) Len() int { return len(r.Coins) + len(r.Big) }

// Number returns what so many of the row's units come to.
func (r Row) Number(units int64) exact.Number { return exact.Int(units, r.Scale) }

func (r *Row) add(n numeral.Number) {
	r.rescale(n.Decimals())
	if units, fits := n.Scaled(r.Scale); fits && r.Big == nil {
		r.Coins = append(r.Coins, units)
		return
	}
	r.widen()
	r.Big = append(r.Big, n.ScaledBig(r.Scale))
}

// extend adds the coins of part, which it may change.
func (r *Row) extend(part Row) {
	r.rescale(part.Scale)
	if part.rescale(r.Scale); r.Big != nil || part.Big != nil {
		r.widen()
		part.widen()
	}
	r.Coins, r.Big = append(r.Coins, part.Coins...), append(r.Big, part.Big...)
}

// rescale puts the coins on a scale, if it is finer than theirs.
func (r *Row) rescale(scale int) {
	if scale <= r.Scale {
		return
	}
	power := numeral.TenTo(scale - r.Scale)
	if r.Scale = scale; r.Big == nil && (r.Len() == 0 || power.IsInt64() && largest(r.Coins) <= math.MaxInt64/power.Int64()) {
		for i := range r.Coins {
			r.Coins[i] *= power.Int64()
		}
		return
	}
	r.widen()
	for _, coin := range r.Big {
		coin.Mul(coin, power)
	}
}

// widen moves the coins to Big.
func (r *Row) widen() {
	if r.Big == nil {
		r.Big = make([]*big.Int, len(r.Coins))
		for i, coin := range r.Coins {
			r.Big[i] = big.NewInt(coin)
		}
		r.Coins = nil
	}
}

func (r Row) slice(from, to int) Row {
	if r.Big != nil {
		return Row{Big: r.Big[from:to:to], Scale: r.Scale}
	}
	return Row{Coins: r.Coins[from:to:to], Scale: r.Scale}
}

func (r Row) sum() *big.Rat {
	var high, low int64
	for _, coin := range r.Coins {
		high, low = high+coin>>32, low+coin&(1<<32-1)
	}
	sum := big.NewInt(high)
	sum.Lsh(sum, 32).Add(sum, big.NewInt(low))
	for _, coin := range r.Big {
		sum.Add(sum, coin)
	}
	return new(big.Rat).SetFrac(sum, numeral.TenTo(r.Scale))
}

// largest returns the largest absolute value.
func largest(coins []int64) (size int64) {
	for _, coin := range coins {
		size = max(size, coin, -coin)
	}
	return size
}
