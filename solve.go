package coinline

import "cmp"

// A Result is the outcome of a game when both play perfectly.
//
// Where a rule can leave coins over, equally good lines may end in different
// totals. First and Second are then those of [Game.Line].
type Result struct {
	First, Second int64  // the players' totals
	Margin        int64  // First - Second
	Best          []Move // every optimal first move, in the order of [Game.Steps]
}

// A Winner is the player with the strictly higher total. Its value is the sign
// of the first player's margin.
type Winner int

// The three ways in which a game can end.
const (
	Second Winner = -1
	Tie    Winner = 0
	First  Winner = 1
)

// String returns "first", "second" or "tie".
func (w Winner) String() string {
	switch {
	case w > Tie:
		return "first"
	case w < Tie:
		return "second"
	}
	return "tie"
}

// Winner says who has the higher total.
func (r Result) Winner() Winner { return Winner(cmp.Compare(r.Margin, 0)) }

// Solve returns the result of a row under a rule, or an error as [NewGame] does.
// It takes O(n) time under "left" and "ends", and O(n²) under the other rules.
// [Stream] and [SolveBig] solve the classic game past int64.
func Solve(rule Rule, coins []int64) (Result, error) {
	if rule == (Rule{}) {
		if s, fits := prepend(suffix{}, coins); fits {
			best := classicBest(int64(len(coins)), cmp.Compare(s.f1, s.f2))
			return Result{s.f0, s.sum - s.f0, s.f0 - (s.sum - s.f0), best}, nil
		}
	}
	game, err := NewGame(rule, coins)
	if err != nil {
		return Result{}, err
	}
	return game.Result(), nil
}

// Result returns the outcome of the whole game.
func (g *Game) Result() Result {
	start, after := g.Start(), marginFunc(g.Margin)
	if fast, ok := g.solver.(openingSolver); ok {
		after = fast.openingMargins(g.sums)
	}
	margin, best := g.weigh(start, after)
	taken := g.sums.of(start)
	if !g.takesSingleCoins() {
		taken = 0
		for step := range g.Line(start) {
			taken += step.Gain
		}
	}
	first := moverTotal(taken, margin)
	return Result{first, taken - first, margin, best}
}
