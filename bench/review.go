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
	return longArms(l)
}

// longArms reviews ends on the rows that fold least.
func longArms(l *lab) error {
	printHeader("The same under `ends`", "100,000 coins", "1,000,000 coins", "Ratio", "Peak memory")
	for _, shape := range []struct {
		name string
		row  func(n int) []int64
	}{
		{"Random", signedCoins},
		{"A V", func(n int) []int64 { return append(rising(n/2, -3), rising(n/2, 2)...) }},
		{"Sorted, with a final dip", func(n int) []int64 { return append(rising(n-1, 1), 0) }},
	} {
		costs, err := l.timeRows([]string{"review", "--moves", "greedy", "--json", "--rule", "ends"}, shape.row(1e5), shape.row(1e6))
		if err != nil {
			return err
		}
		printRow(shape.name, showTime(costs[0].wall), showTime(costs[1].wall), showRatio(costs[1].wall, costs[0].wall), showMemory(costs[1].memory))
	}
	return nil
}

// rising returns n coins that rise from 0 by a step, or fall to it by a negative one.
func rising(n int, step int64) []int64 {
	coins := make([]int64, n)
	for i := range coins {
		coins[i] = max(step*int64(i), step*int64(i+1-n))
	}
	return coins
}

// timeLengths times one command on random rows of several lengths.
func (l *lab) timeLengths(args []string, lengths ...int) ([]cost, error) {
	var rows [][]int64
	for _, n := range lengths {
		rows = append(rows, signedCoins(n))
	}
	return l.timeRows(args, rows...)
}

func (l *lab) timeRows(args []string, rows ...[]int64) ([]cost, error) {
	var jobs []job
	for i, row := range rows {
		file := l.path(fmt.Sprint("row-", i))
		if err := os.WriteFile(file, fmt.Append(nil, row), 0o600); err != nil {
			return nil, err
		}
		jobs = append(jobs, job{args: append([]string{l.coinline}, args...), stdin: file, stdout: os.DevNull})
	}
	return l.timeJobs(jobs...)
}
