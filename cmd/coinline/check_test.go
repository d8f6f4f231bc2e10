package main

import (
	"cmp"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/coinline/coinline/internal/test/needs"
)

// checkJSON checks a solution in a folder of its own, and returns that folder too.
func checkJSON(t *testing.T, name, source string, env []string, flags ...string) (output []byte, dir string) {
	needs.Program(t, "python3", "python")
	dir = t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, name), []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}
	check := exec.Command("coinline", append([]string{"check", name, "--json"}, flags...)...)
	check.Dir, check.Env = dir, append(os.Environ(), env...)
	output, _ = check.Output()
	if !strings.Contains(string(output), `"verdict":"WA"`) {
		t.Fatalf("no wrong answer in %s", output)
	}
	return output, dir
}

func TestBusyProcessorsChangeNoFinding(t *testing.T) {
	// It fails only piles that the seed chooses, and shrinks to wherever they lead.
	const source = "def canWinNim(n):\n    return n % 4 != 0 or n > 1000 and n % 28 == 0\n"
	findings := func(env ...string) string {
		output, _ := checkJSON(t, "late.py", source, env)
		var report struct{ Findings json.RawMessage }
		if err := json.Unmarshal(output, &report); err != nil {
			t.Fatal(err)
		}
		return string(report.Findings)
	}
	idle := findings("GOMAXPROCS=1")

	for range runtime.NumCPU() {
		go func() {
			for t.Context().Err() == nil {
				continue
			}
		}()
	}
	if busy := findings(); busy != idle {
		t.Errorf("busy: %s\nidle: %s", busy, idle)
	}
}

func TestAReplayLineWorksInTheSystemsShell(t *testing.T) {
	shell := map[string]string{"windows": "cmd"}[runtime.GOOS]
	output, dir := checkJSON(t, "it's (a) & b.py", "def firstWillWin(v):\n    return True\n", nil, "--case", "A = [1*8,9]")
	var report struct{ Findings []struct{ Replay string } }
	if err := json.Unmarshal(output, &report); err != nil {
		t.Fatal(err)
	}
	typed := exec.Command(needs.Program(t, cmp.Or(shell, "sh")))
	typed.Dir, typed.Stdin = dir, strings.NewReader(report.Findings[0].Replay+" --json\nexit\n")
	if again, _ := typed.CombinedOutput(); !strings.Contains(string(again), strings.TrimSpace(string(output))) {
		t.Errorf("%s\nprinted %s", report.Findings[0].Replay, again)
	}
}
