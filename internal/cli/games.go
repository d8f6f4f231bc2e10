package cli

import (
	"github.com/coinline/coinline"
	"github.com/coinline/coinline/internal/report"
	"github.com/coinline/coinline/internal/row"
	"github.com/coinline/coinline/internal/terminal"
	"github.com/coinline/coinline/internal/words"
)

// eachGame shows something of each row of the input, under a heading from the
// second row on.
func (a *app) eachGame(input *rowInput, args []string, rule coinline.Rule, show func(*report.Game) error) error {
	count := 0
	return input.each(args, min(report.MaxExplained, rule.MaxCoins()), func(r row.Row) error {
		game, err := report.NewGame(rule, r)
		if err != nil {
			return err
		}
		if count++; count > 1 && !a.json {
			a.print.Blank()
			a.print.SayIn(terminal.Bold, "", words.NextRow.With(count))
		}
		return show(game)
	})
}
