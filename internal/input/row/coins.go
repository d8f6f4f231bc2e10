package row

import (
	"bytes"
	"cmp"
	"strconv"

	"github.com/coinline/coinline/internal/words"
)

// A gap is what lies between two coins of a list.
type gap uint8

const (
	edge       gap = iota // there is no coin on the other side
	spaceGap              // 1 2
	tabGap                // 1	2
	cellGap               // 1;2 or 1|2
	tightComma            // 1,2
	looseComma            // 1, 2
	clearComma            // 1、2, or a comma and a line break
)

// readCoins adds the coins of the list that findList found to b. It returns
// false if b is full before the list ends. If joined is set, the caller does not
// tell the lines of a column apart, and several may be read as one list.
func (p *parser) readCoins(b *block, joined bool) (ended bool) {
	if p.table != nil {
		return p.readColumn(b)
	}
	for p.ok() && !b.full() {
		before, t, empty := p.readGap()
		inBrackets := p.list.bracket != 0
		switch {
		case empty.line != 0 && (inBrackets || !t.endsLine()):
			p.refuse(empty, words.EmptyCell)
		case t.kind == numberToken:
			b.add(p.readCoin(t, before))
			p.list.coins++
			p.readPlainCoins(b, joined)
		case t.kind == runToken:
			for range p.times {
				b.add(p.number)
			}
			p.list.coins += p.times
		case t.kind == closeToken:
			p.close(t)
			p.endList()
			return true
		case t.endsLine() && inBrackets:
			p.endInput(token{})
		case t.endsLine():
			p.endList()
			return true
		default:
			p.refuseToken(t)
		}
	}
	return !p.ok()
}

// readGap reads up to and including the next token that is no separator. It
// also returns the place of an empty cell on the way.
func (p *parser) readGap() (_ gap, t token, empty place) {
	var separator rune
	var tabs uint8
	inBrackets, wrapped := p.list.bracket != 0, false
	for {
		t = p.nextInList()
		tabs = min(tabs+t.tabs, 2)
		switch {
		case t.kind == newlineToken && inBrackets:
			wrapped = true
		case t.kind == separatorToken && separator == 0:
			separator = t.char
		case t.kind == separatorToken || t.kind == emptyToken:
			empty = cmp.Or(empty, t.at)
		default:
			if p.list.coins == 0 {
				return edge, t, empty
			}
			if tabs == 2 && separator == 0 && !inBrackets {
				empty = cmp.Or(empty, t.at)
			}
			return gapOf(separator, tabs > 0, t.spaced, wrapped), t, empty
		}
	}
}

func gapOf(separator rune, tabbed, spaced, wrapped bool) gap {
	switch {
	case separator == 0 && tabbed:
		return tabGap
	case separator == 0:
		return spaceGap
	case separator == ';' || separator == '|':
		return cellGap
	case separator == listComma || wrapped:
		return clearComma
	case spaced:
		return looseComma
	}
	return tightComma
}

// nextInList is next, except that in brackets Java's 5L and C's 5LL are numbers.
func (p *parser) nextInList() token {
	t := p.next()
	if value, times, isRun := bytes.Cut(p.word, []byte("*")); t.kind == wordToken && isRun {
		count, err := strconv.ParseInt(string(times), 10, 23)
		if p.number, p.fault = parseNumber(value); p.fault == isNumber && err == nil && count > 0 {
			t.kind, p.times = runToken, count
		}
	} else if t.kind == wordToken && p.depth > 0 {
		digits := bytes.TrimSuffix(bytes.TrimSuffix(p.word, []byte("L")), []byte("L"))
		if p.number, p.fault = parseNumber(digits); p.fault == isNumber {
			t.kind = numberToken
		}
	}
	return t
}
