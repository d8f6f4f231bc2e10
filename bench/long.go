package main

import (
	_ "embed"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
)

// longRows times solve on one row of about 400 MB, from a file and from a pipe.
func longRows(l *lab) error {
	streaming, err := l.buildCPP("streaming", streamingSource)
	if err != nil {
		return err
	}
	baseline, err := l.buildCPP("baseline", baselineSource)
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
		names := []string{"Streaming C++", "coinline", "coinline, portable path", "C++ that holds the row", "`cat`, the floor"}
		jobs := []job{
			{args: []string{streaming}},
			{args: []string{l.coinline, "--json"}},
			{args: []string{portable, "--json"}},
			{args: []string{baseline}},
			{args: []string{"cat"}, stdout: os.DevNull},
		}
		if work.piped { // which cannot be read from its end
			names[0], jobs[0] = names[3], jobs[3]
			names, jobs = slices.Delete(names, 3, 4), slices.Delete(jobs, 3, 4)
		}
		for i := range jobs {
			jobs[i].stdin, jobs[i].piped = file, work.piped
		}
		costs, err := l.timeJobs(jobs...)
		if err != nil {
			return err
		}
		for _, ours := range costs[1:3] {
			if margin := strings.TrimSpace(costs[0].output); !strings.Contains(ours.output, `"margin":`+margin+",") {
				return fmt.Errorf("the baseline's margin is %s, and ours is in %s", margin, ours.output)
			}
		}
		printCosts(work.name, names, costs)
	}
	return nil
}

//go:embed testdata/streaming.cpp
var streamingSource []byte

// buildCPP builds a baseline, and returns its path.
func (l *lab) buildCPP(name string, text []byte) (string, error) {
	source, program := l.path(name+".cpp"), l.path(name+".exe")
	if err := os.WriteFile(source, text, 0o600); err != nil {
		return "", err
	}
	compiler, err := exec.LookPath("g++")
	if err != nil {
		compiler = "c++"
	}
	_, err = l.once(job{args: []string{compiler, "-O3", "-march=native", "-o", program, source}})
	return program, err
}
