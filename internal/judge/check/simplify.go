package check

import (
	"iter"
	"slices"

	"github.com/coinline/coinline/internal/judge/problem"
)

// simplifications yields ways to simplify *c, the boldest first. Each gives a few
// candidates for whatever *c has become when it is called.
func simplifications(c *problem.Case) iter.Seq[func() []problem.Case] {
	const mostForPairs = 12
	return func(yield func(func() []problem.Case) bool) {
		going := yield(func() []problem.Case { return shortened(*c) })
		// A way changes a copy of the coins, or of the takes, which reach at least to index i.
		offer := func(i int, way func(list []int64) [][]int64) {
			going = going && yield(func() (steps []problem.Case) {
				if i < len(list(*c)) {
					for _, changed := range way(slices.Clone(list(*c))) {
						steps = append(steps, withList(*c, changed))
					}
				}
				return steps
			})
		}
		length := func() int {
			if !going {
				return 0
			}
			return len(list(*c))
		}

		offer(0, scaledDown)
		for chunk := length() / 2; chunk > 0; chunk = min(chunk-1, max(chunk/2, 4)) {
			for i := 0; i+chunk <= length(); i += max(1, chunk/2) {
				offer(i+chunk-1, func(l []int64) [][]int64 { return [][]int64{slices.Delete(l, i, i+chunk)} })
			}
		}
		for i := 0; i < length(); i++ {
			offer(i, func(l []int64) [][]int64 { return lowered(l, i) })
		}
		// Near a tie, coins can only change together.
		for j := 1; j < length() && length() <= mostForPairs; j++ {
			for i := range j {
				offer(j, func(l []int64) [][]int64 { return lowered(l, i, j) })
			}
		}
	}
}

func list(c problem.Case) []int64 {
	if c.Takes != nil {
		return c.Takes
	}
	return c.Coins
}

func withList(c problem.Case, list []int64) problem.Case {
	if c.Takes != nil {
		return problem.Case{Pile: c.Pile, Takes: list}
	}
	return problem.Case{Coins: list}
}

// shortened cuts off all but a half, all but three quarters, and so on: a row
// at either end, or a pile.
func shortened(c problem.Case) (steps []problem.Case) {
	if c.Takes != nil { // the same game in miniature
		for _, scaled := range scaledDown(append([]int64{c.Pile}, c.Takes...)) {
			steps = append(steps, problem.Case{Pile: scaled[0], Takes: slices.Compact(scaled[1:])})
		}
	}
	for off := c.Size() / 2; off > 0; off = min(off-1, max(off/2, 4)) {
		if steps = append(steps, cut(c, c.Size()-off)); c.Coins != nil {
			steps = append(steps, problem.Case{Coins: c.Coins[off:]})
		}
	}
	return steps
}

// cut returns the first n coins, or a pile of n with the takes that it allows.
func cut(c problem.Case, n int64) problem.Case {
	if c.Coins != nil {
		return problem.Case{Coins: c.Coins[:n]}
	}
	return problem.Case{Pile: n, Takes: slices.DeleteFunc(slices.Clone(c.Takes), func(take int64) bool { return take > n })}
}

// scaledDown makes every number smaller at once, keeping its sign.
func scaledDown(list []int64) (lists [][]int64) {
	for _, divisor := range []int64{1 << 40, 1000, 10, 2} {
		scaled := slices.Clone(list)
		for i, n := range scaled {
			scaled[i] = n/divisor + min(1, max(-1, n%divisor))
		}
		lists = append(lists, scaled)
	}
	return lists
}

// lowered moves some numbers towards zero by one amount: as far as the least of
// them can go, then half as far, and so on.
func lowered(list []int64, indexes ...int) (lists [][]int64) {
	room := int64(1) << 62
	for _, i := range indexes {
		room = min(room, max(list[i], -list[i]))
	}
	amounts := []int64{room, room - 1}
	for amount := room / 2; amount > 0; amount /= 2 {
		amounts = append(amounts, amount)
	}
	for _, amount := range amounts {
		changed := slices.Clone(list)
		for _, i := range indexes {
			changed[i] -= amount * min(1, max(-1, list[i]))
		}
		lists = append(lists, changed)
	}
	return lists
}

func ones(c problem.Case) problem.Case {
	return problem.Case{Coins: slices.Repeat([]int64{1}, len(c.Coins))}
}

func isConstant(c problem.Case) bool {
	return !slices.ContainsFunc(c.Coins, func(coin int64) bool { return coin != c.Coins[0] })
}
