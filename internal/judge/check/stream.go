package check

import (
	"iter"
	"slices"
	"time"

	"github.com/coinline/coinline/internal/judge/cases"
	"github.com/coinline/coinline/internal/judge/problem"
)

const largestBatch = 2048

// A stream is a source of cases with a claim on the search's time.
type stream struct {
	weight float64 // its share, against those of the others
	least  int     // the cases that it gets however slow the machine is
	most   int     // cases in a batch

	next      func() (problem.Case, bool)
	stop      func()
	waiting   []problem.Case
	batch     int
	tried     int
	spent     float64
	took      time.Duration
	lastSize  int64
	hasFailed bool
}

func newStream(all iter.Seq[problem.Case], weight float64, least, most int) *stream {
	next, stop := iter.Pull(all)
	return &stream{weight: weight, least: least, most: most, next: next, stop: stop, batch: min(1+most/16, 32)}
}

// peek returns the next n cases, or as many as are left.
func (s *stream) peek(n int) []problem.Case {
	for len(s.waiting) < n {
		c, ok := s.next()
		if !ok {
			return s.waiting
		}
		s.waiting = append(s.waiting, c)
	}
	return s.waiting[:n]
}

// isOwed reports whether a stream must go on even if time is up, so that a busy
// machine finds the same simple faults as an idle one.
func (s *stream) isOwed() bool { return s.tried < s.least && s.took < 2*time.Second }

// drop counts the next case as tried.
func (s *stream) drop() {
	s.lastSize, s.waiting = s.waiting[0].Size(), s.waiting[1:]
	s.tried++
}

// resize keeps batches large enough to be cheap, and small enough to end on time.
func (s *stream) resize(done int, wasQuick bool) {
	if wasQuick {
		s.batch = min(2*s.batch, s.most)
	} else {
		s.batch = max(done/2, 1)
	}
}

// complete returns the size up to which a stream of rising sizes has been tried.
func (s *stream) complete() int64 {
	if next := s.peek(1); len(next) > 0 {
		return next[0].Size() - 1
	}
	return s.lastSize
}

// inTurn yields a case of each family, then another of each, and so on.
func inTurn(families []cases.Family) iter.Seq[problem.Case] {
	return func(yield func(problem.Case) bool) {
		var sources []func() (problem.Case, bool)
		for _, family := range families {
			next, stop := iter.Pull(family.Cases)
			defer stop()
			sources = append(sources, next)
		}
		for more := true; more; {
			more = false
			for _, next := range sources {
				if c, ok := next(); ok {
					if more = true; !yield(c) {
						return
					}
				}
			}
		}
	}
}

// familiesOf yields the cases of the long families, or of the others but Small.
func familiesOf(p *problem.Problem, seed uint64, long bool) iter.Seq[problem.Case] {
	return inTurn(slices.DeleteFunc(cases.Within(p, seed)[1:], func(f cases.Family) bool { return f.Long != long }))
}

// eachLength yields random rows of the ten shortest lengths in turn. A program
// that is slow to start may never get that far through the small rows.
func eachLength(p *problem.Problem, seed uint64) iter.Seq[problem.Case] {
	var families []cases.Family
	for length := p.Limits.Length.Min; len(families) < 10; length++ {
		if !p.Limits.EvenLength || length%2 == 0 {
			fixed := *p
			fixed.Limits.Length = problem.Range{Min: length, Max: length}
			families = append(families, cases.Family{Cases: familiesOf(&fixed, seed+uint64(length), false)})
		}
	}
	return inTurn(families)
}

// streamsWithin returns the small cases first, then those of each short length,
// the longest, the short, and those of a few dozen coins. Each has its own share,
// so that a solution which is slow on one kind still meets them all.
func streamsWithin(p *problem.Problem, seed uint64, isBatched bool) []*stream {
	const middling = 120
	leastSmall := 5
	if isBatched {
		leastSmall = 500
	}
	streams := []*stream{
		newStream(cases.Within(p, seed)[0].Cases, 3, leastSmall, largestBatch),
		newStream(familiesOf(p, seed, true), 2, 1, 4),
		newStream(familiesOf(p, seed, false), 3, 5, 512),
	}
	if !p.IsPile() {
		streams = slices.Insert(streams, 1, newStream(eachLength(p, seed), 1, 10, 128))
	}
	if !p.IsPile() && p.Limits.Length.Max > middling {
		shorter := *p
		shorter.Limits.Length.Max = middling
		streams = append(streams, newStream(familiesOf(&shorter, seed, true), 2, 1, 64))
	}
	return streams
}
