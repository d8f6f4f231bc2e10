package row

import (
	"strings"
	"unicode/utf8"

	"github.com/coinline/coinline/internal/words"
)

// A comma between digits may separate coins (1,2,2), mark decimals (1,5;2,25)
// or group thousands (1,000). This file decides which, or refuses to.

// commaHabits are what the text has shown about its commas and points.
type commaHabits struct {
	commasSeparate bool  // a comma has stood between two coins
	decimalCommas  bool  // one has marked decimals, beyond doubt
	pointThousands bool  // a number was like 1.234, which is 1234 beside decimal commas
	zeroPadded     bool  // a number was like 007, so 050 is no group of thousands
	doubtAt        place // of a cell like 1,234 that decimalCommas has yet to settle
	doubt          string
}

// readCoin returns the coin that begins with the number token t.
func (p *parser) readCoin(t token, before gap) number {
	value, end := p.number, p.place
	padded := isZeroPadded(p.word)
	whole, _ := cutDigits(p.word)
	if padded && len(whole) == 3 && !p.zeroPadded && !t.quoted && (before == spaceGap || before == tightComma || before == clearComma) {
		p.doubtSeparator(t.at, words.MayEndThousands)
	}
	p.zeroPadded = p.zeroPadded || padded
	p.commasSeparate = p.commasSeparate || before >= tightComma && !t.quoted
	pointed := isPointThousands(p.word)

	if before != tightComma || t.quoted {
		if joined, ok := p.readJoined(t, before, false); ok {
			return joined
		}
		if p.place = end; before == edge || before == tabGap || before == cellGap || t.quoted {
			p.readJoined(t, before, true)
		}
	}
	if p.place = end; pointed {
		after, _ := p.peek()
		p.sawPointThousands(t.at, before == cellGap || after == ';')
	}
	return value
}

// readJoined looks at the digits that commas and no-break spaces, or plain spaces
// too, join to the token just read. It returns them if they make one coin.
func (p *parser) readJoined(t token, before gap, overSpaces bool) (_ number, isOneCoin bool) {
	text := p.scanJoined(t, overSpaces)
	if text == "" {
		return number{}, false
	}
	s, _ := shapeOf(text)
	if s == 0 {
		return number{}, false
	}
	closing, _ := p.peek()
	after, atEnd := p.peekGap(t.quoted && !p.begun)
	alone := before == edge && after == edge
	isWall := func(g gap) bool { return g == edge || g == tabGap || g == cellGap }
	wholeInput := alone && atEnd && !p.begun
	inQuotes := t.quoted && isQuote(closing) && !wholeInput
	inCell := isWall(before) && isWall(after) && (!alone || p.decimalCommas && !overSpaces) && !p.commasSeparate
	// Commas that separate seldom share a line with blanks or semicolons that do.
	rivals := func(g gap) bool {
		return g == spaceGap || g == tabGap || g == cellGap || g == looseComma && s&likeThousands != 0
	}
	onlyCommas := strings.Contains(text, ",") && !strings.Contains(text, ".")

	switch {
	case overSpaces:
		if inQuotes || inCell {
			p.doubtSeparator(t.at, words.MayBeOneNumber)
		}
	case inQuotes || inCell && (s&likeDecimal != 0 || !onlyCommas):
		return p.cellValue(t.at, text, !inQuotes && (before == cellGap || after == cellGap))
	case rivals(before) || rivals(after):
		p.doubtSeparator(t.at, words.MayBeOneNumber)
	case alone && p.list.bracket == 0: // the other lines will tell
		if _, second, _ := strings.Cut(text, ","); isZeroPadded([]byte(second)) && !p.zeroPadded {
			p.doubtSeparator(t.at, words.MayBeOneNumber)
		}
		p.list.shape = s
	}
	return number{}, false
}

// scanJoined moves over joined digits and returns them, with any space as ' '.
// It returns "" if nothing is joined to t, or more than any one number has.
func (p *parser) scanJoined(t token, overSpaces bool) string {
	const maxJoints = 5
	isJoint := func(char rune) bool {
		return (char == ',' || char == noBreakSpace || char == ' ' && overSpaces) && isDigit(p.second())
	}
	if char, _ := p.peek(); !isJoint(char) {
		return ""
	}
	p.place = t.at
	var room [64]byte
	text := room[:0]
	for joints := 0; joints <= maxJoints; joints++ {
		p.readWord()
		text = append(text, p.word...)
		char, size := p.peek()
		if !isJoint(char) {
			return string(text)
		}
		if joints > 0 && len(p.word) != 3 { // no group of thousands
			break
		}
		if p.step(char, size); char >= utf8.RuneSelf {
			char = ' '
		}
		text = append(text, byte(char))
	}
	return ""
}

// peekGap returns the gap after the cursor, and if asked, whether only empty lines follow.
func (p *parser) peekGap(lookToEnd bool) (_ gap, atEnd bool) {
	start := p.place
	p.list.coins++
	after, next, _ := p.readGap()
	if next.kind != numberToken {
		for next.kind == newlineToken && lookToEnd {
			next = p.next()
		}
		after, atEnd = edge, next.kind == endToken
	}
	p.list.coins--
	p.place = start
	return after, atEnd
}

// doubtSeparator refuses the text up to the cursor, unless --layout has said
// that separators separate.
func (p *parser) doubtSeparator(at place, cause words.Text) {
	if p.opts.Layout == "" {
		p.refuse(at, cause, p.quote(at), asRow, byRows)
	} else if !p.noted[words.ReadAsSeparate] {
		p.note(words.ReadAsSeparate, at.line, p.quote(at))
	}
}

// cellValue reads text as one number with a decimal comma or grouped thousands.
// Semicolons are the sign of a decimal comma.
func (p *parser) cellValue(at place, text string, bySemicolon bool) (_ number, ok bool) {
	s, spelled := shapeOf(text)
	value, fault := parseNumber([]byte(spelled))
	switch {
	case fault != isNumber:
		return number{}, false
	case s&likeDecimal == 0:
		if !p.noted[words.ReadAsOneNumber] {
			p.note(words.ReadAsOneNumber, at.line, words.Quote(text), words.Quote(spelled))
		}
	case s&likeThousands != 0 && !bySemicolon && !p.decimalCommas:
		if p.doubt == "" {
			p.doubtAt, p.doubt = at, words.Quote(text)
		}
	case p.pointThousands:
		p.refuse(at, words.PointsAndCommas, words.Quote(text))
	default:
		p.decimalCommas, p.doubtAt, p.doubt = true, place{}, ""
		if !p.noted[words.ReadAsDecimalComma] {
			p.note(words.ReadAsDecimalComma, at.line, words.Quote(text), words.Quote(spelled))
		}
	}
	return value, true
}

// settleCommas ends a row, in which no cell may stay in doubt.
func (p *parser) settleCommas() {
	if p.doubt != "" {
		p.refuse(p.doubtAt, words.DecimalOrThousands, p.doubt)
	}
}

// sawPointThousands weighs a number like 1.500, which is 1500 in the countries
// that write decimal commas and separate cells with semicolons.
func (p *parser) sawPointThousands(at place, bySemicolon bool) {
	if p.pointThousands = true; p.decimalCommas {
		p.refuse(at, words.PointsAndCommas, p.quote(at))
	} else if bySemicolon && !p.noted[words.ReadAsDecimalPoint] {
		p.note(words.ReadAsDecimalPoint, at.line, p.quote(at))
	}
}
