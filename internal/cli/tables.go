package cli

// This file has the commands that take typed tables and plain sentences.

import (
	"encoding/json"
	"slices"

	"github.com/spf13/cobra"

	"structlab/internal/lab"
	"structlab/internal/lab/savefile"
	"structlab/internal/tables"
)

const tablesHelp = "TABLES is a JSON file of start, transition, end and emission tables, or of weights.\n" +
	"FILE has a sentence on each line, with spaces between its tokens."

var encodingOption = slices.DeleteFunc(slices.Clone(fileOptions), func(o option) bool { return o.id != "encoding" })

// readTables reads the files TABLES and FILE.
func (a *app) readTables(g given, args []string) (*tables.Tables, []tables.Sequence, error) {
	o, err := a.options(g)
	if err != nil {
		return nil, nil, err
	}
	content, err := a.read(args[0])
	if err != nil {
		return nil, nil, err
	}
	if savefile.Is(content) {
		return nil, nil, usagef("%s is a saved run: structlab weights --model prints its weights, which serve as tables", fileName(args[0]))
	}
	t, err := tables.Read(content, o.Encoding)
	if err != nil {
		return nil, nil, inFile(args[0], err)
	}
	a.warnOfFile(args[0], t.Warnings...)
	if content, err = a.readData(args[1]); err != nil {
		return nil, nil, err
	}
	sequences, warnings, err := t.ReadLines(content, o.Encoding)
	a.warnOfFile(args[1], warnings...)
	return t, sequences, inFile(args[1], err)
}

func (a *app) decodeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "decode TABLES FILE", Short: "Find each sentence's best path and marginals under typed tables", Args: files(2, 2),
		Long: "Find each sentence's best path and marginals. Scores are natural logarithms.\n" + tablesHelp,
	}
	beam := cmd.Flags().Int("beam", 0, "Keep only the best `K` cells of each column: 1 is greedy. Exact if left out.")
	asJSON := cmd.Flags().Bool("json", false, `Print a line {"labels", "score", "logZ", "marginals"} for each sentence.`)
	g := addOptions(cmd, encodingOption)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if cmd.Flags().Changed("beam") && *beam < 1 {
			return usagef("--beam must be a whole number, 1 or more, not %d", *beam)
		}
		t, sequences, err := a.readTables(g, args)
		if err != nil {
			return err
		}
		job := a.progress.job(cmd.Context())
		for i, s := range sequences {
			decoded, err := t.Decode(s.Tokens, *beam)
			if err != nil {
				return inFile(args[1], s.Blame(err))
			}
			if err = job.Report(lab.Progress{Phase: "predict", Done: i, Total: len(sequences)}); err == nil && *asJSON {
				err = a.printJSON(decoded)
			} else if err == nil {
				a.printDecoded(s.Tokens, decoded)
			}
			if err != nil {
				return err
			}
		}
		return nil
	}
	return cmd
}

func (a *app) printDecoded(tokens []string, d tables.Decoded) {
	a.printf("# score %.6g (e^score = %s), ln Z %.6g (Z = %s)\n", d.Score, tables.Factor(d.Score), d.LogZ, tables.Factor(d.LogZ))
	for i, label := range d.Labels {
		a.printf("%s\t%s\t%.4f\n", tokens[i], label, d.Marginals[i][label])
	}
	a.printf("\n")
}

func (a *app) emCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "em TABLES FILE", Short: "Improve tables of probabilities on unlabelled sentences, by Baum–Welch", Args: files(2, 2),
		Long: "Improve tables of probabilities on unlabelled sentences, by Baum–Welch, and print the new tables.\n" + tablesHelp,
	}
	iterations := cmd.Flags().Int("iterations", tables.UsualIterations, "How many rounds of counting and re-estimating.")
	asJSON := cmd.Flags().Bool("json", false, `Print {"logLikelihood", "tables"}, with the likelihood before any iteration first.`)
	g := addOptions(cmd, encodingOption)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		t, sequences, err := a.readTables(g, args)
		if err != nil {
			return err
		}
		if _, err := t.Normalised(); err != nil {
			return inFile(args[0], err)
		}
		job := a.progress.job(cmd.Context())
		learned, likelihoods, err := t.EM(sequences, *iterations, func(done int) error {
			return job.Report(lab.Progress{Phase: "train", Done: done, Total: *iterations})
		})
		if err != nil {
			return inFile(args[1], err)
		}
		if *asJSON {
			return a.printJSON(struct {
				LogLikelihood []float64       `json:"logLikelihood"`
				Tables        json.RawMessage `json:"tables"`
			}{likelihoods, learned.JSON()})
		}
		for i, likelihood := range likelihoods {
			a.notef("after %s: log likelihood %.6f", count(i, "iteration"), likelihood)
		}
		_, err = a.stdout.Write(learned.JSON())
		return err
	}
	return cmd
}
