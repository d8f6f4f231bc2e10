package main

import (
	"fmt"
	"os"
	"strings"
)

// longRows times solve on one row of about 400 MB, from a file and from a pipe.
func longRows(l *lab) error {
	baseline, err := l.baseline()
	if err != nil {
		return err
	}
	portable, err := l.goBuild("portable", "-tags=purego", "./cmd/coinline")
	if err != nil {
		return err
	}
	for _, work := range []struct {
		name           string
		coins, largest int64
		piped          bool
	}{
		{"File of 100M coins in 1..1000", 100e6, 1000, false},
		{"Pipe of 100M coins in 1..1000", 100e6, 1000, true},
		{"File of 40M coins in 1..10^9", 40e6, 1e9, false},
	} {
		file, err := l.randomRow(work.coins, work.largest)
		if err != nil {
			return err
		}
		costs, err := l.timeJobs(
			job{args: []string{baseline}, stdin: file, piped: work.piped},
			job{args: []string{l.coinline, "--json"}, stdin: file, piped: work.piped},
			job{args: []string{portable, "--json"}, stdin: file, piped: work.piped},
			job{args: []string{"cat"}, stdin: file, piped: work.piped, stdout: os.DevNull})
		if err != nil {
			return err
		}
		for _, ours := range costs[1:3] {
			if margin := strings.TrimSpace(costs[0].output); !strings.Contains(ours.output, `"margin":`+margin+",") {
				return fmt.Errorf("the baseline's margin is %s, and ours is in %s", margin, ours.output)
			}
		}
		printCosts(work.name, []string{"C++ baseline", "coinline", "coinline, portable path", "`cat`, the floor"}, costs)
	}
	return nil
}
