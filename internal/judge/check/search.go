package check

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/coinline/coinline/internal/judge/adapter"
	"github.com/coinline/coinline/internal/judge/problem"
	"github.com/coinline/coinline/internal/words"
)

// Shares of the search's time, or of its rows.
const (
	withinShare = 0.7
	shrinkShare = 0.6  // of the finding within the limits, which ends their search
	beyondShare = 0.04 // to search one domain, and again to shrink its finding
	longShare   = 0.4
	rivalShare  = 0.15
)

// A search is one solution's check in progress.
type search struct {
	Options
	runner  *runner
	report  Report
	began   time.Time
	patient time.Duration // after which a row is set aside to be timed alone
	largest *problem.Case // that has passed
	slowest time.Duration // of the long rows within the limits
	varies  bool          // a failure did not recur, though no state was shared
}

func newSearch(ctx context.Context, program *adapter.Program, opts Options) *search {
	s := &search{Options: opts, began: time.Now(), patient: opts.Limits.Time}
	s.runner = &runner{ctx: ctx, program: program, problem: opts.Problem, limits: opts.Limits}
	s.report = Report{Problem: opts.Problem.ID, Verdict: AC, Findings: []Finding{}}
	if program.WithoutAids == nil && opts.Rows == 0 { // or a slow row would never run with bounds checks
		s.patient = min(s.patient, time.Second)
	}
	return s
}

// used returns the share of the search that is over.
func (s *search) used() float64 {
	if s.Rows > 0 {
		return float64(s.report.Rows) / float64(s.Rows)
	}
	return float64(time.Since(s.began)) / float64(s.Search)
}

// allow returns a test of whether a share of the search, from now on, is not over.
func (s *search) allow(share float64) func() bool {
	end := s.used() + share
	return func() bool { return s.used() < end && s.runner.err == nil }
}

// run runs the first of cases and perhaps more, and keeps count.
func (s *search) run(cases []problem.Case, limit time.Duration) []trial {
	trials := s.runner.run(cases, limit)
	s.report.Rows += len(trials)
	if s.Progress != nil {
		s.Progress(s.used())
	}
	return trials
}

// within searches the cases that the problem's limits allow.
func (s *search) within() {
	streams := streamsWithin(s.Problem, s.Seed, s.runner.rowsAtOnce() > 100)
	for _, st := range streams {
		defer st.stop()
	}
	small, more := streams[0], s.allow(withinShare)
	t, found := s.hunt(streams, more, anyFailure)
	if found {
		// The small cases come in order, so the first of them to fail is the least.
		sweep := s.allow(shrinkShare / 2)
		isSmaller := func() bool { return sweep() && small.complete() < t.Size() }
		if !small.hasFailed && len(t.earlier) == 0 {
			if smaller, found := s.hunt(streams[:1], isSmaller, anyFailure); found && smaller.Size() <= t.Size() {
				t = smaller
			}
		}
		swept := small.complete()
		s.record(t, s.allow(shrinkShare), streams, more)
		f := &s.report.Findings[0]
		s.report.Verdict, f.Smallest = f.Verdict, !f.Verdict.isCap() && f.Earlier == nil && swept+1 >= f.Case.Size()
	}
	for _, st := range streams {
		s.report.Tried.Rows += st.tried
	}
	s.report.Tried.Small = small.complete()
	if s.largest != nil {
		s.report.Tried.Largest = s.largest.Size()
	}
}

func anyFailure(trial) bool { return true }

// hunt draws on the streams in proportion, while there is more time or one has
// not had its least, until a failure that counts has recurred on a fresh run.
func (s *search) hunt(streams []*stream, more func() bool, counts func(trial) bool) (failure trial, found bool) {
	for s.runner.err == nil {
		open := slices.DeleteFunc(slices.Clone(streams), func(st *stream) bool { return !st.isOwed() && !more() || len(st.peek(1)) == 0 })
		if len(open) == 0 {
			break
		}
		st := open[0] // which has a head start
		if !st.isOwed() {
			st = slices.MinFunc(open, func(a, b *stream) int { return cmp.Compare(a.spent/a.weight, b.spent/b.weight) })
		}

		before, began, isolation := s.used(), time.Now(), s.runner.isolation
		trials := s.run(st.peek(min(st.batch, s.runner.rowsAtOnce())), s.patient)
		if len(trials) == 1 && trials[0].Size() > 1000 {
			s.slowest = max(s.slowest, time.Since(began))
		}
		st.resize(len(trials), s.Rows > 0 || time.Since(began) < 30*time.Millisecond+2*s.runner.startUp)
		for _, t := range trials {
			st.drop()
			if !t.failed() {
				s.passed(t.Case)
			} else if counts(t) {
				if t = s.confirm(t); t.failed() && counts(t) {
					st.hasFailed = true
					return t, true
				}
				break // the rest may have met the same stale state
			}
		}
		if st.spent += s.used() - before; s.Rows == 0 && s.runner.isolation == isolation {
			st.took += time.Since(began)
		}
	}
	return trial{}, false
}

func (s *search) passed(c problem.Case) {
	if s.largest == nil || c.Size() > s.largest.Size() || c.Size() == s.largest.Size() && isConstant(c) {
		s.largest = &c
	}
}

// confirm runs a failed case alone. If it then passes, earlier cases were to
// blame, which is a fault where the judge too sends several in one input.
func (s *search) confirm(t trial) (again trial) {
	if t.verdict.isCap() {
		again = s.climb(t.Case, keeps(s.Problem, t.Case), withoutAids)
	} else {
		again = s.runner.fresh(t.Case)
	}
	if !again.failed() && len(t.earlier) > 0 && s.Problem.Function == "" && s.Problem.Allows(t.Case) {
		again = s.runner.rerun(t.input(), t.verdict)
	}
	if !again.failed() {
		s.passed(t.Case)
		s.varies = !t.verdict.isCap() && !s.runner.isolate() || s.varies
	}
	return again
}

// record shrinks a failure and adds it to the report. If that leaves a tie, it
// searches the streams on for a failure that is none.
func (s *search) record(t trial, mayShrink func() bool, streams []*stream, more func() bool) {
	isTie := func(t trial) bool { return t.verdict == WA && len(t.earlier) == 0 && s.Problem.IsTie(t.Case) }
	shrunk := s.shrink(t, mayShrink)
	f := newFinding(s.Problem, shrunk, domainOf(s.Problem, shrunk.Case))
	if isTie(t) && isTie(shrunk) && t.Size() > 0 && streams != nil {
		_, found := s.hunt(streams, more, func(t trial) bool { return !isTie(t) && !t.verdict.isCap() })
		f.OnlyTies = !found
	}
	s.report.Findings = append(s.report.Findings, f)
}

// tryRival notes whether a wrong answer is right for another problem.
func (s *search) tryRival() {
	if s.Rival == nil || s.report.Verdict != WA || s.runner.err != nil {
		return
	}
	opts := s.Options
	opts.Problem, opts.Progress = s.Rival, nil
	other := newSearch(s.runner.ctx, s.runner.program, opts)
	other.runner.isolation = s.runner.isolation
	defer other.runner.stop()
	small := streamsWithin(s.Rival, s.Seed, true)[0]
	defer small.stop()
	isNoTie := func(t trial) bool { return !s.Rival.IsTie(t.Case) }
	_, found := other.hunt([]*stream{small}, other.allow(rivalShare), isNoTie)
	if !found && !other.varies && small.complete() >= 3 {
		s.report.Notes = append(s.report.Notes, words.CheckFitsRival.With(s.Rival.ID, s.Rival.Title))
	}
	s.runner.err = other.runner.err
}

func (s *search) finish() Report {
	note := func(text words.Text) { s.report.Notes = append(s.report.Notes, text) }
	switch {
	case s.runner.isolation == shared, len(s.report.Findings) > 0 && s.report.Findings[0].Earlier != nil:
	case s.runner.program.HasHarness:
		note(words.CheckLeaksState)
	case s.Problem.Function != "":
		note(words.CheckOneLineARun)
	default:
		note(words.CheckOneCaseARun)
	}
	if s.varies {
		note(words.CheckVaries)
	}
	return s.report
}
