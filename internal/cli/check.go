package cli

import (
	"cmp"
	"context"
	"errors"
	"os/exec"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/coinline/coinline/internal/judge/adapter"
	"github.com/coinline/coinline/internal/judge/cases"
	"github.com/coinline/coinline/internal/judge/check"
	"github.com/coinline/coinline/internal/judge/problem"
	"github.com/coinline/coinline/internal/terminal"
	"github.com/coinline/coinline/internal/words"
)

// A checker is one run of the check command.
type checker struct {
	*app
	flags                    *pflag.FlagSet
	opts                     check.Options
	function, language, only string
	solution                 int
}

// A subject is one thing to check.
type subject struct {
	check.Match
	name    any
	rowTime time.Duration
	before  []string // the arguments that select it again, before the flags
	after   []string // and after them
	run     func(context.Context, check.Options) (check.Report, error)
}

func (a *app) checkCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "check [flags] {FILE | -- COMMAND...}",
		Short: a.text(words.CheckShort),
		Long:  a.text(words.CheckLong),
		Example: `  coinline check solution.py
  coinline check Solution.java --problem lintcode-396 --strict
  coinline check removal.cpp --problem cses-1097 --search 1m
  coinline check --problem atcoder-dp-l -- ruby deque.rb`,
	}
	flags := command.Flags()
	c := &checker{app: a, flags: flags}
	id := flags.String("problem", "", a.text(words.CheckFlagProblem.With(check.DefaultProblem)))
	complete(command, "problem", problem.IDs()...)
	flags.StringVar(&c.function, "function", "", a.text(words.CheckFlagFunction))
	a.choiceFlag(command, &c.language, "language", words.CheckFlagLanguage.With(words.Or(adapter.LanguageIDs())), adapter.LanguageIDs()...)
	wholeFlag(flags, &c.solution, "solution", a.text(words.CheckFlagSolution))
	flags.StringVar(&c.only, "case", "", a.text(words.CheckFlagCase))
	flags.BoolVar(&c.opts.Strict, "strict", false, a.text(words.CheckFlagStrict))
	c.opts.Seed = cases.DefaultSeed
	wholeFlag(flags, &c.opts.Seed, "seed", a.text(words.CheckFlagSeed))
	c.opts.Search, c.opts.Limits.Memory, c.opts.Limits.Output = 5*time.Second, 512<<20, 64<<20
	flags.Var((*seconds)(&c.opts.Search), "search", a.text(words.CheckFlagSearch))
	flags.Var((*seconds)(&c.opts.Limits.Time), "time-limit", a.text(words.CheckFlagTime))
	flags.Var((*mebibytes)(&c.opts.Limits.Memory), "memory-limit", a.text(words.CheckFlagMemory))
	flags.Var((*mebibytes)(&c.opts.Limits.Output), "output-limit", a.text(words.CheckFlagOutput))

	command.RunE = func(_ *cobra.Command, args []string) (err error) {
		if flags.Changed("problem") {
			if c.opts.Problem, err = problem.Find(*id); err != nil {
				return err
			}
		}
		var subjects []subject
		switch dash := command.ArgsLenAtDash(); {
		case dash == 0 && len(args) > 0:
			subjects, err = c.commandSubject(args)
		case dash < 0 && len(args) == 1:
			subjects, err = c.fileSubjects(args[0])
		default:
			err = words.SeeHelp.Refuse(words.CheckNeedsFile, command.CommandPath())
		}
		if err != nil {
			return err
		}
		return c.checkAll(command.Context(), subjects)
	}
	return command
}

func (c *checker) commandSubject(args []string) ([]subject, error) {
	for _, flag := range []string{"function", "language", "solution"} {
		if c.flags.Changed(flag) {
			return nil, words.CheckNotForCommand.Refuse("--" + flag)
		}
	}
	if _, err := exec.LookPath(args[0]); err != nil {
		return nil, words.CheckNoCommand.Refuse(words.Quote(args[0]), errors.Unwrap(err))
	}
	standard, _ := problem.Find(check.DefaultProblem)
	return []subject{{
		Match:   check.Match{Problem: cmp.Or(c.opts.Problem, standard)},
		name:    words.Quote(strings.Join(args, " ")),
		after:   append([]string{"--"}, args...),
		rowTime: adapter.RowTime(args[0]),
		run: func(ctx context.Context, opts check.Options) (check.Report, error) {
			return check.Command(ctx, args, opts)
		},
	}}, nil
}

func (c *checker) fileSubjects(path string) (subjects []subject, err error) {
	file, err := adapter.ReadFile(path)
	if err != nil {
		return nil, err
	}
	file.Language = c.language
	matches, err := check.Find(file, c.opts.Problem, c.function)
	if err != nil {
		return nil, err
	}
	for i, m := range matches {
		s := subject{Match: m, name: words.Escape(path), rowTime: m.Language.RowTime, before: []string{path}}
		if m.Name != "" {
			s.name = words.CheckFunction.With(m.Name, s.name, m.Line)
		}
		s.run = func(ctx context.Context, opts check.Options) (check.Report, error) {
			return check.Solution(ctx, m.Solution, opts)
		}
		if len(matches) > 1 {
			s.name, s.after = words.CheckOneOf.With(s.name, i+1, len(matches)), []string{"--solution", strconv.Itoa(i + 1)}
		}
		if !c.flags.Changed("solution") || c.solution == i+1 {
			subjects = append(subjects, s)
		}
	}
	if subjects == nil {
		return nil, words.CheckNoSuchSolution.Refuse(c.solution, len(matches))
	}
	return subjects, nil
}

// checkAll goes on past a solution that is refused, as one whose language is
// not installed, and ends with that refusal.
func (c *checker) checkAll(ctx context.Context, subjects []subject) (outcome error) {
	for i, s := range subjects {
		if i > 0 && !c.json {
			c.print.Blank()
		}
		switch err := c.check(ctx, s); {
		case words.IsRefusal(err):
			outcome = err
		case errors.Is(err, errFault):
			outcome = cmp.Or(outcome, err)
		case err != nil:
			return err
		}
	}
	return outcome
}

func (c *checker) check(ctx context.Context, s subject) (err error) {
	opts := c.opts
	opts.Problem, opts.Rival, opts.Limits.Time = s.Problem, s.Rival, cmp.Or(opts.Limits.Time, s.rowTime)
	if c.flags.Changed("case") {
		if opts.Only, err = check.ReadInput(s.Problem, c.only); err != nil {
			return err
		}
	}
	if !c.json {
		c.print.Say(words.CheckHeading.With(s.name))
		c.print.Say(words.CheckProblem.With(s.Problem.ID, s.Problem.Title))
		c.sayAssumedLimits(s.Problem)
	}
	if s.Rival != nil {
		c.note(words.CheckAssumed.With(s.Problem.ID, s.Rival.ID))
	}

	// A write to a closed pipe ends us at once, so none comes between here and the clean-up.
	if err := c.stdout.Flush(); err != nil {
		return err
	}
	ctx, stop := interruptible(ctx)
	bar := terminal.NewProgress(c.stderr, c.text(words.CheckProgress), 100)
	opts.Progress = func(done float64) { bar.Set(int64(100 * done)) }
	report, err := s.run(ctx, opts)
	bar.Close()
	stop()
	if err != nil {
		return err
	}

	for i := range report.Findings {
		report.Findings[i].SetReplay(s.Problem, c.replayArgs(s), s.after)
	}
	if c.json {
		err = c.printJSON(report)
	} else {
		c.print.Check(report, opts)
	}
	for _, note := range report.Notes {
		c.note(note)
	}
	if err == nil && (report.Verdict != check.AC || opts.Strict && len(report.Findings) > 0) {
		return errFault
	}
	return err
}

// replayArgs repeats the flags that bear on a single case.
func (c *checker) replayArgs(s subject) []string {
	args := append(append([]string{"coinline", "check"}, s.before...), "--problem", s.Problem.ID)
	for _, name := range []string{"function", "time-limit", "memory-limit", "output-limit"} {
		if flag := c.flags.Lookup(name); flag.Changed {
			args = append(args, "--"+name, flag.Value.String())
		}
	}
	if c.language != "" {
		args = append(args, "--language", c.language)
	}
	return args
}
