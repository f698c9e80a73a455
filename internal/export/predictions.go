package export

// This file writes a run's predictions beside the tokens that they label.

import (
	"bufio"
	"cmp"
	"encoding/json"
	"io"
	"strconv"
	"strings"

	"structlab/core/learn"
	"structlab/internal/lab"
)

// A Prediction is one sequence as it was read, with the labels that a run gave it.
type Prediction struct {
	Tokens []string `json:"tokens"`
	// Extra holds the other input columns.
	Extra [][]string `json:"extra,omitempty"`
	// Gold is nil for unlabelled data.
	Gold      []string `json:"gold,omitempty"`
	Predicted []string `json:"predicted"`
}

// Predict labels every sequence of a split.
func Predict(run *lab.Run, split *lab.Split, job lab.Job) ([]Prediction, error) {
	predictions := make([]Prediction, split.Len())
	err := run.Label(split, job, func(i int, y learn.Output) {
		p := Prediction{Tokens: split.Tokens(i), Predicted: split.Names(i, y)}
		if split.Sequences == nil {
			p.Gold = split.Names(i, split.Gold(i))
		} else {
			p.Extra, p.Gold = split.Sequences[i].Extra, split.Sequences[i].Labels
		}
		predictions[i] = p
	})
	return predictions, err
}

// row appends the cells of one token: its input columns, then its labels.
func (p Prediction) row(cells []string, token int, clean func(string) string) []string {
	cells = append(cells, clean(p.Tokens[token]))
	for _, column := range p.Extra {
		cells = append(cells, clean(column[token]))
	}
	if p.Gold != nil {
		cells = append(cells, clean(p.Gold[token]))
	}
	return append(cells, clean(p.Predicted[token]))
}

var breaks = strings.NewReplacer("\t", " ", "\n", " ", "\r", " ")

// PredictionsColumns writes a token a line, with tabs between its cells and a
// blank line between sequences.
func PredictionsColumns(w io.Writer, predictions []Prediction) error {
	out := bufio.NewWriter(w) // keeps the first error for Flush
	clean := func(cell string) string { return cmp.Or(breaks.Replace(cell), "_") }
	var cells []string
	for i, p := range predictions {
		if i > 0 {
			_ = out.WriteByte('\n')
		}
		for token := range p.Tokens {
			cells = p.row(cells[:0], token, clean)
			_, _ = out.WriteString(strings.Join(cells, "\t") + "\n")
		}
	}
	return out.Flush()
}

// PredictionsCSV writes a row for each token, with its sentence's number.
func PredictionsCSV(w io.Writer, predictions []Prediction) error {
	header := []string{"sentence", "token"}
	if len(predictions) > 0 {
		for c := range predictions[0].Extra {
			header = append(header, "column"+strconv.Itoa(c+1))
		}
		if predictions[0].Gold != nil {
			header = append(header, "gold")
		}
	}
	table := newTable(w, append(header, "predicted")...)
	for i, p := range predictions {
		for token := range p.Tokens {
			table.add(p.row([]string{strconv.Itoa(i + 1)}, token, text)...)
		}
	}
	return table.close()
}

// PredictionsJSON writes a list, with a sequence on each line.
func PredictionsJSON(w io.Writer, predictions []Prediction) error {
	out := bufio.NewWriter(w) // keeps the first error for Flush
	_ = out.WriteByte('[')
	for i, p := range predictions {
		if i > 0 {
			_ = out.WriteByte(',')
		}
		line, _ := json.Marshal(p) // text always encodes
		_, _ = out.Write(append([]byte{'\n'}, line...))
	}
	_, _ = out.WriteString("\n]\n")
	return out.Flush()
}
