package cli

import (
	"strconv"

	"github.com/spf13/cobra"

	"github.com/coinline/coinline/internal/report"
	"github.com/coinline/coinline/internal/row"
	"github.com/coinline/coinline/internal/words"
)

func (a *app) solveCommand() *cobra.Command {
	command := &cobra.Command{Use: "solve [ROW]", Short: a.text(words.SolveShort)}
	rule := a.ruleFlag(command)
	line := command.Flags().Bool("line", false, a.text(words.FlagLine))
	quiet := command.Flags().BoolP("quiet", "q", false, a.text(words.FlagQuiet))
	command.RunE = func(_ *cobra.Command, args []string) error {
		var r row.Row
		for _, arg := range args {
			coin, err := strconv.ParseInt(arg, 10, 64)
			if err != nil {
				return err
			}
			r.Coins = append(r.Coins, coin)
		}
		solution, err := report.Solve(*rule, r, *line)
		switch {
		case err != nil:
			return err
		case *quiet:
			a.print.Line(strconv.FormatBool(solution.FirstWins))
		case a.json:
			return a.printJSON(solution)
		default:
			a.print.Solution(solution)
		}
		return nil
	}
	return command
}
