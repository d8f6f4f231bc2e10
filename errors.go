package coinline

import "errors"

// Every error of this package wraps one of these; test with [errors.Is].
var (
	// ErrSyntax means that a rule, a move or a set of counts is miswritten.
	ErrSyntax = errors.New("invalid syntax")
	// ErrOverflow means that the coins' absolute values add up to more than an
	// int64 holds.
	ErrOverflow = errors.New("the sum of the coins' absolute values overflows int64")
	// ErrLimit means that a row or a pile is outside what its solver accepts.
	ErrLimit = errors.New("past the limit")
)
