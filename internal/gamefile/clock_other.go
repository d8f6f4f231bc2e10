//go:build !unix

package gamefile

import "time"

// workClock stands in for the processor time that this process has had.
func workClock() time.Duration { return time.Duration(time.Now().UnixNano()) }
