// Package result turns the solver's answers into the results that the terminal,
// JSON and the page all show, and into the sentences that sum them up.
package result

import (
	"math/big"
	"sync/atomic"

	"github.com/coinline/coinline"
	"github.com/coinline/coinline/internal/exact"
	"github.com/coinline/coinline/internal/input/row"
	"github.com/coinline/coinline/internal/notation"
	"github.com/coinline/coinline/internal/rules"
	"github.com/coinline/coinline/internal/state"
	"github.com/coinline/coinline/internal/words"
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
	if !withLine && r.Big == nil {
		if classic {
			return solveClassic(r).judged(judge), nil
		} else if r.Scale == 0 && rule.OnPiles() {
			return solvePiles(rule, r, judge)
		}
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
func solvePiles(rule rules.Rule, r row.Row, judge state.Judge) (Solution, error) {
	outcome, err := rule.Solve(r.Coins)
	s := fromResult(rule.Rule, r, outcome)
	if s.WonOrLost = true; err == nil {
		s.game, _ = state.NewGame(rule, r) // without one, the advice just names the move
	}
	return s.judged(judge), err
}

// SolutionOf returns a game's outcome under perfect play.
func SolutionOf(g *state.Game, withLine bool) Solution {
	s := fromResult(g.Rule.Rule, g.Row, g.Result()).judged(g.Judge)
	s.WonOrLost, s.game = !g.Scored(), g
	if withLine {
		s.Line = g.Begin().BestLine().Moves()
	}
	return s
}

// FromStream returns the solution of the row that was fed to a stream, in units
// of 10^-scale.
func FromStream(stream *coinline.Stream, scale int) Solution {
	return fromBig(stream.Result(), stream.Len(), scale)
}

func solveClassic(r row.Row) Solution {
	outcome, err := coinline.Solve(coinline.Classic(), r.Coins)
	if err != nil {
		var stream coinline.Stream
		stream.Prepend(r.Coins)
		return FromStream(&stream, r.Scale)
	}
	return fromResult(coinline.Classic(), r, outcome)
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

func fromResult(rule coinline.Rule, r row.Row, outcome coinline.Result) Solution {
	return fromTotals(rule, int64(r.Len()), r.Number(outcome.First), r.Number(outcome.Second), r.Number(outcome.Margin), outcome.Best)
}

func fromBig(outcome coinline.BigResult, coins int64, scale int) Solution {
	return fromTotals(coinline.Classic(), coins, exact.Big(outcome.First, scale), exact.Big(outcome.Second, scale), exact.Big(outcome.Margin, scale), outcome.Best)
}

func fromTotals(rule coinline.Rule, coins int64, first, second, margin exact.Number, best []coinline.Move) Solution {
	score := state.Score{Winner: coinline.Winner(margin.Sign()), First: first, Second: second, Margin: margin}
	return Solution{Score: score, Rule: rule.String(), Coins: coins, best: best}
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

// Advice says what to take first.
func (s Solution) Advice() words.Message {
	switch {
	case s.unweighed != nil:
		return words.MovesUnweighed.With(s.unweighed)
	case len(s.best) == 0:
		return words.NoMove.With()
	case s.WonOrLost && s.Winner != coinline.First:
		return words.EveryMoveLoses.With()
	case len(s.best) > 1:
		return words.BestMoves.With(words.Or(s.Best()))
	case s.isClassic():
		return words.BestMove.With(words.TakeLeft.With(s.name(s.best[0]), s.best[0].Count))
	case s.game == nil:
		return words.BestMove.With(s.name(s.best[0]))
	}
	turn, _ := s.game.Begin().Play(s.best[0])
	return words.BestMove.With(notation.Describe(turn))
}

// AppendAdvice appends Advice in a language. The classic rule has only four
// pieces of advice to give, so each is worded once however many rows there are.
func (s *Solution) AppendAdvice(out []byte, lang words.Lang) []byte {
	if !s.isClassic() {
		return s.Advice().Append(out, lang)
	}
	counts := 0
	for _, move := range s.best {
		counts += move.Count
	}
	known := &classicAdvice[lang][counts]
	if known.Load() == nil {
		known.Store(new(s.Advice().In(lang)))
	}
	return append(out, *known.Load()...)
}

// classicAdvice is indexed by language, and by the sum of the best moves' counts.
var classicAdvice [words.Chinese + 1][1 + 2 + 1]atomic.Pointer[string]
