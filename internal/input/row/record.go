package row

import (
	"bytes"
	"unicode/utf8"

	"github.com/coinline/coinline/internal/words"
)

// maxCells is the most columns in a table, as many as a spreadsheet has.
const maxCells = 1 << 14

// A cell is one field of a table's line.
type cell struct {
	text    string // folded, without its quotes and outer blanks
	at, end place
	quoted  bool
}

// The delimiters that are not what they look like.
const (
	anyBlanks   = ' ' // a run of blanks
	noDelimiter = 0   // the whole line is one cell
)

// readRecord reads a line of a table into cells, and drops the empty ones at its end.
func (p *parser) readRecord(delimiter rune, cells []cell) []cell {
	cells = cells[:0]
	if p.skip(func(char rune) bool { return isBlank(char) && char != delimiter }); delimiter == '|' {
		if char, size := p.peek(); char == '|' { // Markdown's left border
			p.step(char, size)
		}
	}
	for more := true; more && p.ok(); {
		if len(cells) == maxCells {
			p.refuse(p.place, words.TooManyColumns, maxCells)
		}
		cells = append(cells, p.readCell(delimiter))
		char := p.take()
		more = char != '\n' && char != endOfText
	}
	for len(cells) > 0 && cells[len(cells)-1].text == "" {
		cells = cells[:len(cells)-1]
	}
	return cells
}

// readCell reads up to the next delimiter or line end that is not in quotes.
func (p *parser) readCell(delimiter rune) (c cell) {
	p.skip(func(char rune) bool { return isBlank(char) && (char != delimiter || char == anyBlanks) })
	c.at, c.end = p.place, p.place
	text := p.cellText[:0]
	inQuotes := false
	for {
		char, size := p.peek()
		delimits := char == delimiter && char != noDelimiter || delimiter == ',' && char == listComma || delimiter == anyBlanks && isBlank(char)
		switch {
		case char == endOfText && inQuotes:
			p.refuse(c.at, words.Unclosed, `'"'`)
			fallthrough
		case char == endOfText || !inQuotes && (delimits || char == '\n'):
			p.cellText, c.text = text, string(bytes.Trim(text, " \t\n"))
			return c
		case char == '#' && !inQuotes && p.offset > c.end.offset && isBlank(p.second()) && p.skipComment():
			continue
		case char == '"' && (c.quoted || p.place == c.at):
			c.quoted, inQuotes = true, !inQuotes
		case char == noBreakSpace:
			text = append(text, ' ')
		case char != invisible:
			text = utf8.AppendRune(text, char)
		}
		if p.step(char, size); !isBlank(char) {
			c.end = p.place
		}
		if len(text) > maxWord+utf8.UTFMax {
			text = text[:maxWord+1]
		}
	}
}

// isNumeric reports whether a cell holds a number, however it is written.
func (c cell) isNumeric() bool {
	text := bytes.Trim([]byte(c.text), "$€£¥￥% ")
	if s, spelled := shapeOf(string(text)); s != 0 {
		text = []byte(spelled)
	}
	_, fault := parseNumber(text)
	return fault != notNumber
}
