package report

import (
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"github.com/coinline/coinline"
	"github.com/coinline/coinline/internal/words"
)

// RuleNames lists one rule of each kind.
func RuleNames() (names []string) {
	for _, rule := range coinline.Rules() {
		names = append(names, rule.String())
	}
	return names
}

// ParseRule reads a rule's name, and suggests the nearest ones for a wrong name.
func ParseRule(name string) (coinline.Rule, error) {
	lower := strings.ToLower(strings.TrimSpace(width.Narrow.String(name)))
	rule, err := coinline.ParseRule(lower)
	switch {
	case err == nil:
		return rule, nil
	case strings.HasPrefix(lower, "left:"):
		return rule, words.BadCounts.Refuse(words.Quote(name))
	}
	near := words.Nearest(name, RuleNames())
	if counts, err := coinline.ParseRule("left:" + strings.TrimLeft(lower, "left-_= ")); err == nil {
		near = []string{counts.String()}
	}
	return rule, words.UnknownRule.Refuse(words.Quote(name), words.Or(near), words.And(RuleNames()[1:]))
}

// DescribeRule says what a move takes.
func DescribeRule(rule coinline.Rule) words.Phrase {
	if text, found := words.Rule(rule.String()); found {
		return text
	}
	return words.RuleLeft.With(words.Or(strings.Split(strings.TrimPrefix(rule.String(), "left:"), ",")))
}

// ParseMoves reads moves that commas or spaces separate.
func ParseMoves(text string) ([]coinline.Move, error) {
	moves := []coinline.Move{}
	isSeparator := func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`,，、;；[]"`, r) }
	for name := range strings.FieldsFuncSeq(text, isSeparator) {
		move, err := coinline.ParseMove(name)
		if err != nil {
			return nil, words.BadMove.Refuse(words.Quote(name), len(moves)+1)
		}
		moves = append(moves, move)
	}
	return moves, nil
}

// FormatMoves writes moves as ParseMoves reads them.
func FormatMoves(moves []coinline.Move) string {
	var text strings.Builder
	for i, move := range moves {
		if i > 0 {
			text.WriteByte(',')
		}
		text.WriteString(move.String())
	}
	return text.String()
}

// DescribeMove names a move and says what it takes.
func DescribeMove(move coinline.Move) words.Message {
	if move.Side == coinline.Right {
		return words.TakeRight.With(move, move.Count)
	}
	return words.TakeLeft.With(move, move.Count)
}
