package cli

// This file has the commands that apply a saved model.

import (
	"context"

	"github.com/spf13/cobra"

	"structlab/internal/export"
	"structlab/internal/lab"
)

func addModel(cmd *cobra.Command) *string {
	return cmd.Flags().String("model", "", "A `file` that train, the page or the JavaScript API saved.")
}

// tableFlags choose between a command's CSV and JSON.
type tableFlags struct{ csv, json bool }

func addTableFlags(cmd *cobra.Command) *tableFlags {
	var f tableFlags
	cmd.Flags().BoolVar(&f.csv, "csv", false, "Print CSV that is safe to open in a spreadsheet.")
	cmd.Flags().BoolVar(&f.json, "json", false, "Print JSON.")
	cmd.PreRunE = func(*cobra.Command, []string) error {
		if f.csv && f.json {
			return usagef("choose either --csv or --json")
		}
		return nil
	}
	return &f
}

// openSplit opens a model, and the file that args names or else the model's held-out data.
func (a *app) openSplit(ctx context.Context, model string, g given, args []string, labelled bool) (*lab.Run, *lab.Split, error) {
	o, err := a.options(g)
	if err != nil {
		return nil, nil, err
	}
	run, err := a.openModel(ctx, model)
	if err != nil {
		return nil, nil, err
	}
	split := run.Test
	if len(args) > 0 {
		content, err := a.readData(args[0])
		if err != nil {
			return nil, nil, err
		}
		if split, err = run.ReadSplit(content, o.Reading, labelled); err != nil {
			return nil, nil, inFile(args[0], err)
		}
	}
	if split.Len() == 0 {
		return nil, nil, usagef("%s has no held-out data: name a file, or - for standard input", fileName(model))
	}
	a.warn(split.Warnings)
	return run, split, nil
}

func (a *app) predictCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "predict [FILE] --model M",
		Short: "Label a file: its columns, with the predicted label last",
		Long: "Label a file, or without one the model's held-out data. The file may be labelled, unlabelled columns,\n" +
			"or plain sentences, one a line.",
		Args: files(0, 1),
	}
	model, form, g := addModel(cmd), addTableFlags(cmd), addOptions(cmd, readingOptions)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		run, split, err := a.openSplit(cmd.Context(), *model, g, args, false)
		if err != nil {
			return err
		}
		predictions, err := export.Predict(run, split, a.progress.job(cmd.Context()))
		a.progress.clear()
		switch {
		case err != nil:
			return err
		case form.csv:
			return export.PredictionsCSV(a.stdout, predictions)
		case form.json:
			return export.PredictionsJSON(a.stdout, predictions)
		}
		return export.PredictionsColumns(a.stdout, predictions)
	}
	return cmd
}

func (a *app) evalCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "eval [FILE] --model M", Short: "Score a model on a labelled file, or on its held-out data", Args: files(0, 1),
	}
	model, show, g := addModel(cmd), a.addScoreFlags(cmd), addOptions(cmd, readingOptions)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		run, split, err := a.openSplit(cmd.Context(), *model, g, args, true)
		if err != nil {
			return err
		}
		scores, err := run.Evaluate(split, a.progress.job(cmd.Context()))
		if err != nil {
			return err
		}
		return show(scores)
	}
	return cmd
}

func (a *app) weightsCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "weights --model M", Short: "Print the weights that a model predicts with", Args: files(0, 0)}
	model, form := addModel(cmd), addTableFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		run, err := a.openModel(cmd.Context(), *model)
		switch {
		case err != nil:
			return err
		case form.csv:
			return export.WeightsCSV(a.stdout, run)
		}
		return export.WeightsJSON(a.stdout, run)
	}
	return cmd
}
