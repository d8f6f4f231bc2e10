package row

import (
	"slices"
	"strconv"
	"strings"

	"github.com/coinline/coinline/internal/words"
)

// chooseColumn returns the column that is asked for, or else the only one that
// can hold the coins. After a refusal it returns -1.
func (p *parser) chooseColumn(header []cell, body []*line) int {
	wanted := p.opts.Column
	if number, _ := strconv.Atoi(wanted); number >= 1 && (header == nil || number <= len(header)) {
		return number - 1
	} else if header == nil {
		p.refuse(body[0].all(), words.NoHeader, words.Quote(wanted), byColumn)
		return -1
	}
	var names []string
	for _, c := range header {
		names = append(names, words.Quote(c.value))
	}
	if wanted != "" {
		column := columnNamed(header, wanted)
		if column < 0 {
			p.refuse(header[0].line.all(), words.UnknownColumn, words.Quote(wanted), words.And(names), byColumn)
		}
		return column
	}

	columns := candidates(header, body, p.table.delimiter)
	if len(columns) == 1 {
		p.tell(words.ReadColumn, names[columns[0]], byColumn)
		return columns[0]
	}
	var choices []string
	for _, i := range columns {
		choices = append(choices, names[i])
	}
	if choices == nil {
		choices = names
	}
	p.refuse(header[0].line.all(), words.WhichColumn, words.Or(choices), byColumn, asRows)
	return -1
}

func columnNamed(header []cell, name string) int {
	name = strings.TrimSpace(visible(strings.Map(fold, name)))
	if i := slices.IndexFunc(header, func(c cell) bool { return c.value == name }); i >= 0 {
		return i
	}
	return slices.IndexFunc(header, func(c cell) bool { return strings.EqualFold(strings.TrimLeft(c.value, "#/ "), name) })
}

// A census counts a column's cells by what they hold.
type census struct {
	filled, numbers int
	failed          int // NaN, #N/A
	garbled         int // 1'000, (5)
	withUnit        int
	units           map[string]bool
}

func (c *census) add(cell cell) {
	_, u := cutUnit(cell.value)
	switch c.filled++; {
	case cell.value == "":
		c.filled--
	case cell.isNumeric():
		if c.numbers++; u.name() != "" && u.name() != "%" {
			c.withUnit, c.units[u.name()] = c.withUnit+1, true
		}
	case isStandIn(cell.value):
		c.failed++
	case startsNumber(strings.TrimLeft(cell.value, "(~<>≈")) && !isDate(cell.value):
		c.garbled++
	}
}

// candidates lists the columns that are mostly numbers. One with a unit goes
// before the others, and an index gives way.
func candidates(header []cell, body []*line, delimiter byte) (columns []int) {
	all := make([]census, len(header))
	for i := range all {
		all[i].units = map[string]bool{}
	}
	for _, l := range body[:min(len(body), maxSample)] {
		for i, c := range l.cells(delimiter) {
			if i < len(all) {
				all[i].add(c)
			}
		}
	}
	where := func(holds func(i int, c census) bool) (columns []int) {
		for i, c := range all {
			if holds(i, c) {
				columns = append(columns, i)
			}
		}
		return columns
	}
	columns = where(func(_ int, c census) bool { return c.numbers > 0 && 2*(c.numbers+c.failed) >= c.filled })
	if slices.Equal(columns, []int{0}) { // it may count the lines of a column that is spoilt
		isCounter := countsUp(body, delimiter)
		columns = where(func(i int, c census) bool { return i == 0 || isCounter && 2*c.garbled > c.filled })
	}
	isIndex := header[0].value == "" || isAmong(header[0].value, "#|unnamed: 0")
	if len(columns) > 1 && columns[0] == 0 && (isIndex || len(all[0].units) > 1 && 2*len(all[0].units) > all[0].filled) { // or names, such as "1 penny"
		columns = columns[1:]
	}
	if withUnit := where(func(i int, c census) bool { return slices.Contains(columns, i) && 2*c.withUnit >= c.numbers }); len(withUnit) == 1 {
		return withUnit
	}
	return columns
}
