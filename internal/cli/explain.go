package cli

import (
	"github.com/spf13/cobra"

	"github.com/coinline/coinline/internal/report"
	"github.com/coinline/coinline/internal/words"
)

func (a *app) explainCommand() *cobra.Command {
	command := &cobra.Command{
		Use: "explain [ROW]", Short: a.text(words.ExplainShort), Long: a.text(words.ExplainLong),
		Example: `  coinline explain 1 2 4 8
  coinline explain 1 5 233 7 --rule ends
  coinline explain -f row.txt --all --format markdown`,
	}
	input, rule, format := a.rowFlags(command), a.ruleFlag(command), "text"
	a.choiceFlag(command, &format, "format", words.FlagFormat, "text", "markdown")
	command.Flags().BoolVar(&a.print.All, "all", false, a.text(words.FlagAll))

	command.RunE = func(_ *cobra.Command, args []string) error {
		if !input.given(args) {
			return command.Help()
		}
		if format == "markdown" {
			a.print.Markdown, a.print.Color = true, false
		}
		return a.eachGame(input, args, *rule, func(game *report.Game) error {
			explanation := game.Explain()
			if a.json || a.print.All {
				if err := explanation.CheckWhole(); err != nil {
					return err
				}
			}
			if a.json {
				return explanation.WriteJSON(a.stdout)
			}
			a.print.Explanation(explanation)
			return nil
		})
	}
	return command
}
