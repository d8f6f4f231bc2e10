package row

import (
	"slices"
	"strings"
	"unicode"

	"github.com/coinline/coinline/internal/words"
)

// delimiters are tried in this order, as a cell may hold a later one.
const delimiters = "\t;|, "

// maxHeaderLine is the most bytes in the first lines of a table.
const maxHeaderLine = 16 << 10

// findTable reports whether a table's lines begin at the cursor, below the last
// of the headings, or its header does. If so, it moves to the first of the lines.
func (p *parser) findTable(headings []heading) bool {
	start := p.place
	if len(headings) == 0 && p.opts.Column == "" && p.peekToken().kind != separatorToken || !p.isShortLine() {
		return false
	}
	for _, delimiter := range delimiters + string(rune(noDelimiter)) {
		line := p.recordAt(start, delimiter)
		hasDelimiter := delimiter == noDelimiter || delimiter == ';' && strings.Contains(p.since(start), ";")
		if len(line) < 2 && (!hasDelimiter || p.opts.Column == "") {
			continue
		}
		if p.isHeaderWithNumbers(line) {
			p.beginTable(delimiter, start, line, headings)
			return true
		}
		if top, header := p.headerOver(line, delimiter, headings); header != nil {
			p.recordAt(headings[top].at, delimiter)
			p.beginTable(delimiter, headings[top].at, header, headings[:top])
			return true
		}
	}
	p.place = start
	return false
}

func (p *parser) beginTable(delimiter rune, at place, header []cell, titles []heading) {
	p.table = &table{delimiter: delimiter, width: len(header)}
	p.noteHeadings(titles)
	p.chooseColumn(at, header)
}

// beginBareTable takes the lines at the cursor for a table without a header,
// because --column asks for one.
func (p *parser) beginBareTable() {
	start := p.place
	p.table = &table{column: columnNumber(p.opts.Column) - 1}
	if p.table.column < 0 {
		p.refuse(start, words.NoHeader, words.Quote(p.opts.Column), byColumn)
		return
	}
	if i := strings.IndexFunc(delimiters, func(d rune) bool { return len(p.recordAt(start, d)) > 1 }); i >= 0 {
		p.table.delimiter = rune(delimiters[i])
	}
	p.place = start
}

func (p *parser) isShortLine() bool {
	start := p.place
	p.skip(func(rune) bool { return p.offset-start.offset < maxHeaderLine })
	short := p.atLineEnd()
	p.place = start
	return short
}

// recordAt reads a line as a table's, or returns nil if it cannot be one.
func (p *parser) recordAt(at place, delimiter rune) []cell {
	p.place = at
	cells := p.readRecord(delimiter, nil)
	if p.err != nil {
		cells, p.err = nil, nil
	}
	return cells
}

// isHeaderWithNumbers reports whether a line is a header although it looks like
// coins: --column names one of its cells, or it is the ",0" that pandas writes.
func (p *parser) isHeaderWithNumbers(line []cell) bool {
	if len(line) == 2 && line[0].text == "" && line[1].text == "0" && p.peekToken().kind == numberToken {
		return true
	}
	named := p.opts.Column != "" && columnNamed(line, p.opts.Column) >= 0
	return named && (!allDigits(p.opts.Column) || columnNumber(p.opts.Column) > len(line) && !line[0].isNumeric())
}

// headerOver returns the header of the table that line would begin, and which of
// the headings it is. It returns nil if line begins no table.
func (p *parser) headerOver(line []cell, delimiter rune, headings []heading) (top int, header []cell) {
	isText := func(c cell) bool { return c.text != "" && !c.isNumeric() }
	switch {
	case len(headings) == 0 || !slices.ContainsFunc(line, func(c cell) bool { return c.isNumeric() || isFailedCoin(c.text) }):
		return 0, nil
	case p.opts.Column == "" && p.opts.Layout != "" && !slices.ContainsFunc(line, isText):
		return 0, nil // --layout says what these numbers are
	case slices.ContainsFunc(line, func(c cell) bool { return !c.quoted && opensBracket(c.text) }):
		return 0, nil
	}
	p.skipEmptyLines()
	isOnlyLine := p.peekToken().kind == endToken

	top = len(headings) - 1
	header = p.recordAt(headings[top].at, delimiter)
	// Below a full header, a line without numbers is a faulty line and no header.
	for ; top > 0 && delimiter != anyBlanks && len(line) > 1 && headings[top-1].at.line == headings[top].at.line-1; top-- {
		above := p.recordAt(headings[top-1].at, delimiter)
		if len(above) < max(2, len(header)) || slices.ContainsFunc(above, func(c cell) bool { return !isText(c) || isDate(c.text) }) {
			break
		}
		header = above
	}

	// Words with spaces between them are more often a title.
	isProse := delimiter == anyBlanks || strings.Contains(headings[top].text, ", ")
	switch {
	case len(header) < min(2, len(line)) || slices.ContainsFunc(header, cell.isNumeric) || strings.HasSuffix(header[len(header)-1].text, ":"):
		return 0, nil
	case isProse && len(header) != len(line), delimiter == anyBlanks && isOnlyLine && p.opts.Column == "":
		return 0, nil
	case delimiter == anyBlanks && p.opts.Column == "" && isSentence(headings[top].text) && !slices.ContainsFunc(line, isText):
		return 0, nil
	case delimiter == anyBlanks && !line[len(line)-1].isNumeric() && !line[0].isNumeric():
		return 0, nil
	}

	return top, header
}

// isSentence reports whether only the first word has a capital, unlike the names of columns.
func isSentence(text string) bool {
	return strings.IndexFunc(text, unicode.IsUpper) == 0 && strings.LastIndexFunc(text, unicode.IsUpper) == 0
}

// opensBracket reports whether a cell is the start of a list that goes on past it.
func opensBracket(text string) bool {
	depth := 0
	for _, char := range text {
		switch kindOf(char) {
		case openToken:
			depth++
		case closeToken:
			depth--
		}
	}
	return depth > 0
}
