package main

import "os"

// billionCoins shows that memory does not grow with the row. It needs 4 GB of
// disk, and leaves out the baseline, which would need 8 GB of memory.
func billionCoins(l *lab) error {
	file, err := l.randomRow(1e9, 1000)
	if err != nil {
		return err
	}
	defer os.Remove(file)
	costs, err := l.timeJobs(
		job{args: []string{"cat"}, stdin: file, stdout: os.DevNull},
		job{args: []string{l.coinline}, stdin: file})
	if err == nil {
		printCosts("File of 10^9 coins in 1..1000", []string{"`cat`, the floor", "coinline"}, costs)
	}
	return err
}
