// Command structlab trains and applies sequence labellers, and sets and checks homework.
package main

import (
	"context"
	"os"

	"structlab/internal/cli"
)

func main() {
	os.Exit(cli.Run(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
