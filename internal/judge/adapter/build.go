package adapter

import (
	"cmp"
	"context"
	"embed"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/coinline/coinline/internal/judge/process"
	"github.com/coinline/coinline/internal/words"
)

// A harness opens the two files of a process.Session and writes "ready". Then,
// for each line such as [1,2,2] or 5, it calls the function on a new object and
// writes one line: "=" and the answer, or "!" and a stack trace with form feeds
// for its line ends. It may also just crash.
//
//go:embed harness/harness.* harness/Harness.java
var harnesses embed.FS

// A Program is a solution that is ready to run.
type Program struct {
	Args     []string
	Dir      string
	Env      []string
	Overhead int64 // memory that is not the solution's, where a runtime caps its own heap

	HasHarness      bool     // it answers a process.Session; else it reads the judge's format
	CanReload       bool     // with $COINLINE_RELOAD set, each row gets new static state
	HasDefaultStack bool     // one that deep recursion can exhaust
	NoTraces        []string // what to add to Env to make crashes quick

	// StackFlag, if not nil, returns what to put after Args[0] for so many bytes of stack.
	StackFlag func(bytes int64) []string
	// WithoutAids, if not nil, builds the program without its bounds checks.
	WithoutAids func() (*Program, error)

	solution Solution
}

// A CompileError is what a compiler said of the user's file.
type CompileError struct{ Output string }

func (e *CompileError) Error() string { return e.Output }

// Build writes and compiles the solution in dir, for a cap of so many bytes.
func (s Solution) Build(ctx context.Context, dir string, memory int64) (*Program, error) {
	s.code = s.code.clone()
	if s.Function != "" {
		for _, d := range s.outline {
			if d.kind == function && d.name == "main" && d != s.entry && s.Language.program == "" && d.end < len(s.code.text) {
				s.code.erase(d.start, d.end)
			}
		}
	}
	home, err := filepath.Abs(filepath.Dir(s.File))
	if err != nil {
		return nil, err
	}
	return s.Language.build(&builder{s, ctx, dir, home, memory >> 20})
}

// A builder is what a language needs to build one solution.
type builder struct {
	Solution
	ctx       context.Context
	dir       string
	home      string // the folder of the user's file
	mebibytes int64
}

func (b *builder) isWhole() bool { return b.Function == "" }

func (b *builder) path(name string) string { return filepath.Join(b.dir, name) }

func (b *builder) program(args ...string) *Program {
	return &Program{Args: args, Dir: b.dir, Env: b.env(), HasHarness: !b.isWhole(), HasDefaultStack: true, solution: b.Solution}
}

// env keeps temporary files in the scratch folder, even those of a killed compiler.
func (b *builder) env() []string {
	return []string{"TMPDIR=" + b.dir, "TMP=" + b.dir, "TEMP=" + b.dir}
}

// tool returns the first of names that is on PATH.
func (b *builder) tool(names ...string) (string, error) {
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	return "", words.CheckNoToolchain.Refuse(b.Language.Name, words.Or(names))
}

// write writes the solution and the harness.
func (b *builder) write(source, harness string) error {
	text, err := harnesses.ReadFile("harness/" + harness)
	return errors.Join(err, b.writeFile(b.Language.sourceName(), source), b.writeFile(harness, string(text)))
}

func (b *builder) writeFile(name, text string) error {
	return os.WriteFile(b.path(name), []byte(text), 0o600)
}

// compile runs a compiler, and returns a *CompileError if it finds fault.
func (b *builder) compile(env []string, args ...string) error {
	limits := process.Limits{Time: 2 * time.Minute, Memory: 4 << 30, Output: 64 << 20}
	result, err := process.Run(b.ctx, process.Command{Args: args, Dir: b.dir, Env: append(b.env(), env...), Limits: limits})
	switch {
	case err != nil:
		return err
	case result.Cap != process.NoCap:
		return words.CheckCompilerCapped.Fail(filepath.Base(args[0]), limits.Time, limits.Memory>>30)
	case result.Exit != nil:
		output := cmp.Or(strings.TrimSpace(result.Stderr+string(result.Stdout)), result.Exit.Error())
		shown := b.show(b.dir, strings.Split(output, "\n"), 20)
		if !re(`\b(solution|main)\.\w+\b|\bld\b|sanitize`).MatchString(output) { // then the fault is not in the source
			return words.CheckToolchainFailed.Fail(filepath.Base(args[0]), words.Escape(shown))
		}
		return &CompileError{shown}
	}
	return nil
}

// complains reports whether err is a compiler's, and matches a pattern.
func complains(err error, pattern string) bool {
	failure, ok := errors.AsType[*CompileError](err)
	return ok && re(pattern).MatchString(failure.Output)
}
