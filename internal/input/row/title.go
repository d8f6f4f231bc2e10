package row

import (
	"cmp"
	"strings"
	"unicode"
)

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
	switch isTitle := p.readTitle(); {
	case isFact && (p.column() == 1 || p.atLineEnd()):
		return factLine
	case isTitle:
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
