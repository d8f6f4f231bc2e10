package marking

import (
	"encoding/json"

	"github.com/coinline/coinline"
	"github.com/coinline/coinline/internal/lesson"
	"github.com/coinline/coinline/internal/words"
)

// A WrongCell is the first wrong cell of a table, in the order of filling.
type WrongCell struct {
	I        int    `json:"i"`
	To       *int   `json:"to,omitempty"` // in a triangle: the cell has coins[I:To]
	M        *int   `json:"m,omitempty"`
	State    string `json:"state,omitempty"`
	Got      Number `json:"got"`
	Expected Number `json:"expected"`

	Lesson *lesson.Lesson    `json:"-"` // in the table's form, for the cell's working
	At     coinline.Position `json:"-"`
}

// A Number is a cell's value. JSON has it as text if it is no number or truth value.
type Number string

// MarshalJSON writes the value digit for digit.
func (n Number) MarshalJSON() ([]byte, error) {
	if json.Valid([]byte(n)) {
		return []byte(n), nil
	}
	return json.Marshal(string(n))
}

func newWrongCell(a attempt, s spot) *WrongCell {
	c := &WrongCell{I: s.a, Got: Number(a.theirs[s.at]), Expected: Number(a.Text(a.Value(s.at))), Lesson: a.Lesson, At: s.at}
	if units, isNumber := a.own(s.at); isNumber {
		c.Got = Number(a.Text(units))
	}
	switch a.Layout {
	case lesson.Triangle:
		c.To = new(s.b + 1)
	case lesson.ByM:
		c.M = &s.b
	case lesson.List:
		if c.State = a.State(s.at); s.key == nowhere {
			c.I = s.order
		}
	}
	return c
}

// Remarks says how the table was read, and what is wrong with it. The wrong
// cell's working should follow.
func (m Mark) Remarks() []words.Phrase {
	if m.Wrong == nil {
		return []words.Phrase{words.TableIsRight.With(m.holds())}
	}
	c := m.Wrong
	return []words.Phrase{
		words.TableHolds.With(m.holds(), c.Lesson.Meaning()),
		words.FirstWrongCell.With(c.Lesson.Name(c.At), c.Got, c.Expected),
	}
}

func (m Mark) holds() words.Text {
	switch {
	case !m.isScored:
		return words.HoldsWins
	case m.Form == lesson.Margin:
		return words.HoldsMargins
	}
	return words.HoldsTotals
}
