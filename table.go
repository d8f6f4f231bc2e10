package coinline

import (
	"iter"
	"slices"
)

// A Shape is the form of the table that explains a rule.
type Shape int

// The three table shapes.
const (
	// LineShape has a cell for the coins from i on, for each i from n down to 0.
	LineShape Shape = iota
	// TriangleShape has a cell for each run of one coin or more, shortest first.
	TriangleShape
	// StatesShape has a cell for each position of a best line, last first.
	StatesShape
)

// Table yields the positions of the table that the rule's [Shape] calls for, in
// an order in which a person could fill it in, so the start comes last.
// [Game.Total], [Game.Margin] and [Game.Best] give each cell's contents.
func (g *Game) Table() iter.Seq[Position] {
	n := g.sums.length()
	switch g.solver.shape() {
	case LineShape:
		return func(yield func(Position) bool) {
			for i := range n + 1 {
				if !yield(Position{n - i, n, 1}) {
					return
				}
			}
		}
	case TriangleShape:
		return func(yield func(Position) bool) {
			for length := 1; length <= n; length++ {
				for from := range n - length + 1 {
					if !yield(Position{from, from + length, 1}) {
						return
					}
				}
			}
		}
	default:
		line := []Position{g.Start()}
		for step := range g.Line(g.Start()) {
			line = append(line, step.Next)
		}
		slices.Reverse(line)
		return slices.Values(line)
	}
}

// Total returns what the mover collects from a position on, along [Game.Line].
func (g *Game) Total(at Position) int64 {
	taken := g.sums.of(at)
	if !g.takesSingleCoins() {
		taken -= g.sums.of(g.lineEnd(at))
	}
	return moverTotal(taken, g.Margin(at))
}

// moverTotal is (taken + margin) / 2, without the sum, which could overflow.
func moverTotal(taken, margin int64) int64 { return taken>>1 + margin>>1 + taken&1 }

// lineEnd returns where the best line from a position stops. Lines soon merge,
// so remembering each one keeps a whole table from taking quadratic time.
func (g *Game) lineEnd(at Position) Position {
	if end, known := g.lineEnds[at]; known {
		return end
	}
	path, end := []Position{at}, at
	for step := range g.Line(at) {
		if known, ok := g.lineEnds[step.Next]; ok {
			end = known
			break
		}
		path, end = append(path, step.Next), step.Next
	}
	for _, at := range path {
		g.lineEnds[at] = end
	}
	return end
}

// takesSingleCoins reports whether play always goes on until no coin is left.
func (g *Game) takesSingleCoins() bool {
	for move := range g.solver.moves(g.Start()) {
		return move.Count == 1
	}
	return false
}
