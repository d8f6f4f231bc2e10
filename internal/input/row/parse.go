package row

import (
	"math/big"
	"slices"
	"strings"

	"github.com/coinline/coinline/internal/words"
)

// Options say how to read text. The zero Options suit any ordinary input.
type Options struct {
	Layout   string              // "row", "rows" or "counted"; by default, as the text suggests
	Column   string              // the column of a table: its name, or its number from 1
	Decimal  string              // "point" or "comma": the mark of decimals, so that the other groups thousands
	Round    *int                // if not nil, coins are rounded to so many decimals
	MaxCoins int                 // the most coins in one row; by default, the reader's own limit
	Note     func(words.Message) // hears of each choice that a user might not expect
	Typed    bool                // the text is arguments, which hold no count unless Layout says so
}

// The names of the options, as a message's [words.Setting] gives them.
const (
	LayoutSetting  = "layout"
	ColumnSetting  = "column"
	DecimalSetting = "decimal"
	RoundSetting   = "round"
)

// Decimals lists the values of Options.Decimal.
func Decimals() []string { return []string{"point", "comma"} }

// Parse reads the rows in text: at least one, or a refusal.
func Parse(text string, opts Options) (rows []Row, err error) {
	reader, err := Open(strings.NewReader(text), opts)
	if err != nil {
		return nil, err
	}
	for reader.Scan() {
		r, err := reader.Row()
		if err != nil {
			return nil, err
		}
		if reader.Several() {
			r.Coins = slices.Clone(r.Coins)
		}
		rows = append(rows, r)
	}
	if err := reader.Err(); err != nil {
		return nil, err
	}
	return rows, nil
}

// ParseWhole reads one whole number of up to 1,000 digits, such as 12 or 1e30.
func ParseWhole(text string) (*big.Int, error) {
	n, fault := parseNumber([]byte(strings.TrimSpace(strings.Map(fold, text))))
	switch {
	case fault == tooManyDigits:
		return nil, words.TooManyDigits.Refuse(words.Quote(text), MaxDigits)
	case fault == notNumber || n.exponent < 0:
		return nil, words.NotWhole.Refuse(words.Quote(text))
	}
	return n.scaledBig(0, map[int]*big.Int{}), nil
}

// The settings that messages name.
var (
	asRow       = words.Setting{Name: LayoutSetting, Value: layoutRow}
	byRows      = words.Setting{Name: LayoutSetting, Value: layoutRows}
	asCounted   = words.Setting{Name: LayoutSetting, Value: layoutCounted}
	byColumn    = words.Setting{Name: ColumnSetting}
	firstColumn = words.Setting{Name: ColumnSetting, Value: "1"}
)
