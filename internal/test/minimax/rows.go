package minimax

import (
	"fmt"
	"math/big"
	"slices"
	"strings"
)

// written is a row as a position holds it.
func written(coins []*big.Int) string { return fmt.Sprint(coins) }

// Coins returns the coins or piles at a position.
func (g *Game) Coins(at Position) (coins []*big.Int) {
	if at.Row == "" {
		return g.coins[at.From:at.To]
	}
	for field := range strings.FieldsSeq(strings.Trim(at.Row, "[]")) {
		coin, _ := new(big.Int).SetString(field, 10)
		coins = append(coins, coin)
	}
	return coins
}

// rowOptions plays the rules that rearrange the row.
func (g *Game) rowOptions(at Position) (options []Option) {
	coins := g.Coins(at)
	add := func(name string, gain *big.Int, next ...[]*big.Int) {
		options = append(options, Option{name, gain, Position{Row: written(slices.Concat(next...))}})
	}
	switch n := len(coins); {
	case g.family == "merge":
		for count := 2; count <= n; count++ {
			add(fmt.Sprint("L", count), sum(coins[:count]), []*big.Int{sum(coins[:count])}, coins[count:])
		}
	case g.family == "circle" && at.Row == "":
		for i, coin := range coins {
			add(fmt.Sprint("P", i), coin, coins[i+1:], coins[:i])
		}
	case g.family == "circle" && n > 0:
		add("L1", coins[0], coins[1:])
		add("R1", coins[n-1], coins[:n-1])
	case g.onPiles():
		for i, pile := range coins {
			for take, size := 1, int(pile.Int64()); take <= size; take++ {
				name := fmt.Sprintf("P%d-%d", i, take)
				if n == 1 {
					name = fmt.Sprint("L", take)
				}
				if MayTake(g.parameter, size, take) {
					add(name, new(big.Int), coins[:i], []*big.Int{big.NewInt(int64(size - take))}, coins[i+1:])
				}
			}
		}
	}
	return options
}

func (g *Game) onPiles() bool { return g.family == "pile" || g.family == "misere" }

// MayTake reports whether some takes allow one, of at most its size, from a pile.
func MayTake(takes string, size, take int) bool {
	switch takes {
	case "any":
		return true
	case "squares":
		root := 1
		for root*root < take {
			root++
		}
		return root*root == take
	case "divisors":
		return take < size && size%take == 0
	}
	return lists(takes, take)
}

func sum(coins []*big.Int) *big.Int {
	total := new(big.Int)
	for _, coin := range coins {
		total.Add(total, coin)
	}
	return total
}
