package row

import (
	"bytes"

	"github.com/coinline/coinline/internal/input/plain"
	"github.com/coinline/coinline/internal/words"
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
		needsNote := gap[0] == ';' && isPointThousands(word) && !p.noted[words.ReadAsDecimalPoint]
		if fault != isNumber || needsNote || isZeroPadded(word) || !bytes.HasPrefix(rest[length:], gap) {
			break
		}
		b.add(value)
		p.pointThousands = p.pointThousands || isPointThousands(word)
		size += len(gap) + length
	}
	return size
}

// readPlainRow reads one of several rows, if it stands on one line with one kind of gap.
func (p *parser) readPlainRow(b *block) bool {
	if p.decimalCommas || p.encoding >= utf16Little {
		return false
	}
	if p.last.bracket == '[' {
		return p.readPlainBrackets(b)
	}
	if p.depth > 0 || p.closedOn || !p.bare || p.indent > 0 {
		return false
	}
	text := p.ahead()
	coins, size, gap := plainList(b, text)
	lineEnd := lineEndSize(text[size:])
	if size == 0 || lineEnd == 0 {
		return false
	}
	p.endPlainRow(b, coins, gap, 0)
	p.step('\n', size+lineEnd)
	return true
}

// readPlainBrackets reads from the end of one list, such as [1, 2], to the end of the next.
func (p *parser) readPlainBrackets(b *block) bool {
	text := p.ahead()
	lead := plainGap(text)
	start := len(lead) + 1
	if start > len(text) || text[start-1] != '[' || p.depth == maxDepth {
		return false
	}
	// With one coin, the brackets could be a type's.
	coins, size, gap := plainList(b, text[start:])
	if len(coins) < 2 || text[start+size] != ']' {
		return false
	}
	p.endPlainRow(b, coins, gap, '[')
	lineSize := bytes.IndexByte(lead, '\n') + 1
	if lineSize > 0 {
		p.step('\n', lineSize)
	}
	p.offset += int64(start + size + 1 - lineSize)
	return true
}

// plainList reads numbers that have the same gap between them, and no line end.
func plainList(b *block, text []byte) (coins []int64, size int, gap []byte) {
	first, size := plain.First(text)
	if size == 0 {
		return nil, 0, nil
	}
	coins, run, gap := append(b.coins, first), 0, plainGap(text[size:])
	if len(gap) > 0 && bytes.IndexByte(gap, '\n') < 0 {
		coins, run = plain.AppendRun(coins, b.room-1, text[size:], len(gap), true)
	}
	return coins, size + run, gap
}

func (p *parser) endPlainRow(b *block, coins []int64, gap []byte, bracket rune) {
	p.commasSeparate = p.commasSeparate || len(coins) > 1 && gap[0] == ','
	b.coins, p.last, p.named = coins, list{coins: int64(len(coins)), bracket: bracket}, false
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
