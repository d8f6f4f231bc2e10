package row

import (
	"bytes"
	"cmp"
	"strings"
	"unicode/utf8"

	"github.com/coinline/coinline/internal/words"
)

// maxDepth is the most brackets that may be open at once.
const maxDepth = 16

// A parser reads lists. A list is the coins of one line, of one innermost pair
// of brackets, or of one column of a table.
type parser struct {
	lexer
	syntax
	opts  Options
	table *table              // nil unless the input is one
	last  list                // the list that ended last
	noted map[words.Text]bool // each kind of note is given once
	err   error               // the first fault
	above string              // the heading right above the coins

	cells    []cell // room for a table's line
	cellText []byte // and for one of its cells
}

// A mark is a point from which the parser can go on.
type mark struct {
	place
	syntax
}

// syntax is all that the parser remembers of the text behind it.
type syntax struct {
	list     list // the one being read, if its line is not 0
	depth    int
	brackets [maxDepth]bracket // the open ones
	closedOn bool              // this line has closed its brackets
	habits
}

// habits are what the text has done so far, and so must go on doing.
type habits struct {
	begun      bool  // a list has ended
	bare       bool  // one stood outside brackets
	negated    bool  // one was like (5), an accountant's -5
	named      bool  // the last was one coin with a label
	indent     int   // the empty cells before each bare list
	indentedAt place // the first of them
	commaHabits
}

type list struct {
	at       place // of its first coin
	coins    int64
	bracket  rune // 0 for a bare list
	labelled bool
	shape    shape
}

func (l list) isLoneCoin() bool { return l.coins == 1 && l.bracket == 0 }

type bracket struct {
	at                  place
	char                rune
	hasLists, hasFields bool
}

func (p *parser) mark() mark { return mark{p.place, p.syntax} }

func (p *parser) goTo(m mark) { p.place, p.syntax = m.place, m.syntax }

func (p *parser) ok() bool { return p.err == nil && p.readFail == nil }

// failure puts an error of the source first, as it makes good text look cut off.
func (p *parser) failure() error { return cmp.Or(p.readFail, p.err) }

// refuse records a fault, unless there is an earlier one.
func (p *parser) refuse(at place, cause words.Text, args ...any) {
	if p.err == nil {
		p.err = words.AtPlace.Refuse(at.line, at.column(), cause.With(args...))
	}
}

func (p *parser) note(text words.Text, args ...any) {
	if !p.noted[text] && p.ok() && p.opts.Note != nil {
		p.noted[text] = true
		p.opts.Note(text.With(args...))
	}
}

// quote shows the text from a place up to the cursor.
func (p *parser) quote(from place) string { return words.Quote(p.since(from)) }

// refuseToken refuses what stands where a coin should.
func (p *parser) refuseToken(t token) {
	p.place = t.at
	switch p.next(); t.kind {
	case wordToken:
		p.refuseWord(t.at, string(p.word), p.fault)
	case openToken:
		p.refuse(t.at, words.ListAmongCoins, p.quote(t.at))
	default:
		p.refuse(t.at, words.NotANumber, p.quote(t.at))
	}
}

// refuseWord refuses the word that ends at the cursor.
func (p *parser) refuseWord(at place, word string, fault numberFault) {
	switch {
	case fault == tooManyDigits:
		p.refuse(at, words.TooManyDigits, p.quote(at), MaxDigits)
	case isBinary(word) || strings.ContainsRune(word, utf8.RuneError) && p.encoding < utf16Little && bytes.IndexByte(p.buffer, 0) >= 0:
		p.refuse(at, words.NotText, p.quote(at))
	case strings.Contains(word, "...") || strings.ContainsAny(word, "…⋯"):
		p.refuse(at, words.CoinsLeftOut, p.quote(at))
	default:
		p.refuse(at, words.NotANumber, p.quote(at))
	}
}

// isBinary reports whether text holds a control character that no text file does.
func isBinary(text string) bool {
	return strings.ContainsFunc(text, func(char rune) bool { return char < ' ' && !strings.ContainsRune("\t\n\x1b", char) })
}
