package report

import (
	"strings"

	"github.com/coinline/coinline/internal/exact"
)

// MaxExplained is the most coins that a game is shown on.
const MaxExplained = 1_000_000

// term brackets a negative number that follows an operator.
func term(n exact.Number) string {
	if n.Sign() < 0 {
		return "(" + n.String() + ")"
	}
	return n.String()
}

// ListCoins writes coins[from:to] as a sum ("+") or a row (""), cut short in
// the middle if they are many.
func (g *Game) ListCoins(from, to int, operator string) string {
	const shown = 6
	var parts []string
	for i := from; i < to; i++ {
		coin := g.Row.Number(g.Row.Coins[i])
		switch {
		case to-from > shown && i == from+shown/2:
			parts, i = append(parts, "..."), to-shown/2
		case operator != "" && i > from:
			parts = append(parts, term(coin))
		default:
			parts = append(parts, coin.String())
		}
	}
	if operator != "" {
		return strings.Join(parts, " "+operator+" ")
	}
	return strings.Join(parts, " ")
}
