package result

import (
	"github.com/coinline/coinline"
	"github.com/coinline/coinline/internal/judge/problem"
	"github.com/coinline/coinline/internal/state"
	"github.com/coinline/coinline/internal/words"
)

// JudgeOf returns a problem's word on one of its cases.
func JudgeOf(p *problem.Problem, c problem.Case) (state.Judge, error) {
	answer, err := p.Answer(c)
	return state.Judge{ID: p.ID, TieWins: p.Form.TieGoesTo() == coinline.First, Answer: answer, Reason: p.Reason(c)}, err
}

// GameOf prepares a problem's case to be played through.
func GameOf(posed problem.Posed) (*state.Game, error) {
	game, err := state.NewGame(posed.Rule, posed.Row)
	if err != nil {
		return nil, err
	}
	game.Judge, err = JudgeOf(posed.Problem, posed.Case)
	return game, err
}

// SolvePosed solves a problem's case. Where the game is too large to weigh its
// moves, the problem's own method still gives the outcome.
func SolvePosed(posed problem.Posed, withLine bool) (Solution, error) {
	judge, err := JudgeOf(posed.Problem, posed.Case)
	if err != nil {
		return Solution{}, err
	}
	s, tooLarge := Solve(posed.Rule, posed.Row, judge, withLine)
	if withLine || !words.IsRefusal(tooLarge) {
		return s, tooLarge
	}
	outcome, err := posed.Problem.Solve(posed.Case)
	s.set(posed.Rule.Rule, posed.Row, outcome)
	s.WonOrLost, s.unweighed = !posed.Problem.Reach().Scored, tooLarge
	return s.judged(judge), err
}
