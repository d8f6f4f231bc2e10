package cli

import (
	"github.com/coinline/coinline"
	"github.com/coinline/coinline/internal/input/row"
	"github.com/coinline/coinline/internal/report"
	"github.com/coinline/coinline/internal/terminal"
	"github.com/coinline/coinline/internal/words"
)

// eachGame shows something of each row of the input. Several rows are numbered.
func (a *app) eachGame(input *rowInput, args []string, rule coinline.Rule, show func(*report.Game) error) error {
	number := int64(0)
	return input.each(args, min(report.MaxExplained, rule.MaxCoins()), func(r row.Row, several bool) error {
		if number++; several && !a.json {
			if number > 1 {
				a.print.Blank()
			}
			a.print.SayIn(terminal.Bold, "", words.NextRow.With(number))
		}
		game, err := report.NewGame(rule, r)
		if err == nil {
			err = show(game)
		}
		if err != nil && several {
			return inRow(number, err)
		}
		return err
	})
}

// inRow says which of several rows an error is about.
func inRow(number int64, err error) error {
	return &words.Error{Message: words.InRow.With(number, err), Refusal: words.IsRefusal(err)}
}
