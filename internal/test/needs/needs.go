// Package needs lets a test ask for a program that a machine may lack.
package needs

import (
	"os"
	"os/exec"
	"testing"
)

// Program returns the path of the first of names that is on PATH. If none is,
// it skips the test, or fails it when CI=true.
func Program(t testing.TB, names ...string) string {
	t.Helper()
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if os.Getenv("CI") == "true" {
		t.Fatalf("CI needs one of %q on PATH", names)
	}
	t.Skipf("needs one of %q on PATH", names)
	return ""
}
