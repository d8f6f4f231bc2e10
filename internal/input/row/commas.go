package row

import (
	"strings"

	"github.com/coinline/coinline/internal/words"
)

// A comma between digits may separate coins (1,2,2), mark decimals (1,5;2,25)
// or group thousands (1,000). This file decides which, or refuses to.

// commaHabits are what the text has shown about its commas and points.
type commaHabits struct {
	commasSeparate bool // a comma has stood between two coins
	decimalCommas  bool // one has marked decimals, beyond doubt
	pointThousands bool // a number was like 1.234, which is 1234 beside decimal commas
	zeroPadded     bool // a number was like 007, so 050 is no group of thousands
	doubt          span // a cell like 1,234 that decimalCommas has yet to settle
}

// A shape is a way in which joined digits could be one number.
type shape uint8

const (
	likeDecimal   shape = 1 << iota // 1,5 or 1.234,5
	likeThousands                   // 1,234 or 1,234,567.5 or 1 234
	likeUneven                      // 1,234,567 but not 100,200,300, which is more like a row
)

func shapeOf(text string) (s shape) {
	if spelled := withDecimal(withPoint.Value, text); spelled != text && isPlain(spelled) {
		_, unsigned := cutSign(spelled)
		if s = likeThousands; len(unsigned)%3 != 0 || len(unsigned) == 6 || !allDigits(unsigned) {
			s |= likeUneven
		}
	}
	if strings.Contains(text, ",") && isPlain(withDecimal(withComma.Value, text)) {
		s |= likeDecimal
	}
	return s
}

// withDecimal spells a number plainly, given which mark is its decimal one. The
// other mark, or a space, may stand between thousands.
func withDecimal(mark, text string) string {
	if mark == withComma.Value {
		text = strings.ReplaceAll(strings.ReplaceAll(strings.ReplaceAll(text, ",", "\n"), ".", ","), "\n", ".")
	}
	sign, unsigned := cutSign(text)
	whole, _, _ := strings.Cut(unsigned, ".")
	first := strings.IndexAny(whole, ", ")
	if first < 1 || first > 3 || whole[0] == '0' || (len(whole)-first)%4 != 0 {
		return text
	}
	for i := range len(whole) {
		if atMark := (len(whole)-i)%4 == 0; atMark && whole[i] != whole[first] || !atMark && !isDigit(whole[i]) {
			return text
		}
	}
	return sign + strings.ReplaceAll(whole, whole[first:first+1], "") + unsigned[len(whole):]
}

// joinDigits returns how many of the tokens, which start with a number, are one value.
func (p *parser) joinDigits(tokens []token, before gapKind) int {
	t := tokens[0]
	if digits, _ := cutDigits(strings.TrimLeft(t.text(), "+-")); len(digits) > 1 && digits[0] == '0' {
		if len(digits) == 3 && isDigit(t.char) && !p.zeroPadded && !t.quoted && (before == spaceGap || before == tightComma || before == clearComma) {
			p.doubtSeparator(t.span, words.MayEndThousands)
		}
		p.zeroPadded = true
	}
	if p.commasSeparate = p.commasSeparate || before.isComma() && !t.quoted; before == tightComma && !t.quoted {
		return 1
	}
	if n := joined(tokens, noBreakSpace); n > 1 && p.isOneValue(tokens, n, before, false) {
		return n
	}
	if before.isWall() || t.quoted {
		if n := joined(tokens, " "+noBreakSpace); n > joined(tokens, noBreakSpace) && p.isOneValue(tokens, n, before, true) {
			return n
		}
	}
	return 1
}

// joined counts the tokens that commas or single spaces join to the first, up to
// more than any one number has.
func joined(tokens []token, spaces string) (n int) {
	for n = 1; n < 16; {
		next, end := n, tokens[n-1].to
		if tokens[n].kind == separatorToken {
			next++
		}
		if t := tokens[next]; t.kind != numberToken || !isDigit(t.char) || t.from != end+1 || t.line.text[end] != ',' && !isIn(t.line.text[end], spaces) {
			break
		}
		n = next + 1
	}
	return n
}

// isOneValue decides on n joined tokens by what stands around them.
func (p *parser) isOneValue(tokens []token, n int, before gapKind, overSpaces bool) bool {
	at, used := p.withUnit(tokens, n)
	text, u := p.cutUnit(at.text())
	s := shapeOf(text)
	after := p.gapAfter(tokens[used:])
	alone := before == edge && after == edge
	inQuotes := tokens[0].quoted && at.to < len(at.line.text) && isQuote(at.line.text[at.to]) && (!alone || !p.oneLine)
	inCell := before.isWall() && after.isWall() && (!alone || p.decimalCommas && !overSpaces) && !p.commasSeparate
	// Commas that separate seldom share a line with blanks or semicolons that do.
	rivals := func(g gapKind) bool {
		return g == spaceGap || g == tabGap || g == cellGap || g == looseComma && s&likeThousands != 0
	}

	switch {
	case p.opts.Decimal != "" && isPlain(withDecimal(p.opts.Decimal, text)) && (!overSpaces || inQuotes || inCell || alone && p.depth == 0):
		return true
	case s == 0:
	case u != unit{} && (p.unit != unit{} || !p.firstValue.exists()):
		return true
	case overSpaces:
		if inQuotes || inCell {
			p.doubtSeparator(at, words.MayBeOneNumber)
		}
	case inQuotes || inCell && (s&likeDecimal != 0 || !strings.Contains(text, ",") || strings.Contains(text, ".")):
		return true
	case rivals(before) || rivals(after):
		p.doubtSeparator(at, words.MayBeOneNumber)
	case alone && p.depth == 0: // the other lines will tell
		if _, second, _ := strings.Cut(text, ",0"); second != "" && isDigit(second[0]) && !p.zeroPadded {
			p.doubtSeparator(at, words.MayBeOneNumber)
		}
		p.list.shape = s
	}
	return false
}

// doubtSeparator refuses text, unless a layout has said that separators separate.
func (p *parser) doubtSeparator(at span, cause words.Text) {
	if p.opts.Layout == "" {
		p.refuse(at, cause, at.quote(), withPoint, withComma, asRow, asRows)
	} else {
		p.note(at, words.ReadAsSeparate)
	}
}

// spell returns one value's digits in the plain way. Semicolons around it are
// the sign of a decimal comma.
func (p *parser) spell(at span, digits string, around gapKind) string {
	if !strings.ContainsAny(digits, "., ") {
		return digits
	}
	mark := p.opts.Decimal
	if mark == "" {
		mark = p.guessMark(at, digits, around)
	}
	spelled := withDecimal(mark, digits)
	switch {
	case !isPlain(spelled) && p.opts.Decimal != "" && (isPlain(digits) || shapeOf(digits) != 0):
		p.refuse(at, words.WrongDecimalMark, at.quote(), words.Setting{Name: DecimalSetting, Value: mark})
	case !isPlain(spelled) && isPlain(withDecimal(withComma.Value, digits)) && p.opts.Decimal == "":
		p.refuse(at, words.PointsMayGroup, at.quote(), withComma)
	case isPlain(spelled) && mark == withPoint.Value && spelled != digits:
		p.note(at, words.ReadAsOneNumber, words.Quote(spelled))
	}
	return spelled
}

func (p *parser) guessMark(at span, digits string, around gapKind) string {
	switch s := shapeOf(digits); {
	case s == 0 && isPlain(digits) && shapeOf(strings.Replace(digits, ".", ",", 1))&likeThousands != 0:
		if p.decimalCommas {
			p.refuse(at, words.PointsAndCommas, at.quote(), withComma)
		} else if !p.pointThousands && around.isWall() && p.depth == 0 {
			p.note(at, words.ReadAsDecimalPoint, withComma)
		}
		p.pointThousands = true
		return withPoint.Value
	case s&likeDecimal == 0:
		return withPoint.Value
	case s&likeThousands != 0 && around != cellGap && !p.decimalCommas:
		if !p.doubt.exists() {
			p.doubt = at
		}
	case p.pointThousands:
		p.refuse(at, words.PointsAndCommas, at.quote(), withComma)
	default:
		p.decimalCommas, p.doubt = true, span{}
		p.note(at, words.ReadAsDecimalComma, words.Quote(withDecimal(withComma.Value, digits)))
	}
	return withComma.Value
}

// settleCommas ends a row, in which no cell may stay in doubt.
func (p *parser) settleCommas() {
	if p.doubt.exists() {
		p.refuse(p.doubt, words.DecimalOrThousands, p.doubt.quote(), withPoint, withComma)
	}
}
