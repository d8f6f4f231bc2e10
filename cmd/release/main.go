// Command release builds an archive for each supported system, and their
// checksums. Run it from the root of a checkout:
//
//	go run ./cmd/release VERSION DIR
package main

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
)

func main() {
	if len(os.Args) != 3 || !regexp.MustCompile(`^\w[\w.+-]*$`).MatchString(os.Args[1]) {
		fmt.Fprintln(os.Stderr, "usage: go run ./cmd/release VERSION DIR    as in: v1.0.0 dist")
		os.Exit(2)
	}
	// These are set here so that a test can do without them, and use what Go has compiled already.
	err := errors.Join(os.Setenv("CGO_ENABLED", "0"), os.Setenv("GOFLAGS", "-trimpath"))
	if err == nil {
		err = release(os.Args[1], os.Args[2], []string{"linux", "darwin", "windows"}, []string{"amd64", "arm64"})
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

func release(version, dir string, systems, processors []string) error {
	if entries, _ := os.ReadDir(dir); len(entries) > 0 {
		return fmt.Errorf("%s already holds files", dir)
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	var sums []byte
	for _, system := range systems {
		for _, processor := range processors {
			name, archive, err := build(version, system, processor)
			if err == nil {
				err = os.WriteFile(filepath.Join(dir, name), archive, 0o666)
			}
			if err != nil {
				return fmt.Errorf("%s/%s: %w", system, processor, err)
			}
			sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(archive), name)
			fmt.Println(filepath.Join(dir, name))
		}
	}
	return os.WriteFile(filepath.Join(dir, "SHA256SUMS"), sums, 0o666)
}

// build returns the archive for one system: the binary, the licence and the manual.
func build(version, system, processor string) (name string, archive []byte, err error) {
	stage, err := os.MkdirTemp("", "coinline-release-")
	if err != nil {
		return "", nil, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(stage)) }()

	name = fmt.Sprintf("coinline_%s_%s_%s", version, system, processor)
	folder := filepath.Join(stage, name)
	if err := copyManual(folder); err != nil {
		return "", nil, err
	}
	stamp := "-s -w -X github.com/coinline/coinline/internal/cli.release=" + version
	compile := exec.Command("go", "build", "-ldflags", stamp, "-o", folder, "./cmd/coinline")
	compile.Env = append(os.Environ(), "GOOS="+system, "GOARCH="+processor)
	compile.Stderr = os.Stderr
	if err := compile.Run(); err != nil {
		return "", nil, err
	}

	if system == "windows" {
		archive, err = zipOf(os.DirFS(stage))
		return name + ".zip", archive, err
	}
	archive, err = tarOf(os.DirFS(stage))
	return name + ".tar.gz", archive, err
}

func copyManual(folder string) error {
	if err := os.CopyFS(filepath.Join(folder, "docs"), os.DirFS("docs")); err != nil {
		return err
	}
	for _, name := range []string{"LICENSE", "README.md", "README.zh.md"} {
		text, err := os.ReadFile(name)
		if err == nil {
			err = os.WriteFile(filepath.Join(folder, name), text, 0o666)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
