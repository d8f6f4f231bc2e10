package row

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/coinline/coinline/internal/words"
)

const (
	maxLabel  = 64 // tokens in a label
	maxLabels = 8  // before one list
)

// skipLabel skips a label that begins with first, the token just read: text up
// to ':' or '=', or up to the bracket of a list. It may hold a number, as in
// "Example 1:" or "int a[5] =", but never two running. If there is no label, the
// cursor stays where it is.
func (p *parser) skipLabel(first token) bool {
	end := p.place
	found := false
	var previous token
	name := "" // the word just before this token
scan:
	for i, t := 0, first; i < maxLabel; i, t = i+1, p.next() {
		switch {
		case t.kind == wordToken && len(p.word) <= maxWord && !isBinary(string(p.word)):
			name = string(p.word)
		case t.kind == openToken && p.skipTypeBrackets(t, previous, name):
			t.kind, name = wordToken, ""
		case i == 0:
			break scan
		case t.kind == openToken:
			if opensList(t, previous, name) && !p.repeatsCoin(name) || previous.kind == wordToken && p.wrapsList() {
				end, found = t.at, true
			}
			break scan
		case t.kind == colonToken && p.depth == 0:
			end, found = p.place, true
		case t.kind == numberToken && previous.kind == colonToken:
			name = ""
		case t.kind == numberToken && previous.kind == wordToken:
		case t.kind != colonToken && t.kind != separatorToken && t.kind != emptyToken:
			break scan
		}
		previous = t
	}
	if p.place = end; found {
		p.passOver(first.at)
	}
	return found
}

// opensList reports whether a bracket that follows a label holds its coins.
func opensList(open, previous token, name string) bool {
	switch previous.kind {
	case colonToken:
		return true
	case numberToken:
		return name != "" && open.char != '('
	case wordToken:
		return open.char != '(' || open.spaced || makesList(name)
	}
	return false
}

// makesList reports whether a function's arguments are the coins, as those of
// c(1, 5) are and those of range(1, 5) are not.
func makesList(function string) bool {
	name := strings.ToLower(function[strings.LastIndexAny(function, ".-")+1:])
	name, _, _ = strings.Cut(name, "<")
	makes := func(ending string) bool { return strings.HasSuffix(name, ending) }
	return name == "c" || !endsInASCII(name) || slices.ContainsFunc([]string{"of", "list", "array", "vector", "seq", "@"}, makes)
}

// wrapsList reports whether the bracket just read holds a list in brackets of
// its own, as in solve([1, 2]) or new ArrayList<>(List.of(1, 2)).
func (p *parser) wrapsList() bool {
	t := p.next()
	for i := 0; i < maxLabel && (t.kind == wordToken || t.kind == colonToken || t.kind == newlineToken); i++ {
		t = p.next()
	}
	return t.kind == openToken
}

// repeatsCoin reports whether the bracket just read is Rust's vec![coin; count].
func (p *parser) repeatsCoin(name string) bool {
	return strings.HasSuffix(name, "!") && p.next().kind == numberToken && p.next().char == ';'
}

func endsInASCII(word string) bool { return word != "" && word[len(word)-1] < utf8.RuneSelf }

// skipTypeBrackets skips brackets that are part of a type or hold a size, as in
// "[]int", "int a[5]" and "[i32; 5] =".
func (p *parser) skipTypeBrackets(open, previous token, name string) bool {
	if open.char != '[' {
		return false
	}
	start, numbers := p.place, 0
	for t, i := p.next(), 0; t.char != ']'; t, i = p.next(), i+1 {
		if t.kind == numberToken {
			numbers++
		}
		if numbers > 1 || i > 4 || t.kind != numberToken && t.kind != wordToken && t.char != ';' {
			p.place = start
			return false
		}
	}
	end := p.place
	next := p.next()
	isType := previous.kind == wordToken && !open.spaced && (name == "" || endsInASCII(name)) && !strings.HasSuffix(name, "!") ||
		next.kind == colonToken ||
		next.kind == wordToken && unicode.IsLetter(next.char) && (numbers == 0 || !next.spaced) ||
		next.char == '[' && !next.spaced && p.peekToken().char == ']' && p.isTypeAfterBrackets()
	if p.place = start; isType {
		p.place = end
	}
	return isType
}

// isTypeAfterBrackets tells the rest of "[][]int" from more empty lists.
func (p *parser) isTypeAfterBrackets() bool {
	p.next()
	return unicode.IsLetter(p.next().char)
}

// skipField skips a name and a plain value beside a list, as in
// {"coins": [1, 2], "n": 2} or array([1, 2], dtype=int64).
func (p *parser) skipField(name token) bool {
	if p.depth == 0 || name.kind != wordToken {
		return false
	}
	t := p.next()
	for i := 0; t.kind == wordToken && i < maxLabel; i++ {
		t = p.next()
	}
	if t.kind != colonToken {
		return false
	}
	for i := 0; i < maxLabel; i++ {
		if t = p.peekToken(); t.kind != wordToken && t.kind != numberToken && t.kind != colonToken && t.kind != emptyToken {
			break
		}
		p.next()
	}
	p.brackets[p.depth-1].hasFields = true
	p.passOver(name.at)
	return true
}

// passOver accounts for the label or field that ends at the cursor.
func (p *parser) passOver(from place) {
	text := p.since(from)
	if p.begun && isTotal(text) {
		p.refuse(from, words.NotANumber, words.Quote(text))
	} else if strings.ContainsFunc(text, unicode.IsDigit) {
		p.note(words.SkippedLabel, from.line, words.Quote(text))
	}
}
