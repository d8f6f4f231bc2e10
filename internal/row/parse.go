package row

import (
	"math/big"
	"strings"

	"github.com/coinline/coinline/internal/words"
)

// Options say how to read text. The zero Options suit any ordinary input.
type Options struct {
	Layout   string              // "row", "rows" or "counted"; by default, as the text suggests
	Column   string              // the column of a table: its name, or its number from 1
	MaxCoins int                 // the most coins in one row; by default, the reader's own limit
	Note     func(words.Message) // hears of each choice that a user might not expect
}

// Parse reads the rows in text: at least one, or a refusal.
func Parse(text string, opts Options) ([]Row, error) {
	if strings.TrimSpace(text) == "" {
		return nil, words.NoInput.Refuse()
	}
	var r Row
	for field := range strings.FieldsFuncSeq(text, func(c rune) bool { return strings.ContainsRune(" \t\r\n,;[]", c) }) {
		coin, err := ParseWhole(field)
		switch {
		case err != nil:
			return nil, err
		case !coin.IsInt64():
			return nil, words.TooLarge.Refuse()
		case opts.MaxCoins > 0 && r.Len() == opts.MaxCoins:
			return nil, words.TooManyCoins.Refuse(opts.MaxCoins)
		}
		r.Coins = append(r.Coins, coin.Int64())
	}
	return []Row{r}, nil
}

// ParseWhole reads one whole number of up to 1,000 digits, such as 12 or 1e30.
func ParseWhole(text string) (*big.Int, error) {
	if _, exponent, _ := strings.Cut(text, "e"); len(exponent) <= 3 && len(text) <= 1000 {
		if value, ok := new(big.Rat).SetString(text); ok && value.IsInt() {
			return value.Num(), nil
		}
	}
	return nil, words.NotWhole.Refuse(words.Quote(text))
}
