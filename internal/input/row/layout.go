package row

import (
	"strings"

	"github.com/coinline/coinline/internal/words"
)

// The layouts that Options.Layout can force.
const (
	layoutRow     = "row"
	layoutRows    = "rows"
	layoutCounted = "counted"
)

// Layouts lists the values of Options.Layout.
func Layouts() []string { return []string{layoutRow, layoutRows, layoutCounted} }

// leastSurveyed is how much text is checked before the first of several rows is
// answered. An input of ordinary size is thus answered or refused as a whole.
const leastSurveyed = 32 << 10

// A survey is what decides the layout: a summary of the lists so far.
type survey struct {
	first     list
	count     int64 // the first list as a count; -1 if it cannot be one
	countText string
	lists     int64 // of several coins, or in brackets
	inLists   int64 // their coins; all others stand alone on a line
	firstList list
	bracketed int64
	shape     shape // that all those lists have
	uneven    bool  // one of them is likeUneven
}

func (s *survey) add(l list) {
	if l.isLoneCoin() {
		return
	}
	if s.lists == 0 {
		s.firstList, s.shape = l, l.shape
	}
	if l.bracket != 0 {
		s.bracketed++
	}
	s.lists, s.inLists = s.lists+1, s.inLists+l.coins
	s.shape, s.uneven = s.shape&l.shape, s.uneven || l.shape&likeUneven != 0
}

// settleLayout decides whether the input is one row or several. It reads the
// input as one row for as long as it may be one.
func (r *Reader) settleLayout() {
	start := r.mark()
	s := survey{count: -1}
	r.beginRow()
	for r.findList() {
		if r.readList(r.opts.Layout != layoutRows); !r.ok() {
			return
		}
		if s.add(r.last); s.first.at.line == 0 {
			r.surveyFirst(&s)
		} else if r.offset-start.offset > leastSurveyed && r.isSeveralForSure(s) {
			break
		}
		r.checkJoined(s)
	}
	switch {
	case !r.ok():
	case s.first.at.line == 0 || r.table != nil && s.first.coins == 0:
		r.err = words.NoInput.Refuse()
	case r.indent > 0 && r.isOneList(s):
		r.refuse(r.indentedAt, words.EmptyCell)
	default:
		r.chooseLayout(s)
	}
	if r.several {
		r.goTo(start)
		r.last = list{}
	}
}

func (r *Reader) surveyFirst(s *survey) {
	s.first = r.last
	if r.block.count() == 0 || r.table != nil || r.opts.Layout != layoutCounted && (!s.first.isLoneCoin() || r.opts.Typed) {
		return
	}
	end := r.place
	r.place = s.first.at
	r.next()
	if units, fits := r.number.scaled(0); fits && units >= 0 && r.number.exponent >= 0 {
		s.count = units
	}
	s.countText, r.place = r.quote(s.first.at), end
}

func (r *Reader) isOneList(s survey) bool { return s.first == r.last }

// isSeveralForSure reports whether no more text could make two or more lists
// into one row, or into a doubt.
func (r *Reader) isSeveralForSure(s survey) bool {
	if r.opts.Layout != "" {
		return r.opts.Layout == layoutRows
	}
	mayBeCounted := r.block.count()-1 <= s.count && s.bracketed <= 1
	return s.lists > 0 && !mayBeCounted && !r.isColumnWithStrays(s)
}

// isColumnWithStrays reports whether a few lines of a column hold several numbers.
func (r *Reader) isColumnWithStrays(s survey) bool {
	return s.first.isLoneCoin() && s.bracketed == 0 && r.block.count()-s.inLists > 2*s.lists
}

// checkJoined holds lists that can only be one row to the limit on a row.
func (r *Reader) checkJoined(s survey) {
	switch r.opts.Layout {
	case layoutRow, layoutCounted:
		r.checkLength(r.block.count() - 1)
	case "":
		if s.lists == 0 {
			r.checkLength(r.block.count() - 1)
		}
	}
}

func (r *Reader) chooseLayout(s survey) {
	total := r.block.count() + r.omitted
	counts := s.count == total-1 && s.bracketed <= 1 && !r.isOneList(s)
	switch layout := r.opts.Layout; {
	case layout == layoutRow || r.table != nil:
	case layout == layoutRows:
		r.several = !r.isOneList(s)
	case layout == layoutCounted && s.count < 0:
		r.refuse(s.first.at, words.NoCount, asCounted)
	case layout == layoutCounted && s.count != total-1:
		r.refuse(s.first.at, words.WrongCount, s.countText, total-1, asRow)
	case layout == layoutCounted:
		r.counted = true
	case r.isOneList(s):
		if s.uneven {
			r.note(words.ReadAsSeparate, s.first.at.line, r.quoteLine(s.first.at))
		}
	case counts && s.lists > 0:
		r.counted = true
		r.note(words.ReadAsCount, s.first.at.line, s.count, asRow)
	case counts:
		r.note(words.ReadAsCoin, s.first.at.line, s.count, asCounted)
	case s.lists > 0:
		r.several = true
		r.doubtRows(s, total)
	}
}

// doubtRows refuses or remarks on several rows that may have been meant as one.
func (r *Reader) doubtRows(s survey, total int64) {
	at := s.firstList.at
	switch {
	case s.shape&likeThousands != 0 && s.uneven:
		r.refuse(at, words.ColumnOrRows, r.quoteLine(at), byRows)
	case s.shape&likeDecimal != 0 && r.above != "" && !strings.ContainsAny(r.above, " ,"):
		r.refuse(at, words.DecimalsOrRows, r.quoteLine(at), firstColumn, byRows)
	case r.isColumnWithStrays(s):
		r.refuse(at, words.StrayInColumn, r.quoteLine(at), asRow, byRows)
	case s.shape != 0:
		r.note(words.ReadAsSeparate, at.line, r.quoteLine(at))
	case s.first.isLoneCoin():
		r.note(words.ReadAsLoneRow, s.first.at.line, r.quoteLine(s.first.at), asRow)
	case total-s.inLists > s.lists:
		r.note(words.ReadAsRows, at.line, asRow)
	}
}

// quoteLine shows a line from a place on.
func (p *parser) quoteLine(from place) string {
	end := p.place
	p.place = from
	p.skip(func(rune) bool { return p.offset-from.offset < maxWord })
	text := p.quote(from)
	p.place = end
	return text
}
