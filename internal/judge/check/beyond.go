package check

import (
	"iter"
	"math"
	"time"

	"github.com/coinline/coinline/internal/judge/cases"
	"github.com/coinline/coinline/internal/judge/problem"
	"github.com/coinline/coinline/internal/words"
)

// longWait is how long a row past the judge's longest may take, unless Strict.
const longWait = 2 * time.Second

// beyond searches each domain that the problem's limits rule out.
func (s *search) beyond() {
	least := 3
	if s.runner.rowsAtOnce() > 100 {
		least = 500
	}
	for _, family := range cases.Beyond(s.Problem, s.Seed) {
		if family.Long {
			s.longRows(s.short(family.Cases))
			continue
		}
		streams, more := []*stream{newStream(s.short(family.Cases), 1, least, 256)}, s.allow(beyondShare)
		if t, found := s.hunt(streams, more, s.isNews); found {
			s.record(t, s.allow(beyondShare), streams, more)
		}
		streams[0].stop()
	}
	if s.largest != nil {
		s.defaultStack(*s.largest)
	}
}

// short ends a stream at the size from which a crash or a cap is already known.
// Each such row would be slow, and would tell nothing new.
func (s *search) short(all iter.Seq[problem.Case]) iter.Seq[problem.Case] {
	known := int64(math.MaxInt64)
	switch verdict := s.report.Verdict; {
	case verdict == AC || s.report.Findings[0].Earlier != nil:
	case verdict == RE:
		known = s.report.Findings[0].Case.Size()
	case verdict.isCap():
		known = s.report.Findings[0].Case.Size() / 2
	}
	return func(yield func(problem.Case) bool) {
		for c := range all {
			if c.Size() >= known || !yield(c) {
				return
			}
		}
	}
}

// isNews reports whether a failure is of its domain. A large or a long row may
// just show the wrong answer that a small one did.
func (s *search) isNews(t trial) bool {
	if domain := domainOf(s.Problem, t.Case); t.verdict != WA || s.report.Verdict != WA || domain != Overflow && domain != Long {
		return true
	}
	first := s.report.Findings[0]
	return first.Earlier != nil || first.OnlyTies && !s.Problem.IsTie(t.Case)
}

// longRows tries ever longer rows, one at a time, until they grow slow.
func (s *search) longRows(rows iter.Seq[problem.Case]) {
	began, wait := time.Now(), max(longWait, time.Duration(longShare*float64(s.Search)))
	if s.Strict {
		wait = math.MaxInt64
	}
	if s.slowest > wait/2 { // even the judge's longest rows were slow
		return
	}
	limit := min(s.Limits.Time, wait)
	for c := range rows {
		trials := s.run([]problem.Case{c}, limit/4) // a slow row is timed below
		if trials == nil {
			return
		}
		t := trials[0]
		if t.verdict.isCap() {
			t = s.runner.fresh(c, withoutAids, within(limit))
		} else if t.failed() && s.isNews(t) {
			t = s.confirm(t)
		}
		switch {
		case !t.failed():
			s.passed(c)
		case t.verdict == TLE && limit < s.Limits.Time:
			s.report.Notes = append(s.report.Notes, words.CheckNotWaitedFor.With(c.Size(), limit))
			return
		case s.isNews(t):
			s.record(t, s.allow(2*beyondShare), nil, nil)
			return
		}
		if time.Since(began) > wait {
			return
		}
	}
}

// defaultStack runs a case that has passed once more, without the raised stack.
func (s *search) defaultStack(c problem.Case) {
	if !s.runner.program.HasDefaultStack {
		return
	}
	briefly := within(longWait / 2)
	if s.runner.fresh(c, atDefaultStack, briefly).verdict != RE {
		return
	}
	// Frames vary in size from run to run, so take a case well past the first to fail.
	first := s.climb(c, func(rung problem.Case) bool { return rung.Size() > 200 }, atDefaultStack, briefly, withoutAids)
	c = cut(c, min(c.Size(), first.Size()*3/2))
	if isConstant(first.Case) && c.Coins != nil {
		c = ones(c)
	}
	if t := s.runner.fresh(c, atDefaultStack, briefly, withoutAids); t.verdict == RE && !s.runner.fresh(c).failed() {
		s.report.Findings = append(s.report.Findings, newFinding(s.Problem, t, Stack))
	}
}

// replay runs one input as the search would have.
func (s *search) replay(input []problem.Case) {
	t := s.runner.rerun(input, AC)
	c, domain := t.Case, domainOf(s.Problem, t.Case)
	if t.verdict.isCap() && s.runner.program.WithoutAids != nil {
		t = s.runner.rerun(input, t.verdict)
	}
	if !t.failed() && s.runner.program.HasDefaultStack && s.runner.fresh(c, atDefaultStack).verdict == RE {
		t, domain = s.runner.fresh(c, atDefaultStack, withoutAids), Stack
	}
	if s.report.Rows = 1; t.failed() {
		f := newFinding(s.Problem, t, domain)
		if s.report.Findings = append(s.report.Findings, f); f.InLimits {
			s.report.Verdict = f.Verdict
		}
	}
}
