package check

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"runtime"
	"slices"
	"strings"

	"github.com/coinline/coinline/internal/judge/problem"
	"github.com/coinline/coinline/internal/words"
)

// Input returns the earlier cases and then the finding's own, as FormatCase writes them.
func (f *Finding) Input(p *problem.Problem) (texts []string) {
	for _, shown := range append(slices.Clip(f.Earlier), f.Shown) {
		texts = append(texts, FormatCase(p, shown.Case))
	}
	return texts
}

// SetReplay writes the command that runs the finding's case again, between two
// lists of arguments. It saves a long case to a new file in the current folder.
func (f *Finding) SetReplay(p *problem.Problem, before, after []string) {
	const longest = 1000
	text := strings.Join(f.Input(p), ";")
	if len(text) > longest {
		if f.File = save(fmt.Sprintf("%s-%s", p.ID, f.Domain), text+"\n"); f.File != "" {
			text = "@" + f.File
		}
	}
	args := append(slices.Clone(before), "--case", text)
	if !f.InLimits {
		args = append(args, "--strict")
	}
	args = append(args, after...)
	for i, arg := range args {
		args[i] = quoteForShell(arg)
	}
	f.Replay = strings.Join(args, " ")
}

// save returns the name of a file that holds text, or "" if it can write none.
func save(stem, text string) string {
	for n := 1; ; n++ {
		name := fmt.Sprintf("%s-%d.txt", stem, n)
		file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if errors.Is(err, fs.ErrExist) {
			if held, _ := os.ReadFile(name); string(held) == text {
				return name
			}
			continue
		} else if err != nil {
			return ""
		}
		if _, err := file.WriteString(text); errors.Join(err, file.Close()) != nil {
			_ = os.Remove(name)
			return ""
		}
		return name
	}
}

// ReadInput reads cases between semicolons, from a file if the text is @FILE.
func ReadInput(p *problem.Problem, text string) (input []problem.Case, err error) {
	if name, isFile := strings.CutPrefix(text, "@"); isFile {
		held, err := os.ReadFile(name)
		if err != nil {
			return nil, words.CheckCannotRead.Refuse(words.Escape(name), errors.Unwrap(err))
		}
		text = string(held)
	}
	most := p.CasesPerInput()
	if p.Function != "" {
		most = 1
	}
	for part := range strings.SplitSeq(text, ";") {
		c, err := ParseCase(p, part)
		if err != nil {
			return nil, err
		}
		if input = append(input, c); len(input) > most {
			return nil, words.CheckTooManyCases.Refuse(p.ID, most)
		}
	}
	return input, nil
}

// quoteForShell quotes for a POSIX shell, or on Windows for PowerShell.
func quoteForShell(arg string) string {
	isSpecial := func(r rune) bool {
		return !strings.ContainsRune("-_./:+", r) && (r < '0' || r > '9') && (r|0x20 < 'a' || r|0x20 > 'z')
	}
	switch {
	case arg != "" && !strings.ContainsFunc(arg, isSpecial):
		return arg
	case runtime.GOOS == "windows":
		return "'" + strings.ReplaceAll(arg, "'", "''") + "'"
	}
	return "'" + strings.ReplaceAll(arg, "'", `'\''`) + "'"
}
