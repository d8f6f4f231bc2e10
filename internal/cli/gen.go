package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/coinline/coinline/internal/judge/cases"
	"github.com/coinline/coinline/internal/judge/problem"
	"github.com/coinline/coinline/internal/judge/suite"
	"github.com/coinline/coinline/internal/words"
)

func (a *app) genCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "gen",
		Short: a.text(words.GenShort),
		Long:  a.text(words.GenLong),
		Example: `  coinline gen --problem leetcode-1406 --out stone-game
  coinline gen --problem cses-1097 --out test --format oj --seed 7
  coinline gen --coins 1000000 --min -50 --max 50 > row.txt`,
		Args:              atMost(0),
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	flags, layout := command.Flags(), suite.Kattis
	id := flags.String("problem", "", a.text(words.GenFlagProblem))
	complete(command, "problem", problem.IDs()...)
	dir := flags.String("out", "", a.text(words.GenFlagOut))
	a.choiceFlag(command, &layout, "format", words.GenFlagFormat, suite.Kattis, suite.OJ)
	count := wholeFlag(flags, new(int64(0)), "coins", a.text(words.GenFlagCoins))
	low := wholeFlag(flags, new(int64(1)), "min", a.text(words.GenFlagMin))
	high := wholeFlag(flags, new(int64(1000)), "max", a.text(words.GenFlagMax))
	seed := wholeFlag(flags, new(uint64(cases.DefaultSeed)), "seed", a.text(words.GenFlagSeed))

	command.RunE = func(*cobra.Command, []string) error {
		for _, ofRow := range []string{"coins", "min", "max"} {
			for _, ofSuite := range []string{"problem", "out", "format"} {
				if flags.Changed(ofRow) && flags.Changed(ofSuite) {
					return words.FlagsConflict.Refuse("--"+ofRow, "--"+ofSuite)
				}
			}
		}
		switch {
		case flags.Changed("coins"):
			return a.genRow(*count, problem.Range{Min: *low, Max: *high}, *seed)
		case *id == "" || *dir == "":
			return words.SeeHelp.Refuse(words.GenNeedsFlags, command.CommandPath())
		}
		return a.genSuite(command.Context(), *id, *dir, layout, *seed)
	}
	return command
}

func (a *app) genRow(count int64, values problem.Range, seed uint64) error {
	before, separator, after := "", byte(' '), ""
	switch {
	case count < 0:
		return words.GenNegativeCoins.Refuse(count)
	case values.Min > values.Max:
		return words.GenEmptyRange.Refuse(values.Min, values.Max)
	case a.json:
		before, separator, after = `{"coins":[`, ',', "]}"
	case count == 0:
		after = "[]" // a blank line would be no row at all
	}
	_, _ = a.stdout.WriteString(before) // the writer remembers an error
	err := cases.WriteCoins(a.stdout, count, values, seed, separator)
	a.print.Line(after)
	return err
}

func (a *app) genSuite(ctx context.Context, id, dir, layout string, seed uint64) error {
	p, err := problem.Find(id)
	if err != nil {
		return err
	}
	ctx, stop := interruptible(ctx)
	defer stop()
	summary, err := suite.Write(ctx, p, seed, dir, layout)
	switch {
	case err != nil:
		return err
	case a.json:
		return a.printJSON(summary)
	}
	a.print.Say(words.GenWrote.With(summary.Tests, summary.Cases, p.ID, words.Escape(dir), seed))
	a.sayAssumedLimits(p)
	return nil
}
