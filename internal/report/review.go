package report

import (
	"cmp"
	"math/big"

	"github.com/coinline/coinline"
	"github.com/coinline/coinline/internal/exact"
	"github.com/coinline/coinline/internal/words"
)

// A review's cost grows with the moves on offer, which some rules make vast.
const (
	maxWeighed  = 100_000_000 // legal moves, over all turns
	maxListed   = 10_000_000  // best moves, over all turns
	maxOpenings = 1_000
)

// A Review grades a line of play.
type Review struct {
	Rule          string   `json:"rule"`
	Coins         int      `json:"coins"`
	Moves         []Graded `json:"moves"`
	TurningPoints []int    `json:"turning_points"` // the moves that changed the winner
	Finish        []Turn   `json:"finish"`         // best play after the last given move
	Result        Score    `json:"result"`         // after Moves and Finish
	BestPlay      Line     `json:"best_play"`
	// Correction is best play instead of the last turning point, if there is one.
	Correction *Line `json:"correction,omitempty"`
	// Openings has each possible first move, if no line was given.
	Openings []Opening `json:"openings,omitzero"`
}

// A Line is perfect play from some point to the end.
type Line struct {
	Turns  []Turn `json:"turns"`
	Result Score  `json:"result"`
}

func (s Standing) bestLine() Line {
	end, turns := s.Finish()
	return Line{turns, end.Score()}
}

// A Graded turn says what a move gave away.
type Graded struct {
	Turn
	Loss exact.Number    `json:"loss"`
	Best []coinline.Move `json:"best"`
	// Outlook is the first player's final margin if both play perfectly after it.
	Outlook exact.Number `json:"outlook"`
	before  Standing
}

// An Opening is a first move with the second player's best reply, if any is legal.
type Opening struct {
	Choice
	Reply *Turn `json:"reply,omitempty"`
}

// Review grades the given moves and finishes the game with best play.
func (g *Game) Review(moves []coinline.Move) (Review, error) {
	return g.review(func(s Standing) (coinline.Move, bool) {
		if s.Moves == len(moves) {
			return coinline.Move{}, false
		}
		return moves[s.Moves], true
	})
}

// ReviewGreedy grades the game in which both players are greedy.
func (g *Game) ReviewGreedy() (Review, error) {
	return g.review(func(s Standing) (coinline.Move, bool) { return s.Choose(Greedy, nil), !s.Over() })
}

// ReviewOpenings shows where each first move leads.
func (g *Game) ReviewOpenings() (Review, error) {
	if g.countMoves(g.Start()) > maxOpenings {
		return Review{}, words.TooManyOpenings.Refuse(maxOpenings, "")
	}
	review, err := g.Review(nil)
	review.Openings = []Opening{}
	for _, choice := range g.Begin().Choices() {
		opening := Opening{Choice: choice}
		for step := range g.Line(choice.standing.At) {
			_, reply := choice.standing.after(step)
			opening.Reply = &reply
			break
		}
		review.Openings = append(review.Openings, opening)
	}
	return review, err
}

func (g *Game) countMoves(at coinline.Position) (count int) {
	for range g.Steps(at) {
		count++
	}
	return count
}

func (g *Game) review(nextMove func(Standing) (move coinline.Move, more bool)) (Review, error) {
	r := Review{Rule: g.Rule.String(), Coins: g.Row.Len(), Moves: []Graded{}, TurningPoints: []int{}}

	// Play everything first, so that a refusal comes before the costly part.
	end, weighed := g.Begin(), 0
	for move, more := nextMove(end); more; move, more = nextMove(end) {
		next, turn, err := end.Play(move)
		if err != nil {
			return Review{}, err
		}
		if weighed += g.countMoves(end.At); weighed > maxWeighed {
			return Review{}, words.ReviewTooLong.Refuse(maxWeighed, maxListed)
		}
		r.Moves, end = append(r.Moves, Graded{Turn: turn, before: end}), next
	}

	was, listed := g.Begin().finalMargin(), 0
	for i := range r.Moves {
		move, after := &r.Moves[i], end
		if i+1 < len(r.Moves) {
			after = r.Moves[i+1].before
		}
		move.Best = g.Best(move.before.At)
		if listed += len(move.Best); listed > maxListed {
			return Review{}, words.ReviewTooLong.Refuse(maxWeighed, maxListed)
		}
		now := after.finalMargin()
		move.Loss, move.Outlook = g.distance(was, now), g.Row.Number(now)
		if cmp.Compare(was, 0) != cmp.Compare(now, 0) {
			r.TurningPoints = append(r.TurningPoints, i)
		}
		was = now
	}

	rest := end.bestLine()
	r.Finish, r.Result, r.BestPlay = rest.Turns, rest.Result, g.Begin().bestLine()
	if decisive, found := r.decisive(); found {
		r.Correction = new(decisive.before.bestLine())
	}
	return r, nil
}

// distance is |a - b|, which can pass int64.
func (g *Game) distance(a, b int64) exact.Number {
	if d := max(a, b) - min(a, b); d >= 0 {
		return g.Row.Number(d)
	}
	return exact.Big(new(big.Int).SetUint64(uint64(max(a, b)-min(a, b))), g.Row.Scale)
}

// decisive returns the last move that changed the winner.
func (r Review) decisive() (move Graded, found bool) {
	if len(r.TurningPoints) == 0 {
		return Graded{}, false
	}
	return r.Moves[r.TurningPoints[len(r.TurningPoints)-1]], true
}

// Summary says in a sentence why the line ends as it does.
func (r Review) Summary() words.Message {
	move, found := r.decisive()
	if !found {
		for _, move := range r.Moves {
			if move.Loss.Sign() > 0 {
				return words.NoTurningPoint.With()
			}
		}
		return words.NoMistake.With()
	}

	// A mistake never helps its maker, so the line is now lost for them or tied.
	outcome := words.LineIsTie
	if sign := r.Result.Margin.Sign(); sign > 0 {
		outcome = words.LineIsFirsts
	} else if sign < 0 {
		outcome = words.LineIsSeconds
	}
	better, instead := r.Correction.Turns[0], words.WouldTie.With()
	if margin := r.Correction.Result.Margin; margin.Sign() != 0 {
		instead = words.WouldWinBy.With(margin.Unsigned())
	}
	return words.OnlyBecause.With(outcome, move.Player, move.Gain, move.Move, move.Number, better.Gain, better.Move, instead)
}
