package row

import (
	"cmp"
	"strings"

	"github.com/coinline/coinline/internal/words"
)

// maxDepth is the most brackets that may be open at once.
const maxDepth = 16

type list struct {
	span          // from its first coin to the end of that line
	bracket  byte // 0 for a bare list
	labelled bool
	isTotal  bool // by its label
	shape    shape
}

type bracket struct {
	span
	char                byte
	hasLists, hasFields bool
}

// A gap is the marks that have stood between two coins, or before a list.
type gap struct {
	separator       byte // the first
	tabs            uint8
	spaced, wrapped bool // after the separator; over a line's end
	cells           int  // the separators before a list
	empty           span // the first empty cell
}

// A gapKind sorts gaps by how surely they separate.
type gapKind uint8

const (
	edge       gapKind = iota // there is no coin on the other side
	spaceGap                  // 1 2
	tightComma                // 1,2
	looseComma                // 1, 2
	clearComma                // 1、2, or a comma and a line break
	tabGap                    // 1	2
	cellGap                   // 1;2 or 1|2
)

func (k gapKind) isWall() bool { return k == edge || k >= tabGap }

func (k gapKind) isComma() bool { return tightComma <= k && k <= clearComma }

func (g gap) kind() gapKind {
	switch {
	case g.separator == 0 && g.tabs > 0:
		return tabGap
	case g.separator == 0:
		return spaceGap
	case g.separator == ';' || g.separator == '|':
		return cellGap
	case g.separator != ',' || g.wrapped:
		return clearComma
	case g.spaced:
		return looseComma
	}
	return tightComma
}

// add takes in the blanks before a token, and the token if it is a separator or
// an empty cell. It reports whether it was.
func (g *gap) add(t token, inList bool) bool {
	g.tabs, g.spaced = min(g.tabs+t.tabs, 2), g.spaced || t.spaced
	switch {
	case t.kind != separatorToken && t.kind != emptyToken:
		return false
	case inList && t.kind == separatorToken && g.separator == 0:
		g.separator, g.spaced = t.char, false
	case inList || t.kind == emptyToken:
		g.empty = cmp.Or(g.empty, t.span)
	case t.char != '|':
		g.empty, g.cells = cmp.Or(g.empty, t.span), g.cells+1
	}
	return true
}

// gapAfter returns the gap that tokens start with.
func (p *parser) gapAfter(tokens []token) gapKind {
	var g gap
	for ; g.add(tokens[0], true); tokens = tokens[1:] {
	}
	t := tokens[0]
	if g.wrapped = t.kind == endToken && t.line.ends; t.kind == numberToken || t.kind == endToken && (!g.wrapped || p.depth > 0 && g.separator != 0) {
		return g.kind()
	}
	return edge
}

// readLists reads a line that is not a table's.
func (p *parser) readLists(l *line) {
	if !p.skipping {
		p.tokens = p.skipNumbering(l).withoutLaTeX().tokens(p.tokens[:0])
		for rest := p.tokens; len(rest) > 0 && p.err == nil; {
			rest = rest[p.step(rest):]
		}
	}
	if !l.ends {
		return
	}
	switch p.closedOn, p.skipping = false, false; {
	case p.depth > 0:
		p.gap.wrapped = true
	case p.list.exists():
		p.endList()
	case p.gap.empty.exists() && p.gap.cells == 0:
		p.refuse(p.gap.empty, words.EmptyCell)
	default:
		p.gap = gap{}
	}
}

// step reads one thing, and returns how many tokens it took.
func (p *parser) step(tokens []token) int {
	t, inList := tokens[0], p.list.exists()
	if p.gap.add(t, inList) {
		if !inList && (p.closedOn || p.inner().hasLists) {
			p.gap = gap{}
		}
		return 1
	}
	switch {
	case t.kind == endToken:
		p.skipping = p.skipping || t.to > t.from
	case t.kind == closeToken:
		p.close(t)
	case inList && t.kind == numberToken:
		return p.readCoin(tokens, p.gap.kind())
	case inList && t.kind == openToken:
		p.refuse(t.span, words.ListAmongCoins, t.quote())
	case inList:
		p.refuseWord(t.span)
	default:
		return p.findList(tokens)
	}
	return 1
}

// findList takes a step towards the next list.
func (p *parser) findList(tokens []token) int {
	if n := p.skipText(tokens); n > 0 {
		p.gap = gap{}
		return n
	}
	switch t, inner := tokens[0], p.inner(); {
	case t.kind == openToken:
		p.open(t)
	case t.kind != numberToken:
		p.refuseWord(t.span)
	case inner.hasLists || inner.hasFields || p.closedOn:
		p.refuse(t.span, words.CoinOutsideList, t.quote())
	default:
		p.beginList(t)
		return p.readCoin(tokens, edge)
	}
	return 1
}

// beginList starts a list at its first coin. Bare lists may be indented by empty
// cells, if all are alike.
func (p *parser) beginList(first token) {
	p.list.span, p.list.bracket = span{first.line, first.from, len(first.line.text)}, p.inner().char
	p.list.labelled, p.label, p.labels, p.listCoins = p.label.exists(), span{}, 0, 0
	if p.depth == 0 && !p.bare {
		p.indent, p.indentedAt = p.gap.cells, p.gap.empty
	}
	switch {
	case p.depth == 0 && p.gap.cells < p.indent:
		p.refuse(p.indentedAt, words.EmptyCell)
	case p.depth == 0 && p.gap.cells == p.indent:
		p.gap = gap{}
	}
}

func (p *parser) readCoin(tokens []token, before gapKind) int {
	if p.gap.tabs == 2 && p.gap.separator == 0 && p.depth == 0 && before != edge {
		p.gap.empty = cmp.Or(p.gap.empty, tokens[0].span)
	}
	if p.gap.empty.exists() {
		p.refuse(p.gap.empty, words.EmptyCell)
	}
	at, n := p.withUnit(tokens, p.joinDigits(tokens, before))
	p.addValue(at, at.text(), max(before, p.gapAfter(tokens[n:])))
	p.gap = gap{}
	return n
}

// withUnit returns the value in the first n tokens, and in the next if that may be its unit.
func (p *parser) withUnit(tokens []token, n int) (at span, used int) {
	if t := tokens[n]; t.kind == wordToken && t.tabs == 0 && !t.quoted && (!p.firstValue.exists() || p.unit != unit{}) && isUnit(t.text()) {
		n++
	}
	return tokens[0].through(tokens[n-1].span), n
}

// inner returns the innermost open bracket, or the zero one.
func (p *parser) inner() *bracket { return &p.brackets[max(0, p.depth-1)] }

func (p *parser) open(t token) {
	if p.depth == maxDepth {
		p.refuse(t.span, words.TooDeep, maxDepth)
		return
	}
	p.inner().hasLists = true
	p.brackets[p.depth] = bracket{span: t.span, char: t.char}
	p.depth, p.gap, p.label, p.closedOn = p.depth+1, gap{}, span{}, false
}

func (p *parser) close(t token) {
	switch inner := p.inner(); {
	case p.depth == 0 || strings.IndexByte("])}", t.char) != strings.IndexByte("[({", inner.char):
		p.refuse(t.span, words.Unopened, t.quote())
		return
	case inner.hasLists:
	case inner.hasFields:
		p.refuse(inner.span, words.NoListInside, span{inner.line, inner.from, len(inner.line.text)}.quote())
	case p.gap.empty.exists():
		p.refuse(p.gap.empty, words.EmptyCell)
	default:
		if !p.list.exists() {
			p.beginList(t)
		}
		p.endList()
	}
	p.depth--
	p.brackets[p.depth], p.gap, p.label, p.closedOn = bracket{}, gap{}, span{}, p.depth == 0
}

// endList refuses a list that makes the earlier ones look like something else.
func (p *parser) endList() {
	l, isLone := p.list, p.listCoins == 1 && p.list.bracket == 0
	p.bare = p.bare || l.bracket == 0
	p.negated = p.negated || l.bracket == '(' && p.listCoins == 1
	switch named := isLone && l.labelled; {
	case l.isTotal && (!named || !p.named), p.numbered && !l.labelled && l.bracket == 0:
		p.stranger = l.line.all()
	case named && p.begun && !p.named:
		p.refuse(l.span, words.LabelAmongCoins, l.quote())
	case p.bare && p.negated:
		p.refuse(l.span, words.BracketedNegative)
	}
	p.endEntry(l.line, isLone, isLone && l.labelled, l.isTotal)
	p.tally.add(l, p.listCoins)
	if p.list, p.gap, p.bracket = (list{}), (gap{}), l.bracket; p.several {
		p.endRow()
	}
}
