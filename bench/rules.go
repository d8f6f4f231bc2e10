package main

import (
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/coinline/coinline"
)

// rules shows how each rule's cost grows.
func rules(l *lab) error {
	if err := linearRules(l); err != nil {
		return err
	}
	if err := againstTextbook(l); err != nil {
		return err
	}
	return quadraticRules(l)
}

// signedCoins returns the same random coins in -1000..1000 every time.
func signedCoins(n int) []int64 {
	random, coins := rand.New(rand.NewPCG(1, 0)), make([]int64, n)
	for i := range coins {
		coins[i] = random.Int64N(2001) - 1000
	}
	return coins
}

// linearRules times the library, so that reading does not hide the solver.
func linearRules(l *lab) error {
	coins := signedCoins(10e6)
	var failures error
	solve := func(name string, n int, withLine bool) func() {
		return func() {
			_, err := solveCoins(name, coins[:n], withLine)
			failures = errors.Join(failures, err)
		}
	}
	costs, err := l.timeFuncs(
		solve("left:1-3", 10e6, false), solve("left:1-100000", 10e6, false),
		solve("ends", 1e6, true), solve("ends", 10e6, true),
		solve("merge", 1e6, true), solve("merge", 10e6, true))
	if err := errors.Join(err, failures); err != nil {
		return err
	}
	printHeader("In the library", "Time", "Against the row above")
	for i, pair := range [][2]string{
		{"`left:1-3`, 10M coins", "`left:1-100000`, 10M coins"},
		{"`ends` with its line, 1M coins", "`ends` with its line, 10M coins"},
		{"`merge` with its line, 1M coins", "`merge` with its line, 10M coins"},
	} {
		printRow(pair[0], showTime(costs[2*i].wall), "")
		printRow(pair[1], showTime(costs[2*i+1].wall), showRatio(costs[2*i+1].wall, costs[2*i].wall)+" the time")
	}
	return nil
}

func againstTextbook(l *lab) error {
	coins := signedCoins(5000)
	printHeader("5,000 coins", "The textbook table", "The library, with its line", "Speed")
	for _, rule := range []struct {
		name     string
		textbook func([]int64) int64
	}{{"ends", textbookEnds}, {"ends-rest", textbookEndsRest}} {
		var ours, theirs int64
		var failure error
		costs, err := l.timeFuncs(func() { theirs = rule.textbook(coins) }, func() { ours, failure = solveCoins(rule.name, coins, true) })
		if err := errors.Join(err, failure); err != nil {
			return err
		}
		if ours != theirs {
			return fmt.Errorf("%s: the textbook's margin is %d, and ours %d", rule.name, theirs, ours)
		}
		printRow("`"+rule.name+"`", showTime(costs[0].wall), showTime(costs[1].wall), showRatio(costs[0].wall, costs[1].wall))
	}
	return nil
}

func solveCoins(name string, coins []int64, withLine bool) (margin int64, err error) {
	rule, _ := coinline.ParseRule(name)
	game, err := coinline.NewGame(rule, coins)
	if err != nil {
		return 0, err
	}
	margin = game.Result().Margin
	if withLine {
		rest := margin
		for step := range game.Line(game.Start()) {
			rest = step.Gain - rest
		}
		if rest != 0 {
			return 0, fmt.Errorf("the line of %v misses its margin by %d", rule, rest)
		}
	}
	return margin, nil
}

// textbookEnds fills the interval table, in the order that suits the cache.
func textbookEnds(v []int64) int64 {
	d := make([][]int64, len(v))
	for i := len(v) - 1; i >= 0; i-- {
		d[i] = make([]int64, len(v))
		d[i][i] = v[i]
		for j := i + 1; j < len(v); j++ {
			d[i][j] = max(v[i]-d[i+1][j], v[j]-d[i][j-1])
		}
	}
	return d[0][len(v)-1]
}

func textbookEndsRest(v []int64) int64 {
	p := make([]int64, len(v)+1)
	for i, coin := range v {
		p[i+1] = p[i] + coin
	}
	d := make([][]int64, len(v))
	for i := len(v) - 1; i >= 0; i-- {
		d[i] = make([]int64, len(v))
		for j := i + 1; j < len(v); j++ {
			d[i][j] = max(p[j+1]-p[i+1]-d[i+1][j], p[j]-p[i]-d[i][j-1])
		}
	}
	return d[0][len(v)-1]
}

// quadraticRules times whole processes, for their memory. Twice the coins should
// take about four times as long.
func quadraticRules(l *lab) error {
	printHeader("`solve`, whole process", "Time", "Against half the coins", "Peak memory")
	for _, work := range []struct {
		rule  string
		coins int
	}{{"doubling", 10_000}, {"doubling-last", 10_000}, {"runs", 20_000}, {"ends:1-3", 6000}, {"circle", 30_000}} {
		costs, err := l.timeLengths([]string{"--rule", work.rule}, work.coins/2, work.coins)
		if err != nil {
			return err
		}
		printRow(fmt.Sprintf("`%s`, %d coins", work.rule, work.coins), showTime(costs[1].wall), showRatio(costs[1].wall, costs[0].wall), showMemory(costs[1].memory))
	}
	return nil
}
