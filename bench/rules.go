package main

import (
	"fmt"
	"math/rand/v2"

	"github.com/coinline/coinline"
)

// rules shows how each rule's cost grows.
func rules(l *lab) error {
	for _, part := range []func(*lab) error{linearRules, quadraticRules} {
		if err := part(l); err != nil {
			return err
		}
	}
	return nil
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
	var margin, textbook int64
	var failure error
	solve := func(name string, n int) func() {
		return func() {
			rule, _ := coinline.ParseRule(name)
			game, err := coinline.NewGame(rule, coins[:n])
			if err != nil {
				failure = err
				return
			}
			margin = game.Result().Margin
			for range game.Line(game.Start()) { //nolint:revive // playing it out is the work
			}
		}
	}

	costs, err := l.timeFuncs(
		solve("left:1-3", 10e6), solve("left:1-100000", 10e6), solve("ends", 1e6), solve("ends", 10e6),
		func() { textbook = textbookEnds(coins[:5000]) }, solve("ends", 5000))
	switch {
	case err != nil:
		return err
	case failure != nil:
		return failure
	case margin != textbook:
		return fmt.Errorf("the textbook's margin is %d, and ours %d", textbook, margin)
	}
	printHeader("Result and best line, in the library", "Time", "Ratio")
	printRow("`left:1-3`, 10M coins", showTime(costs[0].wall), "")
	printRow("`left:1-100000`, 10M coins", showTime(costs[1].wall), showRatio(costs[1].wall, costs[0].wall)+" the time")
	printRow("`ends`, 1M coins", showTime(costs[2].wall), "")
	printRow("`ends`, 10M coins", showTime(costs[3].wall), showRatio(costs[3].wall, costs[2].wall)+" the time")
	printRow("The textbook table for `ends`, 5,000 coins, no line", showTime(costs[4].wall), "")
	printRow("`ends`, 5,000 coins", showTime(costs[5].wall), showRatio(costs[4].wall, costs[5].wall)+" the speed")
	return nil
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

// quadraticRules times whole processes, for their memory. Twice the coins should
// take about four times as long.
func quadraticRules(l *lab) error {
	printHeader("`solve`, whole process", "Time", "Against half the coins", "Peak memory")
	for _, work := range []struct {
		rule  string
		coins int
	}{{"doubling", 10_000}, {"doubling-last", 10_000}, {"runs", 20_000}} {
		costs, err := l.timeLengths([]string{"--rule", work.rule}, work.coins/2, work.coins)
		if err != nil {
			return err
		}
		printRow(fmt.Sprintf("`%s`, %d coins", work.rule, work.coins), showTime(costs[1].wall), showRatio(costs[1].wall, costs[0].wall), showMemory(costs[1].memory))
	}
	return nil
}
