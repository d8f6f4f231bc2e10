package main

import (
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/coinline/coinline/internal/test/needs"
)

func TestArchiveRunsOutsideTheCheckout(t *testing.T) {
	tar, dir := needs.Program(t, "tar"), t.TempDir()
	t.Chdir("../..")
	if err := release("v1.2.3", dir, []string{runtime.GOOS}, []string{runtime.GOARCH}); err != nil {
		t.Fatal(err)
	}
	if err := release("v1.2.3", dir, nil, nil); err == nil {
		t.Error("a second release wrote into the same folder")
	}

	t.Chdir(dir)
	archives, _ := filepath.Glob("coinline_*")
	archive, _ := os.ReadFile(archives[0])
	if sums, _ := os.ReadFile("SHA256SUMS"); string(sums) != fmt.Sprintf("%x  %s\n", sha256.Sum256(archive), archives[0]) {
		t.Errorf("wrong checksums: %s", sums)
	}
	if out, err := exec.Command(tar, "xf", archives[0]).CombinedOutput(); err != nil {
		t.Fatal(err, string(out))
	}
	t.Chdir(fmt.Sprintf("coinline_v1.2.3_%s_%s", runtime.GOOS, runtime.GOARCH))
	for args, want := range map[string]string{
		"--version": "coinline version v1.2.3 " + runtime.GOOS,
		"-q 1 2 2":  "true\n",
		"--json 1 2 4 8 --rule docs/examples/toll.star": `"margin":6`,
	} {
		if out, err := exec.Command("./coinline", strings.Fields(args)...).Output(); !strings.Contains(string(out), want) {
			t.Errorf("%s: got %q, %v, want %q", args, out, err, want)
		}
	}
}
