package row

import (
	"bytes"

	"github.com/coinline/coinline/internal/plain"
)

// Plain numbers with even gaps leave the grammar nothing to decide. These short
// cuts read them without tokens, to the same effect, and may give up anywhere.

// readPlainCoins goes on with a list, while coins have the same gap on both sides.
func (p *parser) readPlainCoins(b *block, joined bool) {
	text := p.ahead()
	gap := plainGap(text)
	newlines := int64(bytes.Count(gap, []byte("\n")))
	isColumn := newlines > 0 && p.list.bracket == 0
	linesMayJoin := joined && p.bare && p.list.coins == 1 && p.indent == 0 && !p.list.labelled
	if len(gap) == 0 || p.encoding >= utf16Little || isColumn && !linesMayJoin {
		return
	}

	held := len(b.coins)
	var size int
	if b.scale == 0 && b.powers == nil {
		b.coins, size = plain.AppendRun(b.coins, b.room, text, len(gap), !isColumn)
	} else if !p.decimalCommas {
		size = p.addDecimals(b, text, gap)
	}
	count := int64(len(b.coins) - held)
	if count == 0 {
		return
	}
	if newlines > 0 {
		p.line += count * newlines
		p.origin = p.offset + int64(bytes.LastIndexByte(text[:size], '\n'))
	}
	if p.offset += int64(size); !isColumn {
		p.list.coins += count
		p.commasSeparate = p.commasSeparate || gap[0] == ','
	}
}

// addDecimals is plain.AppendRun for numbers of any kind.
func (p *parser) addDecimals(b *block, text, gap []byte) (size int) {
	for !b.full() {
		rest, length := text[size+len(gap):], 0
		for length < len(rest) && (isDigit(rest[length]) || rest[length] == '.' || rest[length] == '-') {
			length++
		}
		word := rest[:length]
		value, fault := parseNumber(word)
		if fault != isNumber || isZeroPadded(word) || !bytes.HasPrefix(rest[length:], gap) {
			break
		}
		b.add(value)
		p.pointThousands = p.pointThousands || isPointThousands(word)
		size += len(gap) + length
	}
	return size
}

// readPlainLine reads one of several rows, if it is a whole line with one kind of gap.
func (p *parser) readPlainLine(b *block) bool {
	if p.depth > 0 || p.closedOn || !p.bare || p.indent > 0 || p.decimalCommas || p.encoding >= utf16Little {
		return false
	}
	text := p.ahead()
	first, size := plain.First(text)
	if size == 0 {
		return false
	}
	coins, run, gap := append(b.coins, first), 0, plainGap(text[size:])
	if len(gap) > 0 && bytes.IndexByte(gap, '\n') < 0 {
		coins, run = plain.AppendRun(coins, b.room-1, text[size:], len(gap), false)
	}
	lineEnd := lineEndSize(text[size+run:])
	if lineEnd == 0 {
		return false
	}
	p.commasSeparate = p.commasSeparate || run > 0 && gap[0] == ','
	b.coins, p.last, p.named = coins, list{at: p.place, coins: int64(len(coins))}, false
	p.step('\n', size+run+lineEnd)
	return true
}

func lineEndSize(text []byte) int {
	switch {
	case len(text) > 0 && text[0] == '\n':
		return 1
	case len(text) > 1 && text[0] == '\r' && text[1] == '\n':
		return 2
	}
	return 0
}

// plainGap returns the gap that text starts with, if it is one of the usual kinds.
func plainGap(text []byte) []byte {
	n := 0
	if len(text) > 0 && (text[0] == ',' || text[0] == ';' || text[0] == '\t') {
		n++
	}
	n += lineEndSize(text[n:])
	for n < min(len(text), plain.MaxGap) && text[n] == ' ' {
		n++
	}
	return text[:n]
}
