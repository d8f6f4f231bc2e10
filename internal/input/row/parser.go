package row

import (
	"slices"

	"github.com/coinline/coinline/internal/input/plain"
	"github.com/coinline/coinline/internal/words"
)

// A parser reads lists. A list is the coins of one line, of one innermost pair
// of brackets, or of one column of a table.
type parser struct {
	dialect
	state
	at      place               // of the text that is yet to be read
	noted   map[words.Text]bool // each kind of note is given once
	err     error               // the first fault
	isEmpty bool                // and that is the lack of any coin

	// What a chunk has given. There is a part for each row that has ended in it,
	// and a last one for the row that is still open.
	parts  []Row
	row    Row
	inRuns int

	listCoins int64 // so far in the open list
	tally     tally
	value     number // the last, not rounded
	last      entry

	coins   []int64 // room for a chunk's
	tokens  []token // and for a line's
	vectors plain.Parser
	written plain.Form
}

// A dialect is how the whole text is to be read.
type dialect struct {
	opts      Options
	firstLine int64  // the lines above it are titles
	above     string // the last of them
	table     *table // nil unless the text is one
	numbered  bool   // lines begin with a number or a bullet that is no coin
	isExample bool   // the text is the input of one, as a judge writes it
	oneLine   bool   // the text has no other
	several   bool   // each list is a row; otherwise all lists are one
	joined    bool   // it no longer matters where lines end
}

// A state is all that the parser remembers of the text behind it. Two that are
// equal read any further text alike.
type state struct {
	list     list // the open one, if it exists
	gap      gap  // since the last coin or bracket
	depth    int
	brackets [maxDepth]bracket // the open ones
	closedOn bool              // this line has closed its brackets
	skipping bool              // the rest of this line is a comment or prose
	label    span              // waits for its list
	labels   int               // since the last list
	rule     span              // stands above the next coin
	stranger span              // is a fault, unless it turns out to be the total
	partial  *line             // a table's record that goes on
	habits
}

// habits are what the text has done so far, and so must go on doing.
type habits struct {
	firstValue  span
	count       int64 // that value as a count, or -1
	unit        unit
	unitInDoubt bool
	rounds      bool // a value has been rounded
	begun       bool // a list has ended
	bracket     byte // that of the last, or 0
	bare        bool // one stood outside brackets
	negated     bool // one was like (5), an accountant's -5
	named       bool // the last was one coin with a label
	unnamed     bool // one was not
	underRule   bool // the last coin stood under a rule
	indent      int  // the empty cells before each bare list
	indentedAt  span // the first of them
	commaHabits
}

// readChunk reads text that has plain.Padding bytes on either side.
func (p *parser) readChunk(padded []byte, last bool) {
	end := len(padded) - plain.Padding
	p.coins = slices.Grow(p.coins[:0], end/2+2*plain.Padding)
	p.parts, p.row, p.inRuns = p.parts[:0], Row{Coins: p.coins}, 0
	for text, isFirst := padded[plain.Padding:end], true; len(text) > 0 && p.err == nil; isFirst = false {
		text = text[p.skim(padded[end-len(text)-plain.Padding:], isFirst):]
		var raw string
		raw, text = cutLine(text)
		l := newLine(raw, p.at, text != nil || last)
		if p.readLine(l); l.ends {
			p.at = place{p.at.line + 1, 1}
		} else {
			p.at = p.at.after(raw)
		}
	}
	if last && p.err == nil {
		p.readLine(newLine("", p.at, true))
		p.endInput()
	}
	p.parts = append(p.parts, p.row)
}

func (p *parser) readLine(l *line) {
	switch isWhole := l.at.column == 1 && l.ends && p.partial == nil; {
	case l.at.line < p.firstLine:
	case isWhole && (l.isEmpty() && p.depth == 0 || isComment(l.text)):
	case isWhole && p.depth == 0 && l.isRule():
		if p.firstValue.exists() {
			p.rule = l.all()
		}
	case p.table != nil:
		p.readRecord(l)
	default:
		p.readLists(l)
	}
}

func (p *parser) endInput() {
	switch {
	case p.partial != nil:
		p.refuseOpenQuote()
	case p.unitInDoubt:
		p.refuseWord(p.firstValue)
	case p.depth > 0:
		p.refuse(p.brackets[p.depth-1].span, words.Unclosed, p.brackets[p.depth-1].quote())
	case p.label.exists():
		p.refuseWord(p.label)
	case p.several && p.stranger.exists():
		p.refuseStranger()
	}
}

// endRow ends one of several rows.
func (p *parser) endRow() {
	if p.settleCommas(); p.err == nil {
		p.parts = append(p.parts, p.row.slice(0, p.row.Len()))
		p.row = Row{Coins: p.row.Coins[len(p.row.Coins):]}
	}
}

// fail records a fault, unless there is an earlier one.
func (p *parser) fail(err error) {
	if p.err == nil {
		p.err = err
	}
}

func (p *parser) refuse(at span, cause words.Text, args ...any) {
	where := at.place()
	p.fail(words.AtPlace.Refuse(where.line, where.column, cause.With(args...)))
}

// note tells of some text. Its line and its quotation are the first two arguments.
func (p *parser) note(at span, text words.Text, args ...any) {
	if !p.noted[text] && p.noted != nil {
		p.tell(text, append([]any{at.place().line, at.quote()}, args...)...)
	}
}

func (p *parser) tell(text words.Text, args ...any) {
	if !p.noted[text] && p.err == nil && p.noted != nil {
		if p.noted[text] = true; p.opts.Note != nil {
			p.opts.Note(text.With(args...))
		}
	}
}
