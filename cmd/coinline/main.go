// Command coinline solves, explains and checks coin games.
package main

import (
	"os"

	"github.com/coinline/coinline/internal/cli"
)

func main() { os.Exit(cli.Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }
