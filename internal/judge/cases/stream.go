package cases

import (
	"io"
	"strconv"

	"github.com/coinline/coinline/internal/judge/problem"
)

// WriteCoins writes so many coins, drawn evenly from values, with a separator
// between each two. It takes constant memory and stops at the first error.
func WriteCoins(out io.Writer, count int64, values problem.Range, seed uint64, separator byte) error {
	const block = 128 << 10
	random, text := newSource(seed, "coins"), make([]byte, 0, block+len(" -9223372036854775808"))
	for i := range count {
		if i > 0 {
			text = append(text, separator)
		}
		text = strconv.AppendInt(text, random.between(values.Min, values.Max), 10)
		if len(text) >= block || i == count-1 {
			if _, err := out.Write(text); err != nil {
				return err
			}
			text = text[:0]
		}
	}
	return nil
}
