package cli

import (
	"io"

	"github.com/spf13/cobra"

	"github.com/coinline/coinline/internal/lesson"
	"github.com/coinline/coinline/internal/lesson/export"
	"github.com/coinline/coinline/internal/result"
	"github.com/coinline/coinline/internal/state"
	"github.com/coinline/coinline/internal/words"
)

// The limits of --tree.
const (
	maxTreeDepth = 100
	maxTreeNodes = 500
)

// An explainer is the explain command with its flags.
type explainer struct {
	*app
	form, format, key string
	tree, blank       bool
	depth             int

	games  int // so far
	sheets []lesson.Sheet
	root   *lesson.Node
}

func (a *app) explainCommand() *cobra.Command {
	command := &cobra.Command{
		Use: "explain [ROW]", Short: a.text(words.ExplainShort), Long: a.text(words.ExplainLong),
		Example: `  coinline explain 1 2 4 8
  coinline explain 1 5 233 7 --rule ends --form total
  coinline explain 1 2 4 8 --tree
  coinline explain -f rows.txt --format latex --blank --key key.tex`,
	}
	e, flags := &explainer{app: a, format: "text"}, command.Flags()
	input := a.gameFlags(command)
	a.choiceFlag(command, &e.form, "form", words.FlagForm, string(lesson.Total), string(lesson.Margin), string(lesson.Rest))
	a.choiceFlag(command, &e.format, "format", words.FlagFormat, "text", "markdown", "csv", "latex", "svg", "dot")
	flags.BoolVar(&a.print.All, "all", false, a.text(words.FlagAll))
	flags.BoolVar(&e.tree, "tree", false, a.text(words.FlagTree))
	flags.IntVar(&e.depth, "depth", 4, a.text(words.FlagDepth))
	flags.BoolVar(&e.blank, "blank", false, a.text(words.FlagBlank))
	flags.StringVar(&e.key, "key", "", a.text(words.FlagKey))

	command.RunE = func(_ *cobra.Command, args []string) error {
		if !input.given(args) {
			return command.Help()
		}
		e.tree, e.blank = e.tree || e.format == "dot" || flags.Changed("depth"), e.blank || e.key != ""
		if err := e.checkFlags(); err != nil {
			return err
		}
		if e.format == "markdown" {
			a.print.Markdown, a.print.Color = true, false
		}
		if !e.writesAtOnce() {
			a.print.Out = io.Discard // the document numbers the rows itself
		}
		if err := input.eachGame(args, e.explain); err != nil {
			return err
		}
		return e.finish()
	}
	return command
}

// checkFlags refuses two flags of which one would be ignored.
func (e *explainer) checkFlags() error {
	format := "--format " + e.format
	switch {
	case e.depth < 1 || e.depth > maxTreeDepth:
		return words.BadDepth.Refuse(maxTreeDepth)
	case e.json && e.isExport():
		return words.ExplainConflict.Refuse("--json", format)
	case e.json && e.blank:
		return words.ExplainConflict.Refuse("--json", "--blank")
	case e.tree && e.blank:
		return words.ExplainConflict.Refuse("--tree", "--blank")
	case e.tree && (e.format == "csv" || e.format == "latex"):
		return words.ExplainConflict.Refuse("--tree", format)
	}
	return nil
}

func (e *explainer) isExport() bool { return e.format != "text" && e.format != "markdown" }

// writesAtOnce reports whether each game is shown as it is read. If not, all go into one document.
func (e *explainer) writesAtOnce() bool { return !e.isExport() && !e.blank }

func (e *explainer) explain(game *state.Game) error {
	l, err := lesson.New(game.Game, game.Rule.Rule, game.Row)
	if err != nil {
		return err
	}
	if l = l.Whole(); e.form != "" {
		if l, err = l.In(lesson.Form(e.form)); err != nil {
			return err
		}
	}
	if e.games++; e.tree {
		e.root = l.Tree(e.depth, maxTreeNodes)
	}
	if e.json || e.print.All && !e.tree || !e.tree && !e.writesAtOnce() {
		if err := l.CheckSize(); err != nil {
			return err
		}
	}

	switch {
	case e.json:
		return l.WriteJSON(e.stdout, new(result.SolutionOf(game, true)).AppendJSON(nil), e.root)
	case e.tree && !e.isExport():
		e.print.Tree(l, e.root)
	case e.tree && e.games > 1:
		return words.OneRowOnly.Refuse("--tree --format " + e.format)
	case e.writesAtOnce():
		e.print.Lesson(game, l)
	case !e.tree:
		return e.addSheet(game, l)
	}
	return nil
}

// finish writes what was kept for one document.
func (e *explainer) finish() error {
	switch {
	case e.writesAtOnce() || e.games == 0:
		return nil
	case e.format == "dot":
		return export.DOT(e.stdout, e.root, e.lang)
	case e.tree:
		return export.TreeSVG(e.stdout, e.root, e.lang)
	case e.blank:
		return e.writeWorksheet()
	}
	return e.writeSheets(e.stdout, e.sheets)
}
