//go:build unix

package main

import (
	"bufio"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"github.com/coinline/coinline/internal/test/needs"
)

func TestInterruptedCheckLeavesNothing(t *testing.T) {
	needs.Program(t, "python3")
	home, scratch := t.TempDir(), t.TempDir()
	pipe := filepath.Join(home, "pipe")
	// It holds a pipe for as long as it lives. Its id would outlive it, until init reaps it.
	const source = `import os, time
def firstWillWin(values):
    with open(os.environ["PIPE"], "w") as pipe:
        print("here", file=pipe, flush=True)
        time.sleep(1000)
`
	if err := errors.Join(syscall.Mkfifo(pipe, 0o600), os.WriteFile(filepath.Join(home, "slow.py"), []byte(source), 0o600)); err != nil {
		t.Fatal(err)
	}
	check := exec.Command("coinline", "check", "slow.py", "--case", "[1]", "--time-limit", "1h")
	check.Dir, check.Env = home, append(os.Environ(), "TMPDIR="+scratch, "PIPE="+pipe)
	if err := check.Start(); err != nil {
		t.Fatal(err)
	}
	// With a writer of our own, the pipe neither waits for the solution nor ends before it.
	writer, err := os.OpenFile(pipe, os.O_RDWR, 0)
	if err != nil {
		t.Fatal(err)
	}
	reader, err := os.Open(pipe)
	if err != nil {
		t.Fatal(err)
	}
	defer reader.Close()
	_ = reader.SetDeadline(time.Now().Add(time.Minute))
	if _, err = bufio.NewReader(reader).ReadString('\n'); err != nil {
		t.Errorf("the solution did not start: %v", err)
	}

	_, _, _ = writer.Close(), check.Process.Signal(os.Interrupt), check.Wait()
	left, _ := os.ReadDir(scratch)
	_, held := io.ReadAll(reader)
	if code := check.ProcessState.ExitCode(); code != 130 || len(left) > 0 || held != nil {
		t.Errorf("exit code %d, files left %v, the solution's pipe: %v", code, left, held)
	}
}
