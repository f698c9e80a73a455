package cli

// This file has the command that scores a file of predictions, and prints scores
// for the others.

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"structlab/core/corpus"
	"structlab/core/score"
	"structlab/internal/lab"
)

func (a *app) scoreCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "score FILE", Short: "Score a file whose last two columns are gold and predicted labels", Args: files(1, 1),
		Example: "  structlab predict test.conll --model tagger.structlab | structlab score -",
	}
	show, g := a.addScoreFlags(cmd), addOptions(cmd, fileOptions, lossOptions)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		o, err := a.options(g)
		if err != nil {
			return err
		}
		content, err := a.readData(args[0])
		if err != nil {
			return err
		}
		gold, predicted, err := a.readComparison(content, o.Reading)
		if err != nil {
			return inFile(args[0], err)
		}
		scores, err := lab.Score(gold, predicted, o)
		if err != nil {
			return err
		}
		a.warn(scores.Warnings)
		return show(scores)
	}
	return cmd
}

func isTable(format string) bool { return format == "columns" || format == "csv" }

// readComparison reads the last two columns of a table.
func (a *app) readComparison(content []byte, o lab.Reading) (gold, predicted [][]string, err error) {
	read, err := corpus.Read(content, o.Over(corpus.Options{Compared: true}))
	if err != nil {
		return nil, nil, err
	}
	if !isTable(read.Format) {
		return nil, nil, errors.New("score needs columns or CSV, with the gold and the predicted label last on each line")
	}
	for _, s := range read.Sequences {
		last := s.Tokens
		if len(s.Extra) > 0 {
			last = s.Extra[len(s.Extra)-1]
		}
		if i := slices.Index(last, ""); i >= 0 {
			return nil, nil, fmt.Errorf("the token %q of sequence %d has no gold label: give every token one", s.Tokens[i], len(gold)+1)
		}
		gold, predicted = append(gold, last), append(predicted, s.Labels)
	}
	a.warn(read.Warnings)
	if !shareLabel(gold, predicted) {
		a.warn([]string{"the last two columns have no label in common: is the gold column missing?"})
	}
	return gold, predicted, nil
}

func shareLabel(gold, predicted [][]string) bool {
	seen := map[string]bool{}
	for _, label := range slices.Concat(predicted...) {
		seen[label] = true
	}
	return slices.ContainsFunc(slices.Concat(gold...), func(label string) bool { return seen[label] })
}

type scoresJSON struct {
	lab.Scores
	Confusion *score.Confusion `json:"confusion,omitempty"`
}

func withConfusion(s lab.Scores, wanted bool) scoresJSON {
	if wanted {
		return scoresJSON{s, &s.Confusion}
	}
	return scoresJSON{Scores: s}
}

// addScoreFlags returns a function that prints scores as its flags ask.
func (a *app) addScoreFlags(cmd *cobra.Command) func(lab.Scores) error {
	asJSON := cmd.Flags().Bool("json", false, "Print the scores as JSON.")
	confusion := cmd.Flags().Bool("confusion", false, "Also print the confusion matrix.")
	return func(s lab.Scores) error {
		if *asJSON {
			return a.printJSON(withConfusion(s, *confusion))
		}
		a.printScores(s, *confusion)
		return nil
	}
}

func percent(fraction float64) string { return fmt.Sprintf("%.2f%%", 100*fraction) }

func (a *app) printScores(s lab.Scores, confusion bool) {
	rows := [][]string{
		{"sequences", strconv.Itoa(s.Sequences)},
		{"tokens", strconv.Itoa(s.Tokens)},
		{"task loss", fmt.Sprintf("%.4f", s.TaskLoss)},
		{"accuracy", percent(s.Accuracy)},
	}
	if s.F1 != nil {
		rows = append(rows, []string{"precision", percent(*s.Precision)}, []string{"recall", percent(*s.Recall)}, []string{"F1", percent(*s.F1)})
	}
	a.printTable(rows)
	if len(s.ByType) > 0 {
		rows = [][]string{{"type", "precision", "recall", "F1", "gold", "predicted"}}
		for _, t := range s.ByType {
			rows = append(rows, []string{t.Type, percent(t.Precision), percent(t.Recall), percent(t.F1), strconv.Itoa(t.Gold), strconv.Itoa(t.Predicted)})
		}
		a.printf("\n")
		a.printTable(rows)
	}
	if confusion {
		a.printConfusion(s.Confusion)
	}
}

func (a *app) printConfusion(c score.Confusion) {
	rows := [][]string{append([]string{`gold \ predicted`}, c.Labels...)}
	for g, counts := range c.Counts {
		row := []string{c.Labels[g]}
		for _, n := range counts {
			row = append(row, strconv.Itoa(n))
		}
		rows = append(rows, row)
	}
	a.printf("\n")
	a.printTable(rows)
}

// printTable aligns the first column left and the rest right, which text/tabwriter cannot mix.
func (a *app) printTable(rows [][]string) {
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for c, cell := range row {
			widths[c] = max(widths[c], utf8.RuneCountInString(cell))
		}
	}
	for _, row := range rows {
		a.printf("%-*s", widths[0], row[0])
		for c, cell := range row[1:] {
			a.printf("  %*s", widths[c+1], cell)
		}
		a.printf("\n")
	}
}
