package row

import (
	"slices"
	"strings"

	"github.com/coinline/coinline/internal/input/chunk"
	"github.com/coinline/coinline/internal/input/header"
	"github.com/coinline/coinline/internal/input/lex"
	"github.com/coinline/coinline/internal/input/numeral"
	"github.com/coinline/coinline/internal/input/vocabulary"
	"github.com/coinline/coinline/internal/words"
)

const (
	headSize  = 256 << 10 // the bytes that settle the dialect
	maxTitles = 1000      // lines above the coins
	maxSample = 500       // and those after them that are looked at
)

// settleDialect finds the line on which the coins begin, and how they are written.
// If no line looks like coins, the parser names the fault in the first.
func (p *parser) settleDialect(head chunk.Head) {
	lines := lex.Sample(head, p.at, maxTitles+maxSample)
	p.oneLine = head.Whole && len(lines) == 1
	start, facts := 0, []int{} // facts are like "n = 5"
	for ; start < min(len(lines), maxTitles); start++ {
		body := lines[start:]
		if lex.IsDetail(body) {
			continue
		}
		p.numbered = p.opts.Column == "" && lex.IsNumbered(body, p.opts.Layout == "")
		if !p.numbered && p.findTable(lines, start, start) {
			return
		}
		kind := p.judgeLine(body)
		// The first record may have a fault, or give the units.
		if kind == coinLine && !p.numbered && start > 0 && p.findTable(lines, start+1, start-1) {
			return
		}
		if kind == factLine {
			facts = append(facts, start)
		}
		// One bare number under several facts is their total.
		if kind == coinLine && (len(facts) < 2 || len(body) > 1 || !numeral.IsPlain(strings.TrimSpace(body[0].Text))) {
			facts = []int{start}
			break
		}
	}
	switch {
	case len(lines) == 0:
		return
	case len(facts) == 0 && head.Whole && start == len(lines) && (!p.oneLine || !p.opts.Typed) && !slices.ContainsFunc(lines, lex.HasNumber):
		p.refuse(lines[0].All(), words.OnlyTitles, lines[0].All().Quote())
		p.isEmpty = true
		return
	}
	start = append(facts, 0)[0] // with no other coins, the facts are the coins
	if p.firstLine = lines[start].At.Line; p.opts.Column == "" {
		p.numbered = lex.IsNumbered(lines[start:], p.opts.Layout == "")
		p.noteTitles(lines[:start])
		return
	}
	p.beginTable(header.Bare(lines[:start], lines[start:]))
}

func (p *parser) noteTitles(titles []*lex.Line) {
	var quoted []words.Message
	for _, l := range titles {
		quoted, p.above = append(quoted, words.QuotedLine.With(l.At.Line, l.All().Quote())), strings.TrimSpace(l.Text)
	}
	if quoted != nil {
		p.tell(words.SkippedHeading, words.And(quoted))
	}
}

type lineKind uint8

const (
	coinLine  lineKind = iota // coins, though perhaps with a fault
	titleLine                 // text
	factLine                  // a label and one number
)

// judgeLine says what the first line is, by trying to read it.
func (p *parser) judgeLine(lines []*lex.Line) lineKind {
	l, next := lines[0].Glance(), lines[min(1, len(lines)-1)]
	text := strings.Trim(l.Text, lex.Blanks+lex.Separators)
	if rest, isMarked := lex.CutCommentMark(text); isMarked { // a comment that lacks its space, or a spreadsheet's error
		isBanner := rest == "" && (lines[0].Comment != nil || next.Comment != nil || len(next.Glance().Tokens(nil)) > 2)
		if tokens := l.Tokens(nil); isBanner || !vocabulary.IsStandIn(tokens[0].Text()) || lex.CountWords(tokens[1:]) > 0 {
			return titleLine
		}
		return coinLine
	}
	if text == `""` && next != lines[0] && p.judgeLine(lines[1:2]) == titleLine {
		return titleLine
	}
	trial := parser{dialect: dialect{opts: p.opts, numbered: p.numbered}}
	trial.readLists(l)
	tokens := trial.tokens
	isOneCoin := trial.tally.all == 1 && trial.listCoins == 1 && (trial.bracket == 0 || trial.bracket == '(')
	if trial.err == nil && isOneCoin && len(trial.unit.Name()) != 1 && tokens[0].Kind == lex.Word && !p.numbered && (p.opts.Layout != asCounted.Value || trial.bracket != 0) {
		return factLine
	}
	if trial.tokens = nil; trial.unitInDoubt && trial.err == nil && next != lines[0] {
		trial.readLists(next.Glance())
	}
	if trial.err == nil && !trial.unitInDoubt && (trial.begun || trial.list.Exists() || trial.depth > 0) || !lex.IsProse(tokens) {
		return coinLine
	}
	return titleLine
}
