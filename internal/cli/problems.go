package cli

import (
	"github.com/spf13/cobra"

	"github.com/coinline/coinline/internal/judge/problem"
	"github.com/coinline/coinline/internal/terminal"
	"github.com/coinline/coinline/internal/words"
)

func (a *app) problemsCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "problems",
		Short: a.text(words.ProblemsShort),
		Long:  a.text(words.ProblemsLong),
		Example: `  coinline problems
  coinline problems --json`,
		Args:              atMost(0),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(*cobra.Command, []string) error {
			for i, p := range problem.All() {
				if a.json {
					if err := a.printJSON(problemJSON{p.ID, p.Name.In(words.English), p.RuleName(), p.Function, p.TieAnswer(), p.Limits}); err != nil {
						return err
					}
					continue
				}
				if i > 0 {
					a.print.Blank()
				}
				a.printProblem(p)
			}
			return nil
		},
	}
}

type problemJSON struct {
	Problem  string         `json:"problem"`
	Title    string         `json:"title"`
	Rule     string         `json:"rule"`
	Function string         `json:"function,omitempty"`
	Tie      string         `json:"tie,omitempty"`
	Limits   problem.Limits `json:"limits"`
}

func (a *app) printProblem(p *problem.Problem) {
	heading := words.ProblemHeading
	if p.Function != "" {
		heading = words.ProblemHeadingFunction
	}
	a.print.Line(a.print.Paint(terminal.Bold, p.ID) + "  " + a.text(heading.With(p.Name, p.RuleName(), p.Function)))
	a.print.SayIn(terminal.Plain, "  ", words.ProblemInput.With(p.DescribeInput()))
	a.print.SayIn(terminal.Plain, "  ", words.ProblemAnswer.With(p.DescribeAnswer()))
	a.print.SayIn(terminal.Plain, "  ", words.ProblemLimits.With(p.DescribeLimits()))
}

// sayAssumedLimits follows a result that rests on limits which no judge states.
func (a *app) sayAssumedLimits(p *problem.Problem) {
	if !a.json && p.Limits.Assumed != "" {
		a.print.Say(words.ProblemLimits.With(p.DescribeLimits()))
	}
}
