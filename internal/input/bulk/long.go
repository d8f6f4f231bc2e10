// Package bulk puts all cores to work on an input too large to hold: one long
// row, or many short ones. What the input means is for package row to say.
package bulk

import (
	"bytes"
	"cmp"
	"io"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/coinline/coinline"
	"github.com/coinline/coinline/internal/input/plain"
	"github.com/coinline/coinline/internal/input/row"
)

// sizes are in bytes. Tests shrink them, to cross every boundary.
type sizes struct {
	head  int64 // what the grammar reads of a long row's start
	block int64 // what a worker parses at once
}

const (
	maxTail = 4 << 10 // after a long row's last number
	// overlap is the end of the head, which must be as plain as the middle, so
	// that no group of digits such as 1,234,567 can straddle the cut.
	overlap, leastOverlapCoins = 512, 8
	// slack is how far past its block a worker looks for the end of a number.
	slack = 256
	// maxWorkers bounds the memory. The recurrence is serial, so more gain little.
	maxWorkers = 12
)

func workers() int { return min(runtime.GOMAXPROCS(0), maxWorkers) }

// A Source is input of which the size is known, or can be found.
type Source interface {
	io.ReaderAt
	Size() (int64, error)
}

// SolveLong solves the classic game on a long row of plain numbers, in constant
// memory. On any other input, faulty or not, it returns nil and gives no note:
// then a row.Reader has the answer, or the message.
//
// The recurrence runs from the right, so workers parse blocks from the end of
// the input, and take turns to put their coins in front of a Stream.
func SolveLong(source Source, opts row.Options) *coinline.Stream {
	return solveLong(source, opts, sizes{head: 64 << 10, block: 128 << 10})
}

func solveLong(source Source, opts row.Options, sizes sizes) *coinline.Stream {
	head := make([]byte, sizes.head)
	if _, err := source.ReadAt(head, 0); err != nil {
		return nil
	}
	cut := nextEnd(head, len(head)-slack)
	if cut < 0 || !row.MayBeOneRow(string(head[:cut]), opts) {
		return nil
	}
	m := middle{source: source, from: int64(cut), block: sizes.block}
	if bytes.IndexByte([]byte(",;\t"), head[cut]) >= 0 {
		m.separator = head[cut]
	}
	if !m.checkOverlap(head[:cut]) {
		return nil
	}
	tail, found := m.findEnd()
	if !found || !m.solve() || m.separator == ',' && m.gaps&plain.Tight != 0 && m.gaps&plain.Loose != 0 {
		return nil
	}
	coins, ok := row.Excerpt{Head: string(head[:cut]), Gaps: m.sampleGaps(), Coins: m.stream.Len(), Tail: tail}.HeadCoins(opts)
	if !ok {
		return nil
	}
	m.stream.Prepend(coins)
	return &m.stream
}

// A middle is the part of the input from the end of one number to that of the last.
type middle struct {
	source    Source
	from, to  int64
	block     int64
	separator byte

	stream coinline.Stream
	gaps   plain.Gaps
}

func (m *middle) checkOverlap(head []byte) bool {
	start := nextEnd(head, max(1, len(head)-overlap))
	if start < 0 {
		return false
	}
	padding, parser := make([]byte, plain.Padding), plain.Parser{Separator: m.separator}
	coins, gaps, ok := parser.Parse(slices.Concat(padding, head[start:], padding))
	m.gaps = gaps
	return ok && len(coins) >= leastOverlapCoins
}

// findEnd finds the last number, and returns what follows it.
func (m *middle) findEnd() (tail string, found bool) {
	size, err := m.source.Size()
	if err != nil {
		return "", false
	}
	text := make([]byte, min(maxTail, size-m.from))
	if n, _ := m.source.ReadAt(text, size-int64(len(text))); n < len(text) {
		return "", false
	}
	end := bytes.LastIndexAny(text, "0123456789") + 1
	m.to = size - int64(len(text)-end)
	return string(text[end:]), end > 0 && !slices.ContainsFunc(text[end:], func(b byte) bool { return b >= 0x80 })
}

// solve feeds the middle to the stream, and reports whether all of it is plain.
func (m *middle) solve() bool {
	blocks, turns := (m.to-m.from+m.block-1)/m.block, newTurns()
	var tickets atomic.Int64
	var group sync.WaitGroup
	for range min(int64(workers()), blocks) {
		group.Go(func() {
			parser := &plain.Parser{Separator: m.separator}
			buffer := make([]byte, m.block+slack+2*plain.Padding)
			for ticket := tickets.Add(1) - 1; ticket < blocks; ticket = tickets.Add(1) - 1 {
				coins, gaps, ok := m.parse(parser, buffer, m.from+(blocks-1-ticket)*m.block)
				if !ok || !turns.wait(ticket) {
					turns.stop()
					return
				}
				m.stream.Prepend(coins)
				m.gaps |= gaps
				turns.pass()
			}
		})
	}
	group.Wait()
	return turns.wait(blocks)
}

// parse reads the block at an offset. Both its edges move on to the next end of a
// number, so neighbours agree on their boundary without a word between them.
func (m *middle) parse(parser *plain.Parser, buffer []byte, offset int64) (coins []int64, gaps plain.Gaps, ok bool) {
	text := buffer[plain.Padding:][:min(m.block+slack, m.to-offset+1)]
	if n, _ := m.source.ReadAt(text, offset-1); n < len(text) {
		return nil, 0, false
	}
	if offset-1+int64(len(text)) == m.to {
		text = append(text, ' ')
	}
	start, end := nextEnd(text, 1), nextEnd(text, int(min(m.block, m.to-offset))+1)
	if start < 0 || end < 0 {
		return nil, 0, false
	}
	return parser.Parse(buffer[start : end+2*plain.Padding])
}

// sampleGaps returns a gap of each kind that the middle has.
func (m *middle) sampleGaps() (samples []string) {
	tight := string(rune(cmp.Or(m.separator, ' ')))
	for i, sample := range []string{tight, tight + " ", tight + "\n"} {
		if m.gaps&(plain.Tight<<i) != 0 {
			samples = append(samples, sample)
		}
	}
	return samples
}

// nextEnd returns the first index from i on that follows a digit and holds none, or -1.
func nextEnd(text []byte, i int) int {
	for ; i < len(text); i++ {
		if text[i-1]-'0' <= 9 && text[i]-'0' > 9 {
			return i
		}
	}
	return -1
}
