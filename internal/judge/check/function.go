package check

import (
	"strings"
	"time"

	"github.com/coinline/coinline/internal/judge/process"
)

// loadTime is the least that a harness is given to load a solution.
const loadTime = 5 * time.Second

// callFunction sends rows to a harness, which stays alive for the next ones. It
// returns the trials that it got through.
func (r *runner) callFunction(trials []trial, limit time.Duration) []trial {
	cases := r.casesOf(trials)
	if stack := stackFor(cases); r.session == nil || stack > r.stack {
		r.stop()
		r.stack = stack
		if r.session, r.err = process.Open(r.ctx, r.command(stack)); r.err != nil {
			return nil
		}
		if _, ready := r.session.Receive(max(limit, loadTime)); !ready {
			r.crashed(&trials[0], r.stop())
			return trials[:1]
		}
	}
	if r.isolation == alone {
		defer r.stop()
	}

	r.session.Send(r.problem.Input(cases...))
	began := time.Now()
	for i := range trials {
		line, ok := r.session.Receive(limit)
		if !ok {
			r.crashed(&trials[i], r.stop())
			return trials[:i+1]
		}
		if trace, threw := strings.CutPrefix(line, "!"); threw {
			r.crashed(&trials[i], process.Result{Stderr: strings.ReplaceAll(trace, "\f", "\n")})
		} else {
			r.answered(&trials[i], strings.TrimPrefix(line, "="))
		}
		if i+1 < len(trials) && time.Since(began) > limit { // let the search see that it is slow
			r.stop()
			return trials[:i+1]
		}
	}
	return trials
}

// stop ends the harness, if one is running.
func (r *runner) stop() (end process.Result) {
	if r.session != nil {
		end, r.session = r.session.Close(), nil
	}
	return end
}
