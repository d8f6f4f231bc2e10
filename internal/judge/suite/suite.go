// Package suite picks a problem's test suite from the generated cases and writes
// it to a folder.
package suite

import (
	"fmt"
	"iter"
	"slices"

	"github.com/coinline/coinline/internal/judge/cases"
	"github.com/coinline/coinline/internal/judge/problem"
)

// A Test is one input that the judge could send, by name.
type Test struct {
	Name   string
	Sample bool
	Cases  []problem.Case
}

// Tests yields a problem's suite: a few samples, the shortest cases, and then a
// share of each family. No case comes twice among the secret tests.
func Tests(p *problem.Problem, seed uint64) iter.Seq[Test] {
	return func(yield func(Test) bool) {
		families := cases.Within(p, seed)
		small := slices.Collect(families[0].Cases)
		for i, c := range newPicker(p).pick(slices.Values(samples(small)), 3, len(small)) {
			if !yield(Test{fmt.Sprint(i + 1), true, []problem.Case{c}}) {
				return
			}
		}

		number, picker := 0, newPicker(p)
		emit := func(name string, picked []problem.Case) bool {
			for input := range slices.Chunk(picked, p.CasesPerInput()) {
				if number++; !yield(Test{fmt.Sprintf("%02d-%s", number, name), false, input}) {
					return false
				}
			}
			return true
		}
		if !emit("shortest", picker.keep(shortest(p, small))) {
			return
		}
		cases.Shuffle(small, seed)
		families[0].Cases = slices.Values(small)
		for _, family := range families {
			if !emit(family.Name, picker.share(family)) {
				return
			}
		}
	}
}

// samples leaves out the cases that are too plain to show a reader the game.
func samples(small []problem.Case) []problem.Case {
	return slices.DeleteFunc(slices.Clone(small), func(c problem.Case) bool {
		return c.Size() < 3 || len(c.Takes) == 1 || len(c.Coins) > 0 && slices.Min(c.Coins) == slices.Max(c.Coins)
	})
}

// shortest returns the cases at which base cases and table sizes go wrong: the
// first of each of the least sizes, or the first few hundred if one input holds them.
func shortest(p *problem.Problem, small []problem.Case) []problem.Case {
	const many = 200
	if p.CasesPerInput() >= many {
		return small[:min(len(small), many)]
	}
	return slices.CompactFunc(slices.Clone(small), func(a, b problem.Case) bool { return a.Size() == b.Size() })[:5]
}
