package main

import (
	"fmt"
	"os"
)

// reviews times the review of a whole game. Ten times the coins should take about
// ten times as long.
func reviews(l *lab) error {
	printHeader("`review --moves greedy --json`", "10,000 coins", "100,000 coins", "Ratio")
	for _, rule := range []string{"left:1-2", "left:1,3,4", "ends"} {
		costs, err := l.timeLengths([]string{"review", "--moves", "greedy", "--json", "--rule", rule}, 10_000, 100_000)
		if err != nil {
			return err
		}
		printRow("`"+rule+"`", showTime(costs[0].wall), showTime(costs[1].wall), showRatio(costs[1].wall, costs[0].wall))
	}
	return nil
}

// timeLengths times one command on random rows of several lengths.
func (l *lab) timeLengths(args []string, lengths ...int) ([]cost, error) {
	var jobs []job
	for _, n := range lengths {
		file := l.path(fmt.Sprint("row-", n))
		if err := os.WriteFile(file, fmt.Append(nil, signedCoins(n)), 0o600); err != nil {
			return nil, err
		}
		jobs = append(jobs, job{args: append([]string{l.coinline}, args...), stdin: file, stdout: os.DevNull})
	}
	return l.timeJobs(jobs...)
}
