package main

import (
	"math/rand/v2"
	"os"
	"strconv"
)

// manyRows times solve on short rows, with the least output and with the most.
func manyRows(l *lab) error {
	file := l.path("rows.txt")
	if err := os.WriteFile(file, shortRows(1_000_000, 20), 0o600); err != nil {
		return err
	}
	costs, err := l.timeJobs(
		job{args: []string{l.coinline, "-q"}, stdin: file, stdout: os.DevNull},
		job{args: []string{l.coinline, "--json"}, stdin: file, stdout: os.DevNull},
		job{args: []string{l.coinline}, stdin: file, stdout: os.DevNull})
	if err == nil {
		printCosts("1M rows of 20 coins in 1..1000", []string{"`coinline -q`", "`coinline --json`", "`coinline`, as text"}, costs)
	}
	return err
}

func shortRows(rows, coins int) (text []byte) {
	random := rand.New(rand.NewPCG(1, 0))
	for range rows {
		for range coins {
			text = append(strconv.AppendInt(text, 1+random.Int64N(1000), 10), ' ')
		}
		text[len(text)-1] = '\n'
	}
	return text
}
