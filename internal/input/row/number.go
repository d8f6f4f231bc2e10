package row

import (
	"math"
	"math/big"
	"math/bits"
	"strconv"
	"strings"
)

// MaxDigits is the most digits in a coin, written out in full.
const MaxDigits = 1000

// A number is exactly units × 10^exponent. Its units end with no zero.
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
func parseNumber(text string) (number, numberFault) {
	sign, rest := cutSign(text)
	whole, rest := cutDigits(rest)
	fraction, exponent := "", 0
	if after, pointed := strings.CutPrefix(rest, "."); pointed {
		fraction, rest = cutDigits(after)
	}
	if rest != "" && rest[0]|' ' == 'e' {
		if _, digits := cutSign(rest[1:]); allDigits(digits) {
			written, _ := strconv.ParseInt(rest[1:], 10, 24) // a huge one is cut down, and is still past every limit
			exponent, rest = int(written), ""
		}
	}
	if rest != "" || len(whole)+len(fraction) == 0 {
		return number{}, notNumber
	}

	digits := strings.TrimRight(whole+fraction, "0")
	exponent += len(whole) - len(digits)
	if digits = strings.TrimLeft(digits, "0"); digits == "" {
		return number{}, isNumber
	}
	if max(len(digits), len(digits)+exponent, -exponent) > MaxDigits {
		return number{}, tooManyDigits
	}
	units, err := strconv.ParseInt(digits, 10, 64)
	if err != nil {
		return number{0, sign + digits, exponent}, isNumber
	} else if sign == "-" {
		units = -units
	}
	return number{units, "", exponent}, isNumber
}

// isPlain reports whether text is written as parseNumber wants, however long it is.
func isPlain(text string) bool {
	_, fault := parseNumber(text)
	return fault != notNumber
}

func cutSign(text string) (sign, rest string) {
	if text != "" && (text[0] == '-' || text[0] == '+') {
		return text[:1], text[1:]
	}
	return "", text
}

func cutDigits(text string) (digits, rest string) {
	n := 0
	for n < len(text) && isDigit(text[n]) {
		n++
	}
	return text[:n], text[n:]
}

func allDigits(text string) bool {
	digits, rest := cutDigits(text)
	return digits != "" && rest == ""
}

// scaled returns the number in units of 10^-scale, of which it is a whole multiple.
func (n number) scaled(scale int) (units int64, fits bool) {
	size := uint64(max(n.units, -n.units))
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

// scaledBig is scaled for any size.
func (n number) scaledBig(scale int) *big.Int {
	units := big.NewInt(n.units)
	if n.digits != "" {
		units.SetString(n.digits, 10)
	}
	return units.Mul(units, tenTo(n.exponent+scale))
}

func tenTo(power int) *big.Int {
	return new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(power)), nil)
}

func (n number) rat() *big.Rat {
	scale := max(0, -n.exponent)
	return new(big.Rat).SetFrac(n.scaledBig(scale), tenTo(scale))
}

// rounded rounds a half away from zero, as a spreadsheet does.
func (n number) rounded(decimals int) number {
	if -n.exponent > decimals {
		n, _ = parseNumber(n.rat().FloatString(decimals))
	}
	return n
}

// asCount returns the number if it can count things, and else -1.
func (n number) asCount() int64 {
	if count, fits := n.scaled(0); fits && count >= 0 && n.exponent >= 0 {
		return count
	}
	return -1
}
