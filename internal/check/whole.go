package check

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/coinline/coinline/internal/problem"
	"github.com/coinline/coinline/internal/process"
)

// mostStartUp is the most of a whole program's time that is put down to starting.
const mostStartUp = 500 * time.Millisecond

// runWhole gives a whole program its cases as one input. If that goes wrong at no
// one line, it tries each half.
func (r *runner) runWhole(trials []trial, limit time.Duration) []trial {
	end := r.runOnce(trials, limit)
	endedWell := end.Cap == process.NoCap && end.Exit == nil
	lines := slices.DeleteFunc(strings.Split(string(end.Stdout), "\n"), func(line string) bool { return strings.TrimSpace(line) == "" })
	switch {
	case r.err != nil:
		return nil
	case len(trials) == 1 && endedWell:
		r.answered(&trials[0], string(end.Stdout))
	case len(trials) == 1:
		r.crashed(&trials[0], end)
	case len(lines) == len(trials) && endedWell:
		for i, line := range lines {
			r.answered(&trials[i], line)
		}
	default:
		half := len(trials) / 2
		done := r.runWhole(trials[:half], limit)
		if len(done) < half || slices.ContainsFunc(done, trial.failed) || r.isolation == alone {
			return done
		}
		done = append(done, r.runWhole(trials[half:], limit)...)
		if end.Cap == process.NoCap && !slices.ContainsFunc(done, trial.failed) {
			r.isolation = alone
		}
		return done
	}
	return trials
}

func (r *runner) input(trials []trial) []byte {
	cases := make([]problem.Case, len(trials))
	for i, t := range trials {
		cases[i] = t.Case
	}
	return r.problem.Input(cases...)
}

func (r *runner) runOnce(trials []trial, limit time.Duration) (end process.Result) {
	command := r.command(stackFor(trials))
	command.Input, command.Time = r.input(trials), limit+min(cmp.Or(r.startUp, mostStartUp), mostStartUp)

	// USACO's programs read TASK.in and write TASK.out. We write no file in a user's folder.
	if task, isUSACO := strings.CutPrefix(r.problem.ID, "usaco-"); isUSACO && command.Dir != "" {
		task = filepath.Join(command.Dir, task)
		if r.err = os.WriteFile(task+".in", command.Input, 0o600); r.err != nil {
			return end
		}
		defer func() {
			if info, err := os.Stat(task + ".out"); err == nil && info.Size() > command.Output {
				end.Cap = process.OutputCap
			} else if output, err := os.ReadFile(task + ".out"); err == nil {
				end.Stdout = output
			}
			_ = os.Remove(task + ".out") // there may be none
		}()
	}

	began := time.Now()
	end, r.err = process.Run(r.ctx, command)
	if took := time.Since(began); end.Exit == nil {
		r.startUp = min(cmp.Or(r.startUp, took), took)
	}
	return end
}
