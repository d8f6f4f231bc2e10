package marking

import (
	"fmt"
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"
)

// A value is one entry of a table, as it was written.
type value string

// units reads a value as a cell's: a number in units of 10^-scale, or in a game
// that is only won or lost, 1 for a win and -1 for a loss.
func (v value) units(scale int, scored bool) (units int64, ok bool) {
	if !scored {
		units, ok = map[string]int64{"true": 1, "t": 1, "w": 1, "1": 1, "false": -1, "f": -1, "l": -1, "0": -1}[strings.ToLower(string(v))]
		return units, ok
	}
	if units, err := strconv.ParseInt(string(v), 10, 64); err == nil && scale == 0 {
		return units, true
	}
	number, ok := new(big.Rat).SetString(string(v))
	if !ok {
		return 0, false
	}
	number.Mul(number, new(big.Rat).SetInt(new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(scale)), nil)))
	return number.Num().Int64(), number.IsInt() && number.Num().IsInt64()
}

// isUnset reports whether a value is a language's word for nothing, or a blank.
func (v value) isUnset() bool {
	return slices.Contains([]string{"undefined", "null", "None", "nil", ""}, strings.Trim(string(v), "_?"))
}

// A key is where a value stands: at an index, or at a row and a column.
type key struct{ a, b int }

// flat is the b of a key with one index.
const flat = -1 << 20

// A table is something in a text that may be the table.
type table map[key]value

// A list is the values between two brackets, or in a line.
type list struct {
	values  []value // with those of the lists within
	inner   []*list
	hasKeys bool   // it holds a : or an =, as a map does
	words   string // all else that a line says
}

// scan finds the outermost lists of a text, and its lines that have values.
func scan(text string, scored bool) (lists, lines []*list) {
	named := `undefined|null|None|nil|NaN|nan|Infinity|inf|Inf|_+`
	if !scored {
		named += `|(?i:true|false|[TFWL])`
	}
	// In order: holes in a JavaScript array, its type and length, a colour, a value, a word, a mark.
	pattern := regexp.MustCompile(`<(\d{1,3}) empty items?>|(?:Array|Map)\(\d+\)|\x1b\[[\d;]*m|` +
		`(-?(?:\d+(?:\.\d+)?(?:[eE][+-]?\d{1,3})?|\b(?:` + named + `)\b)|\?)|([A-Za-z]\w*|\pL)|[\[\]{}:=\n]`)
	line, open := &list{}, []*list{}
	for _, m := range pattern.FindAllStringSubmatch(strings.ReplaceAll(width.Narrow.String(text), "−", "-")+"\n", -1) {
		holes, _ := strconv.Atoi(m[1])
		for _, l := range append(open, line) {
			for range holes {
				l.values = append(l.values, "undefined")
			}
			if m[2] != "" {
				l.values = append(l.values, value(m[2]))
			}
			l.hasKeys = l.hasKeys || m[0] == ":" || m[0] == "="
		}
		switch line.words += m[3]; m[0] {
		case "[", "{":
			if inner := (&list{}); len(open) == 0 {
				lists, open = append(lists, inner), append(open, inner)
			} else if len(open) < 4 {
				open[len(open)-1].inner, open = append(open[len(open)-1].inner, inner), append(open, inner)
			}
		case "]", "}":
			open = open[:max(0, len(open)-1)]
		case "\n":
			if line.values != nil {
				lines = append(lines, line)
			}
			line = &list{}
		}
	}
	return lists, lines
}

// A table that is printed whole is among the first or the last few things printed.
const few = 4

// tablesIn returns all that may be the table in a text, whatever the language
// that printed it. A table has the same name in what is printed on another row.
func tablesIn(text string, scored bool) map[string]table {
	tables := map[string]table{}
	lists, lines := scan(text, scored)
	for kind, all := range map[string][]*list{"list": lists, "line": lines} {
		for k := range min(few, len(all)) {
			all[k].addTo(tables, fmt.Sprint(kind, " ", k))
			all[len(all)-1-k].addTo(tables, fmt.Sprint(kind, " ", -1-k))
		}
	}
	// One that is printed piece by piece is in the lines that say the same words,
	// or in all lines, if its first cells are printed elsewhere in the code.
	alike := map[string][][]value{}
	for _, line := range lines {
		alike["lines "+line.words] = append(alike["lines "+line.words], line.values)
		alike["all lines"] = append(alike["all lines"], line.values)
	}
	for name, rows := range alike {
		tables[name+", rows"] = matrix(rows)
		// A square that is printed again at each step is whole only at the last.
		tables[name+", last rows"] = matrix(rows[max(0, len(rows)-len(rows[len(rows)-1])):])
		addRecords(tables, name, rows)
	}
	return tables
}

func (l *list) addTo(tables map[string]table, name string) {
	tables[name] = sequence(l.values)
	var rows [][]value
	for k, inner := range l.inner {
		if rows = append(rows, inner.values); l.hasKeys && len(l.inner) <= few { // a field of an object
			inner.addTo(tables, fmt.Sprint(name, ", field ", k))
		}
	}
	tables[name+", rows"] = matrix(rows)
	for size := 2; size <= 3 && l.hasKeys; size++ {
		if len(l.values)%size == 0 {
			addRecords(tables, fmt.Sprint(name, " in ", size), slices.Collect(slices.Chunk(l.values, size)))
		}
	}
}

// addRecords reads rows that are a cell each: its value, in any column, after
// one index, two, or none.
func addRecords(tables map[string]table, name string, rows [][]value) {
	const mostColumns = 6
	put := func(how string, column int, k key, v value) {
		name := fmt.Sprint(name, ", ", how, column)
		if tables[name] == nil {
			tables[name] = table{}
		}
		tables[name][k] = v
	}
	for r, values := range rows {
		var indices []int
		for _, v := range values {
			index, err := strconv.Atoi(string(v))
			if err != nil {
				break
			}
			indices = append(indices, index)
		}
		for c := 0; c < len(values) && len(values) <= mostColumns; c++ {
			fromLast := len(values) - c
			if len(values) == 1 {
				put("in order", fromLast, key{r, flat}, values[c])
			}
			if c >= 1 && len(indices) >= 1 {
				put("by index", fromLast, key{indices[0], flat}, values[c])
			}
			if c >= 2 && len(indices) >= 2 {
				put("by indices", fromLast, key{indices[0], indices[1]}, values[c])
			}
		}
	}
}

func sequence(values []value) table {
	t := table{}
	for k, v := range values {
		t[key{k, flat}] = v
	}
	return t
}

func matrix(rows [][]value) table {
	t := table{}
	for r, values := range rows {
		for c, v := range values {
			t[key{r, c}] = v
		}
	}
	return t
}
