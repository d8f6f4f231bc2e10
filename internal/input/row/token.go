package row

import (
	"strings"
	"sync"
)

type tokenKind uint8

const (
	endToken    tokenKind = iota // of the line, or the start of its comment
	numberToken                  // what begins as a value does: 7, $7, 7kg, 1-2
	wordToken
	openToken
	closeToken
	separatorToken
	colonToken // ':' or '=', which ends a label
	emptyToken // "", a cell with nothing in it
)

// A token is a number, a word or a mark. Blanks and quotes lie between tokens.
type token struct {
	span
	kind   tokenKind
	char   byte  // the first
	tabs   uint8 // before it, counted up to 2
	spaced bool  // a blank came before it
	quoted bool  // a quote came right before it
}

// tokens splits the line. The last token is an endToken.
func (l *line) tokens(into []token) []token {
	var t token
	for i := 0; ; {
		rest, size := l.text[i:], 1
		if rest == "" || (rest[0] == '#' || rest[0] == '/') && isComment(rest) {
			t.span = span{l, i, len(l.text)}
			return append(into, t)
		}
		switch t.char, t.kind = rest[0], kindOf(rest[0]); {
		case isDigit(t.char):
			size, t.kind = wordSize(rest), numberToken
		case isIn(t.char, blanks):
			if t.char == '\t' {
				t.tabs = min(t.tabs+1, 2)
			}
			if t.kind = endToken; rest[:1] != invisible {
				t.spaced, t.quoted = true, false
			}
		case isQuote(t.char):
			if size, t.kind, t.quoted = len(rest)-len(strings.TrimLeft(rest, rest[:1])), endToken, true; size == 2 {
				t.kind = emptyToken
			}
		case strings.HasPrefix(rest, "=>"):
			size, t.kind = 2, wordToken
		case t.kind == wordToken:
			if size = wordSize(rest); isCurrency(rest[:size]) && len(rest) > size+1 && isIn(rest[size], " "+noBreakSpace) && startsNumber(rest[size+1:]) {
				size += 1 + wordSize(rest[size+1:]) // $ 5
			}
			if startsValue(visible(rest[:size])) {
				t.kind = numberToken
			}
		}
		if i += size; t.kind != endToken {
			t.span = span{l, i - size, i}
			into, t = append(into, t), token{}
		}
	}
}

func kindOf(char byte) tokenKind {
	switch char {
	case '[', '(', '{':
		return openToken
	case ']', ')', '}':
		return closeToken
	case ',', ';', '|', listComma[0]:
		return separatorToken
	case ':', '=':
		return colonToken
	}
	return wordToken
}

func isQuote(char byte) bool { return char == '"' || char == '\'' || char == '`' }

// wordSize reads up to the next blank or mark. A mark between digits, as in 10:30
// or 1'000, belongs to the word, or it would make two coins of one. So does that
// of Err:502, a spreadsheet's error.
func wordSize(text string) int {
	for i := 1; i < len(text); i++ {
		char, beforeDigit := text[i], i+1 < len(text) && isDigit(text[i+1])
		switch {
		case isDigit(char):
		case beforeDigit && (char == ':' && (isDigit(text[0]) || text[:i] == "Err") || isQuote(char) && isDigit(text[i-1])):
		case kindOf(char) != wordToken || isQuote(char) || char == ' ' || char == '\t' || char == noBreakSpace[0]:
			return i
		case (char == '#' || char == '/') && isDigit(text[i-1]) && isComment(text[i:]):
			return i
		}
	}
	return len(text)
}

// startsNumber reports whether text begins with a digit, after any sign or point.
func startsNumber(text string) bool {
	_, text = cutSign(text)
	text = strings.TrimPrefix(text, ".")
	return text != "" && isDigit(text[0])
}

// withoutLaTeX blanks what LaTeX and Markdown put around a list, as in $\{1,\ 2\}$.
func (l *line) withoutLaTeX() *line {
	text := l.text
	if strings.Contains(text, `\`) {
		text = latex().Replace(text)
	}
	if closed := strings.LastIndexAny(text, "])}"); closed >= 0 && strings.HasPrefix(strings.TrimLeft(text[closed+1:], " ."), "$") {
		text = strings.ReplaceAll(text, "$", " ")
	}
	return l.with(text)
}

// with returns the line as if it were folded to text.
func (l *line) with(text string) *line {
	if text == l.text {
		return l
	}
	return &line{raw: l.raw, text: text, at: l.at, ends: l.ends}
}

var latex = sync.OnceValue(func() *strings.Replacer {
	pairs := []string{`\,`, invisible + noBreakSpace}
	for _, entry := range strings.Fields(`{={ }=} [=[ ]=] (=( )=) lbrace={ rbrace=} lbrack=[ rbrack=] langle=[ rangle=] left= right= bigl= bigr= big= quad= ;= :=`) {
		command, mark, _ := strings.Cut(entry, "=")
		pairs = append(pairs, `\`+command, strings.Repeat(" ", 1+len(command)-len(mark))+mark)
	}
	return strings.NewReplacer(append(pairs, `\ `, "  ")...)
})
