// Command deduce solves deduction puzzles exactly.
package main

import (
	"os"

	"github.com/deduce/deduce/internal/cli"
)

func main() { os.Exit(cli.Main()) }
