package row

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/coinline/coinline/internal/input/plain"
	"github.com/coinline/coinline/internal/words"
)

// The characters that fold gives a meaning of their own, so that each mark is one byte.
const (
	invisible    = "\x1d" // takes no room, so it does not split a number
	listComma    = "\x1e" // a comma that is never part of a number
	noBreakSpace = "\x1f" // may stand between thousands

	blanks     = " \t" + noBreakSpace + invisible
	separators = ",;|" + listComma
)

// folds lists characters after the one that they stand for. \x1a ends a file under DOS.
var folds = [...]string{
	" \n\v\f\x1a", "\x00\x1d\x1e\x1f", noBreakSpace + "\u00a0\u2007\u2009\u202f", listComma + "，、､﹐",
	"-−–‐‑‒﹣", ".。", "*•◦", "[【〔〖⟨", "]】〕〗⟩", `"“”„«»「」『』`, "'‘’",
}

// fold gives each digit and mark one spelling, in ASCII if there is one.
func fold(char rune) rune {
	if ' ' <= char && char < utf8.RuneSelf || char == '\t' {
		return char
	}
	for _, group := range folds {
		if strings.ContainsRune(group[1:], char) {
			return rune(group[0])
		}
	}
	switch {
	case '！' <= char && char <= '～':
		return char - '！' + '!'
	case unicode.IsSpace(char):
		return ' '
	case unicode.Is(unicode.Cf, char):
		return rune(invisible[0])
	}
	return char
}

func isDigit(char byte) bool { return '0' <= char && char <= '9' }

func isIn(char byte, set string) bool { return strings.IndexByte(set, char) >= 0 }

// A place is a position in the input, counted from 1.
type place struct{ line, column int64 }

// after returns the place that follows text, in which lines end with \n.
func (p place) after(text string) place {
	if i := strings.LastIndexByte(text, '\n'); i >= 0 {
		p, text = place{p.line + int64(strings.Count(text, "\n")), 1}, text[i+1:]
	}
	return place{p.line, p.column + int64(utf8.RuneCountInString(text))}
}

// A line is a line of text, or as much of one as a chunk holds.
type line struct {
	raw, text string // as written, and folded; both have the same number of characters
	at        place
	ends      bool // no more of it follows

	// What stands between a line of a sample and the one before.
	comment    *line
	afterEmpty bool
}

func newLine(raw string, at place, ends bool) *line {
	return &line{raw: raw, text: strings.Map(fold, raw), at: at, ends: ends}
}

// cutLine returns the first line of text, and what follows its end. The rest is
// nil if the line has no end.
func cutLine(text []byte) (raw string, rest []byte) {
	for i, b := range text {
		size := 0
		switch {
		case b == '\n' || b == '\r':
			size = plain.LineEnd(text[i:])
		case b == 0xc2 && bytes.HasPrefix(text[i:], []byte("\u0085")):
			size = 2
		case b == 0xe2 && (bytes.HasPrefix(text[i:], []byte("\u2028")) || bytes.HasPrefix(text[i:], []byte("\u2029"))):
			size = 3
		}
		if size > 0 {
			return string(text[:i]), text[i+size:]
		}
	}
	return string(text), nil
}

// isEmpty reports whether a line holds only blanks, empty cells or a Markdown
// fence. A lone "" is a missing value, which is how a file of one column writes it.
func (l *line) isEmpty() bool {
	text := strings.Trim(l.text, blanks)
	if language, fenced := strings.CutPrefix(text, "```"); fenced {
		return strings.TrimFunc(language, func(char rune) bool { return unicode.IsLetter(char) || strings.ContainsRune("`+# ", char) }) == ""
	}
	return text != `""` && strings.Trim(text, blanks+separators+`"'`) == ""
}

// isRule reports whether a line is like --- or |---|--:|.
func (l *line) isRule() bool {
	strokes := 0
	for _, char := range l.text {
		if strings.ContainsRune("-—─━═=_*~", char) {
			strokes++
		} else if !strings.ContainsRune(blanks+separators+"+:", char) {
			return false
		}
	}
	return strokes >= 3
}

// isComment reports whether text begins with # or //, and then a space. Three
// or more # before a number are what a spreadsheet shows in a narrow cell.
func isComment(text string) bool {
	text = strings.TrimLeft(text, blanks)
	rest, isMarked := cutCommentMark(text)
	if strings.HasPrefix(text, "###") {
		return strings.HasPrefix(rest, " ") && strings.IndexFunc(strings.TrimLeft(rest, blanks), unicode.IsLetter) == 0
	}
	return isMarked && (rest == "" || rest[0] == ' ')
}

func cutCommentMark(text string) (rest string, isMarked bool) {
	if strings.HasPrefix(text, "#") || strings.HasPrefix(text, "//") {
		return strings.TrimLeft(text, text[:1]), true
	}
	return text, false
}

// A span is a stretch of a line's folded text. The zero span is none.
type span struct {
	line     *line
	from, to int
}

func (l *line) all() span {
	return span{l, len(l.text) - len(strings.TrimLeft(l.text, blanks)), len(l.text)}
}

func (s span) exists() bool { return s.line != nil }

func (s span) through(last span) span { return span{s.line, s.from, last.to} }

func (s span) text() string { return visible(s.line.text[s.from:s.to]) }

// visible leaves out what takes no room, and makes every space an ordinary one.
func visible(text string) string {
	if !strings.Contains(text, invisible) && !strings.Contains(text, noBreakSpace) {
		return text
	}
	return strings.ReplaceAll(strings.ReplaceAll(text, invisible, ""), noBreakSpace, " ")
}

// rawIndex returns where in raw the character stands that is at an index of text.
func (l *line) rawIndex(index int) int {
	chars := utf8.RuneCountInString(l.text[:index])
	for i := range l.raw {
		if chars--; chars < 0 {
			return i
		}
	}
	return len(l.raw)
}

func (s span) place() place { return s.line.at.after(s.line.raw[:s.line.rawIndex(s.from)]) }

func (s span) written() string { return s.line.raw[s.line.rawIndex(s.from):s.line.rawIndex(s.to)] }

func (s span) quote() string { return words.Quote(strings.TrimSpace(s.written())) }
