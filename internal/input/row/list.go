package row

import (
	"cmp"
	"strings"

	"github.com/coinline/coinline/internal/words"
)

// findList moves to the first coin of the next list, unless it is inside one.
// It returns false at the end of the input and at a fault.
func (p *parser) findList() bool {
	if p.table != nil && p.list.at.line == 0 && !p.begun {
		p.list.at = p.place
	}
	var label, empty token // the last label, and the first empty cell of this line
	cells, labels := 0, 0
	for p.list.at.line == 0 && p.ok() {
		before := p.place
		switch t := p.nextInList(); t.kind {
		case endToken, newlineToken:
			p.noteHashes(before, t.at)
			if empty.kind == emptyToken && cells == 0 {
				p.refuse(empty.at, words.EmptyCell)
			}
			if p.closedOn = false; t.kind == endToken {
				p.endInput(label)
				return false
			}
			if p.depth == 0 {
				empty, cells = token{}, 0
			}
		case separatorToken, emptyToken:
			if t.char != '|' {
				empty = cmp.Or(empty, t)
			}
			if t.kind == separatorToken && t.char != '|' {
				cells++
			}
		case numberToken, runToken:
			p.place = before
			p.beginList(t, label.kind != endToken, empty, cells)
		case closeToken:
			p.closeWithoutCoins(t, empty)
			empty, cells = token{}, 0
		default:
			if labels < maxLabels && p.skipLabel(t) {
				label, labels = t, labels+1
			} else if t.kind == openToken {
				p.open(t)
			} else if !p.skipField(t) && !p.skipDecoration(t) {
				p.refuseToken(t)
			}
			if empty, cells = (token{}), 0; p.depth > 0 {
				label = token{}
			}
		}
	}
	return p.ok()
}

// noteHashes tells of a line of #### among the coins, which may be a hidden one.
func (p *parser) noteHashes(from, to place) {
	if p.begun && to.offset-from.offset >= 3 {
		if text := p.since(from); strings.HasPrefix(text, "###") && strings.Trim(text, "#") == "" {
			p.note(words.SkippedComment, from.line, words.Quote(text))
		}
	}
}

func (p *parser) endInput(label token) {
	if p.depth > 0 {
		open := p.brackets[p.depth-1]
		p.refuse(open.at, words.Unclosed, words.Quote(string(open.char)))
	} else if label.kind != endToken {
		p.refuseToken(label)
	}
}

func (p *parser) open(t token) {
	if p.depth == maxDepth {
		p.refuse(t.at, words.TooDeep, maxDepth)
		return
	}
	if p.depth > 0 {
		p.brackets[p.depth-1].hasLists = true
	}
	p.brackets[p.depth] = bracket{at: t.at, char: t.char}
	p.depth++
}

func (p *parser) close(t token) {
	if p.depth == 0 || strings.IndexRune("])}", t.char) != strings.IndexRune("[({", p.brackets[p.depth-1].char) {
		p.refuse(t.at, words.Unopened, p.quote(t.at))
		return
	}
	p.depth--
	p.brackets[p.depth], p.closedOn = bracket{}, p.depth == 0
}

// closeWithoutCoins closes brackets that hold other lists, or finds the empty list.
func (p *parser) closeWithoutCoins(t, empty token) {
	switch inner := p.brackets[max(0, p.depth-1)]; {
	case p.depth == 0 || inner.hasLists:
		p.close(t)
	case inner.hasFields:
		p.refuse(inner.at, words.NoListInside, p.quote(inner.at))
	case empty.kind != endToken:
		p.refuse(empty.at, words.EmptyCell)
	default:
		p.place, p.list = t.at, list{at: t.at, bracket: inner.char}
	}
}

// beginList starts a list at its first coin, which has so many empty cells before it.
func (p *parser) beginList(first token, labelled bool, empty token, cells int) {
	inner := p.brackets[max(0, p.depth-1)]
	p.list = list{at: first.at, bracket: inner.char, labelled: labelled}
	if p.depth == 0 && !p.bare {
		p.indent, p.indentedAt = cells, empty.at
	}
	switch {
	case inner.hasLists || inner.hasFields || p.depth == 0 && p.closedOn:
		p.next()
		p.refuse(first.at, words.CoinOutsideList, p.quote(first.at))
	case p.depth > 0 && empty.kind != endToken || cells > p.indent:
		p.refuse(empty.at, words.EmptyCell)
	case p.depth == 0 && cells < p.indent:
		p.refuse(p.indentedAt, words.EmptyCell)
	}
}

// endList refuses a list that makes the earlier ones look like something else.
func (p *parser) endList() {
	l := p.list
	named := l.isLoneCoin() && l.labelled
	p.bare = p.bare || l.bracket == 0
	p.negated = p.negated || l.bracket == '(' && l.coins == 1
	if named && p.begun && !p.named {
		p.refuse(l.at, words.LabelAmongCoins, p.quote(l.at))
	} else if p.bare && p.negated {
		p.refuse(l.at, words.BracketedNegative)
	}
	p.last, p.list, p.begun, p.named = l, list{}, true, named
}

// skipDecoration skips the full stop after a list, or a line such as ---.
func (p *parser) skipDecoration(t token) bool {
	p.place = t.at
	if p.closedOn {
		return p.next().kind == wordToken && string(p.word) == "."
	}
	return p.skipRule()
}

func (p *parser) skipRule() bool {
	start, strokes := p.place, 0
	p.skip(func(char rune) bool {
		if strings.ContainsRune("-—─=_*~", char) {
			strokes++
			return true
		}
		return isBlank(char) || strings.ContainsRune("|+:", char)
	})
	if strokes >= 3 && p.atLineEnd() {
		return true
	}
	p.place = start
	return false
}
