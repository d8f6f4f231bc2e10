package row

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/coinline/coinline/internal/words"
)

const (
	maxLabel  = 200 // tokens in a label
	maxLabels = 16  // before one list
)

// skipText skips the words that tokens start with, if they are a label, a total
// or prose, and returns how many tokens that is. Words may stand before any list,
// and anywhere around lists in brackets.
func (p *parser) skipText(tokens []token) int {
	t, last := tokens[0], len(tokens)-1
	_, isMarked := cutCommentMark(t.text())
	isTail := p.closedOn && (t.char != '(' || p.bracket != '(')
	if t.kind == numberToken && isPlain(t.text()) || p.labels == maxLabels || isMarked && !isTail || isTail && isIn(t.char, "+*") {
		return 0
	}
	if n := p.skipTotal(tokens); n > 0 {
		return n
	}
	n, opens := labelSize(tokens, isTail)
	isAside := p.depth == 0 && p.begun && !p.bare && !opens && (n == 0 || last-n < 2) && (t.kind != openToken || isTail)
	switch {
	case isTail && last == 1 && t.text() == ".":
		return 1
	case isTail && (isMarked || !opens && startsProse(tokens)), !p.closedOn && isAside && (n > 0 || isProse(tokens)):
		p.skipping = true
		p.note(t.through(tokens[last].span), words.SkippedProse)
		return last
	case p.depth > 0 && !opens:
		if n = fieldSize(tokens); n > 0 {
			p.inner().hasFields = true
		}
	case n == 0 || p.closedOn && !opens:
		return 0
	default:
		p.label, p.labels = t.span, p.labels+1
	}
	if n > 0 {
		label := t.through(tokens[n-1].span)
		if text := label.text(); strings.ContainsFunc(text, unicode.IsDigit) || isTail && n > 2 || !strings.Contains(text, "=") && countWords(tokens[:n]) > 3 {
			p.note(label, words.SkippedLabel)
		}
	}
	return n
}

// startsProse reports whether what follows a list is a remark, and no sum such as "x 5".
func startsProse(tokens []token) bool {
	switch t, next := tokens[0], tokens[1]; {
	case t.kind == wordToken && strings.Trim(t.text(), ".!?") == "":
		return next.kind == endToken || startsProse(tokens[1:])
	case t.kind == wordToken && next.kind == numberToken && isAmong(t.text(), "x|times"):
		return false
	case t.kind == wordToken:
		return strings.IndexFunc(strings.TrimPrefix(t.text(), "."), unicode.IsUpper) == 0 || strings.IndexFunc(t.text(), unicode.IsLetter) == 0 ||
			strings.ContainsAny(t.text(), ">→⇒—")
	}
	return tokens[0].kind == colonToken || tokens[0].char == '(' && countWords(tokens) > 0
}

// labelSize measures a label: text up to the bracket of a list, which it then
// opens, or else up to its last ':' or '='. It may hold a number, as "Example 1:"
// and "int a[5] =" do, but never two running.
func labelSize(tokens []token, isTail bool) (n int, opens bool) {
	var previous token // separators aside
	name := ""         // the word just before this token
	for i := 0; i < maxLabel; i++ {
		t := tokens[i]
		switch size := asideSize(tokens[i:], previous, name, isTail); {
		case size > 0:
			t.kind, name, i = wordToken, "", i+size-1
		case t.kind == openToken:
			if i > 0 && opensList(tokens[i:], previous, name) {
				return i, true
			}
			return n, false
		case t.kind == wordToken && !isBinary(t.text()), t.kind == numberToken && !isPlain(t.text()) && previous.kind != numberToken:
			t.kind, name = wordToken, t.text()
		case t.kind == colonToken && (i > 0 || isTail):
			n = i + 1
		case t.kind == numberToken && previous.kind == colonToken:
			name = ""
		case t.kind == numberToken && previous.kind == wordToken:
		case t.kind == separatorToken || t.kind == emptyToken:
			continue
		default:
			return n, false
		}
		previous = t
	}
	return n, false
}

// asideSize measures brackets that are part of a label: those of a type or a size,
// as in "[]int" and "int a[5]", and a remark such as "(in cents)".
func asideSize(tokens []token, previous token, name string, isTail bool) int {
	if tokens[0].kind != openToken || tokens[0].char == '{' {
		return 0
	}
	end, numbers := 1, 0
	for ; tokens[end].kind != closeToken; end++ {
		if tokens[end].kind == numberToken {
			numbers++
		}
		if tokens[end].kind == endToken || tokens[end].kind == openToken || numbers > 1 {
			return 0
		}
	}
	next, listFollows := tokens[end+1], slices.ContainsFunc(tokens[end:min(len(tokens), maxLabel)], func(t token) bool { return t.kind == openToken })
	isAside := previous.kind == wordToken && !tokens[0].spaced && (name == "" || endsInASCII(name)) && !strings.HasSuffix(name, "!") ||
		next.kind == colonToken && listFollows ||
		next.kind == wordToken && unicode.IsLetter(rune(next.char)) && endsInASCII(next.text()) && listFollows && (numbers == 0 || !next.spaced) ||
		next.char == '[' && !next.spaced && tokens[end+2].char == ']' && tokens[end+3].kind == wordToken
	if tokens[0].char == '(' {
		isAside = (previous.kind != endToken || isTail) && (listFollows && !isTail || countWords(tokens[1:end]) > 0) && tokens[0].spaced ||
			numbers == 0 && end > 1 && previous.kind != endToken
	}
	if isAside {
		return end + 1
	}
	return 0
}

// opensList reports whether the bracket after a label holds its coins. Those of
// c(1, 5) and solve([1, 5]) do; those of range(1, 5) and vec![1; 5] do not.
func opensList(tokens []token, previous token, name string) bool {
	open := tokens[0]
	inside := slices.IndexFunc(tokens[1:], func(t token) bool { return t.kind != wordToken && t.kind != colonToken })
	function, _, _ := strings.Cut(strings.ToLower(name[strings.LastIndexAny(name, ".-")+1:]), "<")
	switch {
	case previous.kind == colonToken:
		return true
	case previous.kind == numberToken:
		return name != "" && open.char != '('
	case open.char != '(':
		return !strings.HasSuffix(name, "!") || tokens[1].kind != numberToken || tokens[2].char != ';'
	case open.spaced || function == "c" || !endsInASCII(function) || tokens[1+inside].kind == openToken || tokens[1+inside].kind == endToken:
		return true
	}
	return findWord("of|list|array|vector|seq|@", func(word string) bool { return strings.HasSuffix(function, word) }) != ""
}

func endsInASCII(word string) bool { return word != "" && word[len(word)-1] < utf8.RuneSelf }

// fieldSize measures a name and a plain value beside a list, as in
// {"coins": [1, 2], "n": 2} or array([1, 2], dtype=int64).
func fieldSize(tokens []token) int {
	colon := slices.IndexFunc(tokens, func(t token) bool { return t.kind != wordToken })
	if colon == 0 || tokens[colon].kind != colonToken {
		return 0
	}
	return slices.IndexFunc(tokens, func(t token) bool {
		return t.kind == endToken || t.kind == separatorToken || t.kind == openToken || t.kind == closeToken
	})
}

// cutNumbering returns what the line is numbered with, such as "1." or "(1)" or a
// bullet, and where its text begins. That is 0 if it has no such mark.
func (l *line) cutNumbering() (number, mark string, end int) {
	number, rest := cutDigits(strings.TrimPrefix(strings.TrimLeft(l.text, blanks), "("))
	switch isSpaced := len(rest) > 1 && isIn(rest[1], blanks); {
	case strings.Trim(rest[min(1, len(rest)):], blanks+separators) == "":
	case number == "" && isSpaced && isIn(rest[0], "-*+"), number != "" && (isSpaced && isIn(rest[0], ".:") || isIn(rest[0], ")"+listComma)):
		return number, rest[:1], len(l.text) - len(rest) + 1
	}
	return "", "", 0
}

// numberings matches those of a list that has lost its line ends.
var numberings = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(^| )\d+[.)] `) })

// skipNumbering takes a line's number for its label, and blanks it.
func (p *parser) skipNumbering(l *line) *line {
	if !p.numbered || l.at.column > 1 || p.depth > 0 {
		return l
	}
	_, _, end := l.cutNumbering()
	if end > 0 {
		p.label = span{l, l.all().from, end}
		p.note(p.label, words.SkippedNumbering)
	}
	blank := func(text string) string { return strings.Repeat(" ", utf8.RuneCountInString(text)) }
	text := blank(l.text[:end]) + l.text[end:]
	if p.oneLine {
		text = numberings().ReplaceAllStringFunc(text, blank)
	}
	return l.with(text)
}
