package main

import (
	"errors"
	"os"
	"os/exec"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"

	"github.com/coinline/coinline/internal/test/needs"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"coinline": main}) }

func TestScripts(t *testing.T) { runScripts(t, "testdata/script", commands{}) }

type commands = map[string]func(*testscript.TestScript, bool, []string)

func runScripts(t *testing.T, dir string, own commands) {
	own["exits"], own["needs"], own["saveas"] = exits, needsProgram, saveAs
	testscript.Run(t, testscript.Params{
		Dir: dir, RequireExplicitExec: true, Cmds: own,
		Setup: func(env *testscript.Env) error {
			env.Values[testKey{}] = env.T()
			return nil
		},
	})
}

type testKey struct{}

// "needs PROGRAM..." is needs.Program for a script.
func needsProgram(ts *testscript.TestScript, _ bool, names []string) {
	needs.Program(ts.Value(testKey{}).(testing.TB), names...)
}

// "exits CODE PROGRAM ARGS..." is exec that asserts the exit code.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	code, err := 0, ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		code = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(code) != args[0] {
		ts.Fatalf("exit code %d, want %s", code, args[0])
	}
}

// "saveas ENCODING FILE" writes a file again as utf16 or gbk.
func saveAs(ts *testscript.TestScript, _ bool, args []string) {
	encodings := map[string]encoding.Encoding{"utf16": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "gbk": simplifiedchinese.GBK}
	text, err := encodings[args[0]].NewEncoder().String(ts.ReadFile(args[1]))
	ts.Check(errors.Join(err, os.WriteFile(ts.MkAbs(args[1]), []byte(text), 0o600)))
}
