// Package cli is the structlab command.
package cli

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"syscall"
	"unicode"

	"github.com/spf13/cobra"
)

// The exit codes beside 0.
const (
	exitFailure     = 1
	exitUsage       = 2
	exitInterrupted = 130
)

// app is one invocation of the command.
type app struct {
	stdin io.Reader
	// stdout keeps its first error for Flush, so a single write need not be checked.
	stdout   *bufio.Writer
	stderr   io.Writer
	progress progress
	// inputs are the files read so far, which no output may replace.
	inputs    []os.FileInfo
	stdinUsed bool
}

// exitError is an error with an exit code of its own, and no message if error is nil.
type exitError struct {
	error
	code int
}

func usagef(format string, args ...any) error {
	return exitError{fmt.Errorf(format, args...), exitUsage}
}

// Run carries out a command line and returns its exit code. Cancelling ctx
// stops training as Ctrl-C does.
func Run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	a := &app{stdin: stdin, stdout: bufio.NewWriterSize(stdout, 64<<10), stderr: stderr, progress: newProgress(stderr)}
	root := a.rootCommand()
	root.SetArgs(append([]string{}, args...))
	root.SetOut(a.stdout)
	root.SetErr(stderr)
	err := execute(ctx, root)
	a.progress.clear()
	if flushErr := a.stdout.Flush(); flushErr != nil && (err == nil || errors.Is(err, flushErr)) {
		err = fmt.Errorf("the output cannot be written: %w", withoutPath(flushErr))
	}
	return a.exit(err)
}

func execute(ctx context.Context, root *cobra.Command) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("StructLab hit a fault of its own, which is worth reporting: %v", cause)
		}
	}()
	return root.ExecuteContext(ctx)
}

func (a *app) exit(err error) int {
	if err == nil || errors.Is(err, syscall.EPIPE) {
		return 0
	}
	exit, ok := errors.AsType[exitError](err)
	if !ok {
		exit = exitError{err, exitFailure}
	}
	if exit.error != nil {
		a.notef("structlab: %s", flagSpelling.Replace(err.Error()))
	}
	return exit.code
}

func (a *app) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "structlab",
		Short: "Train sequence labellers with seven learning rules, and follow every weight update",
		Example: "  structlab train --task pos --rule crf --model pos.structlab\n" +
			"  echo 'they can fish' | structlab predict - --model pos.structlab",
		SilenceUsage: true, SilenceErrors: true, SuggestionsMinimumDistance: 2,
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return nil
			}
			if near := cmd.SuggestionsFor(args[0]); len(near) > 0 {
				return usagef("there is no command %q: did you mean %s?", args[0], strings.Join(near, " or "))
			}
			return usagef("there is no command %q: structlab --help lists them", args[0])
		},
		RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return usagef("%w (see %s --help)", err, cmd.CommandPath())
	})
	root.AddCommand(
		a.trainCommand(), a.predictCommand(), a.evalCommand(), a.scoreCommand(), a.weightsCommand(),
		a.convertCommand(), a.traceCommand(), a.tasksCommand(), a.worksheetCommand(), a.examplesCommand(), a.checkCommand(),
		a.embedCommand(), a.decodeCommand(), a.emCommand(), a.assignCommand(), a.gradeCommand(),
	)
	for _, cmd := range root.Commands() {
		cmd.Flags().SortFlags = false
	}
	return root
}

// files checks the number of a command's file arguments.
func files(least, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		for _, arg := range args {
			if _, err := os.Stat(arg); err != nil && slices.Contains([]string{"true", "false", "1", "0"}, arg) {
				return usagef("a switch takes its value after an equals sign, as in --shuffle=%s", arg)
			}
		}
		switch {
		case len(args) < least:
			return usagef("a file is missing: write structlab %s, with - for standard input", cmd.Use)
		case len(args) > most:
			return usagef("%q is one argument too many: write structlab %s", args[most], cmd.Use)
		}
		return nil
	}
}

func (a *app) printf(format string, args ...any) {
	_, _ = a.stdout.WriteString(printable(fmt.Sprintf(format, args...)))
}

func (a *app) printJSON(value any) error {
	encoder := json.NewEncoder(a.stdout)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(value)
	if _, ok := errors.AsType[*json.UnsupportedValueError](err); ok {
		return errors.New("a score is too large to be finite: scale down the weights, the costs or the attribute values")
	}
	return err
}

// notef writes a line to standard error.
func (a *app) notef(format string, args ...any) {
	a.progress.clear()
	_, _ = fmt.Fprintln(a.stderr, printable(fmt.Sprintf(format, args...)))
}

func (a *app) warn(warnings []string) {
	for _, warning := range warnings {
		a.notef("warning: %s", flagSpelling.Replace(warning))
	}
}

// printable keeps a file's text from acting as commands to the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}
