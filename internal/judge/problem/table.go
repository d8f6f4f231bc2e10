package problem

import "math"

// LintCode states no limits. These are what nearly all published solutions assume.
var lintCodeRows = Limits{Length: Range{1, 500}, Value: Range{1, 10_000}, Assumed: AllAssumed}

var table = []*Problem{
	{
		ID: "lintcode-394", Title: "Coins in a Line", Function: "firstWillWin",
		takes: "1-2", Format: Number, Form: Wins,
		Limits: Limits{Pile: Range{1, 10_000}, Assumed: AllAssumed},
	},
	{
		ID: "lintcode-395", Title: "Coins in a Line II", Function: "firstWillWin",
		rule: "left:1-2", Format: Array, Form: Wins,
		Limits: lintCodeRows,
	},
	{
		ID: "lintcode-396", Title: "Coins in a Line III", Function: "firstWillWin",
		rule: "ends", Format: Array, Form: Wins,
		Limits: lintCodeRows,
	},
	{
		ID: "leetcode-292", Title: "Nim Game", Function: "canWinNim",
		takes: "1-3", Format: Number, Form: Wins,
		Limits: Limits{Pile: Range{1, math.MaxInt32}},
	},
	{
		ID: "leetcode-486", Title: "Predict the Winner", Function: "predictTheWinner",
		rule: "ends", Format: Array, Form: WinsOrTies,
		Limits: Limits{Length: Range{1, 20}, Value: Range{0, 1e7}},
	},
	{
		ID: "leetcode-877", Title: "Stone Game", Function: "stoneGame",
		rule: "ends", Format: Array, Form: Wins,
		Limits: Limits{Length: Range{2, 500}, Value: Range{1, 500}, EvenLength: true, OddSum: true},
	},
	{
		ID: "leetcode-1140", Title: "Stone Game II", Function: "stoneGameII",
		rule: "doubling", Format: Array, Form: FirstTotal,
		Limits: Limits{Length: Range{1, 100}, Value: Range{1, 1e4}},
	},
	{
		ID: "leetcode-1406", Title: "Stone Game III", Function: "stoneGameIII",
		rule: "left:1-3", Format: Array, Form: AliceBobTie,
		Limits: Limits{Length: Range{1, 50_000}, Value: Range{-1000, 1000}},
	},
	{
		ID: "cses-1097", Title: "Removal Game",
		rule: "ends", Format: Row, Form: FirstTotal,
		Limits: Limits{Length: Range{1, 5000}, Value: Range{-1e9, 1e9}},
	},
	{
		ID: "cses-1729", Title: "Stick Game",
		Format: PileCount, Form: EveryPile,
		Limits: Limits{Pile: Range{1, 1e6}, Length: Range{1, 100}, Distinct: true, HasOne: true},
	},
	{
		ID: "atcoder-dp-k", Title: "Stones",
		Format: CountPile, Form: FirstSecond,
		Limits: Limits{Pile: Range{1, 1e5}, Length: Range{1, 100}, Rising: true, WithinPile: true},
	},
	{
		ID: "atcoder-dp-l", Title: "Deque",
		rule: "ends", Format: Row, Form: Margin,
		Limits: Limits{Length: Range{1, 3000}, Value: Range{1, 1e9}},
	},
	{
		ID: "usaco-game1", Title: "A Game",
		rule: "ends", Format: Row, Form: BothTotals,
		Limits: Limits{Length: Range{2, 100}, Value: Range{1, 200}},
	},
	{
		ID: "usaco-xoinc", Title: "A Coin Game",
		rule: "doubling-last", Format: Column, Form: FirstTotal,
		Limits: Limits{Length: Range{5, 2000}, Value: Range{1, 1e5}},
	},
	{
		ID: "uva-10891", Title: "Game of Sum",
		rule: "runs", Format: RowsToZero, Form: Margin,
		Limits: Limits{Length: Range{1, 100}, Value: Range{-1e4, 1e4}, Assumed: ValuesAssumed},
	},
	{
		ID: "uva-10404", Title: "Bachet's Game",
		Format: PileLines, Form: StanOllie,
		Limits: Limits{Pile: Range{1, 1e6}, Length: Range{1, 10}, HasOne: true},
	},
	{
		ID: "hackerrank-bricks", Title: "Bricks Game",
		rule: "left:1-3", Format: CountedRows, Form: FirstTotal,
		Limits: Limits{Cases: Range{1, 5}, Length: Range{1, 1e5}, Value: Range{0, 1e9}},
	},
}
