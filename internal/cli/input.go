package cli

import (
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/coinline/coinline/internal/row"
	"github.com/coinline/coinline/internal/terminal"
	"github.com/coinline/coinline/internal/words"
)

// A rowInput reads a command's ROW: its arguments, a file or standard input.
type rowInput struct {
	app                  *app
	file, layout, column string
}

// rowFlags adds the flags that say where the row is and how it is laid out.
func (a *app) rowFlags(command *cobra.Command) *rowInput {
	input := &rowInput{app: a}
	command.Flags().StringVarP(&input.file, "file", "f", "", a.text(words.FlagFile))
	command.Flags().StringVar(&input.column, "column", "", a.text(words.FlagColumn))
	a.choiceFlag(command, &input.layout, "layout", words.FlagLayout, "row", "rows", "counted")
	return input
}

// given reports whether there is a row to read without waiting for a typist.
func (in *rowInput) given(args []string) bool {
	return len(args) > 0 || in.file != "" || !terminal.Is(in.app.stdin)
}

// each hands over the rows in order. A maxCoins of 0 is the reader's own limit.
func (in *rowInput) each(args []string, maxCoins int, use func(row.Row) error) error {
	data, err := []byte(strings.Join(args, " ")), error(nil)
	switch {
	case len(args) > 0 && in.file != "":
		return words.FileAndArgs.Refuse()
	case in.file != "" && in.file != "-":
		data, err = os.ReadFile(in.file)
	case len(args) == 0:
		data, err = io.ReadAll(in.app.stdin)
	}
	if err != nil {
		return words.CannotRead.Refuse(words.Quote(in.file), err)
	}
	note := func(message words.Message) { in.app.note(message) }
	rows, err := row.Parse(string(data), row.Options{Layout: in.layout, Column: in.column, MaxCoins: maxCoins, Note: note})
	for i := 0; err == nil && i < len(rows); i++ {
		err = use(rows[i])
	}
	return err
}

// one is each for a command that takes a single row.
func (in *rowInput) one(args []string, maxCoins int) (only row.Row, err error) {
	seen := false
	err = in.each(args, maxCoins, func(r row.Row) error {
		if seen {
			return words.SeveralRows.Refuse()
		}
		only, seen = r, true
		return nil
	})
	return only, err
}
