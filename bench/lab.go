package main

import (
	"context"
	_ "embed"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
)

// A lab is what the sections share.
type lab struct {
	ctx      context.Context
	dir      string // for programs and data; deleted at the end
	runs     int
	coinline string // the ordinary build
}

func (l *lab) path(name string) string { return filepath.Join(l.dir, name) }

// goBuild builds a package of this module, and returns the program's path.
func (l *lab) goBuild(name string, args ...string) (string, error) {
	program := l.path(name + ".exe")
	_, err := l.once(job{args: append([]string{"go", "build", "-o", program}, args...)})
	return program, err
}

//go:embed testdata/baseline.cpp
var baselineSource []byte

// randomRow writes coins in 1..largest to a file, in place of the last such
// file, and returns its path.
func (l *lab) randomRow(coins, largest int64) (string, error) {
	file := l.path("row.txt")
	_, err := l.once(job{stdout: file, args: []string{
		l.coinline, "gen", "--coins", fmt.Sprint(coins), "--min", "1", "--max", fmt.Sprint(largest), "--seed", "1",
	}})
	return file, err
}

// machine describes the hardware and the compiler.
func machine() string {
	cpu := runtime.GOARCH
	info, _ := os.ReadFile("/proc/cpuinfo")
	for line := range strings.Lines(string(info)) {
		if name, value, _ := strings.Cut(line, ":"); strings.TrimSpace(name) == "model name" {
			cpu = strings.TrimSpace(value)
		}
	}
	return fmt.Sprintf("%s, %d cores, %s, %s", cpu, runtime.NumCPU(), runtime.GOOS, runtime.Version())
}
