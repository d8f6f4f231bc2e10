// Package lesson is the table behind a game's answer: its cells, how each comes
// about, and the sentences that teach it. The terminal, the page and the exports
// all draw this one model.
package lesson

import (
	"cmp"
	"slices"

	"github.com/coinline/coinline"
	"github.com/coinline/coinline/internal/input/row"
	"github.com/coinline/coinline/internal/words"
)

// The limits of a lesson.
const (
	MaxTriangle = 100  // coins; a longer row is explained along its best line
	MaxStates   = 2000 // in the whole table of a game that has no line or triangle
	maxMoves    = 1_000_000
)

// A Layout is how a game's cells are named and drawn.
type Layout uint8

// The layouts.
const (
	Line     Layout = iota // by the first coin that is left
	Triangle               // by the first coin and the last
	ByM                    // by the first coin and the doubling rules' M
	List                   // by the state as it is written
)

// A Lesson is a game's table in one form. Cells are worked out on demand, since
// a long row's table is seldom read whole.
type Lesson struct {
	Game   *coinline.Game
	Row    row.Row
	Form   Form
	Layout Layout

	// Table has the cells' positions in the order of filling. Unless IsWhole, they
	// are only those of the best line.
	Table   []coinline.Position
	IsWhole bool
	// Path has the positions of the best line, in the order of play.
	Path []coinline.Position

	rule coinline.Rule
}

// New prepares the lesson on a game of a rule and a row, in the rule's usual
// form. Its table is a line, a triangle, or the best line: see [Lesson.Whole].
func New(game *coinline.Game, rule coinline.Rule, r row.Row) (*Lesson, error) {
	l := &Lesson{Game: game, Row: r, Form: Margin, Layout: layoutOf(rule), rule: rule, Path: []coinline.Position{game.Start()}}
	if l.IsClassic() {
		l.Form = Total
	}
	if l.countMoves(game.Start()) > maxMoves {
		return nil, words.LessonTooWide.Refuse(maxMoves)
	}
	for step := range game.Line(game.Start()) {
		if l.Path = append(l.Path, step.Next); len(l.Path) > maxMoves+1 {
			return nil, words.LessonTooLong.Refuse(maxMoves)
		}
	}
	if l.IsWhole = l.Layout == Line || l.Layout == Triangle && r.Len() <= MaxTriangle; l.IsWhole {
		l.Table = slices.Collect(game.Table())
	} else {
		l.Table = l.BestLine()
	}
	return l, nil
}

func layoutOf(rule coinline.Rule) Layout {
	switch {
	case rule.Shape() == coinline.LineShape:
		return Line
	case rule.Shape() == coinline.TriangleShape:
		return Triangle
	case rule == coinline.Doubling() || rule == coinline.DoublingLast():
		return ByM
	}
	return List
}

// IsClassic reports whether the game is the classic lesson's, whose two moves
// are called case a and case b.
func (l *Lesson) IsClassic() bool { return l.rule == coinline.Classic() }

// BestLine returns the positions of the best line in the order of filling.
func (l *Lesson) BestLine() []coinline.Position {
	positions := slices.Clone(l.Path)
	slices.Reverse(positions)
	return positions
}

// Whole returns the lesson with a cell for every state that play can reach, or
// the lesson as it is if it has them already or they are too many.
func (l *Lesson) Whole() *Lesson {
	if l.IsWhole || l.Layout == Triangle {
		return l
	}
	table, isSmall := l.states()
	if !isSmall {
		return l
	}
	whole := *l
	whole.Table, whole.IsWhole = table, true
	return &whole
}

// states lists the states by how long the game can last from them, so that each
// comes after all that it needs.
func (l *Lesson) states() (table []coinline.Position, isSmall bool) {
	table = []coinline.Position{l.Game.Start()}
	seen := map[coinline.Position]bool{table[0]: true}
	for k, moves := 0, 0; k < len(table); k++ {
		for step := range l.Game.Steps(table[k]) {
			if !seen[step.Next] {
				table, seen[step.Next] = append(table, step.Next), true
			}
			if moves++; len(table) > MaxStates || moves > maxMoves {
				return nil, false
			}
		}
	}

	longest, values := map[coinline.Position]int{}, map[coinline.Position][]int64{}
	var measure func(at coinline.Position) int
	measure = func(at coinline.Position) int {
		if _, known := values[at]; !known {
			values[at] = valuesOf(l.Game.View(at).Coins)
			for step := range l.Game.Steps(at) {
				longest[at] = max(longest[at], measure(step.Next)+1)
			}
		}
		return longest[at]
	}
	measure(table[0])
	slices.SortStableFunc(table, func(a, b coinline.Position) int {
		return cmp.Or(longest[a]-longest[b], a.M()-b.M(), slices.Compare(values[a], values[b]))
	})
	return table, true
}

// countMoves counts no further than just past maxMoves.
func (l *Lesson) countMoves(at coinline.Position) (n int) {
	for range l.Game.Steps(at) {
		if n++; n > maxMoves {
			break
		}
	}
	return n
}

func valuesOf(coins []coinline.Coin) []int64 {
	values := make([]int64, len(coins))
	for i, coin := range coins {
		values[i] = coin.Value
	}
	return values
}
