package row

import (
	"strings"

	"github.com/coinline/coinline/internal/words"
)

// The most that may stand above the coins.
const (
	maxHeadings      = 1000 // lines
	maxHeadingTokens = 1000 // in each
)

// A heading is a line above the coins: a title or a header.
type heading struct {
	at   place
	text string
}

// skipHeadings moves to the line on which the coins begin, and finds out whether
// they stand in a table. If no line looks like coins, it goes back to the first
// one, where the parser will name the fault.
func (p *parser) skipHeadings() {
	var headings []heading
	var facts []int // the headings that are like "n = 5"
	p.skipSeparatorHint()
	top := p.place
	for p.skipEmptyLines(); len(headings) < maxHeadings && p.ok(); p.skipEmptyLines() {
		start := p.place
		if p.skipEmptyCellAboveTitle() {
			continue
		}
		kind := titleLine
		if !p.skipDetail() {
			if p.findTable(headings) {
				return
			}
			kind = p.judgeLine()
		}
		if kind == coinLine {
			p.place = start
			p.noteHeadings(headings)
			return
		}
		if kind == noLine {
			break
		}
		if kind == factLine {
			facts = append(facts, len(headings))
		}
		headings = append(headings, heading{start, p.since(start)})
	}
	if p.place = top; len(facts) > 0 { // they were the coins, each with a label
		p.place = headings[facts[0]].at
		p.noteHeadings(headings[:facts[0]])
	}
}

func (p *parser) noteHeadings(headings []heading) {
	var lines []words.Message
	for _, h := range headings {
		lines = append(lines, words.QuotedLine.With(h.at.line, words.Quote(h.text)))
	}
	if len(lines) > 0 {
		p.note(words.SkippedHeading, words.And(lines))
		p.above = headings[len(headings)-1].text
	}
}

// skipSeparatorHint skips the line "sep=;" that is meant for Excel.
func (p *parser) skipSeparatorHint() {
	start := p.place
	if p.next().kind == wordToken && strings.EqualFold(string(p.word), "sep") && p.take() == '=' {
		p.take()
		if p.skip(func(char rune) bool { return isBlank(char) || isQuote(char) || kindOf(char) == separatorToken }); p.atLineEnd() {
			return
		}
	}
	p.place = start
}

// skipEmptyLines skips lines that hold only separators, a comment or a rule.
func (p *parser) skipEmptyLines() {
	for {
		start := p.place
		p.skipRule()
		t := p.next()
		isEmptyCell := t.kind == emptyToken && p.peekToken().endsLine()
		for t.kind == separatorToken || t.kind == emptyToken {
			t = p.next()
		}
		if t.kind == endToken && !isEmptyCell {
			return
		}
		if t.kind != newlineToken || isEmptyCell {
			p.place = start
			return
		}
	}
}

// skipEmptyCellAboveTitle skips "", which is how a CSV file of one column writes
// an empty line, unless it stands where the first coin would.
func (p *parser) skipEmptyCellAboveTitle() bool {
	start := p.place
	if p.next().kind == emptyToken && p.next().kind == newlineToken {
		next := p.place
		if p.judgeLine() == titleLine {
			p.place = next
			return true
		}
	}
	p.place = start
	return false
}

// skipDetail skips a line such as "Rows,2" among the details that an export puts
// first: no other line with a number follows it before an empty line and a header.
func (p *parser) skipDetail() bool {
	const maxDetails = 20
	start := p.place
	if p.countNumbers() == 1 {
		end := p.place
		for range maxDetails {
			line := p.line
			p.skipEmptyLines()
			afterEmptyLine := p.line > line
			if p.countNumbers() != 0 {
				break
			}
			if afterEmptyLine {
				p.place = end
				return true
			}
		}
	}
	p.place = start
	return false
}

// countNumbers reads a line of cells that starts with a word, and counts its
// numbers. On any other line it returns -1.
func (p *parser) countNumbers() (count int) {
	if p.next().kind != wordToken || isFailedCoin(string(p.word)) {
		return -1
	}
	hasCells := false
	for range maxLabel {
		switch t := p.next(); {
		case t.endsLine() && hasCells:
			return count
		case t.endsLine() || t.kind == openToken || t.kind == colonToken:
			return -1
		case t.kind == numberToken:
			count++
		default:
			hasCells = hasCells || t.kind == separatorToken || t.tabs > 0
		}
	}
	return -1
}
