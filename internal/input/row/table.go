package row

import (
	"slices"
	"strings"

	"github.com/coinline/coinline/internal/input/plain"
	"github.com/coinline/coinline/internal/words"
)

const (
	maxRecord = 1 << 20  // bytes in a table's line
	maxQuoted = 32 << 10 // in one that goes on in quotes past a line's end

	anyBlanks   = ' ' // as a delimiter, a run of blanks
	noDelimiter = 0   // the whole line is one cell
)

// A table is text in columns, one of which holds the coins.
type table struct {
	delimiter     byte
	width         int // of the header; 0 without one
	column, label int // from 0; the label is -1 if there is none
	fast          *plain.Table
}

// A cell is one field of a table's line.
type cell struct {
	span
	value  string // folded, without its quotes and outer blanks
	quoted bool
	open   bool // its quote is not closed on this line
}

// cells splits a line, and drops the empty cells at its end.
func (l *line) cells(delimiter byte) (cells []cell) {
	text, i := l.text, 0
	if border := l.all().from; delimiter == '|' && strings.HasPrefix(text[border:], "|") {
		i = border + 1
	}
	delimits := func(char byte) bool {
		return char == delimiter && char != noDelimiter || delimiter == ',' && char == listComma[0] || delimiter == anyBlanks && isIn(char, " \t"+noBreakSpace)
	}
	for ; i < len(text); i++ {
		for i < len(text) && isIn(text[i], blanks) && (text[i] != delimiter || delimiter == anyBlanks) {
			i++
		}
		c := cell{span: span{l, i, i}, quoted: strings.HasPrefix(text[i:], `"`)}
		for ; i < len(text) && (c.open || !delimits(text[i])); i++ {
			if c.quoted && text[i] == '"' {
				c.open = !c.open
			} else if !c.open && i > 0 && text[i] == '#' && isIn(text[i-1], blanks) && isComment(text[i:]) && !endsCell(text[i+1:], delimiter) {
				text = text[:i]
				break
			}
			if !isIn(text[i], blanks) {
				c.to = i + 1
			}
		}
		if c.value = c.text(); c.quoted {
			c.value = strings.TrimSpace(strings.ReplaceAll(c.value, `"`, ""))
		}
		cells = append(cells, c)
	}
	for len(cells) > 0 && cells[len(cells)-1].value == "" && !cells[len(cells)-1].open {
		cells = cells[:len(cells)-1]
	}
	return cells
}

func endsCell(rest string, delimiter byte) bool {
	rest = strings.TrimLeft(rest, " ")
	return rest == "" || rest[0] == delimiter
}

// readRecord reads a line of a table.
func (p *parser) readRecord(l *line) {
	if before := p.partial; before != nil {
		joint := ""
		if before.ends {
			joint = "\n"
		}
		l = newLine(before.raw+joint+l.raw, before.at, l.ends)
	}
	t, cells := p.table, l.cells(p.table.delimiter)
	isOpen := len(cells) > 0 && cells[len(cells)-1].open
	if p.partial = nil; isOpen || !l.ends {
		if p.partial = l; len(l.raw) > maxRecord {
			p.refuse(l.all(), words.TooLongRecord, maxRecord)
		} else if isOpen && len(cells[len(cells)-1].value) > maxQuoted {
			p.refuseOpenQuote()
		}
		return
	}

	hasLabel := func(matches func(string) bool) bool {
		return slices.ContainsFunc(cells, func(c cell) bool { return c.value != "" && !isDigit(c.value[0]) && matches(c.value) })
	}
	switch {
	case l.isEmpty() || isComment(l.text):
	case t.width > 0 && len(cells) > t.width:
		p.refuse(cells[t.width].span, words.CellPastHeader, cells[len(cells)-1].quote(), t.width, asRows)
	case p.begun && hasLabel(isSummary):
		p.note(l.all(), words.SkippedTotals)
		p.rule = span{}
	case len(cells) == 0:
		p.refuse(l.all(), words.EmptyCell)
	case t.column >= len(cells):
		p.refuse(l.all(), words.NoCellInColumn, l.all().quote(), t.column+1)
	case cells[t.column].value == "":
		p.refuse(cells[t.column].span, words.EmptyCell)
	default:
		around := edge
		if t.delimiter == ';' {
			around = cellGap
		}
		at := cells[t.column].span
		if cells[t.column].quoted && at.to-at.from > 2 && l.text[at.to-1] == '"' {
			at.from, at.to = at.from+1, at.to-1
		}
		p.addValue(at, cells[t.column].value, around)
		p.endEntry(l, true, 0 <= t.label && t.label < len(cells) && cells[t.label].value != "", hasLabel(startsWithTotal))
	}
}

func (p *parser) refuseOpenQuote() {
	cells := p.partial.cells(p.table.delimiter)
	p.refuse(cells[len(cells)-1].span, words.Unclosed, `'"'`)
}
