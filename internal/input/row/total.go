package row

import (
	"math/big"
	"slices"

	"github.com/coinline/coinline/internal/words"
)

// An entry is a coin on a line of its own. The last one may be the total.
type entry struct {
	line      *line
	labelled  bool // or in a table
	underRule bool
	isMarked  bool // it stands out from those above, as a total does
}

// endEntry follows every list, and every record of a table.
func (p *parser) endEntry(l *line, isLone, named, isTotal bool) {
	isMarked := isTotal || p.underRule && !p.last.underRule || !named && !p.unnamed
	if p.last = (entry{}); isLone {
		p.last = entry{l, named || p.table != nil && p.table.width > 1, p.underRule, isMarked && p.begun}
	}
	p.begun, p.named, p.unnamed = true, named, p.unnamed || !named
}

// skipTotal skips a line such as "Total: 9", or the label of one that may be a
// total. It returns how many tokens that is.
func (p *parser) skipTotal(tokens []token) int {
	n := slices.IndexFunc(tokens, func(t token) bool { return t.kind == numberToken || t.kind == openToken })
	if !p.begun || p.depth > 0 || p.closedOn || n < 1 || tokens[n].kind != numberToken {
		return 0
	}
	switch label := tokens[0].through(tokens[n-1].span); {
	case isSummary(label.text()) && !slices.ContainsFunc(tokens, func(t token) bool { return t.kind == openToken }):
		p.note(tokens[0].line.all(), words.SkippedTotals)
		p.rule, p.skipping = span{}, true
		return len(tokens) - 1
	case p.bare && startsWithTotal(label.text()) && len(tokens)-n <= 5 && !slices.ContainsFunc(tokens[n:], func(t token) bool { return t.kind == colonToken }):
		p.label, p.list.isTotal = label, true
		return n
	}
	return 0
}

func (p *parser) refuseStranger() { p.refuse(p.stranger, words.NotTheTotal, p.stranger.quote()) }

// dropTotal takes the last value off the one row, if it is the sum of those above
// and stands out from them.
func (r *Reader) dropTotal() {
	isOneRow := r.tally.lists == 0 || r.tally.all == 2 || r.opts.Layout == asRow.Value
	if last := r.last; last.line != nil && r.stretch.count > 1 && isOneRow && (last.isMarked || last.labelled) {
		// Rounding has moved each coin by half a unit at most.
		value, slack := r.value, new(big.Rat)
		if r.opts.Round != nil {
			if value = value.rounded(*r.opts.Round); last.isMarked && r.rounds {
				slack.SetFrac(big.NewInt(r.stretch.count/2), tenTo(*r.opts.Round))
			}
		}
		off := new(big.Rat).Sub(&r.stretch.sum, value.rat())
		switch isSum := off.Abs(off.Sub(off, value.rat())).Cmp(slack) <= 0; {
		case isSum && last.isMarked:
			r.note(last.line.all(), words.SkippedTotals)
			r.stretch.dropLast, r.stranger = 1, span{}
			r.tally.all--
		case isSum:
			r.note(last.line.all(), words.SumReadAsCoin)
		case last.isMarked && last.labelled && !r.stranger.exists():
			r.note(last.line.all(), words.NoSumReadAsCoin)
		}
	}
	if r.stranger.exists() {
		r.refuseStranger()
	}
}
