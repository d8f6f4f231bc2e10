package coinline

import "slices"

// margins answers for many positions without folding each from scratch. It
// folds outwards from a pivot, once, and joins the two valleys that end where a
// position does. When play passes the pivot, a new one is set in the middle of
// what remains; that halves each time, so a game costs O(n) in folding. A join
// costs the valleys' lengths: a few dozen blocks on random rows, but up to n on
// rows that rise or fall for long.
func (e ends) margins() marginFunc {
	sums := e.sums
	if margin, sorted := sortedMargins(sums); sorted {
		return margin
	}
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

// sortedMargins serves the commonest row with a long valley. In a sorted row
// both players take from the high end, so a margin is an alternating sum.
func sortedMargins(sums prefixSums) (margin marginFunc, sorted bool) {
	rises, falls := false, false
	for i := 1; i < sums.length(); i++ {
		rises, falls = rises || sums.coin(i) > sums.coin(i-1), falls || sums.coin(i) < sums.coin(i-1)
		if rises && falls {
			return nil, false
		}
	}
	sign := func(i int) int64 { return int64(1 - i%2*2) }
	alternating := make(prefixSums, len(sums))
	for i := range sums.length() {
		alternating[i+1] = alternating[i] + sign(i)*sums.coin(i)
	}
	return func(at Position) int64 {
		if rises {
			return -sign(at.to) * alternating.of(at)
		}
		return sign(at.from) * alternating.of(at)
	}, true
}
