// Package row reads rows of coins from text, as people paste and save them.
//
// The grammar has four layers:
//
//	characters  chars.go, cursor.go: encodings, and one spelling for each mark
//	tokens      token.go, number.go: words, marks and exact numbers
//	lists       parser.go, list.go, coins.go, label.go, commas.go: the coins of a
//	            line or a pair of brackets; table.go, record.go: those of a column
//	layout      heading.go, title.go, header.go: where the lists begin;
//	            layout.go: which of them are rows
//
// shortcut.go, fork.go and excerpt.go add speed, and change no meaning.
//
// The parser's whole state is a small value, so it can go back to any point. A
// [Reader] uses that to check a long row without holding it.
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
