package fix

import "slices"

// names sorts the words of a source by their use. One is only ever put in place
// of another of its sort.
type names struct {
	indices []string // in a subscript or the head of a loop, or counted on from
	arrays  []string
	values  []string // the other variables
	answers []string // short literals, such as "Alice"
}

func namesIn(lines []line) (n names) {
	add := func(sort *[]string, name string) {
		if !slices.Contains(*sort, name) {
			*sort = append(*sort, name)
		}
	}
	for _, l := range lines {
		subscripts := 0
		for k, t := range l.tokens {
			switch next := l.at(k + 1); {
			case t.text == "[" || t.text == "]":
				subscripts += nesting(t.text)
			case isLiteral(t.text) && len(t.text) <= len(`"Ollie wins\n"`) && (isWord(t.text[1:]) || isNumber(t.text[1:])):
				add(&n.answers, t.text)
			case !isName(t.text) || isOneOf(next, "( . ::"):
			case next == "[" || l.at(k-2) == "len":
				add(&n.arrays, t.text)
			case l.at(k-1) == ".":
			case subscripts > 0 || l.at(0) == "for" || isOneOf(next, "+ - %") && isNumber(l.at(k+2)):
				add(&n.indices, t.text)
			case isOneOf(next, "= := += -="):
				add(&n.values, t.text)
			}
		}
	}
	n.indices = slices.DeleteFunc(n.indices, func(name string) bool { return slices.Contains(n.arrays, name) })
	n.values = slices.DeleteFunc(n.values, func(name string) bool {
		return slices.Contains(n.arrays, name) || slices.Contains(n.indices, name)
	})
	return n
}

// rename tries another variable of the same sort: j for i, or the table for the row.
func (e *editor) rename(k int) {
	if !e.isRead(k, k) || e.at(k+1) == "(" {
		return
	}
	for _, sort := range [][]string{e.indices, e.arrays, e.values} {
		if !slices.Contains(sort, e.at(k)) {
			continue
		}
		for _, other := range sort {
			if e.has(other) {
				e.replace(k, k, other, occasional)
			} else {
				e.replace(k, k, other, rare)
			}
		}
	}
}

// swapAnswer tries another of the words that the source answers with.
func (e *editor) swapAnswer(k int) {
	if !slices.Contains(e.answers, e.at(k)) {
		return
	}
	for _, other := range e.answers {
		e.replace(k, k, other, common)
		e.alike(min(other, e.at(k)) + max(other, e.at(k))) // together, the two change places
	}
}
