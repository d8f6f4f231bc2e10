package check

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/coinline/coinline/internal/judge/adapter"
	"github.com/coinline/coinline/internal/judge/problem"
	"github.com/coinline/coinline/internal/judge/process"
)

// A trial is a case, and what a solution made of it.
type trial struct {
	problem.Case
	earlier       []problem.Case // those before it in a whole program's input
	verdict       Verdict
	expected, got string
	trace         string
	flooded       bool
}

func (t trial) failed() bool { return t.verdict != AC }

// input returns the cases that led up to a trial, and its own.
func (t trial) input() []problem.Case { return append(slices.Clip(t.earlier), t.Case) }

// An isolation is how much of a solution's state one row shares with the next.
type isolation uint8

const (
	shared   isolation = iota // its static state
	reloaded                  // only the process
	alone                     // nothing
)

// A runner runs one program on cases.
type runner struct {
	ctx     context.Context
	program *adapter.Program
	problem *problem.Problem
	limits  process.Limits

	isolation    isolation
	earlier      []problem.Case // to stand before each case, ungraded
	defaultStack bool
	wantsTraces  bool

	session *process.Session // of a function
	stack   int64            // of the session
	startUp time.Duration    // of a whole program: its quickest run
	err     error            // once set, nothing more runs
}

// run returns trials for the first of cases and perhaps more, or none on an error.
func (r *runner) run(cases []problem.Case, limit time.Duration) (trials []trial) {
	if r.err != nil {
		return nil
	}
	for _, c := range cases[:min(len(cases), r.rowsAtOnce())] {
		t := trial{Case: c, earlier: r.earlier}
		if t.expected, r.err = r.problem.Answer(c); r.err != nil {
			return nil
		}
		trials = append(trials, t)
	}
	if r.program.HasHarness {
		trials = r.callFunction(trials, limit)
	} else {
		trials = r.runWhole(trials, limit)
	}
	if r.err == nil {
		r.err = r.ctx.Err()
	}
	if r.err != nil {
		return nil
	}
	return trials
}

// fresh runs one case in a process of its own, as changed by adjust.
func (r *runner) fresh(c problem.Case, adjust ...func(*runner)) trial {
	own := *r
	own.session, own.isolation, own.wantsTraces = nil, alone, true
	for _, change := range adjust {
		change(&own)
	}
	trials := own.run([]problem.Case{c}, own.limits.Time)
	if r.err = own.err; r.err != nil {
		return trial{Case: c, verdict: AC}
	}
	return trials[0]
}

// rerun is fresh for the last case of an input, which has earned a verdict before.
func (r *runner) rerun(input []problem.Case, verdict Verdict) trial {
	last := len(input) - 1
	return r.fresh(input[last], func(r *runner) {
		r.earlier = input[:last]
		if r.limits.Time *= time.Duration(len(input)); verdict.isCap() {
			withoutAids(r)
		}
	})
}

// within returns an adjustment that waits no longer than limit.
func within(limit time.Duration) func(*runner) {
	return func(r *runner) { r.limits.Time = min(r.limits.Time, limit) }
}

func atDefaultStack(r *runner) { r.defaultStack = true }

// withoutAids leaves out bounds checks, whose cost is not the solution's.
func withoutAids(r *runner) {
	if r.err == nil && r.program.WithoutAids != nil {
		r.program, r.err = r.program.WithoutAids()
	}
}

// isolate shares less between rows, and reports whether there was any to share.
func (r *runner) isolate() bool {
	r.stop()
	if r.rowsAtOnce() == 1 {
		return false
	}
	if r.isolation++; !r.program.CanReload || !r.program.HasHarness {
		r.isolation = alone
	}
	return true
}

func (r *runner) rowsAtOnce() int {
	if r.isolation == alone {
		return 1
	}
	return r.problem.CasesPerInput()
}

// casesOf returns all that one run of the trials is given.
func (r *runner) casesOf(trials []trial) []problem.Case {
	cases := slices.Clip(r.earlier)
	for _, t := range trials {
		cases = append(cases, t.Case)
	}
	return cases
}

// stackFor returns a stack for recursion as deep as the cases are large. It is no
// larger than that, since endless recursion takes seconds to fill the largest.
func stackFor(cases []problem.Case) int64 {
	if slices.ContainsFunc(cases, func(c problem.Case) bool { return c.Size() > 5000 }) {
		return 256 << 20
	}
	return 32 << 20
}

func (r *runner) command(stack int64) process.Command {
	p := r.program
	command := process.Command{Args: p.Args, Dir: p.Dir, Env: p.Env, Limits: r.limits}
	command.Memory += p.Overhead
	if !r.defaultStack {
		if command.Stack = stack; p.StackFlag != nil {
			command.Args = slices.Concat(p.Args[:1], p.StackFlag(stack), p.Args[1:])
		}
	}
	if !r.wantsTraces {
		command.Env = slices.Concat(command.Env, p.NoTraces)
	}
	if r.isolation == reloaded {
		command.Env = slices.Concat(command.Env, []string{"COINLINE_RELOAD=1"})
	}
	return command
}

// answered grades an answer.
func (r *runner) answered(t *trial, answer string) {
	t.got = strings.Join(strings.Fields(answer), " ")
	if form := r.problem.Form; form == problem.Wins || form == problem.WinsOrTies {
		if truth, err := strconv.ParseBool(t.got); err == nil {
			t.got = strconv.FormatBool(truth)
		} else if _, err := strconv.Atoi(t.got); err == nil && r.program.HasHarness {
			t.got = "true" // as n % 3 is, where it is not 0
		}
	}
	if t.verdict = WA; t.got == t.expected {
		t.verdict = AC
	}
}

// crashed grades a row that got no answer.
func (r *runner) crashed(t *trial, end process.Result) {
	isOutOfMemory := func(sign string) bool { return strings.Contains(end.Stderr, sign) }
	switch {
	case end.Cap == process.TimeCap:
		t.verdict = TLE
	case end.Cap == process.OutputCap:
		t.verdict, t.flooded = RE, true
	case end.Cap == process.MemoryCap, slices.ContainsFunc([]string{"MemoryError", "std::bad_alloc", "out of memory"}, isOutOfMemory):
		t.verdict = MLE
	default:
		t.verdict = RE
		if r.wantsTraces {
			t.trace = r.program.Trace(end.Stderr, end.Exit)
		}
	}
}

// CountRight returns how many of the cases a program answers rightly, run in
// batches as a search runs them, or else with a process each.
func CountRight(ctx context.Context, program *adapter.Program, opts Options, cases []problem.Case, processEach bool) (right int, err error) {
	r := &runner{ctx: ctx, program: program, problem: opts.Problem, limits: opts.Limits}
	defer r.stop()
	if processEach {
		r.isolation = alone
	}
	for len(cases) > 0 && r.err == nil {
		trials := r.run(cases[:min(len(cases), largestBatch)], opts.Limits.Time)
		cases = cases[len(trials):]
		right += len(slices.DeleteFunc(trials, trial.failed))
	}
	return right, r.err
}
