package row

import (
	"cmp"
	"errors"
	"maps"
	"strings"

	"github.com/coinline/coinline/internal/words"
)

// A Fork reads a later stretch of several rows while its Reader is still busy
// with earlier ones. It guesses where a row ends, and that the parser's state
// there will be what it is now. Reader.Join checks both guesses. A Fork stops
// before any row that has a fault, needs a note or is large, and leaves that row
// to the Reader.
type Fork struct {
	Rows []Row // they last until the next Read

	reader     Reader
	guess      syntax
	encoding   encoding
	rowEnd     byte // what the Reader's last row ended with
	start, end place
	coins      []int64
}

var errNeedsNote = errors.New("a fork cannot give a note")

// Prepare gives a Fork what it needs of the Reader, which has scanned a row.
func (r *Reader) Prepare(f *Fork) {
	f.guess, f.encoding, f.rowEnd = r.syntax, r.encoding, '\n'
	if i := strings.IndexRune("[({", r.last.bracket); i >= 0 {
		f.rowEnd = "])}"[i]
	}
	f.reader.source, f.reader.opts, f.reader.several, f.reader.last = r.source, r.opts, true, r.last
	if len(f.reader.noted) != len(r.noted) || f.reader.noted == nil {
		f.reader.noted = maps.Clone(r.noted)
	}
}

// Read reads the rows that a Reader would, from the first row end at or after
// one offset to the first at or after another. It does not touch the Reader.
func (f *Fork) Read(from, to int64) {
	f.Rows, f.coins = f.Rows[:0], f.coins[:0]
	r := &f.reader
	r.syntax, r.encoding, r.err, r.readFail = f.guess, f.encoding, nil, nil
	r.opts.Note = func(words.Message) { r.err, r.noted = errNeedsNote, nil }
	r.opts.MaxCoins = min(cmp.Or(r.opts.MaxCoins, blockCoins), blockCoins-1)

	r.place = place{offset: from - 1}
	for char := rune(0); char != rune(f.rowEnd); char = r.take() {
		if char == endOfText || r.offset >= to {
			return
		}
	}
	// Lines count from 1 here, whatever their number, and Join adds the rest.
	r.line, r.origin = 1, 0
	f.start, f.end = r.place, r.place
	for r.offset < to && r.Scan() && r.syntax == f.guess && r.encoding == f.encoding && !r.block.wide && r.block.scale <= 18 {
		held := len(f.coins)
		f.coins = append(f.coins, r.block.coins...)
		f.Rows, f.end = append(f.Rows, Row{Coins: f.coins[held:], Scale: r.block.scale}), r.place
	}
}

// Join moves past the Fork's rows and returns true, if they are the next ones.
func (r *Reader) Join(f *Fork) bool {
	if len(f.Rows) == 0 || !r.ok() || r.offset != f.start.offset || r.syntax != f.guess || r.encoding != f.encoding {
		return false
	}
	if r.offset, r.origin = f.end.offset, r.origin+f.end.origin; f.end.line > 1 {
		r.line, r.origin = r.line+f.end.line-1, f.end.origin
	}
	return true
}
