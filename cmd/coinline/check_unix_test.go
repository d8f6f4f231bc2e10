//go:build unix

package main

import (
	"bufio"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/coinline/coinline/internal/test/needs"
)

func TestInterruptedCheckLeavesNothing(t *testing.T) {
	needs.Program(t, "python3")
	home, scratch := t.TempDir(), t.TempDir()
	pids := filepath.Join(home, "pids")
	const source = `import os, time
def firstWillWin(values):
    with open(os.environ["PIDS"], "w") as pids:
        print(os.getpid(), file=pids)
    time.sleep(1000)
`
	if err := errors.Join(syscall.Mkfifo(pids, 0o600), os.WriteFile(filepath.Join(home, "slow.py"), []byte(source), 0o600)); err != nil {
		t.Fatal(err)
	}
	check := exec.Command("coinline", "check", "slow.py", "--case", "[1]", "--time-limit", "1h")
	check.Dir, check.Env = home, append(os.Environ(), "TMPDIR="+scratch, "PIDS="+pids)
	if err := check.Start(); err != nil {
		t.Fatal(err)
	}
	// Opened for writing too, the pipe does not wait for a solution that never starts.
	fifo, err := os.OpenFile(pids, os.O_RDWR, 0)
	if err != nil {
		t.Fatal(err)
	}
	defer fifo.Close()
	_ = fifo.SetDeadline(time.Now().Add(time.Minute))
	line, _ := bufio.NewReader(fifo).ReadString('\n')
	pid, err := strconv.Atoi(strings.TrimSpace(line))

	_, _ = check.Process.Signal(os.Interrupt), check.Wait()
	left, _ := os.ReadDir(scratch)
	if code := check.ProcessState.ExitCode(); err != nil || code != 130 || len(left) > 0 || syscall.Kill(pid, 0) == nil {
		t.Errorf("exit code %d, files left %v, process %q: %v", code, left, line, syscall.Kill(pid, 0))
	}
}
