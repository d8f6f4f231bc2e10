package report

import (
	"math/big"

	"golang.org/x/text/width"

	"github.com/coinline/coinline"
	"github.com/coinline/coinline/internal/words"
)

// patternLength is how many outcomes a pile's pattern shows at most.
const patternLength = 120

// A Pile is the outcome of the game without values.
type Pile struct {
	Size      *big.Int        `json:"pile"`
	Takes     string          `json:"takes"`
	Misere    bool            `json:"misere"`
	FirstWins bool            `json:"first_wins"`
	Best      []coinline.Move `json:"best"`
	Pattern   string          `json:"pattern"`          // W or L for the mover, from size 0 on
	Period    *Period         `json:"period,omitempty"` // nil if it was too costly to find
	Like      *big.Int        `json:"-"`                // the size in the first period that it reduces to, if it is past that
}

// A Period says that outcomes repeat every Length sizes, from Start on.
type Period struct {
	Start  uint64 `json:"start"`
	Length uint64 `json:"length"`
}

// SolvePile solves a pile, or refuses where the answer would be a guess.
func SolvePile(size *big.Int, takes string, misere bool) (Pile, error) {
	if size.Sign() < 0 {
		return Pile{}, words.NegativePile.Refuse(words.Quote(size.String()))
	}
	game, err := coinline.NewPile(width.Narrow.String(takes), misere)
	if err != nil {
		return Pile{}, words.BadCounts.Refuse(words.Quote(takes))
	}
	pile := Pile{Size: size, Takes: game.Takes(), Misere: misere}
	if pile.FirstWins, err = game.Wins(size); err != nil {
		return Pile{}, words.NoPeriod.Refuse(words.Quote(pile.Takes))
	}
	if pile.Best, err = game.Best(size); err != nil {
		return Pile{}, words.TooManyPileMoves.Refuse()
	}

	shown := uint64(patternLength)
	if start, length, err := game.Period(); err == nil {
		pile.Period = &Period{start, length}
		shown = min(shown, max(start+2*min(length, shown), 20))
		first := new(big.Int).SetUint64(start)
		like := new(big.Int).Sub(size, first)
		if like.Mod(like, new(big.Int).SetUint64(length)).Add(like, first).Cmp(size) < 0 {
			pile.Like = like
		}
	}
	for n := range int64(shown) {
		wins, err := game.Wins(big.NewInt(n))
		switch {
		case err != nil:
			return Pile{}, err
		case wins:
			pile.Pattern += "W"
		default:
			pile.Pattern += "L"
		}
	}
	return pile, nil
}
