// Package row reads rows of coins from text, as people paste and save them.
package row

import (
	"math/big"

	"github.com/coinline/coinline/internal/exact"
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
