package coinline

import (
	"fmt"
	"math"
	"math/big"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/coinline/coinline/internal/test/minimax"
)

func checkFirstWillWin[T Integer](values *rapid.Generator[T]) func(*testing.T) {
	return rapid.MakeCheck(func(t *rapid.T) {
		coins := rapid.SliceOfN(values, 0, 12).Draw(t, "coins")
		wide := make([]*big.Int, len(coins))
		for i, coin := range coins {
			wide[i], _ = new(big.Int).SetString(fmt.Sprint(coin), 10)
		}
		oracle, before := minimax.NewBig(classicName, wide), slices.Clone(coins)
		if got, want := FirstWillWin(coins), oracle.Margin(oracle.Start()).Sign() > 0; got != want || !slices.Equal(coins, before) {
			t.Fatalf("got %v and left %v, want %v", got, coins, want)
		}
	})
}

var extremeInt64 = rapid.OneOf(rapid.Int64(), rapid.SampledFrom([]int64{math.MinInt64, -1 << 61, -1, 0, 1, 1 << 61, math.MaxInt64}))

func TestFirstWillWinOnEveryType(t *testing.T) {
	t.Run("int8", checkFirstWillWin(rapid.Int8()))
	t.Run("uint8", checkFirstWillWin(rapid.Uint8()))
	t.Run("int32", checkFirstWillWin(rapid.Int32()))
	t.Run("uint32", checkFirstWillWin(rapid.Uint32()))
	t.Run("int", checkFirstWillWin(rapid.Int()))
	t.Run("uintptr", checkFirstWillWin(rapid.Uintptr()))
	t.Run("int64", checkFirstWillWin(extremeInt64))
	t.Run("uint64", checkFirstWillWin(rapid.SampledFrom([]uint64{0, 1, 1 << 62, 1 << 63, math.MaxUint64 - 1, math.MaxUint64})))
}

func TestFirstWillWinOnEverySmallRow(t *testing.T) {
	for coins := range smallRows(7, -2, 0, 1, 3) {
		oracle := minimax.New(classicName, coins)
		if got, want := FirstWillWin(coins), oracle.Margin(oracle.Start()).Sign() > 0; got != want {
			t.Fatalf("%v: got %v, want %v", coins, got, want)
		}
	}
}

func TestFirstWillWinDoesNotAllocate(t *testing.T) {
	for _, coins := range [][]int64{{1, 2, 2}, {math.MaxInt64, math.MaxInt64, 1}} {
		if n := testing.AllocsPerRun(10, func() { FirstWillWin(coins) }); n != 0 {
			t.Errorf("%v: %v allocations", coins, n)
		}
	}
}

// The lesson's table, with the base cases that hold for positive coins.
func lessonTable(v []int64) []int64 {
	n := len(v)
	arr := make([]int64, n+1)
	for i := n - 1; i >= 0; i-- {
		switch {
		case i == n-1:
			arr[i] = v[i]
		case i >= n-3:
			arr[i] = v[i] + v[i+1]
		default:
			arr[i] = max(v[i]+min(arr[i+2], arr[i+3]), v[i]+v[i+1]+min(arr[i+3], arr[i+4]))
		}
	}
	return arr
}

func TestTableIsTheLessonsOnPositiveRows(t *testing.T) {
	for coins := range smallRows(8, 1, 2, 5) {
		game, _ := NewGame(Rule{}, coins)
		var got []int64
		for at := range game.Table() {
			got = slices.Insert(got, 0, game.Total(at))
		}
		if want := lessonTable(coins); !slices.Equal(got, want) {
			t.Fatalf("%v: table %v, want %v", coins, got, want)
		}
	}
}

func checkBigResult(t *rapid.T, got BigResult, oracle *minimax.Game, sum *big.Int) {
	margin := oracle.Margin(oracle.Start())
	want := fmt.Sprint(margin, margin, sum, oracle.Best(oracle.Start()), Winner(margin.Sign()))
	if got := fmt.Sprint(got.Margin, new(big.Int).Sub(got.First, got.Second), new(big.Int).Add(got.First, got.Second), got.Best, got.Winner()); got != want {
		t.Fatalf("margin, difference, sum, best and winner are %s, want %s", got, want)
	}
}

func TestStreamInAnyBlocks(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var stream Stream
		var coins []int64
		sum := new(big.Int)
		for range rapid.IntRange(1, 8).Draw(t, "blocks") {
			values := rapid.SampledFrom([]*rapid.Generator[int64]{rapid.Int64Range(-3, 3), extremeInt64}).Draw(t, "values")
			block := rapid.SliceOfN(values, 0, 4).Draw(t, "block")
			stream.Prepend(block)
			coins = slices.Concat(block, coins)
			for _, coin := range block {
				sum.Add(sum, big.NewInt(coin))
			}
			checkBigResult(t, stream.Result(), minimax.New(classicName, coins), sum)
		}
		if stream.Len() != int64(len(coins)) {
			t.Fatalf("length %d, want %d", stream.Len(), len(coins))
		}
	})
}

func TestSolveBig(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		coins, sum := []*big.Int{}, new(big.Int)
		for _, v := range randomRow(t, 20) {
			coin := new(big.Int).Lsh(big.NewInt(v), rapid.SampledFrom([]uint{0, 3000}).Draw(t, "shift"))
			coins = append(coins, coin)
			sum.Add(sum, coin)
		}
		oracle := minimax.NewBig(classicName, coins)
		result, line := SolveBig(coins)
		checkBigResult(t, result, oracle, sum)

		at := oracle.Start()
		for _, move := range line {
			if !slices.Contains(oracle.Best(at), move.String()) {
				t.Fatalf("%v is not best at %v", move, at)
			}
			at.From += move.Count
		}
		if at.From != len(coins) {
			t.Fatalf("the line %v stops early", line)
		}
	})
}
