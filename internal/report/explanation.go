package report

import (
	"bytes"
	"encoding/json"
	"io"
	"slices"

	"github.com/coinline/coinline"
	"github.com/coinline/coinline/internal/exact"
	"github.com/coinline/coinline/internal/words"
)

// The limits of an explanation.
const (
	MaxExplained = 1_000_000 // coins
	MaxTriangle  = 100       // coins; a longer row is explained along its best line
	maxOptions   = 20_000_000
)

// An Explanation is a solution with the table behind it. Cells are worked out
// on demand, since a long row's table is seldom read whole.
type Explanation struct {
	Solution
	Game  *Game
	Turns []Turn // the best line, played out
	// Shape is the rule's own, or StatesShape where a triangle would be too large.
	Shape coinline.Shape
	// Table has the cells' positions in the order of filling; Path has those that
	// the best line passes through, in the order of play.
	Table, Path []coinline.Position
}

// A Place says which coins remain, coins[I:To], and what M is.
type Place struct {
	I  int `json:"i"`
	To int `json:"to"`
	M  int `json:"m"`
}

// PlaceOf returns a position's place.
func PlaceOf(at coinline.Position) Place {
	from, to := at.Span()
	return Place{from, to, at.M()}
}

// A Cell is a position's value for the mover, and how it comes about.
type Cell struct {
	Place
	Value   exact.Number    `json:"-"` // Total or Margin, whichever the lesson works in
	Total   exact.Number    `json:"total"`
	Margin  exact.Number    `json:"margin"`
	Best    []coinline.Move `json:"best"`
	Options []Option        `json:"options"`
}

// An Option is a legal move in a cell. It is worth its gain less the margin
// that it leaves to the opponent.
type Option struct {
	Move       coinline.Move `json:"move"`
	Gain       exact.Number  `json:"gain"`
	Next       Place         `json:"next"`
	NextMargin exact.Number  `json:"next_margin"`
	Worth      exact.Number  `json:"worth"`
	IsBest     bool          `json:"is_best"`

	// The classic lesson works in the mover's totals, two moves deep.
	Total   *exact.Number `json:"total,omitempty"`
	Replies []Reply       `json:"replies,omitzero"`
}

// A Reply is an answer to an option, and the cell that it leaves to the mover.
type Reply struct {
	Move   coinline.Move `json:"move"`
	I      int           `json:"i"`
	Total  exact.Number  `json:"total"`
	IsBest bool          `json:"is_best"`
}

// Explain prepares the game's table.
func (g *Game) Explain() *Explanation {
	e := &Explanation{Solution: g.Solution(false), Game: g, Shape: g.Rule.Shape(), Path: []coinline.Position{g.Start()}}
	_, e.Turns = g.Begin().Finish()
	e.Line = MovesOf(e.Turns)
	for _, turn := range e.Turns {
		e.Path = append(e.Path, turn.next)
	}
	if e.Shape == coinline.TriangleShape && g.Row.Len() > MaxTriangle {
		e.Shape, e.Table = coinline.StatesShape, slices.Clone(e.Path)
		slices.Reverse(e.Table)
	} else {
		e.Table = slices.Collect(g.Table())
	}
	return e
}

// IsClassic reports whether the table is the classic lesson's, which is taught
// in totals and two cases. All others are taught in margins.
func (e *Explanation) IsClassic() bool { return e.Game.Rule == coinline.Rule{} }

// Cell works out one cell.
func (e *Explanation) Cell(at coinline.Position) Cell {
	g, number := e.Game, e.Game.Row.Number
	margin := g.Margin(at)
	cell := Cell{PlaceOf(at), e.Value(at), number(g.Total(at)), number(margin), []coinline.Move{}, []Option{}}
	for step := range g.Steps(at) {
		left := g.Margin(step.Next)
		option := Option{
			Move: step.Move, Gain: number(step.Gain), Next: PlaceOf(step.Next), NextMargin: number(left),
			Worth: number(step.Gain - left), IsBest: step.Gain-left == margin,
		}
		if e.IsClassic() {
			option.Total, option.Replies = new(number(step.Gain-left+g.Total(step.Next))), e.replies(step.Next)
		}
		if option.IsBest {
			cell.Best = append(cell.Best, step.Move)
		}
		cell.Options = append(cell.Options, option)
	}
	return cell
}

func (e *Explanation) replies(at coinline.Position) []Reply {
	g, replies := e.Game, []Reply{}
	for step := range g.Steps(at) {
		replies = append(replies, Reply{step.Move, PlaceOf(step.Next).I, g.Row.Number(g.Total(step.Next)), g.Worth(step) == g.Margin(at)})
	}
	return replies
}

// CheckWhole refuses a table with too many options to write out whole.
func (e *Explanation) CheckWhole() error {
	options := 0
	for _, at := range e.Table {
		if options += e.Game.countMoves(at); options > maxOptions {
			return words.TableTooLarge.Refuse(maxOptions)
		}
	}
	return nil
}

// WriteJSON writes the solution and its whole table, start first, as one line.
// It goes cell by cell, because the text can run to hundreds of megabytes.
func (e *Explanation) WriteJSON(w io.Writer) error {
	text, err := json.Marshal(e.Solution)
	if err != nil {
		return err
	}
	name := [...]string{coinline.LineShape: "table", coinline.TriangleShape: "triangle", coinline.StatesShape: "states"}[e.Shape]
	text = append(bytes.TrimSuffix(text, []byte("}")), `,"`+name+`":[`...)
	for k, at := range slices.Backward(e.Table) {
		cell, err := json.Marshal(e.Cell(at))
		if err != nil {
			return err
		}
		if _, err := w.Write(append(text, cell...)); err != nil {
			return err
		}
		if text = text[:0]; k > 0 {
			text = append(text, ',')
		}
	}
	_, err = w.Write(append(text, "]}\n"...))
	return err
}
