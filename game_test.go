package coinline

import (
	"errors"
	"flag"
	"fmt"
	"iter"
	"math"
	"os"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/coinline/coinline/internal/test/minimax"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "395") // the command line, parsed later, may choose another
	os.Exit(m.Run())
}

// Every rule passes the same suite. A new kind of rule joins through Rules.
func testedRules(t testing.TB) []Rule {
	rules := Rules()
	for _, name := range []string{"left:1", "left:1-3", "left:1-2147483647", "left:1,3,4", "left:2-3", "left:2-3,6", "left:3,5-6,9-40"} {
		rules = append(rules, mustRule(t, name))
	}
	return rules
}

func mustRule(t testing.TB, name string) Rule {
	rule, err := ParseRule(name)
	if err != nil {
		t.Fatal(err)
	}
	return rule
}

// smallRows yields every row of up to longest coins drawn from values.
func smallRows(longest int, values ...int64) iter.Seq[[]int64] {
	return func(yield func([]int64) bool) {
		for rows := [][]int64{{}}; len(rows) > 0; rows = rows[1:] {
			if !yield(rows[0]) {
				return
			}
			if len(rows[0]) < longest {
				for _, v := range values {
					rows = append(rows, append(slices.Clone(rows[0]), v))
				}
			}
		}
	}
}

func randomRow(t *rapid.T, longest int) []int64 {
	n := rapid.IntRange(0, longest).Draw(t, "length")
	edge := math.MaxInt64 / int64(max(n, 1))
	bounds := rapid.SampledFrom([][2]int64{{1, 3}, {0, 1}, {-2, 2}, {-9, -1}, {1, 1000}, {-1000, 1000}, {-edge, edge}, {edge - 1, edge}, {-edge, 1 - edge}}).Draw(t, "range")
	return rapid.SliceOfN(rapid.Int64Range(bounds[0], bounds[1]), n, n).Draw(t, "coins")
}

type failer interface {
	Fatalf(format string, args ...any)
}

// checkGame compares the result, the line and the table with minimax, and with
// everywhere set, each move of each reachable position too.
func checkGame(t failer, rule Rule, coins []int64, everywhere bool) {
	oracle := minimax.New(rule.String(), coins)
	same := func(what string, got, want any) {
		if fmt.Sprint(got) != fmt.Sprint(want) {
			t.Fatalf("%v on %v: %s is %v, want %v", rule, coins, what, got, want)
		}
	}
	plain := func(at Position) minimax.Position { return minimax.Position{From: at.from, To: at.to, M: at.m} }

	result, err := Solve(rule, coins)
	same("error", err, nil)
	same("margin", result.Margin, oracle.Margin(oracle.Start()))
	same("best", result.Best, oracle.Best(oracle.Start()))

	game, _ := NewGame(rule, coins)
	if r, ok := game.board.(runs); ok {
		r.tile = 1 + len(coins)%4 // so that short rows cross tiles and empty the cache
		game.board = r
	}
	same("the game's result", game.Result(), result)

	at, turn, totals := game.Start(), 0, [2]int64{}
	for step := range game.Line(at) {
		same("that the line's move is best", slices.Contains(oracle.Best(plain(at)), step.Move.String()), true)
		totals[turn%2] += step.Gain
		at, turn = step.Next, turn+1
	}
	same("what the line leaves", oracle.Options(plain(at)), "[]")
	same("the line's score", totals, [2]int64{result.First, result.Second})

	for at := range game.Table() {
		same("a cell's margin", game.Margin(at), oracle.Margin(plain(at)))
		if everywhere {
			turn, totals = 0, [2]int64{}
			for step := range game.Line(at) {
				totals[turn%2] += step.Gain
				turn++
			}
			same("a cell's total", game.Total(at), totals[0])
		}
	}

	seen := map[Position]bool{}
	for queue := []Position{game.Start()}; everywhere && len(queue) > 0; queue = queue[1:] {
		at, options := queue[0], oracle.Options(plain(queue[0]))
		steps := slices.Collect(game.Steps(at))
		same("the number of moves", len(steps), len(options))
		same("a position's best", game.Best(at), oracle.Best(plain(at)))
		for i, step := range steps {
			same("a move", minimax.Option{Name: step.Move.String(), Gain: options[i].Gain, Next: plain(step.Next)}, options[i])
			same("a gain", step.Gain, options[i].Gain)
			same("a worth", game.Worth(step), oracle.Worth(options[i]))
			if !seen[step.Next] {
				seen[step.Next], queue = true, append(queue, step.Next)
			}
		}
	}
}

func TestEveryRuleOnEverySmallRow(t *testing.T) {
	for _, rule := range testedRules(t) {
		t.Run(rule.String(), func(t *testing.T) {
			for coins := range smallRows(6, -2, 0, 1, 3) {
				checkGame(t, rule, coins, len(coins) <= 4)
			}
		})
	}
}

func TestEveryRuleOnRandomRows(t *testing.T) {
	for _, rule := range testedRules(t) {
		t.Run(rule.String(), rapid.MakeCheck(func(t *rapid.T) {
			checkGame(t, rule, randomRow(t, 36), true)
		}))
	}
}

func TestEveryRuleRefusesOverflow(t *testing.T) {
	for _, rule := range testedRules(t) {
		for _, coins := range [][]int64{{math.MinInt64}, {math.MaxInt64, 1}, {math.MaxInt64, -math.MaxInt64, math.MinInt64}} {
			if _, err := Solve(rule, coins); !errors.Is(err, ErrOverflow) {
				t.Errorf("%v on %v: error %v, want ErrOverflow", rule, coins, err)
			}
		}
		checkGame(t, rule, []int64{math.MaxInt64}, true)
		checkGame(t, rule, []int64{0, -math.MaxInt64, 0}, true)
	}
}

func TestQuadraticRulesRefuseLongRows(t *testing.T) {
	for _, name := range []string{"runs", "doubling", "doubling-last"} {
		rule := mustRule(t, name)
		if _, err := Solve(rule, make([]int64, rule.MaxCoins()+1)); !errors.Is(err, ErrLimit) {
			t.Errorf("%v: error %v, want ErrLimit", rule, err)
		}
	}
}

func TestPlayRefusesIllegalMoves(t *testing.T) {
	game, _ := NewGame(Rule{}, []int64{1, 2, 4})
	for move, want := range map[Move]bool{{Left, 2}: true, {Left, 3}: false, {Left, 0}: false, {Right, 1}: false} {
		if _, legal := game.Play(game.Start(), move); legal != want {
			t.Errorf("%v: legal is %v, want %v", move, legal, want)
		}
	}
}
