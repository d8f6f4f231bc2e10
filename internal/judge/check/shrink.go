package check

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/coinline/coinline/internal/judge/problem"
)

// shrink returns the simplest failure that it can reach from a confirmed one, in
// the same domain and itself confirmed.
func (s *search) shrink(t trial, more func() bool) trial {
	if len(t.earlier) > 0 {
		s.runner.isolate()
	}
	if t.verdict.isCap() { // confirming it has shrunk it
		return t
	}
	if len(t.earlier) > 0 {
		t = s.shrinkInput(t, more)
	}
	for len(t.earlier) == 0 {
		least := descend(t.Case, keeps(s.Problem, t.Case), more, func(steps []problem.Case) (int, bool) {
			trials := s.run(steps, s.patient)
			if i := slices.IndexFunc(trials, func(step trial) bool { return step.verdict == t.verdict }); i >= 0 {
				return i + 1, true
			}
			return len(trials), false
		})
		if compare(least, t.Case) == 0 {
			break
		}
		if again := s.runner.fresh(least); again.failed() {
			return again
		}
		if !s.runner.isolate() {
			break
		}
	}
	return t
}

// shrinkInput drops cases from an input of several, then shrinks each that is
// left. Every step is a fresh run.
func (s *search) shrinkInput(t trial, more func() bool) trial {
	fails := func(input []problem.Case) bool {
		again := s.runner.rerun(input, t.verdict)
		if s.report.Rows++; again.verdict != t.verdict {
			return false
		}
		t = again
		return true
	}
	for before := []problem.Case(nil); !reflect.DeepEqual(before, t.input()); {
		before = t.input()
		for chunk := len(before) / 2; chunk > 0; chunk /= 2 { // even if time is up
			for i := 0; i+chunk <= len(t.input()) && chunk < len(t.input()); {
				if !fails(slices.Delete(t.input(), i, i+chunk)) {
					i += chunk
				}
			}
		}
		for i, c := range t.input() {
			descend(c, s.Problem.Allows, more, func(steps []problem.Case) (int, bool) {
				return 1, fails(slices.Replace(t.input(), i, i+1, steps[0]))
			})
		}
	}
	return t
}

// descend takes each step that still fails, until none does or time is up. run
// tries one or more steps, and says how many, and whether the last of them failed.
func descend(c problem.Case, inDomain func(problem.Case) bool, more func() bool, run func([]problem.Case) (int, bool)) problem.Case {
	// try takes the first of the steps that fails.
	try := func(steps []problem.Case) bool {
		steps = slices.DeleteFunc(steps, func(step problem.Case) bool { return compare(step, c) >= 0 || !inDomain(step) })
		for len(steps) > 0 && more() {
			tried, failed := run(steps)
			if failed {
				c = steps[tried-1]
				return true
			}
			steps = steps[tried:]
		}
		return false
	}
	for before := (problem.Case{Pile: -1}); compare(before, c) != 0 && more(); {
		before = c
		for steps := range simplifications(&c) {
			for again := true; again; {
				again = try(steps())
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
	for n := c.Size() / 2; n > 8; n /= 2 {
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
	isCheap := t.verdict != TLE || s.Limits.Time <= longWait
	if plain := ones(t.Case); t.failed() && isCheap && len(t.Coins) > 200 && !isConstant(t.Case) && inDomain(plain) {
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
	if order := cmp.Or(cmp.Compare(a.Size(), b.Size()), len(a.Takes)-len(b.Takes)); order != 0 {
		return order
	}
	return cmp.Or(cmp.Compare(weight(a), weight(b)), slices.Compare(a.Coins, b.Coins), slices.Compare(a.Takes, b.Takes))
}
