package coinline

import (
	"fmt"
	"iter"
)

// Under every rule, a move is worth its gain less the margin that it leaves to
// the opponent, and a position's margin is that of its best move, or 0 if it
// has none. Rules differ only in their moves and in how fast they find margins.

// A Game is a row under a rule. It analyses the row when first asked for a
// margin and keeps the analysis, so it is not safe for concurrent use.
type Game struct {
	solver   solver
	sums     prefixSums
	margin   marginFunc // nil until needed
	lineEnds map[Position]Position
}

// A Step is a legal move at some position, and what comes of it.
type Step struct {
	Move Move
	Gain int64 // the sum of the coins taken
	Next Position
}

// NewGame prepares a game in O(n) time, and does not keep the slice. It returns
// [ErrLimit] past [Rule.MaxCoins], and [ErrOverflow] unless the coins' absolute
// values add up within int64.
func NewGame(rule Rule, coins []int64) (*Game, error) {
	solver := rule.solver()
	if limit := solver.maxCoins(); len(coins) > limit {
		return nil, fmt.Errorf("%d coins: %w of %d for rule %v", len(coins), ErrLimit, limit, rule)
	}
	sums, err := newPrefixSums(coins)
	if err != nil {
		return nil, err
	}
	return &Game{solver: solver, sums: sums, lineEnds: map[Position]Position{}}, nil
}

// Start returns the position before the first move.
func (g *Game) Start() Position { return Position{0, g.sums.length(), 1} }

// Steps yields the legal moves at a position: left before right, smaller count
// first. The game is over when there is none, even if coins remain.
func (g *Game) Steps(at Position) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		for move, next := range g.solver.moves(at) {
			if !yield(g.step(at, move, next)) {
				return
			}
		}
	}
}

func (g *Game) step(at Position, move Move, next Position) Step {
	return Step{move, g.sums.of(at) - g.sums.of(next), next}
}

// Play returns what comes of a move at a position, if the move is legal there.
func (g *Game) Play(at Position, move Move) (step Step, legal bool) {
	for step := range g.Steps(at) {
		if step.Move == move {
			return step, true
		}
	}
	return Step{}, false
}

// Margin returns the mover's margin over the coins that remain at a position.
func (g *Game) Margin(at Position) int64 {
	if g.margin == nil {
		g.margin = g.solver.margins(g.sums)
	}
	return g.margin(at)
}

// Worth returns the mover's margin if they make this step and both play
// perfectly after it. What the step gives away, Margin less Worth, can pass
// int64 but fits in uint64.
func (g *Game) Worth(step Step) int64 { return step.Gain - g.Margin(step.Next) }

// Best returns every optimal move at a position, in the order of Steps.
func (g *Game) Best(at Position) []Move {
	_, best := g.weigh(at, g.Margin)
	return best
}

// weigh finds a position's margin and best moves from the margins one move on.
func (g *Game) weigh(at Position, after marginFunc) (margin int64, best []Move) {
	best = []Move{}
	for step := range g.Steps(at) {
		switch worth := step.Gain - after(step.Next); {
		case len(best) == 0 || worth > margin:
			margin, best = worth, append(best[:0], step.Move)
		case worth == margin:
			best = append(best, step.Move)
		}
	}
	return margin, best
}

// Line yields one line of perfect play from a position to the end of the game.
func (g *Game) Line(from Position) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		at := from
		if fast, ok := g.solver.(lineSolver); ok {
			for move, next := range fast.line(g.sums, from) {
				if !yield(g.step(at, move, next)) {
					return
				}
				at = next
			}
			return
		}
		for {
			step, found := g.firstBest(at)
			if !found || !yield(step) {
				return
			}
			at = step.Next
		}
	}
}

// firstBest stops at the first best step, so a line costs no more than the
// coins that it takes, however many counts are legal.
func (g *Game) firstBest(at Position) (step Step, found bool) {
	margin := g.Margin(at)
	for step := range g.Steps(at) {
		if g.Worth(step) == margin {
			return step, true
		}
	}
	return Step{}, false
}
