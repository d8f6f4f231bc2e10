package coinline

import (
	"fmt"
	"strconv"
	"strings"
)

// A Side is where a move takes from.
type Side uint8

// The two ends of a row, and the moves that take from neither.
const (
	Left Side = iota
	Right
	// Pick takes the coin whose index is Count. It is written "P0".
	Pick
	// Named is any other move, which [Game.Name] names. Count only tells it from
	// the others of that game, and it is written "#3". At the start of a defined
	// game, that is the third of the moves listed.
	Named
)

// sideMarks begins a move's name, by its side.
const sideMarks = "LRP#"

// A Move takes Count coins from one Side. It is written "L2" or "R1".
type Move struct {
	Side  Side
	Count int
}

// ParseMove reads a move such as "L2", "r1" or "P0". A bare count takes from the
// left, and a bare end takes one coin.
func ParseMove(text string) (Move, error) {
	move, digits := Move{Left, 1}, strings.ToUpper(text)
	switch digits {
	case "L":
		return move, nil
	case "R":
		return Move{Right, 1}, nil
	case "P0":
		return Move{Pick, 0}, nil
	}
	if strings.IndexAny(digits, sideMarks) == 0 {
		move.Side, digits = Side(strings.IndexByte(sideMarks, digits[0])), digits[1:]
	}
	var ok bool
	if move.Count, ok = parseCount(digits); !ok {
		return Move{}, fmt.Errorf("move %q: %w", text, ErrSyntax)
	}
	return move, nil
}

func (m Move) String() string {
	side := min(m.Side, Named)
	return sideMarks[side:side+1] + strconv.Itoa(m.Count)
}

// MarshalText writes the move as String does.
func (m Move) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText reads the move as [ParseMove] does.
func (m *Move) UnmarshalText(text []byte) (err error) {
	*m, err = ParseMove(string(text))
	return err
}
