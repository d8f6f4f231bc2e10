package coinline

import (
	"fmt"
	"strconv"
	"strings"
)

// A Side is an end of the row.
type Side uint8

// The two ends of a row.
const (
	Left Side = iota
	Right
)

// A Move takes Count coins from one Side. It is written "L2" or "R1".
type Move struct {
	Side  Side
	Count int
}

// ParseMove reads a move such as "L2" or "r1". A bare count takes from the
// left, and a bare side takes one coin.
func ParseMove(text string) (Move, error) {
	move, digits := Move{Left, 1}, strings.ToUpper(text)
	switch {
	case digits == "L":
		return move, nil
	case digits == "R":
		return Move{Right, 1}, nil
	case strings.HasPrefix(digits, "L"):
		digits = digits[1:]
	case strings.HasPrefix(digits, "R"):
		move.Side, digits = Right, digits[1:]
	}
	var ok bool
	if move.Count, ok = parseCount(digits); !ok {
		return Move{}, fmt.Errorf("move %q: %w", text, ErrSyntax)
	}
	return move, nil
}

func (m Move) String() string {
	if m.Side == Right {
		return "R" + strconv.Itoa(m.Count)
	}
	return "L" + strconv.Itoa(m.Count)
}

// MarshalText writes the move as String does.
func (m Move) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText reads the move as [ParseMove] does.
func (m *Move) UnmarshalText(text []byte) (err error) {
	*m, err = ParseMove(string(text))
	return err
}
