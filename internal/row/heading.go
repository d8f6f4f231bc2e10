package row

import (
	"cmp"
	"strings"
	"unicode"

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

type lineKind uint8

const (
	noLine    lineKind = iota // the input has ended
	coinLine                  // coins, though perhaps with a fault
	titleLine                 // text
	factLine                  // a label and one number
)

// judgeLine says what the line at the cursor is, and moves past it unless it is coins.
func (p *parser) judgeLine() lineKind {
	start := p.mark()
	first := p.peekToken()
	if first.kind == endToken {
		return noLine
	}
	found := p.tryList(first)
	p.goTo(start)
	isFact := found.coins == 1 && first.kind == wordToken && (found.bracket == 0 || found.bracket == '(')
	if found.at.line != 0 && (!isFact || p.opts.Layout == layoutCounted && found.bracket == 0) {
		return coinLine
	}
	if isTitle := p.readTitle(); isFact && p.column() == 1 || isFact && p.peekToken().kind == endToken {
		return factLine
	} else if isTitle {
		return titleLine
	}
	return coinLine
}

// tryList returns the start of the list on this line, or no list if it is faulty.
func (p *parser) tryList(first token) (found list) {
	note := p.opts.Note
	p.opts.Note = nil
	if p.findList() && (p.list.at.line == first.at.line || p.depth > 0 && p.brackets[0].at.line == first.at.line) {
		ended := p.readCoins(&block{room: 8}, false)
		if found = p.list; ended {
			found = p.last
		}
	}
	if p.err != nil {
		found = list{}
	}
	p.opts.Note, p.err, p.last = note, nil, list{}
	return found
}

// readTitle reads a line, and reports whether it is text rather than coins with
// a bad word among them. "Coins of 2026" and "Game 1" are text, "13 x 40" and
// "ca. 13" are not.
func (p *parser) readTitle() bool {
	var names, coins, depth int
	var first, previous token
	var hasMonth, hasYear, labelsCoins, separated bool
	for i, t := 0, p.next(); !t.endsLine(); i, previous, t = i+1, t, p.next() {
		word := string(p.word)
		switch {
		case i == maxHeadingTokens || t.kind == wordToken && (len(word) > maxWord || isBinary(word)):
			return false
		case t.kind == numberToken || t.kind == wordToken && isFailedCoin(word):
			t.kind = numberToken
			coins++
			first = cmp.Or(first, t)
			hasYear = hasYear || isYear(word)
			labelsCoins = labelsCoins || (depth > 0 && previous.char != '(' || previous.kind == colonToken) && !isYear(word)
			separated = separated || previous.kind == separatorToken && !t.spaced || t.tabs > 0
		case t.kind == wordToken && strings.ContainsFunc(word, func(char rune) bool { return unicode.IsLetter(char) || isDigit(char) }):
			names++
			first, hasMonth = cmp.Or(first, t), hasMonth || isMonth(word)
		case t.kind == openToken:
			depth++
		case t.kind == closeToken:
			depth--
		}
	}
	switch {
	case names == 0 || depth > 0:
		return false
	case coins == 0 || hasMonth && coins <= 2:
		return true
	case labelsCoins:
		return false
	case first.kind == numberToken:
		return coins == 1 && !separated && (names > 2 || hasYear)
	}
	return names > coins || coins == 1 && !separated && (!unicode.IsLower(first.char) || hasYear)
}
