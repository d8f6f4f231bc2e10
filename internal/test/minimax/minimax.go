// Package minimax is the tests' oracle. It plays out each rule as worded, in
// big integers, and shares no code with the solvers.
package minimax

import (
	"cmp"
	"fmt"
	"math/big"
	"strconv"
	"strings"
)

// A Position is coins[From:To], with the doubling state M. Once a move has
// rearranged the coins, it is instead their Row, written out.
type Position struct {
	From, To, M int
	Row         string
}

// An Option is a legal move, by its name.
type Option struct {
	Name string
	Gain *big.Int
	Next Position
}

// A Game remembers the margins that it has found.
type Game struct {
	family, parameter string // the rule's name, cut at its colon
	coins             []*big.Int
	margins           map[Position]*big.Int
}

// New returns the game of a row under a valid rule name.
func New(rule string, coins []int64) *Game {
	wide := make([]*big.Int, len(coins))
	for i, coin := range coins {
		wide[i] = big.NewInt(coin)
	}
	return NewBig(rule, wide)
}

// NewBig is New for coins of any size.
func NewBig(rule string, coins []*big.Int) *Game {
	family, parameter, _ := strings.Cut(rule, ":")
	return &Game{family, parameter, coins, map[Position]*big.Int{}}
}

// Start is the position before the first move.
func (g *Game) Start() Position { return Position{To: len(g.coins), M: 1} }

// Options lists the legal moves, left before right, smaller count first.
func (g *Game) Options(at Position) (options []Option) {
	if g.family == "merge" || g.family == "circle" || g.onPiles() {
		return g.rowOptions(at)
	}
	for _, side := range "LR" {
		for count := 1; count <= at.To-at.From; count++ {
			if !g.allows(at, side, count) {
				continue
			}
			taken, next := g.coins[at.From:at.From+count], Position{From: at.From + count, To: at.To, M: 1}
			if side == 'R' {
				taken, next = g.coins[at.To-count:at.To], Position{From: at.From, To: at.To - count, M: 1}
			}
			switch g.family {
			case "doubling":
				next.M = max(at.M, count)
			case "doubling-last":
				next.M = count
			case "ends-rest":
				taken = g.Coins(next)
			}
			options = append(options, Option{fmt.Sprintf("%c%d", side, count), sum(taken), next})
		}
	}
	return options
}

func (g *Game) allows(at Position, side rune, count int) bool {
	switch g.family {
	case "ends", "ends-rest":
		return lists(cmp.Or(g.parameter, "1"), count)
	case "runs":
		return true
	case "doubling", "doubling-last":
		return side == 'L' && count <= 2*at.M
	}
	return side == 'L' && lists(g.parameter, count)
}

// lists reports whether a set such as "2-4,9" holds count.
func lists(set string, count int) bool {
	for part := range strings.SplitSeq(set, ",") {
		bounds := strings.Split(part, "-")
		low, _ := strconv.Atoi(bounds[0])
		high, _ := strconv.Atoi(bounds[len(bounds)-1])
		if low <= count && count <= high {
			return true
		}
	}
	return false
}

// Worth is the mover's margin if they choose the option.
func (g *Game) Worth(option Option) *big.Int {
	return new(big.Int).Sub(option.Gain, g.Margin(option.Next))
}

// Margin is the mover's margin under perfect play.
func (g *Game) Margin(at Position) *big.Int {
	margin, known := g.margins[at]
	if !known {
		margin = big.NewInt(g.End())
		for i, option := range g.Options(at) {
			if worth := g.Worth(option); i == 0 || worth.Cmp(margin) > 0 {
				margin = worth
			}
		}
		g.margins[at] = margin
	}
	return margin
}

// End is what the mover gains when there is no move.
func (g *Game) End() int64 { return map[string]int64{"pile": -1, "misere": 1}[g.family] }

// Best names the optimal moves.
func (g *Game) Best(at Position) (names []string) {
	for _, option := range g.Options(at) {
		if g.Worth(option).Cmp(g.Margin(at)) == 0 {
			names = append(names, option.Name)
		}
	}
	return names
}

// PileWins says, for each pile from 0 to n, whether the mover wins.
func PileWins(n int, takes string, misere bool) []bool {
	var counts []int
	for count := 1; count <= n; count++ {
		if lists(takes, count) {
			counts = append(counts, count)
		}
	}
	wins := make([]bool, n+1)
	for size := range wins {
		wins[size] = misere && (len(counts) == 0 || size < counts[0])
		for _, count := range counts {
			if count <= size && !wins[size-count] {
				wins[size] = true
			}
		}
	}
	return wins
}
