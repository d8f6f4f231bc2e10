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

// A Cell is one position of a table, with the mover's total and margin over the
// coins that remain there.
type Cell struct {
	At            Position
	Total, Margin int64
}

// Table yields the cells that the rule's [Shape] calls for, in an order in
// which a person could fill them in. The start of the game comes last.
func (g *Game) Table() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		leavesCoins := g.mayLeaveCoins()
		takenFrom := map[Position]int64{} // used only where coins can be left over
		for at := range g.tablePositions() {
			taken := g.sums.of(at)
			if leavesCoins {
				taken = 0
				if step, found := g.firstBest(at); found {
					taken = step.Gain + takenFrom[step.Next]
				}
				takenFrom[at] = taken
			}
			margin := g.Margin(at)
			if !yield(Cell{at, moverTotal(taken, margin), margin}) {
				return
			}
		}
	}
}

func (g *Game) tablePositions() iter.Seq[Position] {
	n := g.sums.length()
	switch g.solver.shape() {
	case LineShape:
		return func(yield func(Position) bool) {
			for i := n; i >= 0 && yield(Position{i, n, 1}); i-- {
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
