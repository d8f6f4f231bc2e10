package main

import "os"

// billionCoins shows that memory does not grow with the row. It needs 4 GB of disk.
func billionCoins(l *lab) error {
	streaming, err := l.buildCPP("streaming", streamingSource)
	if err != nil {
		return err
	}
	file, err := l.randomRow(1e9, 1000)
	if err != nil {
		return err
	}
	defer os.Remove(file)
	costs, err := l.timeJobs(
		job{args: []string{streaming}, stdin: file},
		job{args: []string{l.coinline}, stdin: file},
		job{args: []string{"cat"}, stdin: file, stdout: os.DevNull})
	if err == nil {
		printCosts("File of 10^9 coins in 1..1000", []string{"Streaming C++", "coinline", "`cat`, the floor"}, costs)
	}
	return err
}
