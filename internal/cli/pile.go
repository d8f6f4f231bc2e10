package cli

import (
	"github.com/spf13/cobra"

	"github.com/coinline/coinline/internal/input/row"
	"github.com/coinline/coinline/internal/report"
	"github.com/coinline/coinline/internal/words"
)

func (a *app) pileCommand() *cobra.Command {
	command := &cobra.Command{
		Use: "pile N", Short: a.text(words.PileShort), Long: a.text(words.PileLong), Args: atMost(1),
		Example: `  coinline pile 10
  coinline pile 1e30 --takes 2,4,7
  coinline pile 21 --takes 1-3 --misere`,
	}
	takes := command.Flags().String("takes", "1-2", a.text(words.FlagTakes))
	misere := command.Flags().Bool("misere", false, a.text(words.FlagMisere))
	quiet := command.Flags().BoolP("quiet", "q", false, a.text(words.FlagQuiet))

	command.RunE = func(_ *cobra.Command, args []string) error {
		if len(args) == 0 {
			return words.SeeHelp.Refuse(words.PileNeedsSize, command.CommandPath())
		}
		size, err := row.ParseWhole(args[0])
		if err != nil {
			return err
		}
		pile, err := report.SolvePile(size, *takes, *misere)
		switch {
		case err != nil:
			return err
		case *quiet:
			a.print.Verdict(pile.FirstWins)
		case a.json:
			return a.printJSON(pile)
		default:
			a.print.Pile(pile)
		}
		return nil
	}
	return command
}
