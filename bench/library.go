package main

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/coinline/coinline"
)

// library times FirstWillWin against the textbook's table, and against the same
// recurrence with no check for overflow.
func library(l *lab) error {
	random, coins := rand.New(rand.NewPCG(1, 0)), make([]int64, 50e6)
	for i := range coins {
		coins[i] = 1 + random.Int64N(1000)
	}
	var table, unchecked, ours bool
	solve := func() { ours = coinline.FirstWillWin(coins) }
	costs, err := l.timeFuncs(func() { table = classicTable(coins) }, func() { unchecked = uncheckedLoop(coins) }, solve)
	if err != nil {
		return err
	}
	if table != ours || unchecked != ours {
		return fmt.Errorf("the answers differ: %v, %v and %v", table, unchecked, ours)
	}
	printHeader("50M int64 coins in 1..1000", "Time", "Speed", "Time against the unchecked loop")
	for i, name := range []string{"The classic table", "An unchecked loop", "`FirstWillWin`"} {
		printRow(name, showTime(costs[i].wall), showRatio(costs[0].wall, costs[i].wall), showRatio(costs[i].wall, costs[1].wall))
	}
	fmt.Printf("\n`FirstWillWin` allocates %.0f times.\n", testing.AllocsPerRun(1, solve))
	return nil
}

// classicTable is right for positive coins only, and needs at least three.
func classicTable(v []int64) bool {
	n := len(v)
	arr := make([]int64, n+1)
	arr[n-1], arr[n-2], arr[n-3] = v[n-1], v[n-2]+v[n-1], v[n-3]+v[n-2]
	sum := v[n-3] + v[n-2] + v[n-1]
	for i := n - 4; i >= 0; i-- {
		arr[i] = max(v[i]+min(arr[i+2], arr[i+3]), v[i]+v[i+1]+min(arr[i+3], arr[i+4]))
		sum += v[i]
	}
	return arr[0] > sum-arr[0]
}

//go:noinline
func uncheckedLoop(coins []int64) bool {
	var sum, f0, f1 int64
	for i := len(coins) - 1; i >= 0; i-- {
		sum += coins[i]
		f0, f1 = sum-min(f0, f1), f0
	}
	return f0 > sum-f0
}
