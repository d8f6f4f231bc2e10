package report

import (
	"github.com/coinline/coinline"
	"github.com/coinline/coinline/internal/exact"
	"github.com/coinline/coinline/internal/words"
)

// A Player is 0 for the one who moves first, and 1 for the other.
type Player int

// In names the player in a word, as a table does.
func (p Player) In(lang words.Lang) string {
	return [...]words.Text{words.First, words.Second}[p].In(lang)
}

// InFull names the player as a sentence does.
func (p Player) InFull() words.Text { return [...]words.Text{words.FirstPlayer, words.SecondPlayer}[p] }

// MarshalText writes "first" or "second".
func (p Player) MarshalText() ([]byte, error) { return []byte(p.In(words.English)), nil }

// A Turn is a move as it was made, and the score after it.
type Turn struct {
	Number int           `json:"-"` // from 1
	Player Player        `json:"player"`
	Move   coinline.Move `json:"move"`
	From   int           `json:"from"` // the index of the leftmost coin taken
	Gain   exact.Number  `json:"gain"`
	First  exact.Number  `json:"first"`
	Second exact.Number  `json:"second"`
	next   coinline.Position
}

// MovesOf returns the moves that some turns made.
func MovesOf(turns []Turn) []coinline.Move {
	moves := make([]coinline.Move, len(turns))
	for i, turn := range turns {
		moves[i] = turn.Move
	}
	return moves
}

// Takes writes the coins of a turn, and their sum if they are several.
func (g *Game) Takes(turn Turn) string {
	coins := g.ListCoins(turn.From, turn.From+turn.Move.Count, "+")
	if turn.Move.Count == 1 {
		return coins
	}
	return coins + " = " + turn.Gain.String()
}

// A Standing is a game after some moves. It is a value: keep one to undo to it.
type Standing struct {
	game   *Game
	At     coinline.Position
	Moves  int
	totals [2]int64
}

// Begin returns the standing before the first move.
func (g *Game) Begin() Standing { return Standing{game: g, At: g.Start()} }

// Mover is the player whose turn it is.
func (s Standing) Mover() Player { return Player(s.Moves % 2) }

// Over reports whether no move is legal.
func (s Standing) Over() bool {
	for range s.game.Steps(s.At) {
		return false
	}
	return true
}

// Legal lists the legal moves.
func (s Standing) Legal() (moves []coinline.Move) {
	for step := range s.game.Steps(s.At) {
		moves = append(moves, step.Move)
	}
	return moves
}

// Play makes a move, or refuses it with the legal ones.
func (s Standing) Play(move coinline.Move) (Standing, Turn, error) {
	step, legal := s.game.Play(s.At, move)
	switch {
	case legal:
		next, turn := s.after(step)
		return next, turn, nil
	case s.Over():
		return s, Turn{}, words.MoveAfterEnd.Refuse(move, s.Moves+1)
	}
	return s, Turn{}, words.IllegalMove.Refuse(move, s.Moves+1, s.Mover().InFull(), words.Or(s.Legal()))
}

func (s Standing) after(step coinline.Step) (Standing, Turn) {
	player := s.Mover()
	from, _ := s.At.Span()
	if step.Move.Side == coinline.Right {
		_, from = step.Next.Span()
	}
	s.totals[player] += step.Gain
	s.At, s.Moves = step.Next, s.Moves+1
	number := s.game.Row.Number
	return s, Turn{s.Moves, player, step.Move, from, number(step.Gain), number(s.totals[0]), number(s.totals[1]), s.At}
}

// Score is the score so far.
func (s Standing) Score() Score {
	number := s.game.Row.Number
	return newScore(number(s.totals[0]), number(s.totals[1]), number(s.totals[0]-s.totals[1]))
}

// Outlook is the final score if both play perfectly from here.
func (s Standing) Outlook() Score {
	total := s.game.Total(s.At)
	s.totals[s.Mover()] += total
	s.totals[1-s.Mover()] += total - s.game.Margin(s.At)
	return s.Score()
}

// finalMargin is Outlook's margin alone, which never needs a line played out.
func (s Standing) finalMargin() int64 {
	if s.Mover() == 0 {
		return s.totals[0] - s.totals[1] + s.game.Margin(s.At)
	}
	return s.totals[0] - s.totals[1] - s.game.Margin(s.At)
}

// Finish plays the game out perfectly.
func (s Standing) Finish() (end Standing, turns []Turn) {
	end, turns = s, []Turn{}
	for step := range s.game.Line(s.At) {
		var turn Turn
		end, turn = end.after(step)
		turns = append(turns, turn)
	}
	return end, turns
}

// A Choice is a legal move and where it leads under perfect play.
type Choice struct {
	Turn
	Worth    exact.Number `json:"worth"` // the mover's margin over the coins that remain
	IsBest   bool         `json:"is_best"`
	Result   Score        `json:"result"`
	standing Standing     // after the move
}

// Choices weighs each legal move.
func (s Standing) Choices() []Choice {
	choices, margin := []Choice{}, s.game.Margin(s.At)
	for step := range s.game.Steps(s.At) {
		next, turn := s.after(step)
		worth := s.game.Worth(step)
		choices = append(choices, Choice{turn, s.game.Row.Number(worth), worth == margin, next.Outlook(), next})
	}
	return choices
}
