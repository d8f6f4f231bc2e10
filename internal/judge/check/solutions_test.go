package check

import (
	"fmt"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/coinline/coinline/internal/judge/adapter"
	"github.com/coinline/coinline/internal/judge/problem"
	"github.com/coinline/coinline/internal/judge/process"
	"github.com/coinline/coinline/internal/judge/suite"
	"github.com/coinline/coinline/internal/test/needs"
	"github.com/coinline/coinline/internal/words"
)

// TestSolutions checks the solutions in testdata, each of which is followed by a
// file with the summary that it must get. A folder in its name is its problem.
// To save time, one whose summary is named "within" is not taken beyond the limits.
func TestSolutions(t *testing.T) {
	for language, tool := range map[string]string{"cpp": "g++", "go": "go", "java": "javac", "javascript": "node", "python": "python3"} {
		archive, err := txtar.ParseFile(filepath.Join("testdata", language+".txtar"))
		if err != nil {
			t.Fatal(err)
		}
		for pair := range slices.Chunk(archive.Files, 2) {
			t.Run(pair[0].Name, func(t *testing.T) {
				needs.Program(t, tool)
				t.Parallel()
				p, _ := problem.Find(path.Dir(pair[0].Name))
				matches, err := Find(adapter.File{Path: path.Base(pair[0].Name), Text: string(pair[0].Data)}, p, "")
				if err != nil {
					t.Fatal(err)
				}
				got, want := "", string(pair[1].Data)
				for _, m := range matches {
					got += checkMatch(t, m, pair[1].Name == "within", strings.Contains(want, "TLE"))
				}
				if got != want {
					t.Errorf("got\n%swant\n%s", got, want)
				}
			})
		}
	}
}

func checkMatch(t *testing.T, m Match, onlyWithin, timesOut bool) string {
	opts := Options{Problem: m.Problem, Rival: m.Rival, Seed: 1, Strict: true, Rows: 2000}
	opts.Limits = process.Limits{Time: time.Minute, Memory: 192 << 20, Output: 8 << 20}
	if timesOut {
		opts.Limits.Time = time.Second / 2
	}
	if m.Name == "" { // a process for each input
		opts.Rows = map[string]int{"cpp": 100, "go": 200, "python": 20}[m.Language.ID] + 10
	}
	program, err := m.Build(t.Context(), t.TempDir(), opts.Limits.Memory)
	if failure, ok := err.(*adapter.CompileError); ok { //nolint:errorlint // nothing wraps it
		return fmt.Sprintf("%s %s CE%s\n", m.Problem.ID, m.Name, place(t, m, failure.Output))
	} else if err != nil {
		t.Fatal(err)
	}
	s := newSearch(t.Context(), program, opts)
	defer s.runner.stop()
	if s.within(); !onlyWithin {
		s.beyond()
		s.tryRival()
	}
	if s.runner.err != nil {
		t.Fatal(s.runner.err)
	}
	report := s.finish()
	if report.Verdict != AC && !failsSuite(t, program, opts) {
		t.Errorf("%s passes the generated suite", m.Name)
	}
	return summarize(t, m, report)
}

func failsSuite(t *testing.T, program *adapter.Program, opts Options) bool {
	r := &runner{ctx: t.Context(), program: program, problem: opts.Problem, limits: opts.Limits}
	defer r.stop()
	for test := range suite.Tests(opts.Problem, opts.Seed) {
		if trials := r.run(test.Cases, opts.Limits.Time); r.err != nil {
			t.Fatal(r.err)
		} else if slices.ContainsFunc(trials, trial.failed) {
			return true
		}
	}
	return false
}

// summarize leaves out the cases that depend on the machine's speed or stack.
func summarize(t *testing.T, m Match, report Report) string {
	text := strings.Join(strings.Fields(fmt.Sprint(report.Problem, " ", m.Name, " ", report.Verdict)), " ") + "\n"
	for _, f := range report.Findings {
		text += fmt.Sprintf("  %s %s", f.Verdict, f.Domain)
		if c := strings.Join(f.Input(m.Problem), ";"); !f.Verdict.isCap() && f.Domain != Stack && len(c) < 50 {
			text += " " + c
		}
		if f.Got != nil {
			text += fmt.Sprintf(" got %.30s", *f.Got)
		}
		text += place(t, m, f.Message)
		for _, mark := range []struct {
			applies bool
			text    string
		}{{strings.Contains(f.Message, "ImportError"), ", ImportError"}, {f.Flooded, ", flooded"}, {f.OnlyTies, ", only ties"}, {f.Smallest, ", smallest"}} {
			if mark.applies {
				text += mark.text
			}
		}
		text += "\n"
	}
	for _, note := range report.Notes {
		text += "  note: " + strings.Join(strings.Fields(note.In(words.English))[:4], " ") + "\n"
	}
	return text
}

// place returns the least line of the user's file that a message names.
func place(t *testing.T, m Match, message string) string {
	if regexp.MustCompile(`(?i)harness|coinline|solution\.(py|js|java|go|cpp)`).MatchString(message) {
		t.Errorf("a message shows our own files:\n%s", message)
	}
	var lines []int
	for _, match := range regexp.MustCompile(regexp.QuoteMeta(m.File)+`(?::|", line )(\d+)`).FindAllStringSubmatch(message, -1) {
		line, _ := strconv.Atoi(match[1])
		lines = append(lines, line)
	}
	if lines == nil {
		return ""
	}
	return fmt.Sprintf(" at %s:%d", m.File, slices.Min(lines))
}
