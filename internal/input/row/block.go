package row

import "math/big"

// A block gathers coins, on a scale that grows to suit them. Once drained it
// still knows what holding all its coins would take.
type block struct {
	coins []int64
	room  int // the parser stops when coins is this long
	scale int

	drained    int64 // how many coins came before these
	largest    int64 // the largest absolute value among those
	wide       bool  // some coin does not fit in int64, so coins are only counted
	wideDigits int64 // before the point, in all such coins

	big    []*big.Int       // the coins, if powers is not nil
	powers map[int]*big.Int // of ten
}

func (b *block) count() int64 { return b.drained + int64(len(b.coins)) }

func (b *block) full() bool { return len(b.coins) >= b.room }

func (b *block) add(n number) {
	if -n.exponent > b.scale {
		b.rescale(-n.exponent)
	}
	units, fits := n.scaled(b.scale)
	if !fits {
		b.wide = true
		b.wideDigits += int64(n.wholeDigits())
	}
	b.coins = append(b.coins, units)
	if b.powers != nil {
		b.big = append(b.big, n.scaledBig(b.scale, b.powers))
	}
}

func (b *block) rescale(scale int) {
	grow := func(units *int64) {
		grown, fits := number{units: *units, exponent: -b.scale}.scaled(scale)
		*units, b.wide = grown, b.wide || !fits
	}
	grow(&b.largest)
	for i := 0; i < len(b.coins) && !b.wide; i++ {
		grow(&b.coins[i])
	}
	b.scale = scale
}

// drain makes room for more coins.
func (b *block) drain() {
	largest := b.largest
	for _, coin := range b.coins {
		largest = max(largest, coin, -coin)
	}
	b.drained, b.largest, b.coins = b.count(), largest, b.coins[:0]
}
