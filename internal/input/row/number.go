package row

import (
	"math"
	"math/big"
	"math/bits"
	"strconv"
)

// MaxDigits is the most digits in a coin, written out in full.
const MaxDigits = 1000

// A number is exactly units × 10^exponent.
type number struct {
	units    int64
	digits   string // with a sign; used instead of units if they do not fit
	exponent int
}

// A numberFault says why text is not a coin.
type numberFault uint8

const (
	isNumber numberFault = iota
	notNumber
	tooManyDigits
)

// parseNumber reads [sign] digits [. digits] [e [sign] digits], where either
// side of the point may be empty.
func parseNumber(text []byte) (number, numberFault) {
	negative, rest := cutSign(text)
	whole, rest := cutDigits(rest)
	var fraction []byte
	if len(rest) > 0 && rest[0] == '.' {
		fraction, rest = cutDigits(rest[1:])
	}
	exponent, ok := parseExponent(rest)
	switch {
	case !ok || len(whole)+len(fraction) == 0:
		return number{}, notNumber
	case len(text) > maxWord:
		return number{}, tooManyDigits
	}

	var room [32]byte
	digits := append(append(room[:0], whole...), fraction...)
	for exponent -= len(fraction); len(digits) > 0 && digits[len(digits)-1] == '0'; exponent++ {
		digits = digits[:len(digits)-1]
	}
	for len(digits) > 0 && digits[0] == '0' {
		digits = digits[1:]
	}
	if len(digits) == 0 {
		return number{}, isNumber
	}
	if max(len(digits), len(digits)+exponent, -exponent) > MaxDigits {
		return number{}, tooManyDigits
	}
	return newNumber(negative, digits, exponent), isNumber
}

func newNumber(negative bool, digits []byte, exponent int) number {
	var size uint64
	for _, digit := range digits {
		size = size*10 + uint64(digit-'0')
	}
	switch tooLong := len(digits) > 19 || size > math.MaxInt64; {
	case tooLong && negative:
		return number{0, "-" + string(digits), exponent}
	case tooLong:
		return number{0, string(digits), exponent}
	case negative:
		return number{-int64(size), "", exponent}
	}
	return number{int64(size), "", exponent}
}

func cutSign(text []byte) (negative bool, rest []byte) {
	if len(text) > 0 && (text[0] == '-' || text[0] == '+') {
		return text[0] == '-', text[1:]
	}
	return false, text
}

func cutDigits(text []byte) (digits, rest []byte) {
	n := 0
	for n < len(text) && isDigit(text[n]) {
		n++
	}
	return text[:n], text[n:]
}

// parseExponent reads what is left of a number: nothing, or an exponent. A huge
// one is cut down to one that is still past every limit.
func parseExponent(text []byte) (exponent int, ok bool) {
	if len(text) == 0 || text[0] != 'e' && text[0] != 'E' {
		return 0, len(text) == 0
	}
	negative, rest := cutSign(text[1:])
	digits, rest := cutDigits(rest)
	for _, digit := range digits {
		exponent = min(exponent*10+int(digit-'0'), 2*maxWord)
	}
	if negative {
		exponent = -exponent
	}
	return exponent, len(digits) > 0 && len(rest) == 0
}

// scaled returns the number in units of 10^-scale, of which it is a whole multiple.
func (n number) scaled(scale int) (units int64, fits bool) {
	size := magnitude(n.units)
	for shift := n.exponent + scale; shift > 0 && size != 0; shift-- {
		high, low := bits.Mul64(size, 10)
		if size = low; high != 0 || low > math.MaxInt64 {
			return 0, false
		}
	}
	if n.units < 0 {
		return -int64(size), true
	}
	return int64(size), n.digits == ""
}

// scaledBig is scaled for any size. It remembers the powers of ten that it needs.
func (n number) scaledBig(scale int, powers map[int]*big.Int) *big.Int {
	units, shift := big.NewInt(n.units), n.exponent+scale
	if n.digits != "" {
		units.SetString(n.digits, 10)
	}
	if shift == 0 {
		return units
	}
	if powers[shift] == nil {
		powers[shift] = new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(shift)), nil)
	}
	return units.Mul(units, powers[shift])
}

// wholeDigits counts the digits before the point.
func (n number) wholeDigits() int {
	return max(0, max(len(n.digits), len(strconv.FormatInt(n.units, 10)))+n.exponent)
}

func magnitude(units int64) uint64 { return uint64(max(units, -units)) }
