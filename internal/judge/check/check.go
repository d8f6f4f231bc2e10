// Package check runs a solution on case after case, and reports the simplest
// ones that break it: one within the problem's limits, and one for each way of
// being beyond them.
package check

import (
	"context"
	"errors"
	"os"
	"time"

	"github.com/coinline/coinline/internal/judge/adapter"
	"github.com/coinline/coinline/internal/judge/problem"
	"github.com/coinline/coinline/internal/judge/process"
)

// Options say what to check a solution against, and for how long.
type Options struct {
	Problem *problem.Problem
	Rival   *problem.Problem // one that the solution may have been meant for
	Limits  process.Limits   // Time and Output are for one row
	Seed    uint64
	Strict  bool           // wait for slow rows beyond the limits too
	Only    []problem.Case // run these cases as one input, and no others

	Search   time.Duration
	Rows     int                // if set, the search is bounded by rows instead, and so repeats exactly
	Progress func(done float64) // optional; from 0 to about 1
}

// Solution builds a solution in a scratch folder, checks it and removes the folder.
func Solution(ctx context.Context, solution adapter.Solution, opts Options) (report Report, err error) {
	dir, err := os.MkdirTemp("", "coinline-check-")
	if err != nil {
		return Report{}, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()

	program, err := solution.Build(ctx, dir, opts.Limits.Memory)
	if failure, ok := errors.AsType[*adapter.CompileError](err); ok {
		report, err = Report{Problem: opts.Problem.ID, Verdict: CE, Findings: []Finding{}, Message: failure.Output}, nil
	} else if err == nil {
		report, err = examine(ctx, program, opts)
	}
	report.Function = solution.Name
	return report, err
}

// Command checks a program that reads and writes the judge's format. It runs in
// the current folder.
func Command(ctx context.Context, args []string, opts Options) (Report, error) {
	return examine(ctx, &adapter.Program{Args: args}, opts)
}

func examine(ctx context.Context, program *adapter.Program, opts Options) (Report, error) {
	s := newSearch(ctx, program, opts)
	defer s.runner.stop()
	if opts.Only != nil {
		s.replay(opts.Only)
	} else {
		s.within()
		s.beyond()
		s.tryRival()
	}
	return s.finish(), s.runner.err
}
