// Package report turns the solver's answers into the results that the terminal,
// JSON and the page all show, and into the sentences that sum them up.
package report

import (
	"math/big"

	"github.com/coinline/coinline"
	"github.com/coinline/coinline/internal/exact"
	"github.com/coinline/coinline/internal/input/row"
	"github.com/coinline/coinline/internal/words"
)

// A Score is how a game ends.
type Score struct {
	Winner string       `json:"winner"`
	First  exact.Number `json:"first"`
	Second exact.Number `json:"second"`
	Margin exact.Number `json:"margin"`
}

func newScore(first, second, margin exact.Number) Score {
	return Score{coinline.Winner(margin.Sign()).String(), first, second, margin}
}

// Verdict says who wins, and by what score.
func (s Score) Verdict() words.Message {
	return [...]words.Text{words.SecondWins, words.Tied, words.FirstWins}[s.Margin.Sign()+1].With(s.First, s.Second, s.Margin)
}

// A Solution is the outcome of a row under perfect play.
type Solution struct {
	Rule      string `json:"rule"`
	Coins     int64  `json:"coins"`
	FirstWins bool   `json:"first_wins"`
	Score
	Best []coinline.Move `json:"best"`
	Line []coinline.Move `json:"line,omitzero"` // nil unless asked for
}

// Solve solves a row. Only the classic rule takes coins or sums past int64.
func Solve(rule coinline.Rule, r row.Row, withLine bool) (Solution, error) {
	if r.Big == nil && !withLine {
		if result, err := coinline.Solve(rule, r.Coins); err == nil {
			return fromResult(rule, r, result), nil
		}
	}
	game, err := NewGame(rule, r)
	switch {
	case err == nil:
		return game.Solution(withLine), nil
	case rule != coinline.Rule{}:
		return Solution{}, err
	case r.Big == nil && !withLine:
		var stream coinline.Stream
		stream.Prepend(r.Coins)
		return FromStream(&stream, r.Scale), nil
	}
	return solveBig(r, withLine), nil
}

// FromStream returns the solution of the row that was fed to a stream, in units
// of 10^-scale.
func FromStream(stream *coinline.Stream, scale int) Solution {
	return fromBigResult(stream.Result(), stream.Len(), scale)
}

func solveBig(r row.Row, withLine bool) Solution {
	coins := r.Big
	for _, coin := range r.Coins {
		coins = append(coins, big.NewInt(coin))
	}
	result, line := coinline.SolveBig(coins)
	solution := fromBigResult(result, int64(len(coins)), r.Scale)
	if withLine {
		solution.Line = line
	}
	return solution
}

func fromResult(rule coinline.Rule, r row.Row, result coinline.Result) Solution {
	score := newScore(r.Number(result.First), r.Number(result.Second), r.Number(result.Margin))
	return Solution{rule.String(), int64(r.Len()), result.Margin > 0, score, result.Best, nil}
}

func fromBigResult(result coinline.BigResult, coins int64, scale int) Solution {
	score := newScore(exact.Big(result.First, scale), exact.Big(result.Second, scale), exact.Big(result.Margin, scale))
	return Solution{coinline.Rule{}.String(), coins, result.Margin.Sign() > 0, score, result.Best, nil}
}

// Advice says what to take first.
func (s Solution) Advice() words.Message {
	switch len(s.Best) {
	case 0:
		return words.NoMove.With()
	case 1:
		return words.BestMove.With(DescribeMove(s.Best[0]))
	}
	return words.BestMoves.With(words.Or(s.Best))
}
