package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/coinline/coinline/internal/report"
	"github.com/coinline/coinline/internal/words"
)

func (a *app) reviewCommand() *cobra.Command {
	command := &cobra.Command{
		Use: "review [ROW]", Short: a.text(words.ReviewShort), Long: a.text(words.ReviewLong),
		Example: `  coinline review 1 2 4 --moves L2,L1
  coinline review 1 2 4
  coinline review 3 9 1 2 --rule ends --moves greedy`,
	}
	input, rule := a.rowFlags(command), a.ruleFlag(command)
	line, coinsBefore := "", 0
	command.Flags().Func("moves", a.text(words.FlagMoves), func(moves string) error {
		line, coinsBefore = strings.TrimSpace(line+" "+moves), command.Flags().NArg()
		return nil
	})
	complete(command, "moves", report.Greedy)
	command.Flags().BoolVar(&a.print.All, "all", false, a.text(words.FlagAll))

	command.RunE = func(_ *cobra.Command, args []string) error {
		if !input.given(args) {
			return command.Help()
		}
		if 0 < coinsBefore && coinsBefore < len(args) {
			return words.MovesApart.Refuse(words.Quote(args[coinsBefore]))
		}
		return a.eachGame(input, args, *rule, func(game *report.Game) error {
			greedy := strings.EqualFold(line, report.Greedy)
			review, err := reviewLine(game, line, greedy)
			switch {
			case err != nil:
				return err
			case a.json:
				return a.printJSON(review)
			case greedy && len(review.Moves) > 0:
				a.print.Beside(review)
			}
			a.print.Review(game, review)
			return nil
		})
	}
	return command
}

func reviewLine(game *report.Game, line string, greedy bool) (report.Review, error) {
	if greedy {
		return game.ReviewGreedy()
	}
	moves, err := report.ParseMoves(line)
	switch {
	case err != nil:
		return report.Review{}, err
	case len(moves) == 0:
		return game.ReviewOpenings()
	}
	return game.Review(moves)
}
