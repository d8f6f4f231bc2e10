package cli

import (
	"github.com/spf13/cobra"

	"github.com/coinline/coinline/internal/input/row"
	"github.com/coinline/coinline/internal/state"
	"github.com/coinline/coinline/internal/terminal"
	"github.com/coinline/coinline/internal/words"
)

// A gameInput is the flags that say which games a command is about.
type gameInput struct {
	*rowInput
	rule *ruleChoice
}

func (a *app) gameFlags(command *cobra.Command) *gameInput {
	return &gameInput{a.rowFlags(command), a.ruleFlags(command)}
}

// eachGame shows something of each game of the input. Several are numbered.
func (in *gameInput) eachGame(args []string, show func(*state.Game) error) error {
	rule, err := in.rule.load()
	if err != nil {
		return err
	}
	a, number := in.app, int64(0)
	return in.each(args, min(state.MaxCoins, rule.MaxCoins()), func(r row.Row, several bool) error {
		if number++; several && !a.json {
			if number > 1 {
				a.print.Blank()
			}
			a.print.SayIn(terminal.Bold, "", words.NextRow.With(number))
		}
		game, err := state.NewGame(rule, r)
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
