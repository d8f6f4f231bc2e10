// Package hush keeps Starlark from logging as it starts.
//
// Starlark reserves 4 GiB of addresses to speed up small integers, and logs a
// line if it cannot, as under ulimit -v. Every command would print that line,
// game file or not. Go initialises packages in the order of their import paths
// where it is free to, so this one comes first.
package hush

import (
	"io"
	"log"
)

var output = log.Writer()

func init() { log.SetOutput(io.Discard) }

// End gives the log its output back.
func End() { log.SetOutput(output) }
