package coinline_test

import (
	"fmt"
	"math/big"

	"github.com/coinline/coinline"
)

func ExampleFirstWillWin() {
	fmt.Println(coinline.FirstWillWin([]int{1, 2, 2}))
	fmt.Println(coinline.FirstWillWin([]int{1, 2, 4}))
	// Output:
	// true
	// false
}

func ExampleSolve() {
	rule, _ := coinline.ParseRule("ends")
	result, err := coinline.Solve(rule, []int64{1, 5, 233, 7})
	fmt.Println(result.Winner(), result.First, result.Second, result.Best, err)
	// Output: first 234 12 [L1] <nil>
}

func ExampleGame_Line() {
	game, _ := coinline.NewGame(coinline.Rule{}, []int64{1, 2, 4, 8})
	for step := range game.Line(game.Start()) {
		fmt.Println(step.Move, "gains", step.Gain)
	}
	// Output:
	// L1 gains 1
	// L2 gains 6
	// L1 gains 8
}

// An opponent of your own needs only the worth of each move.
func ExampleGame_Worth() {
	game, _ := coinline.NewGame(coinline.Rule{}, []int64{1, 2, 4, 8})
	for step := range game.Steps(game.Start()) {
		fmt.Println(step.Move, "is worth", game.Worth(step))
	}
	// Output:
	// L1 is worth 3
	// L2 is worth -9
}

func ExampleGame_Table() {
	game, _ := coinline.NewGame(coinline.Rule{}, []int64{1, 2, 2})
	for at := range game.Table() {
		i, _ := at.Span()
		fmt.Printf("arr[%d] = %d\n", i, game.Total(at))
	}
	// Output:
	// arr[3] = 0
	// arr[2] = 2
	// arr[1] = 4
	// arr[0] = 3
}

func ExampleStream() {
	var stream coinline.Stream // the row 1 2 4 8, last block first
	stream.Prepend([]int64{4, 8})
	stream.Prepend([]int64{1, 2})
	fmt.Println(stream.Result().Margin)
	// Output: 3
}

func ExampleSolveBig() {
	huge := new(big.Int).Lsh(big.NewInt(1), 100)
	result, line := coinline.SolveBig([]*big.Int{big.NewInt(1), big.NewInt(2), huge})
	fmt.Println(result.Winner(), result.Second, line)
	// Output: second 1267650600228229401496703205376 [L2 L1]
}

func ExamplePile() {
	pile, _ := coinline.NewPile("2,4,7", false)
	fmt.Println(pile.Best(big.NewInt(1_000_000_001)))
	fmt.Println(pile.Period())
	// Output:
	// [L2] <nil>
	// 4 3 <nil>
}

// A game of one's own: take one or two coins from the left, and pay a fee of 2.
func ExampleDefine() {
	type option = coinline.Option[int] // a state is the index of the next coin
	fee := coinline.Define("fee", func(coins []int64) (coinline.Definition[int], error) {
		return coinline.Definition[int]{Moves: func(i int) (moves []option, _ error) {
			for gain, j := int64(-2), i; j < min(i+2, len(coins)); j++ {
				gain += coins[j]
				moves = append(moves, option{Name: fmt.Sprint("L", j-i+1), To: j + 1, Gain: gain})
			}
			return moves, nil
		}}, nil
	})
	fmt.Println(coinline.Solve(fee, []int64{1, 2, 4}))
	// Output: {1 2 -1 [L2]} <nil>
}
