package page

import (
	"math/rand/v2"
	"strings"

	"github.com/coinline/coinline"
	"github.com/coinline/coinline/internal/report"
	"github.com/coinline/coinline/internal/words"
)

// board serves the analysis board and the game, which differ in what they hide.
func (a *answer) board() *Board {
	standings, turns, err := a.playLine()
	a.fault("moves", err)

	board := &Board{Turns: a.turns(turns), Step: a.request.step(len(turns), len(turns)), Choices: []Choice{}}
	end := standings[len(turns)]
	playing := a.View == playView && !end.Over()
	if playing {
		board.Step = len(turns)
	} else {
		board.Review, err = a.review(board, turns, standings[board.Step])
		a.fault("moves", err)
	}

	now := standings[board.Step]
	board.From, board.To = now.At.Span()
	if a.View == playView {
		board.Match = a.match(end)
	}
	if now.Over() {
		board.Status = a.say(words.PageGameOver.With(outcome(now.Score())))
		return board
	}

	board.Mover, board.Status = side(now.Mover()), a.say(words.PageToMove.With(board.Step+1, now.Mover().InFull()))
	if playing && board.Mover == a.request.Side {
		board.Status = a.say(words.PageYourMove.With(board.Step + 1))
	} else if playing {
		board.Status = a.say(words.PageEngineMove.With(board.Step + 1))
	}
	valued := !playing || a.request.Reveal
	if valued {
		board.Outlook = a.say(words.PageOutlook.With(outcome(now.Outlook())))
	}
	for _, choice := range now.Choices() {
		board.Choices = append(board.Choices, a.choice(choice, valued))
	}
	return board
}

// match says how a game ended, or what the engine plays next.
func (a *answer) match(now report.Standing) *Match {
	match := &Match{Level: a.request.Level, Side: a.request.Side}
	switch score := now.Score(); {
	case now.Over() && score.Margin.Sign() == 0:
		match.Result = a.say(words.PageNobodyWins)
	case now.Over() && score.Winner == match.Side:
		match.Result = a.say(words.PageYouWin.With(score.Margin.Unsigned()))
	case now.Over():
		match.Result = a.say(words.PageEngineWins.With(score.Margin.Unsigned()))
	case side(now.Mover()) != match.Side:
		match.Engine = now.Choose(match.Level, rand.New(rand.NewPCG(rand.Uint64(), 0))).String()
	}
	return match
}

// playLine plays the request's moves as far as they are legal. There is a
// standing before each turn, and one after the last.
func (a *answer) playLine() (standings []report.Standing, turns []report.Turn, err error) {
	now := a.game.Begin()
	standings = []report.Standing{now}
	moves, err := a.readMoves()
	for _, move := range moves {
		var turn report.Turn
		if now, turn, err = now.Play(move); err != nil {
			break
		}
		standings, turns = append(standings, now), append(turns, turn)
	}
	return standings, turns, err
}

func (a *answer) readMoves() (moves []coinline.Move, err error) {
	if len(a.request.Moves) > MaxText {
		return nil, words.PageTextTooLong.Refuse(MaxText)
	}
	if !strings.EqualFold(a.request.Moves, report.Greedy) {
		return report.ParseMoves(a.request.Moves)
	}
	for now := a.game.Begin(); err == nil && !now.Over(); {
		move := now.Choose(report.Greedy, nil)
		moves = append(moves, move)
		now, _, err = now.Play(move)
	}
	return moves, err
}

// review grades the board's turns, and offers other lines to look at.
func (a *answer) review(board *Board, turns []report.Turn, now report.Standing) (*Review, error) {
	graded, err := a.game.Review(report.MovesOf(turns))
	if err != nil {
		return nil, err
	}
	for i, move := range graded.Moves {
		board.Turns[i].Grade = &Grade{Outlook: move.Outlook.Signed()}
		if move.Loss.Sign() > 0 {
			board.Turns[i].Grade.Mistake = a.say(words.PageMistake.With(move.Loss, words.Or(move.Best)))
		}
	}

	review := &Review{Opening: graded.BestPlay.Result.Margin.Signed(), Summary: a.say(graded.Summary()), Variations: []Shortcut{}}
	offer := func(label words.Phrase, kept int, rest []report.Turn, step int) {
		moves := report.FormatMoves(append(report.MovesOf(turns[:kept]), report.MovesOf(rest)...))
		review.Variations = append(review.Variations, Shortcut{a.say(label), moves, step})
	}
	for k, i := range graded.TurningPoints {
		board.Turns[i].Grade.Turning = true
		if k == len(graded.TurningPoints)-1 {
			offer(words.PageCorrection.With(i+1), i, graded.Correction.Turns, i+1)
		}
	}
	if _, rest := now.Finish(); len(rest) > 0 {
		offer(words.PageFinishBest, board.Step, rest, board.Step+len(rest))
	}
	return review, nil
}

func (a *answer) choice(choice report.Choice, valued bool) Choice {
	turn := a.turn(choice.Turn)
	shown := Choice{Span: turn.Span, Move: turn.Move, Takes: turn.Takes}
	if valued {
		shown.Worth, shown.Result, shown.IsBest = choice.Worth.Signed(), a.say(outcome(choice.Result)), choice.IsBest
	}
	return shown
}

// outcome is a verdict in few words.
func outcome(score report.Score) words.Message {
	return [...]words.Text{words.PageSecondWins, words.PageTie, words.PageFirstWins}[score.Margin.Sign()+1].With(score.First, score.Second)
}

func (a *answer) turn(turn report.Turn) Turn {
	span := Span{turn.From, turn.From + turn.Move.Count}
	return Turn{span, side(turn.Player), turn.Move.String(), a.game.Takes(turn), turn.First.String(), turn.Second.String(), nil}
}

func (a *answer) turns(turns []report.Turn) []Turn {
	shown := make([]Turn, len(turns))
	for i, turn := range turns {
		shown[i] = a.turn(turn)
	}
	return shown
}

// side is a player's name in links and replies.
func side(player report.Player) string { return player.In(words.English) }
