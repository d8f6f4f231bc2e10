package row

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/coinline/coinline/internal/words"
)

const (
	headSize  = 256 << 10 // the bytes that settle the dialect
	maxTitles = 1000      // lines above the coins
	maxSample = 500       // and those after them that are looked at
	maxGlance = 4 << 10   // the bytes of a line that tell coins from text
)

// sample returns the first lines that hold more than a comment, a rule or Excel's "sep=;".
func sample(head string, whole bool, at place) (lines []*line) {
	var comment *line
	afterEmpty := false
	for text := []byte(head); len(text) > 0 && len(lines) < maxTitles+maxSample; {
		raw, rest := cutRecord(text)
		l := newLine(raw, at, rest != nil || whole)
		text, at = rest, place{l.lastLine() + 1, 1}
		switch {
		case isComment(l.text):
			comment = l
		case l.isEmpty():
			afterEmpty = true
		case !l.isRule() && (lines != nil || !strings.HasPrefix(strings.ToLower(strings.TrimLeft(l.text, `"`)), "sep=")):
			l.comment, l.afterEmpty = comment, afterEmpty
			lines, comment, afterEmpty = append(lines, l), nil, false
		}
	}
	return lines
}

// cutRecord is cutLine, except that a cell in quotes may go on over a few lines.
func cutRecord(text []byte) (raw string, rest []byte) {
	raw, rest = cutLine(text)
	if quote := strings.LastIndexByte(raw, '"'); strings.Count(raw, `"`)%2 == 0 || quote > 0 && !isIn(raw[quote-1], ",;\t") {
		return raw, rest
	}
	for longer, after, i := raw, rest, 0; after != nil && i < 20; i++ {
		var more string
		more, after = cutLine(after)
		if longer += "\n" + more; strings.Count(longer, `"`)%2 == 0 {
			return longer, after
		}
	}
	return raw, rest
}

func (l *line) lastLine() int64 { return l.at.line + int64(strings.Count(l.raw, "\n")) }

// settleDialect finds the line on which the coins begin, and how they are written.
// If no line looks like coins, the parser names the fault in the first.
func (p *parser) settleDialect(head string, whole bool) {
	lines := sample(head, whole, p.at)
	p.oneLine = whole && len(lines) == 1
	start, facts := 0, []int{} // facts are like "n = 5"
	for ; start < min(len(lines), maxTitles); start++ {
		titles, body := lines[:start], lines[start:]
		if isDetail(body) {
			continue
		}
		p.numbered = p.opts.Column == "" && p.isNumbered(body)
		if !p.numbered && p.findTable(titles, body) {
			return
		}
		kind := p.judgeLine(body)
		if kind == factLine {
			facts = append(facts, start)
		}
		// One bare number under several facts is their total.
		if kind == coinLine && (len(facts) < 2 || len(body) > 1 || !isPlain(strings.TrimSpace(body[0].text))) {
			facts = []int{start}
			break
		}
	}
	switch {
	case len(lines) == 0:
		return
	case len(facts) == 0 && whole && start == len(lines) && (!p.oneLine || !p.opts.Typed) && !slices.ContainsFunc(lines, hasNumber):
		p.refuse(lines[start-1].all(), words.OnlyTitles, lines[start-1].all().quote())
		p.isEmpty = true
		return
	}
	start = append(facts, 0)[0] // with no other coins, the facts are the coins
	if p.firstLine = lines[start].at.line; p.opts.Column == "" {
		p.numbered = p.isNumbered(lines[start:])
		p.noteTitles(lines[:start])
		return
	}
	i := slices.IndexFunc([]byte(delimiters), func(d byte) bool { return d == noDelimiter || len(lines[start].cells(d)) > 1 })
	p.beginTable(delimiters[i], lines[:start], nil, lines[start:])
}

func (p *parser) noteTitles(titles []*line) {
	var quoted []words.Message
	for _, l := range titles {
		quoted, p.above = append(quoted, words.QuotedLine.With(l.at.line, l.all().quote())), strings.TrimSpace(l.text)
	}
	if quoted != nil {
		p.tell(words.SkippedHeading, words.And(quoted))
	}
}

// glance returns the start of a line, which is enough to tell what it is.
func (l *line) glance() *line {
	if len(l.raw) <= maxGlance {
		return l
	}
	return newLine(l.raw[:strings.LastIndexAny(l.raw[:maxGlance], " ,;\t，、")+1], l.at, false)
}

func isCoinLike(t token) bool {
	return t.kind == numberToken || t.kind == wordToken && isStandIn(t.text())
}

func hasNumber(l *line) bool { return slices.ContainsFunc(l.glance().tokens(nil), isCoinLike) }

// isDetail reports whether the first line, such as "Rows,2", has the only number
// above an empty line and a header.
func isDetail(lines []*line) bool {
	tokens := lines[0].glance().tokens(nil)
	if tokens[0].kind != wordToken || strings.ContainsAny(lines[0].text, "[({:=") || countOf(tokens, isCoinLike) != 1 || countOf(tokens, isWall) == 0 {
		return false
	}
	for i := 1; i < min(len(lines), 20) && !hasNumber(lines[i]); i++ {
		if lines[i].afterEmpty {
			return true
		}
	}
	return false
}

func isWall(t token) bool { return t.kind == separatorToken || t.tabs > 0 }

func countOf(tokens []token, matches func(token) bool) (count int) {
	for _, t := range tokens {
		if matches(t) {
			count++
		}
	}
	return count
}

// isNumbered reports whether the lines are a list: the first two have the same
// mark. As 1、2 may be two coins, that mark must count all the lines.
func (p *parser) isNumbered(lines []*line) bool {
	_, first, _ := lines[0].cutNumbering()
	for i, l := range lines {
		number, mark, end := l.cutNumbering()
		isRow := mark == listComma && (number != strconv.Itoa(i+1) || strings.Contains(l.text[end:], listComma) || p.opts.Layout != "") ||
			mark == "." && strings.HasSuffix(strings.TrimSpace(l.text), ".") && isPlain(append(strings.Fields(l.text[end:]), "")[0]) // 1. 2. are floats
		if isRow || mark != first || mark == "" {
			return i >= 2 && (first != listComma || mark == "" && i == len(lines)-1)
		}
	}
	return len(lines) > 1 || p.oneLine && len(numberings().FindAllString(lines[0].text, 2)) == 2 && strings.Contains(lines[0].text, " 2"+first+" ")
}

type lineKind uint8

const (
	coinLine  lineKind = iota // coins, though perhaps with a fault
	titleLine                 // text
	factLine                  // a label and one number
)

// judgeLine says what the first line is, by trying to read it.
func (p *parser) judgeLine(lines []*line) lineKind {
	l, next := lines[0].glance(), lines[min(1, len(lines)-1)]
	text := strings.Trim(l.text, blanks+separators)
	if rest, isMarked := cutCommentMark(text); isMarked { // a comment that lacks its space, or a spreadsheet's error
		isBanner := rest == "" && (lines[0].comment != nil || next.comment != nil || len(next.glance().tokens(nil)) > 2)
		if tokens := l.tokens(nil); isBanner || !isStandIn(tokens[0].text()) || countWords(tokens[1:]) > 0 {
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
	if trial.err == nil && isOneCoin && len(trial.unit.name()) != 1 && tokens[0].kind == wordToken && !p.numbered && (p.opts.Layout != asCounted.Value || trial.bracket != 0) {
		return factLine
	}
	if trial.tokens = nil; trial.unitInDoubt && trial.err == nil && next != lines[0] {
		trial.readLists(next.glance())
	}
	if trial.err == nil && !trial.unitInDoubt && (trial.begun || trial.list.exists() || trial.depth > 0) || !isProse(tokens) {
		return coinLine
	}
	return titleLine
}

// countWords counts those of two letters or more. Chinese has no spaces between them.
func countWords(tokens []token) (count int) {
	for _, t := range tokens {
		letters, han := 0, 0
		for _, char := range t.text() {
			if unicode.Is(unicode.Han, char) {
				han++
			} else if unicode.IsLetter(char) {
				letters++
			}
		}
		if t.kind == wordToken && !isStandIn(t.text()) {
			count += cmp.Or((han+1)/2, min(letters/2, 1))
		}
	}
	return count
}

// isProse reports whether a line is text rather than coins with a bad word among
// them: it has more words than numbers, and a date beside a word is one. "Coins of
// 2026" and "Game 1" are text; "13 x 40", "ca. 13" and "A = [1, x]" are not.
func isProse(tokens []token) bool {
	wordCount, numbers, depth, inCells := countWords(tokens), 0, 0, false
	first := tokens[slices.IndexFunc(tokens, func(t token) bool { return t.kind <= wordToken })]
	for i, t := range tokens {
		switch previous := tokens[max(0, i-1)]; {
		case isBinary(t.text()) || t.to-t.from > MaxDigits:
			return false
		case t.kind == openToken:
			depth++
		case t.kind == closeToken:
			depth--
		case t.kind == numberToken && isDate(t.text()) && !isWall(previous) && t.tabs == 0 && (wordCount > 0 || strings.Contains(t.text(), "年")),
			t.kind == numberToken && isDate(t.text()) && wordCount > 0 && (t.spaced || !isPlain(t.text())):
			wordCount++
		case isCoinLike(t):
			if depth > 0 && previous.char != '(' && countWords(tokens[i:]) < 3 || previous.kind == colonToken && countWords(tokens[i:]) < 3 {
				return false
			}
			numbers, inCells = numbers+1, inCells || previous.kind == separatorToken && !t.spaced || t.tabs > 0
		}
	}
	switch {
	case depth > 0 && tokens[0].line.ends:
		return false
	case numbers == 0:
		return wordCount > 0 || slices.ContainsFunc(tokens, func(t token) bool { return t.kind == wordToken && strings.IndexFunc(t.text(), isUnitSign) >= 0 })
	case isCoinLike(first) && !isDate(first.text()):
		return wordCount > numbers && (wordCount > 2 || slices.ContainsFunc(tokens, func(t token) bool { return isDate(t.text()) })) && !inCells
	}
	return wordCount > numbers || wordCount == 1 && numbers == 1 && !inCells && strings.IndexFunc(first.text(), unicode.IsLower) != 0
}
