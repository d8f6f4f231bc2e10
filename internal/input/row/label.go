package row

import (
	"strings"
	"unicode"

	"github.com/coinline/coinline/internal/input/lex"
	"github.com/coinline/coinline/internal/input/numeral"
	"github.com/coinline/coinline/internal/words"
)

// maxLabels is the most labels before one list.
const maxLabels = 16

// skipText skips the words that tokens start with, if they are a label, a total
// or prose, and returns how many tokens that is. Words may stand before any list,
// and anywhere around lists in brackets.
func (p *parser) skipText(tokens []lex.Token) int {
	t, last := tokens[0], len(tokens)-1
	_, isMarked := lex.CutCommentMark(t.Text())
	isTail := p.closedOn && (t.Char != '(' || p.bracket != '(')
	if t.Kind == lex.Number && numeral.IsPlain(t.Text()) || p.labels == maxLabels || isMarked && !isTail || isTail && lex.IsIn(t.Char, "+*") {
		return 0
	}
	if n := p.skipTotal(tokens); n > 0 {
		return n
	}
	n, opens := lex.LabelSize(tokens, isTail)
	isAside := p.depth == 0 && p.begun && !p.bare && !opens && (n == 0 || last-n < 2) && (t.Kind != lex.Open || isTail)
	switch {
	case isTail && last == 1 && t.Text() == ".":
		return 1
	case isTail && (isMarked || !opens && lex.StartsProse(tokens)), !p.closedOn && isAside && (n > 0 || lex.IsProse(tokens)):
		p.skipping = true
		p.note(t.Through(tokens[last].Span), words.SkippedProse)
		return last
	case p.depth > 0 && !opens:
		if n = lex.FieldSize(tokens); n > 0 {
			p.inner().hasFields = true
		}
	case n == 0 || p.closedOn && !opens:
		return 0
	default:
		p.label, p.labels = t.Span, p.labels+1
	}
	if n > 0 {
		label := t.Through(tokens[n-1].Span)
		if text := label.Text(); strings.ContainsFunc(text, unicode.IsDigit) || isTail && n > 2 || !strings.Contains(text, "=") && lex.CountWords(tokens[:n]) > 3 {
			p.note(label, words.SkippedLabel)
		}
	}
	return n
}
