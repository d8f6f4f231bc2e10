package check

import (
	"cmp"
	"slices"

	"github.com/coinline/coinline/internal/problem"
)

// shrink returns the simplest failure that it can reach from a confirmed one, in
// the same domain and itself confirmed.
func (s *search) shrink(t trial, more func() bool) trial {
	if t.verdict.isCap() { // confirming it has shrunk it
		return t
	}
	for {
		least := s.descend(t, more)
		if compare(least, t.Case) == 0 {
			return t
		}
		if again := s.runner.fresh(least); again.failed() {
			return again
		}
		if !s.runner.isolate() {
			return t
		}
	}
}

// descend takes each step that still fails the same way, until none does or time is up.
func (s *search) descend(from trial, more func() bool) problem.Case {
	c, inDomain := from.Case, keeps(s.Problem, from.Case)
	// try takes the first of the steps that fails.
	try := func(steps ...problem.Case) bool {
		steps = slices.DeleteFunc(steps, func(step problem.Case) bool { return compare(step, c) >= 0 || !inDomain(step) })
		for len(steps) > 0 && more() {
			trials := s.run(steps, s.patient)
			if i := slices.IndexFunc(trials, func(t trial) bool { return t.verdict == from.verdict }); i >= 0 {
				c = trials[i].Case
				return true
			}
			steps = steps[len(trials):]
		}
		return false
	}
	for before := (problem.Case{Pile: -1}); compare(before, c) != 0 && more(); {
		before = c
		for steps := range simplifications(&c) {
			for again := true; again; {
				again = try(steps()...)
			}
			if !more() {
				break
			}
		}
	}
	return c
}

// climb times a case's halves, quarters and so on from the least up, each on a
// fresh run, and returns the first to fail, or else the case's own trial. This
// costs about one failure, and ends well clear of the point where it just fails.
func (s *search) climb(c problem.Case, inDomain func(problem.Case) bool, adjust ...func(*runner)) (t trial) {
	rungs := []problem.Case{c}
	for n := size(c) / 2; n > 8; n /= 2 {
		near := []problem.Case{cut(c, n), cut(c, n+1), cut(c, n+2), cut(c, n+3)}
		if i := slices.IndexFunc(near, inDomain); i >= 0 {
			rungs = append(rungs, near[i])
		}
	}
	for _, rung := range slices.Backward(rungs) {
		if t = s.runner.fresh(rung, adjust...); t.failed() {
			break
		}
	}
	if plain := ones(t.Case); t.failed() && len(t.Coins) > 50 && !isConstant(t.Case) && inDomain(plain) {
		if again := s.runner.fresh(plain, adjust...); again.verdict == t.verdict {
			return again
		}
	}
	return t
}

// compare orders cases by size, then by their numbers' sizes.
func compare(a, b problem.Case) int {
	weight := func(c problem.Case) (sum int64) {
		for _, n := range slices.Concat(c.Coins, c.Takes) {
			sum += 2 * max(n, -n)
			if n < 0 {
				sum++
			}
		}
		return sum
	}
	if order := cmp.Or(cmp.Compare(size(a), size(b)), len(a.Takes)-len(b.Takes)); order != 0 {
		return order
	}
	return cmp.Or(cmp.Compare(weight(a), weight(b)), slices.Compare(a.Coins, b.Coins), slices.Compare(a.Takes, b.Takes))
}
