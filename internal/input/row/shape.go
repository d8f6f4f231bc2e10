package row

import (
	"bytes"
	"strings"
)

// A shape is a way in which joined digits could be one number.
type shape uint8

const (
	likeDecimal   shape = 1 << iota // 1,5 or 1.234,5
	likeThousands                   // 1,234 or 1,234,567.5 or 1 234
	likeUneven                      // 1,234,567 but not 100,200,300, which is more like a row
)

// shapeOf returns the shape of text such as -1,234.5, with its spelling in plain
// digits. Text with both shapes is spelled as a decimal.
func shapeOf(text string) (s shape, spelled string) {
	unsigned := strings.TrimLeft(text, "+-")
	sign := text[:len(text)-len(unsigned)]
	whole, fraction, pointed := strings.Cut(unsigned, ".")
	if digits, ok := ungroup(whole, ", "); ok && !strings.ContainsAny(fraction, ", .") {
		if s, spelled = likeThousands, sign+digits; pointed {
			spelled += "." + fraction
		}
		if len(digits)%3 != 0 || len(digits) == 6 || pointed {
			s |= likeUneven
		}
	}
	whole, fraction, found := strings.Cut(unsigned, ",")
	digits, grouped := ungroup(whole, ". ")
	if found && (grouped || allDigits(whole)) && !strings.ContainsAny(fraction, ", .") {
		s, spelled = s|likeDecimal, sign+digits+"."+fraction
	}
	return s, spelled
}

// ungroup takes one of marks out from between thousands, if that is where it stands.
func ungroup(text, marks string) (digits string, ok bool) {
	first := strings.IndexAny(text, marks)
	if first < 1 || first > 3 || text[0] == '0' || (len(text)-first)%4 != 0 {
		return text, false
	}
	for i := range len(text) {
		if atMark := (len(text)-i)%4 == 0; atMark && text[i] != text[first] || !atMark && !isDigit(text[i]) {
			return text, false
		}
	}
	return strings.ReplaceAll(text, text[first:first+1], ""), true
}

func allDigits(text string) bool {
	return text != "" && !strings.ContainsFunc(text, func(char rune) bool { return !isDigit(char) })
}

func isZeroPadded(word []byte) bool {
	_, unsigned := cutSign(word)
	return len(unsigned) > 1 && unsigned[0] == '0' && isDigit(unsigned[1])
}

// isPointThousands reports whether a number is written like 1.234.
func isPointThousands(word []byte) bool {
	_, unsigned := cutSign(word)
	n := len(unsigned)
	return 5 <= n && n <= 7 && unsigned[n-4] == '.' && unsigned[0] != '0' && !bytes.ContainsAny(unsigned, "eE")
}
