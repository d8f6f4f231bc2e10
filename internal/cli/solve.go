package cli

import (
	"encoding/json"
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/coinline/coinline"
	"github.com/coinline/coinline/internal/input/bulk"
	"github.com/coinline/coinline/internal/input/row"
	"github.com/coinline/coinline/internal/report"
	"github.com/coinline/coinline/internal/terminal"
	"github.com/coinline/coinline/internal/words"
)

// A solver is the solve command's flags.
type solver struct {
	*app
	rule        *coinline.Rule
	line, quiet bool
}

func (a *app) solveCommand() *cobra.Command {
	command := &cobra.Command{
		Use: "solve [ROW]", Short: a.text(words.SolveShort), Long: a.text(words.SolveLong),
		Example: `  coinline solve 1 2 2
  coinline solve "A = [3, -1, 0.5]" --line
  coinline solve 1 5 233 7 --rule ends --json
  coinline solve -f coins.csv --column value
  coinline gen --coins 100000000 | coinline solve -q`,
	}
	input, s := a.rowFlags(command), &solver{app: a, rule: a.ruleFlag(command)}
	command.Flags().BoolVar(&s.line, "line", false, a.text(words.FlagLine))
	command.Flags().BoolVarP(&s.quiet, "quiet", "q", false, a.text(words.FlagQuiet))
	command.RunE = func(command *cobra.Command, args []string) error {
		if !input.given(args) {
			return command.Help()
		}
		maxCoins := s.rule.MaxCoins()
		if s.streams() {
			maxCoins = 0
		}
		text, err := input.open(args, maxCoins)
		if err != nil {
			return err
		}
		defer text.Close()
		return s.solve(text)
	}
	return command
}

// streams reports whether a row can be solved without being held.
func (s *solver) streams() bool { return *s.rule == coinline.Rule{} && !s.line }

func (s *solver) solve(text *openText) error {
	if s.streams() {
		if stream := bulk.SolveLong(text, text.options); stream != nil {
			text.progress.Close()
			return s.show(s.stdout, 0, report.FromStream(stream, 0))
		}
	}
	reader, err := row.Open(text, text.options)
	if err != nil {
		return err
	}
	if reader.Several() {
		if terminal.Is(os.Stdout) {
			text.progress.Close() // the results show the progress
		}
		return bulk.AnswerAll(reader, s.stdout, s, text.Forget)
	}
	solution, err := s.solveScanned(reader)
	if text.progress.Close(); err != nil {
		return err
	}
	return s.show(s.stdout, 0, solution)
}

func (s *solver) solveScanned(reader *row.Reader) (report.Solution, error) {
	if s.streams() && reader.Streams() {
		var stream coinline.Stream
		scale, err := reader.Backward(stream.Prepend)
		return report.FromStream(&stream, scale), err
	}
	r, err := reader.Row()
	if err != nil {
		return report.Solution{}, err
	}
	return s.solveRow(r)
}

func (s *solver) solveRow(r row.Row) (report.Solution, error) {
	if s.quiet && *s.rule == (coinline.Rule{}) && r.Big == nil {
		return report.Solution{FirstWins: coinline.FirstWillWin(r.Coins)}, nil
	}
	return report.Solve(*s.rule, r, s.line)
}

// Answer solves and shows one of several rows.
func (s *solver) Answer(out io.Writer, number int64, r row.Row) error {
	solution, err := s.solveRow(r)
	return s.showNumbered(out, number, solution, err)
}

// AnswerScanned is Answer for a row that may be too long to hold.
func (s *solver) AnswerScanned(out io.Writer, number int64, reader *row.Reader) error {
	solution, err := s.solveScanned(reader)
	return s.showNumbered(out, number, solution, err)
}

func (s *solver) showNumbered(out io.Writer, number int64, solution report.Solution, err error) error {
	if err == nil {
		return s.show(out, number, solution)
	}
	return inRow(number, err)
}

// show writes a solution. The number of an input's only row is 0.
func (s *solver) show(out io.Writer, number int64, solution report.Solution) error {
	p := s.print
	switch p.Out = out; {
	case s.quiet:
		p.Verdict(solution.FirstWins)
	case s.json:
		return json.NewEncoder(out).Encode(solution)
	case number > 0:
		p.NumberedSolution(number, solution)
	default:
		p.Solution(solution)
	}
	return nil
}
