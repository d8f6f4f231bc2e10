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
	input := a.rowFlags(command)
	command.RunE = func(command *cobra.Command, args []string) error {
		if !input.given(args) {
			return command.Help()
		}
		return input.each(args, rule.MaxCoins(), func(r row.Row) error {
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
		})
	}
	return command
}
