package row

import (
	"io"
	"math/big"
	"slices"

	"github.com/coinline/coinline/internal/words"
)

// The most that a Reader holds of one row.
const (
	MaxHeld       = 50_000_000  // coins, at 8 bytes each
	maxWide       = 10_000_000  // coins, if one of them is past int64
	maxWideDigits = 500_000_000 // in all of those
)

// blockCoins is the most coins that are held before their row is known to be good.
// Tests lower it.
var blockCoins = 256 << 10

// A Reader reads rows one by one, as a bufio.Scanner reads lines. Scan checks a
// whole row in constant memory, and only Row takes the memory for a long one.
type Reader struct {
	parser
	several bool  // each list is a row; otherwise all lists are one
	counted bool  // and its first number is no coin
	scanned bool  // the one row has been handed out
	omitted int64 // coins that an excerpt leaves out

	block block  // the row's last coins, and its size
	marks []mark // where each of its blocks begins
}

// Open reads as much of source as it takes to settle the layout.
func Open(source io.ReaderAt, opts Options) (*Reader, error) {
	r := newReader(source, opts)
	return r, r.open()
}

func newReader(source io.ReaderAt, opts Options) *Reader {
	return &Reader{parser: parser{lexer: lexer{cursor: newCursor(source)}, opts: opts, noted: map[words.Text]bool{}}}
}

func (r *Reader) open() error {
	if r.opts.Column != "" && r.opts.Layout != "" && r.opts.Layout != layoutRow {
		return words.FlagsConflict.Refuse("--column", "--layout "+r.opts.Layout)
	}
	if r.skipHeadings(); r.opts.Column != "" && r.table == nil {
		r.beginBareTable()
	}
	if r.settleLayout(); !r.several {
		r.endRow()
	}
	return r.failure()
}

// Several reports whether the input holds more than one row.
func (r *Reader) Several() bool { return r.several }

// Offset returns the number of bytes that hold the rows so far.
func (r *Reader) Offset() int64 { return r.offset }

// Err returns the fault that ended Scan, if any.
func (r *Reader) Err() error { return r.failure() }

// Scan moves to the next row, and reports whether there is one.
func (r *Reader) Scan() bool {
	if !r.several {
		first := !r.scanned
		r.scanned = true
		return first && r.ok()
	}
	if r.beginRow(); r.ok() && r.readPlainRow(&r.block) {
		r.endRow()
		return r.ok()
	}
	if !r.findList() {
		return false
	}
	r.readList(false)
	r.endRow()
	return r.ok()
}

func (r *Reader) beginRow() {
	r.block = block{coins: r.block.coins[:0], room: blockCoins}
	r.marks = append(r.marks[:0], r.mark())
}

// readList adds the list that findList found to the row.
func (r *Reader) readList(joined bool) {
	for before := r.block.count(); !r.readCoins(&r.block, joined); {
		r.block.drain()
		r.marks = append(r.marks, r.mark())
		r.checkLength(r.block.count() - before - 1)
	}
}

func (r *Reader) endRow() {
	r.settleCommas()
	r.checkLength(r.length())
}

func (r *Reader) checkLength(coins int64) {
	if limit := min(r.opts.MaxCoins, MaxHeld); limit > 0 && coins > int64(limit) && r.err == nil {
		r.err = words.TooManyCoins.Refuse(limit, words.CommandOnly{Phrase: words.OnlySolveStreams})
	}
}

func (r *Reader) length() int64 { return r.block.count() - int64(r.skipped()) }

// skipped is the number of numbers before the row's first coin.
func (r *Reader) skipped() int {
	if r.counted {
		return 1
	}
	return 0
}

// Row returns the row that Scan found. Its coins last until the next Scan.
func (r *Reader) Row() (Row, error) {
	b := &r.block
	switch {
	case !b.wide && b.drained == 0:
		return Row{Coins: b.coins[r.skipped():], Scale: b.scale}, nil
	case !b.wide && r.length() > MaxHeld:
		return Row{}, words.TooManyCoins.Refuse(MaxHeld, words.CommandOnly{Phrase: words.OnlySolveStreams})
	case !b.wide:
		coins := r.reread(r.marks[0], block{coins: make([]int64, 0, b.count())}, b.count()).coins
		return Row{Coins: coins[min(r.skipped(), len(coins)):], Scale: b.scale}, r.failure()
	case r.length() > maxWide || b.wideDigits+b.count()*int64(b.scale) > maxWideDigits:
		return Row{}, words.TooManyWideCoins.Refuse(maxWide, maxWideDigits)
	}
	coins := r.reread(r.marks[0], block{powers: map[int]*big.Int{}}, b.count()).big
	return Row{Big: coins[min(r.skipped(), len(coins)):], Scale: b.scale}, r.failure()
}

// Streams reports whether the row is long, and Backward can spare holding it.
func (r *Reader) Streams() bool { return r.block.drained > 0 && !r.block.wide }

// Backward hands over a row that Streams in blocks, last block first, in units
// of 10^-scale.
func (r *Reader) Backward(prepend func(coins []int64)) (scale int, err error) {
	coins := r.block.coins
	for i, start := range slices.Backward(r.marks) {
		if i < len(r.marks)-1 {
			coins = r.reread(start, block{coins: coins[:0]}, int64(blockCoins)).coins
		}
		if !r.ok() {
			break
		}
		if i == 0 {
			coins = coins[r.skipped():]
		}
		prepend(coins)
	}
	return r.block.scale, r.failure()
}

// reread reads so many coins of the row into b, on the row's scale.
func (r *Reader) reread(from mark, b block, count int64) block {
	end := r.mark()
	b.room, b.scale = int(count), r.block.scale
	for r.goTo(from); !b.full() && r.findList(); {
		r.readCoins(&b, true)
	}
	if r.goTo(end); r.err != nil || !b.full() || b.scale != r.block.scale || b.wide && !r.block.wide {
		r.err = words.InputChanged.Fail()
	}
	return b
}
