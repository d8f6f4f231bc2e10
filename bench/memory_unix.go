//go:build unix

package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"syscall"
)

// peakMemory returns a finished process's largest resident size, in bytes.
func peakMemory(state *os.ProcessState) int64 {
	peak := state.SysUsage().(*syscall.Rusage).Maxrss
	if runtime.GOOS == "darwin" {
		return int64(peak) //nolint:unconvert // it has 32 bits on some systems
	}
	return int64(peak) << 10 //nolint:unconvert // as above
}

// forgetPeak resets our own peak, from which Linux starts that of a child.
func forgetPeak() {
	debug.FreeOSMemory()
	_ = os.WriteFile("/proc/self/clear_refs", []byte("5"), 0)
}
