package problem

import (
	"math"

	"github.com/coinline/coinline/internal/words"
)

// LintCode states no limits. These are what nearly all published solutions assume.
var lintCodeRows = Limits{Length: Range{1, 500}, Value: Range{1, 10_000}, Assumed: AllAssumed}

var pileAndTakes = Shape{{Pile, "pile"}, {Takes, "takes"}}

func leetCode(function string) Conventions {
	return Conventions{Function: function, OverflowIsError: true}
}

var table = []*Problem{
	{
		ID: "lintcode-394", Title: "Coins in a Line", Name: words.TitleCoinsInALine, Conventions: Conventions{Function: "firstWillWin"},
		Shape: Shape{{Pile, "n"}}, takes: "1-2", Format: Arguments, Form: Wins,
		Limits: Limits{Pile: Range{1, 10_000}, Assumed: AllAssumed},
	},
	{
		ID: "lintcode-395", Title: "Coins in a Line II", Name: words.TitleCoinsInALineII, Conventions: Conventions{Function: "firstWillWin"},
		Shape: Shape{{Coins, "values"}}, rule: "left:1-2", Format: Arguments, Form: Wins,
		Limits: lintCodeRows,
	},
	{
		ID: "lintcode-396", Title: "Coins in a Line III", Name: words.TitleCoinsInALineIII, Conventions: Conventions{Function: "firstWillWin"},
		Shape: Shape{{Coins, "values"}}, rule: "ends", Format: Arguments, Form: Wins,
		Limits: lintCodeRows,
	},
	{
		ID: "leetcode-292", Title: "Nim Game", Name: words.TitleNimGame, Conventions: leetCode("canWinNim"),
		Shape: Shape{{Pile, "n"}}, takes: "1-3", Format: Arguments, Form: Wins,
		Limits: Limits{Pile: Range{1, math.MaxInt32}},
	},
	{
		ID: "leetcode-486", Title: "Predict the Winner", Name: words.TitlePredictTheWinner, Conventions: leetCode("predictTheWinner"),
		Shape: Shape{{Coins, "nums"}}, rule: "ends", Format: Arguments, Form: WinsOrTies,
		Limits: Limits{Length: Range{1, 20}, Value: Range{0, 1e7}},
	},
	{
		ID: "leetcode-877", Title: "Stone Game", Name: words.TitleStoneGame, Conventions: leetCode("stoneGame"),
		Shape: Shape{{Coins, "piles"}}, rule: "ends", Format: Arguments, Form: Wins,
		Limits: Limits{Length: Range{2, 500}, Value: Range{1, 500}, EvenLength: true, OddSum: true},
	},
	{
		ID: "leetcode-1140", Title: "Stone Game II", Name: words.TitleStoneGameII, Conventions: leetCode("stoneGameII"),
		Shape: Shape{{Coins, "piles"}}, rule: "doubling", Format: Arguments, Form: FirstTotal,
		Limits: Limits{Length: Range{1, 100}, Value: Range{1, 1e4}},
	},
	{
		ID: "leetcode-1406", Title: "Stone Game III", Name: words.TitleStoneGameIII, Conventions: leetCode("stoneGameIII"),
		Shape: Shape{{Coins, "stoneValue"}}, rule: "left:1-3", Format: Arguments, Form: AliceBobTie,
		Limits: Limits{Length: Range{1, 50_000}, Value: Range{-1000, 1000}},
	},
	{
		ID: "cses-1097", Title: "Removal Game", Name: words.TitleRemovalGame,
		Shape: Shape{{Coins, "coins"}}, rule: "ends", Format: Row, Form: FirstTotal,
		Limits: Limits{Length: Range{1, 5000}, Value: Range{-1e9, 1e9}},
	},
	{
		ID: "cses-1729", Title: "Stick Game", Name: words.TitleStickGame,
		Shape: pileAndTakes, Format: PileCount, Form: EveryPile,
		Limits: Limits{Pile: Range{1, 1e6}, Length: Range{1, 100}, Distinct: true, HasOne: true, WithinPile: true},
	},
	{
		ID: "atcoder-dp-k", Title: "Stones", Name: words.TitleStones,
		Shape: pileAndTakes, Format: CountPile, Form: FirstSecond,
		Limits: Limits{Pile: Range{1, 1e5}, Length: Range{1, 100}, Rising: true, WithinPile: true},
	},
	{
		ID: "atcoder-dp-l", Title: "Deque", Name: words.TitleDeque,
		Shape: Shape{{Coins, "coins"}}, rule: "ends", Format: Row, Form: Margin,
		Limits: Limits{Length: Range{1, 3000}, Value: Range{1, 1e9}},
	},
	{
		ID: "usaco-game1", Title: "A Game", Name: words.TitleAGame, Conventions: Conventions{Files: "game1"},
		Shape: Shape{{Coins, "coins"}}, rule: "ends", Format: Wrapped, Form: BothTotals,
		Limits: Limits{Length: Range{2, 100}, Value: Range{1, 200}},
	},
	{
		ID: "usaco-xoinc", Title: "A Coin Game", Name: words.TitleACoinGame, Conventions: Conventions{Files: "xoinc"},
		Shape: Shape{{Coins, "coins"}}, rule: "doubling-last", Format: Column, Form: FirstTotal,
		Limits: Limits{Length: Range{5, 2000}, Value: Range{1, 1e5}},
	},
	{
		ID: "uva-10891", Title: "Game of Sum", Name: words.TitleGameOfSum,
		Shape: Shape{{Coins, "coins"}}, rule: "runs", Format: RowsToZero, Form: Margin,
		Limits: Limits{Length: Range{1, 100}, Value: Range{-1e4, 1e4}, Assumed: ValuesAssumed},
	},
	{
		ID: "uva-10404", Title: "Bachet's Game", Name: words.TitleBachetsGame,
		Shape: pileAndTakes, Format: PileLines, Form: StanOllie,
		Limits: Limits{Pile: Range{1, 1e6}, Length: Range{1, 10}, HasOne: true},
	},
	{
		ID: "hackerrank-bricks", Title: "Bricks Game", Name: words.TitleBricksGame, Conventions: Conventions{OutputPath: true},
		Shape: Shape{{Coins, "arr"}}, rule: "left:1-3", Format: CountedRows, Form: FirstTotal,
		Limits: Limits{Cases: Range{1, 5}, Length: Range{1, 1e5}, Value: Range{0, 1e9}},
	},
}
