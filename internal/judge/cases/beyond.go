package cases

import (
	"math"
	"slices"

	"github.com/coinline/coinline/internal/judge/problem"
)

// Beyond returns a family for each kind of case that a problem's limits rule
// out. Its cases break the limits in that one way, and the simplest come first.
func Beyond(p *problem.Problem, seed uint64) (families []Family) {
	m := maker{p: p, limits: p.Limits, seed: seed}
	add := func(kind Kind, ruledOut bool, family Family) {
		if family.Name, family.Kind = string(kind), kind; ruledOut {
			families = append(families, family)
		}
	}
	empty := problem.Case{}
	if p.ListsTakes() {
		empty.Takes = []int64{1}
	}
	// Where a count of 0 ends the input, the empty row cannot be written.
	add(Empty, p.Format != problem.RowsToZero, Family{Cases: slices.Values([]problem.Case{empty})})
	if p.IsPile() {
		add(TooLong, p.Limits.Pile.Max < math.MaxInt32, Family{Long: true, Cases: m.largerPiles})
		return families
	}

	values := p.Limits.Value
	add(Zeros, !values.Holds(0), m.withValues(0, values.Max).zeros())
	add(Negatives, !values.Holds(-1), m.withValues(-values.Max, values.Max).signs())
	add(Overflow, values.Max*p.Limits.Length.Max <= math.MaxInt32, m.withValues(1, math.MaxInt32).overflows())
	add(TooLong, true, Family{Long: true, Cases: m.longerRows})
	return families
}

func (m maker) withValues(low, high int64) maker {
	m.limits.Value = problem.Range{Min: low, Max: high}
	return m
}

func (m maker) overflows() Family {
	family := m.endless("overflow", func(m maker, _ int) problem.Case {
		return m.row(m.draw(m.shortLength(), m.limits.Value))
	}, m.shortRows(1<<30, 1, math.MaxInt32))
	family.Cases = filter(family.Cases, func(c problem.Case) bool { return sum(c.Coins) > math.MaxInt32 })
	return family
}

// longerRows climbs to lengths that exhaust a stack or a quadratic table. Its
// coins are small, so that no sum overflows.
func (m maker) longerRows(yield func(problem.Case) bool) {
	m = m.reseeded("long").withValues(1, 100)
	longest := int64(200_000)
	if limit := int64(m.p.Rule().MaxCoins()); limit < longest { // a rule that takes quadratic time
		longest = min(limit, 5000)
	}
	for _, length := range []int64{100, 500, 2000, 5000, 20_000, 50_000, 200_000} {
		if length <= m.limits.Length.Max || length > longest {
			continue
		}
		if !yield(m.row(repeat([]int64{1}, int(length)))) || length <= 50_000 && !yield(m.row(m.draw(int(length), m.limits.Value))) {
			return
		}
	}
}

// largerPiles has two neighbouring piles of each size, one of them a loss.
func (m maker) largerPiles(yield func(problem.Case) bool) {
	sizes, takes := []int64{1e5, 1e6, 1e7, 1e9}, []int64(nil)
	if m.p.ListsTakes() {
		sizes, takes = []int64{2 * m.limits.Pile.Max}, []int64{1, 3, 4}
	}
	for _, size := range sizes {
		for turn := range 2 {
			c := problem.Case{Pile: size + 1 + int64(turn), Takes: slices.Clone(takes)}
			if takes != nil {
				c = m.pileCase(c.Pile, c.Takes, turn)
			}
			if !yield(c) {
				return
			}
		}
	}
}
