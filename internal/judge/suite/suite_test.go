package suite

import (
	"bytes"
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/coinline/coinline"
	"github.com/coinline/coinline/internal/judge/cases"
	"github.com/coinline/coinline/internal/judge/problem"
	"github.com/coinline/coinline/internal/words"
)

var seeds = flag.Uint64("seeds", 3, "how many suites of each problem to test")

func TestSuites(t *testing.T) {
	for _, p := range problem.All() {
		for seed := range *seeds {
			t.Run(fmt.Sprint(p.ID, "/", seed), func(t *testing.T) {
				tests := slices.Collect(Tests(p, seed))
				checkFaults(t, p, tests)
				if seed == cases.DefaultSeed {
					checkValid(t, p, tests)
					checkAnswers(t, p, tests)
				}
			})
		}
	}
}

func checkValid(t *testing.T, p *problem.Problem, tests []Test) {
	if !tests[2].Sample || tests[3].Sample {
		t.Error("want three samples")
	}
	for _, test := range tests {
		broken := func(b problem.Breach) { t.Errorf("%s: %s", test.Name, b.In(words.English)) }
		for _, err := range p.Read(bytes.NewReader(p.Input(test.Cases...)), broken) {
			if err != nil {
				t.Errorf("%s: %v", test.Name, err)
			}
		}
	}
}

func checkAnswers(t *testing.T, p *problem.Problem, tests []Test) {
	if !p.Form.NamesWinner() || p.Limits.OddSum { // with an odd sum the first player always wins
		return
	}
	answers, total := map[string]int{}, 0
	for _, test := range tests {
		for _, c := range test.Cases {
			answers[right(p, c)]++
			total++
		}
	}
	for winner := coinline.Second; winner <= coinline.First; winner++ {
		if answer := p.Form.Verdict(winner); answer != "" && answers[answer] < total/6 {
			t.Errorf("%q answers %d of %d cases", answer, answers[answer], total)
		}
	}
}

func TestCancelledWriteLeavesWhatWasThere(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	parent := t.TempDir()
	for _, dir := range []string{parent, filepath.Join(parent, "new", "suite")} {
		if _, err := Write(cancelled, problem.All()[0], 1, dir, Kattis); !errors.Is(err, context.Canceled) {
			t.Errorf("got %v", err)
		}
		if left, err := os.ReadDir(parent); len(left) > 0 || err != nil {
			t.Errorf("left %v, %v", left, err)
		}
	}
}
