package coinline

import (
	"iter"
	"math"
	"slices"
)

// ends is the rule that takes one coin from either end.
//
// The textbook fills an O(n²) triangle. Two facts, due to Tomasz Idziaszek,
// bring that down to O(n):
//
//   - At a peak x ≤ y ≥ z, whoever takes x is answered by y and then takes z,
//     so the three act as one coin of value x - y + z.
//   - An end coin that is the largest of the row is a best take.
//
// Folding every peak leaves a valley, whose largest block is always at an end.
// So the margin is the alternating sum of the blocks, largest first.
type ends struct{}

func (ends) shape() Shape  { return TriangleShape }
func (ends) maxCoins() int { return math.MaxInt }

func (ends) moves(at Position) iter.Seq2[Move, Position] {
	return func(yield func(Move, Position) bool) {
		if at.length() > 0 && yield(at.take(Left, 1)) {
			yield(at.take(Right, 1))
		}
	}
}

// A block is a run of coins folded into one. Its length is odd.
type block struct {
	value  int64
	length int
}

// A valley is a row of blocks with no peak.
type valley []block

// push adds a block on the right and folds the peaks that this makes.
func (v valley) push(z block) valley {
	for len(v) >= 2 {
		x, y := v[len(v)-2], v[len(v)-1]
		if x.value > y.value || y.value < z.value {
			break
		}
		z = block{x.value - y.value + z.value, x.length + y.length + z.length}
		v = v[:len(v)-2]
	}
	return append(v, z)
}

// pop removes the larger end block.
func (v valley) pop() (Side, block, valley) {
	if last := len(v) - 1; v[last].value > v[0].value {
		return Right, v[last], v[:last]
	}
	return Left, v[0], v[1:]
}

func (v valley) margin() (margin int64) {
	for sign := int64(1); len(v) > 0; sign = -sign {
		var b block
		_, b, v = v.pop()
		margin += sign * b.value
	}
	return margin
}

func fold(sums prefixSums, at Position) (v valley) {
	for i := at.from; i < at.to; i++ {
		v = v.push(block{sums.coin(i), 1})
	}
	return v
}

func (ends) openingMargins(sums prefixSums) marginFunc {
	return func(at Position) int64 { return fold(sums, at).margin() }
}

// line plays each block of the valley as that many moves on its side.
func (ends) line(sums prefixSums, from Position) iter.Seq2[Move, Position] {
	return func(yield func(Move, Position) bool) {
		for at, v := from, fold(sums, from); len(v) > 0; {
			side, b, rest := v.pop()
			for range b.length {
				move, next := at.take(side, 1)
				if !yield(move, next) {
					return
				}
				at = next
			}
			v = rest
		}
	}
}

// margins answers for many positions without folding each from scratch. It
// folds outwards from a pivot, once, and joins the two valleys that end where a
// position does. When play passes the pivot, a new one is set in the middle of
// what remains; that halves each time, so a game costs O(n) in folding. A join
// costs the valleys' lengths: a few dozen blocks on random rows, n on sorted ones.
func (ends) margins(sums prefixSums) marginFunc {
	var (
		pivot           int
		leftward        []block // [k]: the outermost block of the k+1 coins left of the pivot
		rightward       []block
		joined, scratch valley
	)
	outerBlocks := func(first, direction, length int) []block {
		outer := make([]block, length)
		scratch = scratch[:0]
		for k := range outer {
			scratch = scratch.push(block{sums.coin(first + k*direction), 1})
			outer[k] = scratch[len(scratch)-1]
		}
		return outer
	}

	return func(at Position) int64 {
		l, r := pivot-at.from, at.to-pivot
		if l < 0 || l > len(leftward) || r < 0 || r > len(rightward) {
			pivot = at.from + at.length()/2
			l, r = pivot-at.from, at.to-pivot
			// One coin more on each side serves the other move from the same position.
			leftward = outerBlocks(pivot-1, -1, min(l+1, pivot))
			rightward = outerBlocks(pivot, 1, min(r+1, sums.length()-pivot))
		}
		joined, scratch = joined[:0], scratch[:0]
		for ; l > 0; l -= leftward[l-1].length {
			joined = joined.push(leftward[l-1])
		}
		for ; r > 0; r -= rightward[r-1].length {
			scratch = append(scratch, rightward[r-1])
		}
		for _, b := range slices.Backward(scratch) {
			joined = joined.push(b)
		}
		return joined.margin()
	}
}
