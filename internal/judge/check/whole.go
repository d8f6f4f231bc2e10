package check

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/coinline/coinline/internal/judge/problem"
	"github.com/coinline/coinline/internal/judge/process"
)

// mostStartUp is the most of a whole program's time that is put down to starting.
const mostStartUp = 500 * time.Millisecond

// mostEarlier is the most earlier cases that a failure is put down to. A judge
// that states no limit on their number still has one.
const mostEarlier = 100

// runWhole gives a whole program its cases as one input. If that goes wrong at no
// one line, it tries fewer, and blames the last only if both halves pass.
func (r *runner) runWhole(trials []trial, limit time.Duration) []trial {
	cases := r.casesOf(trials)
	end := r.runOnce(cases, limit)
	if r.err != nil {
		return nil
	}
	endedWell := end.Cap == process.NoCap && end.Exit == nil
	lines := slices.DeleteFunc(strings.Split(string(end.Stdout), "\n"), func(line string) bool { return strings.TrimSpace(line) == "" })
	// grade takes the output's lines from the trial's own up to stop.
	grade := func(i, stop int) {
		at := len(r.earlier) + i
		if trials[i].earlier = cases[max(0, at-max(mostEarlier, len(r.earlier))):at]; endedWell {
			r.answered(&trials[i], strings.Join(lines[min(at, stop):stop], " "))
		} else {
			r.crashed(&trials[i], end)
		}
	}

	switch half := len(trials) / 2; {
	case half > 0 && endedWell && len(lines) == len(trials):
		for i := range trials {
			grade(i, i+1)
		}
		return trials
	case len(trials) > 2 && end.Cap != process.NoCap: // which so many cases may reach with no fault
		return r.runWhole(trials[:2], limit)
	case half > 0:
		done := r.runWhole(trials[:half], limit)
		if len(done) == half && !slices.ContainsFunc(done, trial.failed) {
			done = append(done, r.runWhole(trials[half:], limit)...)
		}
		if len(done) < len(trials) || slices.ContainsFunc(done, trial.failed) {
			return done
		}
	}
	grade(len(trials)-1, len(lines))
	return trials
}

func (r *runner) runOnce(cases []problem.Case, limit time.Duration) (end process.Result) {
	command := r.command(stackFor(cases))
	command.Input, command.Time = r.problem.Input(cases...), limit+min(cmp.Or(r.startUp, mostStartUp), mostStartUp)

	// USACO's programs read TASK.in and write TASK.out, and HackerRank's write to
	// $OUTPUT_PATH. We write no file in a user's folder.
	if judge, task, _ := strings.Cut(r.problem.ID, "-"); (judge == "usaco" || judge == "hackerrank") && command.Dir != "" {
		task = filepath.Join(command.Dir, task)
		command.Env = append(slices.Clip(command.Env), "OUTPUT_PATH="+task+".out")
		if r.err = os.WriteFile(task+".in", command.Input, 0o600); r.err != nil {
			return end
		}
		defer func() {
			if info, err := os.Stat(task + ".out"); err == nil && info.Size() > command.Output {
				end.Cap = process.OutputCap
			} else if output, _ := os.ReadFile(task + ".out"); len(output) > 0 {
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
