package gamefile

import (
	"math/bits"

	"go.starlark.net/starlark"

	"github.com/coinline/coinline/internal/words"
)

// A stateSet numbers Starlark values, which Go cannot compare. It keeps the values
// themselves and no copy: slices of one tuple share its memory, so a row's n²
// stretches take O(1) each. The zero stateSet is empty.
type stateSet struct {
	values []starlark.Value
	byHash map[uint64]int32 // a value whose hash is taken has the next that is free
}

func (s *stateSet) add(value starlark.Value) (int32, error) {
	key, err := hash(value)
	if err != nil {
		return 0, err
	}
	for ; ; key++ {
		number, taken := s.byHash[key]
		if !taken {
			break
		}
		if same(s.values[number], value) {
			return number, nil
		}
	}
	if s.byHash == nil {
		s.byHash = map[uint64]int32{}
	}
	s.byHash[key], s.values = int32(len(s.values)), append(s.values, value)
	return int32(len(s.values) - 1), nil
}

// hash has 64 bits. Starlark's own has 32, and collides often on small tuples.
func hash(value starlark.Value) (uint64, error) {
	tuple, isTuple := value.(starlark.Tuple)
	if !isTuple {
		if n, fits := asInt64(value); fits {
			return mix(1, uint64(n)), nil
		}
		own, err := value.Hash()
		if err != nil {
			return 0, words.Unhashable.Refuse(describe(value))
		}
		return mix(2, uint64(own)), nil
	}
	sum := mix(3, uint64(len(tuple)))
	for _, item := range tuple {
		if n, fits := asInt64(item); fits {
			sum = mix(sum, uint64(n))
			continue
		}
		part, err := hash(item)
		if err != nil {
			return 0, err
		}
		sum = mix(sum, part)
	}
	return sum, nil
}

func mix(sum, part uint64) uint64 { return (bits.RotateLeft64(sum, 29) ^ part) * 0x9e3779b97f4a7c15 }

// same is Starlark's equality at any depth, except that 1 is not 1.0.
func same(a, b starlark.Value) bool {
	x, isTuple := a.(starlark.Tuple)
	if !isTuple {
		equal, _ := starlark.Equal(a, b) // only nested values can fail
		return equal && a.Type() == b.Type()
	}
	y, isTuple := b.(starlark.Tuple)
	if !isTuple || len(x) != len(y) {
		return false
	}
	for i := range x {
		if &x[i] == &y[i] {
			break // two slices of one tuple
		}
		if !same(x[i], y[i]) {
			return false
		}
	}
	return true
}

func asInt64(value starlark.Value) (n int64, fits bool) {
	if number, isInt := value.(starlark.Int); isInt {
		return number.Int64()
	}
	return 0, false
}
