// Package result turns the solver's answers into the results that the terminal,
// JSON and the page all show, and into the sentences that sum them up.
package result

import (
	"math/big"

	"github.com/coinline/coinline"
	"github.com/coinline/coinline/internal/exact"
	"github.com/coinline/coinline/internal/input/row"
	"github.com/coinline/coinline/internal/rules"
	"github.com/coinline/coinline/internal/state"
)

// A Solution is the outcome of a row under perfect play.
type Solution struct {
	state.Score
	Rule  string
	Coins int64
	Line  []state.Move // nil unless asked for
	Judge state.Judge

	best      []coinline.Move
	game      *state.Game // nil where the classic rule or piles did without
	unweighed error       // why the best moves are not known, if they are not
}

// Solve solves a row. Only the classic rule takes coins or sums past int64.
func Solve(rule rules.Rule, r row.Row, judge state.Judge, withLine bool) (Solution, error) {
	classic := rule.Rule == coinline.Classic()
	switch {
	case withLine:
	case classic:
		var s Solution
		s.SetClassic(r)
		return s.judged(judge), nil
	case r.Big == nil && r.Scale == 0 && rule.OnPiles():
		return solvePiles(rule, r, judge)
	}
	game, err := state.NewGame(rule, r)
	switch {
	case err == nil:
		game.Judge = judge
		return SolutionOf(game, withLine), nil
	case classic:
		return solveBig(r, withLine).judged(judge), nil
	}
	return Solution{}, err
}

// solvePiles takes piles that are too large to play through.
func solvePiles(rule rules.Rule, r row.Row, judge state.Judge) (s Solution, _ error) {
	outcome, err := rule.Solve(r.Coins)
	s.set(rule.Rule, r, outcome)
	if s.WonOrLost = true; err == nil {
		s.game, _ = state.NewGame(rule, r) // without one, the advice just names the move
	}
	return s.judged(judge), err
}

// SolutionOf returns a game's outcome under perfect play.
func SolutionOf(g *state.Game, withLine bool) (s Solution) {
	s.set(g.Rule.Rule, g.Row, g.Result())
	s.WonOrLost, s.game = !g.Scored(), g
	if withLine {
		s.Line = g.Begin().BestLine().Moves()
	}
	return s.judged(g.Judge)
}

// FromStream returns the solution of the row that was fed to a stream, in units
// of 10^-scale.
func FromStream(stream *coinline.Stream, scale int) Solution {
	return fromBig(stream.Result(), stream.Len(), scale)
}

// SetClassic makes s the solution of a row under the classic rule, with no line.
// It works in place: on a short row, copying a Solution costs more than solving.
func (s *Solution) SetClassic(r row.Row) {
	if r.Big != nil {
		*s = solveBig(r, false)
	} else if outcome, err := coinline.Solve(coinline.Classic(), r.Coins); err == nil {
		s.set(coinline.Classic(), r, outcome)
	} else {
		var stream coinline.Stream
		stream.Prepend(r.Coins)
		*s = FromStream(&stream, r.Scale)
	}
}

// set starts s afresh from what the library found.
func (s *Solution) set(rule coinline.Rule, r row.Row, outcome coinline.Result) {
	*s = Solution{}
	s.Rule, s.Coins, s.Winner, s.best = rule.String(), int64(r.Len()), outcome.Winner(), outcome.Best
	s.First, s.Second, s.Margin = r.Number(outcome.First), r.Number(outcome.Second), r.Number(outcome.Margin)
}

func solveBig(r row.Row, withLine bool) Solution {
	coins := r.Big
	for _, coin := range r.Coins {
		coins = append(coins, big.NewInt(coin))
	}
	outcome, line := coinline.SolveBig(coins)
	s := fromBig(outcome, int64(len(coins)), r.Scale)
	if withLine {
		s.Line = s.names(line)
	}
	return s
}

func fromBig(outcome coinline.BigResult, coins int64, scale int) Solution {
	score := state.Score{
		Winner: outcome.Winner(),
		First:  exact.Big(outcome.First, scale), Second: exact.Big(outcome.Second, scale), Margin: exact.Big(outcome.Margin, scale),
	}
	return Solution{Score: score, Rule: coinline.Classic().String(), Coins: coins, best: outcome.Best}
}

func (s Solution) judged(judge state.Judge) Solution {
	s.Judge, s.Winner = judge, judge.Winner(s.Margin.Sign())
	return s
}

// Best lists the optimal first moves.
func (s Solution) Best() []state.Move { return s.names(s.best) }

func (s Solution) names(moves []coinline.Move) []state.Move {
	names := make([]state.Move, len(moves))
	for i, move := range moves {
		names[i] = s.name(move)
	}
	return names
}

func (s *Solution) name(move coinline.Move) state.Move {
	switch {
	case s.isClassic():
		return [...]state.Move{"L1", "L2"}[move.Count-1]
	case s.game == nil:
		return state.Move(move.String())
	}
	return s.game.MoveName(move)
}

// isClassic reports whether the classic rule's own solvers gave the solution.
func (s *Solution) isClassic() bool { return s.game == nil && !s.WonOrLost && s.unweighed == nil }
