package main

import (
	"cmp"
	_ "embed"
	"fmt"
	"os"
	"slices"
	"time"

	"github.com/coinline/coinline/internal/judge/adapter"
	"github.com/coinline/coinline/internal/judge/cases"
	"github.com/coinline/coinline/internal/judge/check"
	"github.com/coinline/coinline/internal/judge/problem"
	"github.com/coinline/coinline/internal/judge/process"
)

//go:embed testdata/solutions.md
var solutions string

// checkRows times check's batches against a process a row, on the small rows that
// a search begins with. Both times include starting up and grading.
func checkRows(l *lab) error {
	const rowsAlone = 20
	matches, err := check.Find(adapter.File{Path: "solutions.md", Text: solutions}, nil, "")
	if err != nil {
		return err
	}
	opts := check.Options{Problem: matches[0].Problem, Limits: process.Limits{Time: time.Minute, Memory: 512 << 20, Output: 64 << 20}}
	rows := slices.Repeat(slices.Collect(cases.Within(opts.Problem, cases.DefaultSeed)[0].Cases), 5)

	printHeader(fmt.Sprintf("%d rows of up to 10 coins", len(rows)), "A process a row", "In batches", "Speed")
	for _, m := range matches {
		dir := l.path(m.Language.ID)
		if err := os.Mkdir(dir, 0o700); err != nil {
			return err
		}
		program, err := m.Build(l.ctx, dir, opts.Limits.Memory)
		if err != nil {
			return err
		}
		var failure error
		run := func(rows []problem.Case, processEach bool) func() {
			return func() {
				if right, err := check.CountRight(l.ctx, program, opts, rows, processEach); right != len(rows) {
					failure = cmp.Or(err, fmt.Errorf("%s: %d of %d rows are right", m.Language.Name, right, len(rows)))
				}
			}
		}
		costs, err := l.timeFuncs(run(rows[:rowsAlone], true), run(rows, false))
		if err := cmp.Or(err, failure); err != nil {
			return err
		}
		alone, batched := rowsAlone/costs[0].wall.Seconds(), float64(len(rows))/costs[1].wall.Seconds()
		printRow(m.Language.Name, fmt.Sprintf("%.0f/s", alone), fmt.Sprintf("%.0f/s", batched), fmt.Sprintf("%.0fx", batched/alone))
	}
	return nil
}
