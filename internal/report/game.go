package report

import (
	"errors"

	"github.com/coinline/coinline"
	"github.com/coinline/coinline/internal/input/row"
	"github.com/coinline/coinline/internal/words"
)

// A Game is the library's game, with the rule and the row that reports on it need.
type Game struct {
	*coinline.Game
	Rule coinline.Rule
	Row  row.Row
}

// NewGame refuses a row that is past the rule's limits.
func NewGame(rule coinline.Rule, r row.Row) (*Game, error) {
	game, err := coinline.NewGame(rule, r.Coins)
	switch {
	case r.Big != nil || errors.Is(err, coinline.ErrOverflow):
		return nil, words.TooLarge.Refuse()
	case err != nil:
		return nil, words.TooLongForRule.Refuse(rule.MaxCoins(), rule)
	}
	return &Game{game, rule, r}, nil
}

// Solution returns the game's outcome under perfect play.
func (g *Game) Solution(withLine bool) Solution {
	solution := fromResult(g.Rule, g.Row, g.Result())
	if withLine {
		solution.Line = []coinline.Move{}
		for step := range g.Line(g.Start()) {
			solution.Line = append(solution.Line, step.Move)
		}
	}
	return solution
}
