package cli

// This file has the commands that show data, steps and tasks.

import (
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"structlab/core/corpus"
	"structlab/internal/datasets"
	"structlab/internal/lab"
)

func (a *app) convertCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "convert FILE", Short: "Print what is read from a file: a JSON line for each sequence", Args: files(1, 1)}
	unlabelled := cmd.Flags().Bool("unlabelled", false, "Accept data without labels, and plain sentences.")
	g := addOptions(cmd, readingOptions)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		o, err := a.options(g)
		if err != nil {
			return err
		}
		content, err := a.readData(args[0])
		if err != nil {
			return err
		}
		read, err := corpus.Read(content, o.Reading.Over(corpus.Options{Unlabelled: *unlabelled}))
		if err != nil {
			return inFile(args[0], err)
		}
		a.warn(read.Warnings)
		for _, sequence := range read.Sequences {
			if err := a.printJSON(sequence); err != nil {
				return err
			}
		}
		return nil
	}
	return cmd
}

// describeReading shows a file's first sentence as it was understood, a line for each column.
func describeReading(source lab.Source) string {
	const mostTokens, mostAttributes = 10, 6
	first := source.First
	shown := min(len(first.Tokens), mostTokens)
	var out strings.Builder
	table := tabwriter.NewWriter(&out, 0, 0, 2, ' ', 0)
	row := func(role, column string, cells []string) {
		if column != "" {
			role += " (column " + column + ")"
		}
		more := ""
		if shown < len(cells) {
			more = "\t…"
		}
		_, _ = fmt.Fprintf(table, "  %s\t%s%s\n", role, strings.Join(cells[:shown], "\t"), more)
	}
	row("token", source.TokenColumn, first.Tokens)
	for _, cells := range first.Extra[:min(len(first.Extra), mostAttributes)] {
		row("input", "", cells)
	}
	row("label", source.LabelColumn, first.Labels)
	_ = table.Flush() // a Builder never fails
	if first.Attributes != nil {
		out.WriteString("  attributes of the first token:")
		for i, a := range first.Attributes[0] {
			if i == mostAttributes {
				out.WriteString(" …")
				break
			}
			_, _ = fmt.Fprintf(&out, " %s:%v", a.Name, a.Value)
		}
	}
	return "the first sentence, read as " + source.Format + ":\n" + strings.TrimSuffix(out.String(), "\n")
}

var stepsOption = []option{{"steps", kindInteger, "Number of steps; every step of --epochs if left out."}}

// takeSteps removes --steps, which is no run option, from the flags that were given.
func (g given) takeSteps() (steps int, ok bool) {
	n, ok := g["steps"].(int64)
	delete(g, "steps")
	return int(n), ok
}

// runForSteps starts a run, and returns --steps or else the steps of its epochs.
func (a *app) runForSteps(cmd *cobra.Command, g given, args []string) (*lab.Run, int, error) {
	steps, ok := g.takeSteps()
	run, err := a.newRun(cmd.Context(), g, args)
	if err == nil && !ok {
		steps = *run.Options().Epochs * run.Train.Len()
	}
	return run, steps, err
}

func (a *app) traceCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "trace [FILE]", Short: "Print a JSON line for each training step", Args: files(0, 1),
		Example: "  structlab trace --task tiny --rule svm --eta 0.5 --steps 4",
	}
	g := addOptions(cmd, stepsOption, runOptions)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		run, steps, err := a.runForSteps(cmd, g, args)
		for ; err == nil && steps > 0; steps-- {
			var trace lab.Trace
			if trace, err = run.Step(); err == nil {
				err = a.printJSON(trace)
			}
		}
		return err
	}
	return cmd
}

func (a *app) tasksCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "tasks", Short: "List the built-in tasks", Args: files(0, 0)}
	asJSON := cmd.Flags().Bool("json", false, "Print JSON.")
	cmd.RunE = func(*cobra.Command, []string) error {
		var listed []map[string]string
		for _, task := range datasets.All() {
			listed = append(listed, map[string]string{"id": task.ID, "title": task.Title, "teaches": task.Teaches, "credit": task.Credit})
			if !*asJSON {
				a.printf("%-9s %s\n%9s %s\n", task.ID, task.Title, "", task.Teaches)
			}
		}
		if *asJSON {
			return a.printJSON(listed)
		}
		return nil
	}
	return cmd
}
