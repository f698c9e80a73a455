package cli

// This file has the commands that show data, steps and tasks.

import (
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
		read, err := corpus.Read(content, corpus.Options{
			Format: o.Format, TokenColumn: o.TokenColumn, LabelColumn: o.LabelColumn, Unlabelled: *unlabelled,
		})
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
