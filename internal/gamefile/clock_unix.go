//go:build unix

package gamefile

import (
	"syscall"
	"time"
)

// workClock returns the processor time that this process has had.
func workClock() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // it fails only on a bad argument
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
