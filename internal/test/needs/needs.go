// Package needs lets a test ask for a program that a machine may lack.
package needs

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// Program returns the path of the first of names that is on PATH. If none is,
// the program is Missing.
func Program(t testing.TB, names ...string) string {
	t.Helper()
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil && !isStub(path) {
			return path
		}
	}
	Missing(t, fmt.Sprintf("one of %q on PATH", names))
	return ""
}

// isStub reports whether a Python only stands for one that is not installed or not
// chosen, as pyenv's shims and the one that leads to Microsoft's store do.
func isStub(path string) bool {
	return strings.HasPrefix(filepath.Base(path), "python") && exec.Command(path, "--version").Run() != nil
}

// Missing skips the test for lack of something, or fails it when CI=true.
func Missing(t testing.TB, what string) {
	t.Helper()
	if os.Getenv("CI") == "true" {
		t.Fatalf("CI needs %s", what)
	}
	t.Skipf("needs %s", what)
}
