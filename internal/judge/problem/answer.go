package problem

import (
	"errors"
	"math/big"
	"strconv"
	"strings"

	"github.com/coinline/coinline"
	"github.com/coinline/coinline/internal/words"
)

// A Form is the way in which a judge wants the answer.
type Form uint8

// The forms. Each answer is one line.
const (
	Wins        Form = iota // true or false; a tie is false
	WinsOrTies              // true or false; a tie is true
	AliceBobTie             // Alice, Bob or Tie
	FirstSecond             // First or Second
	StanOllie               // Stan wins or Ollie wins
	FirstTotal              // the first player's total
	BothTotals              // the first player's total, a space, the second's
	Margin                  // the first player's total less the second's
	EveryPile               // W or L for each pile from 1 up to the case's
)

// maxLetters limits an answer of the form EveryPile.
const maxLetters = 20_000_000

// Verdict returns the answer for a winner, or "" if the form is not one that
// just names the winner.
func (f Form) Verdict(winner coinline.Winner) string {
	return [EveryPile + 1][3]string{
		Wins:        {"false", "false", "true"},
		WinsOrTies:  {"false", "true", "true"},
		AliceBobTie: {"Bob", "Tie", "Alice"},
		FirstSecond: {"Second", "", "First"},
		StanOllie:   {"Ollie wins", "", "Stan wins"},
	}[f][winner-coinline.Second]
}

// NamesWinner reports whether an answer says who wins and no more.
func (f Form) NamesWinner() bool { return f.Verdict(coinline.First) != "" }

// Answer returns the answer to a case as the judge prints it, without the
// newline. The case need not be within the problem's limits, but one that has no
// meaning or is past the solver's own limits is refused.
func (p *Problem) Answer(c Case) (string, error) {
	if err := c.checkMeaning(p.Shape); err != nil {
		return "", err
	}
	if p.IsPile() {
		return p.answerPile(c)
	}
	result, err := coinline.Solve(p.Rule(), c.Coins)
	switch {
	case errors.Is(err, coinline.ErrOverflow) && p.Rule() == (coinline.Rule{}) && p.Form == Wins:
		return strconv.FormatBool(coinline.FirstWillWin(c.Coins)), nil
	case errors.Is(err, coinline.ErrOverflow):
		return "", words.TooLarge.Refuse()
	case err != nil:
		return "", words.TooLongForRule.Refuse(p.Rule().MaxCoins(), p.Rule())
	}
	return p.Form.Print(result), nil
}

// Print writes the result of a row as an answer.
func (f Form) Print(result coinline.Result) string {
	switch f {
	case FirstTotal:
		return strconv.FormatInt(result.First, 10)
	case BothTotals:
		return strconv.FormatInt(result.First, 10) + " " + strconv.FormatInt(result.Second, 10)
	case Margin:
		return strconv.FormatInt(result.Margin, 10)
	}
	return f.Verdict(result.Winner())
}

// IsTie reports whether perfect play ends in equal totals. A pile is never a tie.
func (p *Problem) IsTie(c Case) bool {
	if p.IsPile() {
		return false
	}
	result, err := coinline.Solve(p.Rule(), c.Coins)
	return err == nil && result.Margin == 0
}

func (p *Problem) answerPile(c Case) (string, error) {
	pile, err := p.NewPile(c)
	if err != nil {
		return "", err
	}
	size := big.NewInt(c.Pile)
	wins, err := pile.Wins(size)
	switch {
	case err != nil:
		return "", words.JudgePileTooHard.Refuse(c.Pile)
	case p.Form == EveryPile:
		return letters(pile, c.Pile)
	case wins:
		return p.Form.Verdict(coinline.First), nil
	}
	return p.Form.Verdict(coinline.Second), nil
}

func letters(pile *coinline.Pile, largest int64) (string, error) {
	if largest > maxLetters {
		return "", words.JudgeTooManyLetters.Refuse(largest, maxLetters)
	}
	text, size := make([]byte, largest), new(big.Int)
	for i := range text {
		text[i] = 'L'
		if wins, _ := pile.Wins(size.SetInt64(int64(i + 1))); wins { // no harder than the largest
			text[i] = 'W'
		}
	}
	return string(text), nil
}

// NewPile returns the game of a pile problem, good for sizes up to the case's.
func (p *Problem) NewPile(c Case) (*coinline.Pile, error) {
	if !p.ListsTakes() {
		return coinline.NewPile(p.takes, false)
	}
	var takes []string
	for _, take := range c.Takes {
		if take <= c.Pile { // a larger one is never legal, and would hide the period
			takes = append(takes, strconv.FormatInt(take, 10))
		}
	}
	if takes == nil { // a set cannot be empty, so it gets a take that is never legal
		takes = []string{strconv.FormatUint(uint64(c.Pile)+1, 10)}
	}
	pile, err := coinline.NewPile(strings.Join(takes, ","), false)
	if err != nil {
		return nil, words.JudgePileTooHard.Refuse(c.Pile)
	}
	return pile, nil
}
