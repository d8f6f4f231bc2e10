package row

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

type tokenKind uint8

const (
	endToken tokenKind = iota
	newlineToken
	numberToken
	runToken // 0*12
	wordToken
	openToken
	closeToken
	separatorToken
	colonToken // ':' or '=', which ends a label
	emptyToken // "", a cell with nothing in it
)

// A token is a number, a word or a mark. Blanks, quotes and comments lie between tokens.
type token struct {
	at     place
	char   rune // the first
	kind   tokenKind
	tabs   uint8 // before it, counted up to 2
	spaced bool  // a blank came before it
	quoted bool  // a quote came right before it
}

func (t token) endsLine() bool { return t.kind <= newlineToken }

// maxWord is the most bytes of a word or cell that are read, well past the longest coin.
const maxWord = 4096

// A lexer splits characters into tokens.
type lexer struct {
	cursor
	word   []byte      // the last word or number, folded
	number number      // its value
	times  int64       // of a run
	fault  numberFault // or why it has none
}

func (l *lexer) next() (t token) {
	for {
		char, size := l.peek()
		t.at, t.char, t.kind = l.place, char, kindOf(char)
		switch {
		case isDigit(char):
		case isBlank(char):
			if t.spaced, t.quoted = true, false; char == '\t' {
				t.tabs = min(t.tabs+1, 2)
			}
			fallthrough
		case char == invisible:
			l.step(char, size)
			continue
		case isQuote(char):
			if t.quoted = true; l.skipQuotes(char) == 2 {
				t.kind = emptyToken
				return t
			}
			continue
		case t.kind != wordToken:
			l.step(char, size)
			return t
		case l.skipComment():
			continue
		}
		l.readWord()
		if l.number, l.fault = parseNumber(l.word); l.fault == isNumber {
			t.kind = numberToken
		}
		return t
	}
}

// peekToken returns the next token without moving past it.
func (l *lexer) peekToken() token {
	start := l.place
	t := l.next()
	l.place = start
	return t
}

func kindOf(char rune) tokenKind {
	switch char {
	case endOfText:
		return endToken
	case '\n':
		return newlineToken
	case '[', '(', '{':
		return openToken
	case ']', ')', '}':
		return closeToken
	case ',', ';', '|', listComma:
		return separatorToken
	case ':', '=':
		return colonToken
	}
	return wordToken
}

// skipQuotes skips a run of one kind of quote, and the language after a Markdown fence.
func (l *lexer) skipQuotes(quote rune) int {
	count := l.skip(func(char rune) bool { return char == quote })
	if start := l.place; count >= 3 && quote == '`' {
		if l.skip(func(char rune) bool { return unicode.IsLetter(char) || char == '+' || isBlank(char) }); !l.atLineEnd() {
			l.place = start
		}
	}
	return count
}

// skipComment skips from # or // to the end of the line.
func (l *lexer) skipComment() bool {
	start := l.place
	if char, _ := l.peek(); char != '#' && (char != '/' || l.second() != '/') {
		return false
	}
	// A column may be headed "#". A spreadsheet's error stands where a coin should,
	// and so does the #### that it shows for a cell that is too narrow.
	inLine := l.column() > 1
	l.readWord()
	word := string(l.word)
	next, _ := l.peek()
	isCell := next == ',' || next == ';' ||
		len(word) >= 3 && (inLine && !isBlank(next) || isBlank(next) && isDigit(l.second()) && (inLine || next == '\t'))
	isError := func(name string) bool { return strings.HasPrefix(word, name) }
	if strings.Trim(word, "#") == "" && isCell || slices.ContainsFunc(spreadsheetErrors, isError) {
		l.place = start
		return false
	}
	l.skip(func(rune) bool { return true })
	return true
}

var spreadsheetErrors = []string{"#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!", "#SPILL!", "#CALC!", "#ERROR!"}

// readWord reads up to the next blank or mark. A mark between digits, as in
// 10:30 or 1'000, belongs to the word, or it would make two coins of one.
func (l *lexer) readWord() {
	l.word = l.word[:0]
	for len(l.word) <= maxWord {
		char, size := l.peek()
		switch {
		case isDigit(char) || len(l.word) == 0:
		case char == ':' && isDigit(l.word[0]) || isQuote(char) && isDigit(l.word[len(l.word)-1]):
			if !isDigit(l.second()) {
				return
			}
		case kindOf(char) != wordToken || isBlank(char) || isQuote(char):
			return
		case char == '#' && isDigit(l.word[len(l.word)-1]) && !isDigit(l.second()):
			return
		}
		if l.step(char, size); char != invisible {
			l.word = utf8.AppendRune(l.word, char)
		}
	}
}
