package row

import (
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/coinline/coinline/internal/words"
)

// A faster reader may take over the middle of a long row, if that is nothing but
// plain numbers. The grammar still decides what the input means, from an excerpt:
// the head, a few stand-ins for the middle, and the tail.

// MayBeOneRow reports whether an input that begins with head, and goes on, may
// be one good row.
func MayBeOneRow(head string, opts Options) bool {
	opts.Note = nil
	_, err := Open(unfinished{strings.NewReader(head)}, opts)
	return errors.Is(err, io.ErrUnexpectedEOF)
}

type unfinished struct{ head io.ReaderAt }

func (u unfinished) ReadAt(p []byte, offset int64) (int, error) {
	n, err := u.head.ReadAt(p, offset)
	if err != nil {
		err = io.ErrUnexpectedEOF
	}
	return n, err
}

// An Excerpt is an input without its middle.
type Excerpt struct {
	Head  string   // ends with a number
	Gaps  []string // one of each kind in the middle, which is gap, number, gap, number...
	Coins int64    // in the middle
	Tail  string   // is ASCII, and holds no digit
}

// standIn is a coin that no grouping of digits could swallow.
const standIn, standInText = 73_0195_2846, "7301952846"

// HeadCoins returns the coins of the head and gives the notes of the whole input,
// if that is one row of whole numbers that ends with all those of the middle.
// Otherwise it does nothing, and the whole input must be read.
func (e Excerpt) HeadCoins(opts Options) (coins []int64, ok bool) {
	var notes []words.Message
	quiet := opts
	quiet.Note = func(note words.Message) { notes = append(notes, note) }
	text := e.Head + strings.Join(e.Gaps, standInText) + standInText + e.Tail
	r := newReader(strings.NewReader(text), quiet)
	r.omitted = e.Coins - int64(len(e.Gaps))
	if r.open() != nil || r.several || r.decimalCommas || r.table != nil && r.table.delimiter != noDelimiter {
		return nil, false
	}

	row, err := r.Row()
	held := len(row.Coins) - len(e.Gaps)
	if err != nil || row.Scale != 0 || held < 0 || slices.Index(row.Coins, standIn) != held || strings.Contains(e.Head, standInText) {
		return nil, false
	}
	if opts.Note != nil {
		for _, note := range notes {
			opts.Note(note)
		}
	}
	return row.Coins[:held], true
}
