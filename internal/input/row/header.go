package row

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/coinline/coinline/internal/input/plain"
	"github.com/coinline/coinline/internal/words"
)

// delimiters are tried in this order, as a cell may hold a later one.
const delimiters = "\t;|, \x00"

// findTable reports whether the body is a table's records, under a header that is
// one of the titles or a comment, or begins with the header. If so, it begins it.
func (p *parser) findTable(titles, body []*line) bool {
	comment := body[0].comment
	if len(titles) == 0 && comment == nil && p.opts.Column == "" && kindOf(body[0].text[body[0].all().from]) != separatorToken {
		return false
	}
	for _, delimiter := range []byte(delimiters) {
		record := body[0].cells(delimiter)
		isOneColumn := delimiter == noDelimiter || delimiter == ';' && strings.Contains(body[0].text, ";")
		if len(record) == 0 || len(record) < 2 && (!isOneColumn || p.opts.Column == "") {
			continue
		}
		if p.isNamedHeader(record) {
			p.beginTable(delimiter, titles, record, body[1:])
			return true
		}
		if top := headerAmong(titles, delimiter); top >= 0 && p.heads(titles[top].cells(delimiter), record, delimiter, body) {
			p.beginTable(delimiter, titles[:top], titles[top].cells(delimiter), slices.Concat(titles[top+1:], body))
			return true
		}
		if header := commentAsHeader(comment, delimiter, len(record)); header != nil && p.heads(header, record, delimiter, body) {
			// Words with spaces between them need a sign that they name columns.
			if !isSpaced(comment, delimiter) || p.opts.Column != "" || slices.ContainsFunc(record, cell.isText) || countsUp(body, delimiter) {
				p.beginTable(delimiter, titles, header, body)
				return true
			}
			p.note(comment.all(), words.SkippedComment, byColumn)
		}
	}
	return false
}

// isNamedHeader reports whether a line is a header whatever it looks like: the
// chosen column is one of its cells, or it is the ",0" that pandas writes.
func (p *parser) isNamedHeader(record []cell) bool {
	if len(record) == 2 && record[0].value == "" && record[1].value == "0" && !p.oneLine {
		return true
	}
	number, err := strconv.Atoi(p.opts.Column)
	return p.opts.Column != "" && columnNamed(record, p.opts.Column) >= 0 && (err != nil || number > len(record) && !record[0].isNumeric())
}

// headerAmong returns which title would be the header: the last, unless that
// stands right under a full header, and so is a record with a fault, or the units.
func headerAmong(titles []*line, delimiter byte) int {
	top := len(titles) - 1
	for ; top > 0 && !isSpaced(titles[top-1], delimiter) && !titles[top].afterEmpty; top-- {
		above := titles[top-1].cells(delimiter)
		if len(above) < max(2, len(titles[top].cells(delimiter))) || slices.ContainsFunc(above[1:], func(c cell) bool { return !c.isText() || startsNumber(c.value) }) {
			break
		}
	}
	return top
}

// commentAsHeader returns a comment's cells if there are as many as a record has,
// with or without its mark.
func commentAsHeader(comment *line, delimiter byte, width int) []cell {
	if comment == nil {
		return nil
	}
	cells := comment.cells(delimiter)
	if delimiter == anyBlanks && len(cells) == width+1 {
		cells = cells[1:]
	}
	if len(cells) != width {
		return nil
	}
	if name, _ := cutCommentMark(cells[0].value); name != "" {
		cells[0].value = strings.TrimSpace(name)
	}
	return cells
}

// isSpaced reports whether a line's cells could as well be the words of a title.
func isSpaced(l *line, delimiter byte) bool {
	return delimiter == anyBlanks || delimiter == ',' && strings.Contains(l.text, ", ")
}

// countsUp reports whether the first column counts the lines, from 0 or 1.
func countsUp(body []*line, delimiter byte) bool {
	first := func(l *line) string { return append(l.cells(delimiter), cell{})[0].value }
	return len(body) > 1 && isAmong(first(body[0])+" "+first(body[1]), "0 1|1 2")
}

// heads reports whether header names the columns of record, the first of the body.
func (p *parser) heads(header, record []cell, delimiter byte, body []*line) bool {
	hasText, isChosen := slices.ContainsFunc(record, cell.isText), p.opts.Column != ""
	opensBracket := func(c cell) bool {
		return !c.quoted && strings.LastIndexAny(c.value, "[({") > strings.LastIndexAny(c.value, "])}")
	}
	switch {
	case !slices.ContainsFunc(record, func(c cell) bool { return c.isNumeric() || isStandIn(c.value) }) || slices.ContainsFunc(record, opensBracket):
	case !isChosen && p.opts.Layout != "" && !hasText: // the layout says what these numbers are
	case len(header) < min(2, len(record)) || slices.ContainsFunc(header, cell.isNumeric) || strings.HasSuffix(header[len(header)-1].value, ":"):
	case isSpaced(header[0].line, delimiter) && len(header) != len(record):
	case delimiter != anyBlanks || isChosen:
		return true
	default:
		title := header[0].line.text
		isSentence := strings.IndexFunc(title, unicode.IsUpper) == 0 && strings.LastIndexFunc(title, unicode.IsUpper) == 0
		_, u := cutUnit(strings.TrimSpace(body[0].all().text()))
		return len(body) > 1 && (hasText || !isSentence) && (record[0].isNumeric() || record[len(record)-1].isNumeric()) &&
			u == unit{} && !strings.Contains(body[0].text, "=")
	}
	return false
}

func (c cell) isNumeric() bool {
	digits, _ := cutUnit(c.value)
	return isPlain(digits) || shapeOf(digits) != 0 || strings.Count(digits, ".") > 1 && isPlain(withDecimal(withComma.Value, digits))
}

func (c cell) isText() bool { return c.value != "" && !c.isNumeric() }

// beginTable begins a table whose header, if it has one, stands above the body.
func (p *parser) beginTable(delimiter byte, titles []*line, header []cell, body []*line) {
	t := &table{delimiter: delimiter, width: len(header), label: -1}
	p.table = t
	p.noteTitles(titles)
	if header != nil {
		p.firstLine = header[0].line.lastLine() + 1
	}
	if t.column = p.chooseColumn(header, body); t.column < 0 {
		return
	}
	if t.column > 0 {
		t.label = 0
	} else if t.width > 1 {
		t.label = 1
	}
	if len(body) > 1 && header != nil && t.isUnits(body[0].cells(delimiter), body[1].cells(delimiter)) {
		p.note(body[0].all(), words.SkippedUnits)
		p.firstLine = body[0].lastLine() + 1
	}
	t.fast = plain.NewTable(delimiter, t.column, t.label, t.width, strings.Split(summaries, "|"))
}

// isUnits reports whether the line under the header gives units. It holds no
// number, and is unlike a record with a fault: its label is none, or its unit is clear.
func (t *table) isUnits(cells, next []cell) bool {
	if t.column >= len(cells) || slices.ContainsFunc(cells, cell.isNumeric) || isStandIn(cells[t.column].value) {
		return false
	}
	name := cells[t.column].value
	if isCurrency(name) || isAmong(name, commonUnits) || name != "" && kindOf(name[0]) == openToken && !strings.ContainsAny(name, "0123456789") {
		return true
	}
	return 0 <= t.label && t.label < min(len(cells), len(next)) &&
		(isAmong(strings.Trim(cells[t.label].value, "-()[]")+"-", "-|unit-|units-|单位-") || next[t.label].isNumeric())
}
