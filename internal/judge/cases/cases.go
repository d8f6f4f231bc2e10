// Package cases makes up the cases that break wrong solutions. A seed gives the
// same cases on every system.
package cases

import (
	"iter"

	"github.com/coinline/coinline/internal/judge/problem"
)

// DefaultSeed is the seed of a user who names none.
const DefaultSeed = 1

// A Family is a stream of cases that are aimed at one sort of fault.
type Family struct {
	Name    string
	Kind    Kind // empty within the limits
	Endless bool
	Long    bool // many of its cases are as large as the limits allow, or larger

	// Cases makes each case when it is asked for, and the same ones each time it
	// is ranged over. The caller may keep them.
	Cases iter.Seq[problem.Case]
}

// A Kind is a way to be beyond a problem's limits.
type Kind string

// The kinds.
const (
	Empty     Kind = "empty"    // no coins
	Zeros     Kind = "zeros"    // coins worth 0
	Negatives Kind = "negative" // coins worth less than 0
	Overflow  Kind = "overflow" // each coin fits in 32 bits, but their sum does not
	TooLong   Kind = "long"     // a longer row, or a larger pile
)

// Small names the first family within the limits. It holds every row over
// [SmallValues], shortest first, or every small pile, smallest first.
const Small = "small"

// Within returns the families whose cases keep all of a problem's limits, those
// with the simplest cases first.
func Within(p *problem.Problem, seed uint64) []Family {
	m := maker{p: p, limits: p.Limits, seed: seed}
	switch {
	case p.ListsTakes():
		return m.takeSetFamilies()
	case p.IsPile():
		return m.pileFamilies()
	}
	return m.rowFamilies()
}

// A maker makes cases for a problem, within limits that may be wider than the
// problem's own.
type maker struct {
	source
	p      *problem.Problem
	limits problem.Limits
	seed   uint64
}

// A recipe makes the i-th case of a family.
type recipe func(m maker, i int) problem.Case

// endless makes a family of a recipe, after some opening cases.
func (m maker) endless(name string, next recipe, openings ...iter.Seq[problem.Case]) Family {
	return Family{Name: name, Endless: true, Cases: chain(append(openings, func(yield func(problem.Case) bool) {
		fresh := m.reseeded(name)
		for i := 0; yield(next(fresh, i)); {
			i++
		}
	})...)}
}

func (m maker) reseeded(name string) maker {
	m.source = newSource(m.seed, name)
	return m
}

func (f Family) long() Family {
	f.Long = true
	return f
}

func chain(parts ...iter.Seq[problem.Case]) iter.Seq[problem.Case] {
	return func(yield func(problem.Case) bool) {
		for _, part := range parts {
			for c := range part {
				if !yield(c) {
					return
				}
			}
		}
	}
}

func filter(all iter.Seq[problem.Case], keep func(problem.Case) bool) iter.Seq[problem.Case] {
	return func(yield func(problem.Case) bool) {
		for c := range all {
			if keep(c) && !yield(c) {
				return
			}
		}
	}
}

// Shuffle puts cases in the order that a seed gives.
func Shuffle(cases []problem.Case, seed uint64) { shuffle(newSource(seed, "shuffle"), cases) }
