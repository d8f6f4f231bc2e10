package row

import (
	"slices"
	"strconv"
	"strings"

	"github.com/coinline/coinline/internal/words"
)

// A table is text in columns, one of which holds the coins.
type table struct {
	delimiter rune
	width     int // of the header; 0 without one
	column    int // from 0
}

// sampleLines is how many lines decide which columns are numeric.
const sampleLines = 1000

// readColumn is readCoins for a table.
func (p *parser) readColumn(b *block) (ended bool) {
	for p.ok() && !b.full() {
		if char, _ := p.peek(); char == '#' && isDigit(p.second()) { // it may be meant as "number 1"
			p.note(words.SkippedComment, p.line, p.quoteLine(p.place))
		}
		if p.skipEmptyLines(); p.peekToken().kind == endToken {
			p.endList()
			return true
		}
		start := p.place
		p.cells = p.readRecord(p.table.delimiter, p.cells)
		end := p.place
		switch t := p.table; {
		case t.width > 0 && len(p.cells) > t.width:
			p.refuse(p.cells[t.width].at, words.CellPastHeader, words.Quote(p.cells[len(p.cells)-1].text), t.width, byRows)
		case p.list.coins > 0 && len(p.cells) > 1 && slices.ContainsFunc(p.cells, func(c cell) bool { return isTotal(c.text) }):
			p.note(words.SkippedTotals, start.line, p.quote(start))
		case t.column >= len(p.cells):
			p.refuse(start, words.NoCellInColumn, p.quote(start), t.column+1)
		default:
			b.add(p.readCellCoin(p.cells[t.column]))
			p.list.coins++
		}
		p.place = end
	}
	return !p.ok()
}

func (p *parser) readCellCoin(c cell) number {
	p.place = c.end
	value, fault := parseNumber([]byte(c.text))
	switch {
	case c.text == "":
		p.refuse(c.at, words.EmptyCell)
	case fault == isNumber && isPointThousands([]byte(c.text)):
		p.sawPointThousands(c.at, p.table.delimiter == ';')
	case fault != isNumber:
		var ok bool
		if value, ok = p.cellValue(c.at, c.text, p.table.delimiter == ';'); !ok {
			p.refuseWord(c.at, c.text, fault)
		}
	}
	return value
}

// chooseColumn picks the column that --column names, or else the only numeric one.
func (p *parser) chooseColumn(at place, header []cell) {
	var names []string
	for _, c := range header {
		names = append(names, words.Quote(c.text))
	}
	if wanted := p.opts.Column; wanted != "" {
		if p.table.column = columnIndex(header, wanted); p.table.column < 0 {
			p.refuse(at, words.UnknownColumn, words.Quote(wanted), words.And(names), byColumn)
		}
		return
	}

	numeric := p.numericColumns()
	if len(numeric) == 2 && numeric[0] == 0 && (header[0].text == "" || header[0].text == "Unnamed: 0") {
		numeric = numeric[1:] // the index that pandas and R write
	}
	if len(numeric) == 1 {
		p.table.column = numeric[0]
		p.note(words.ReadColumn, names[numeric[0]], byColumn)
		return
	}
	var choices []string
	for _, i := range numeric {
		choices = append(choices, names[i])
	}
	if len(choices) == 0 {
		choices = names
	}
	p.refuse(at, words.WhichColumn, words.Or(choices), byColumn, byRows)
}

// numericColumns lists the columns in which at least half the filled cells are numbers.
func (p *parser) numericColumns() (columns []int) {
	start := p.place
	numbers, filled := make([]int, p.table.width), make([]int, p.table.width)
	for line := 0; line < sampleLines && p.ok() && p.peekToken().kind != endToken; line++ {
		p.skipEmptyLines()
		p.cells = p.readRecord(p.table.delimiter, p.cells)
		for i, c := range p.cells[:min(len(p.cells), p.table.width)] {
			if c.isNumeric() {
				numbers[i]++
			}
			if c.text != "" {
				filled[i]++
			}
		}
	}
	p.place, p.err = start, nil // a fault will be met again in its turn
	for i := range numbers {
		if numbers[i] > 0 && 2*numbers[i] >= filled[i] {
			columns = append(columns, i)
		}
	}
	return columns
}

// columnIndex finds a column by its number, or else by its name. It is -1 if neither fits.
func columnIndex(header []cell, wanted string) int {
	if number := columnNumber(wanted); 1 <= number && number <= len(header) {
		return number - 1
	}
	return columnNamed(header, wanted)
}

func columnNamed(header []cell, name string) int {
	name = strings.TrimSpace(strings.Map(fold, name))
	if i := slices.IndexFunc(header, func(c cell) bool { return c.text == name }); i >= 0 {
		return i
	}
	return slices.IndexFunc(header, func(c cell) bool { return strings.EqualFold(c.text, name) })
}

// columnNumber returns the number that text is, or 0.
func columnNumber(text string) int {
	number, _ := strconv.Atoi(text)
	return max(number, 0)
}
