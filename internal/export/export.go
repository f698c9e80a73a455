// Package export writes predictions, weights and curves as CSV and JSON.
package export

import (
	"encoding/csv"
	"encoding/json"
	"io"
	"strconv"
	"strings"

	"structlab/internal/lab"
)

// WeightsJSON writes the weights that predict, in the form that init takes.
func WeightsJSON(w io.Writer, run *lab.Run) error {
	_, err := w.Write(run.Export(run.Final()))
	return err
}

// WeightsCSV writes a row for each of the weights that predict, unless it is 0.
func WeightsCSV(w io.Writer, run *lab.Run) error {
	table := newTable(w, "kind", "feature", "label", "weight")
	if run.Tables != nil {
		for name, value := range run.Tables.All {
			table.add(string(name.Kind), text(name.Feature), text(name.Label), strings.ToLower(number(&value)))
		}
		return table.close()
	}
	weights := run.Final()
	for row := range run.Rows {
		for column := range run.Labels {
			if value := weights.At(row, column); value != 0 {
				name := run.Name(row, column)
				table.add(string(name.Kind), text(name.Feature), text(name.Label), number(&value))
			}
		}
	}
	return table.close()
}

// CurvesJSON writes learning curves.
func CurvesJSON(w io.Writer, curves lab.Curves) error {
	curves.Here, curves.End = nil, 0 // only the page needs them
	return json.NewEncoder(w).Encode(curves)
}

// CurvesCSV writes a row for each point of the curves, with the numbers of
// examples that were measured, since large data is sampled.
func CurvesCSV(w io.Writer, curves lab.Curves) error {
	table := newTable(w, "step", "trainError", "trainLoss", "testError", "testLoss", "ruleLoss", "trainExamples", "testExamples")
	for _, p := range curves.Points {
		table.add(strconv.Itoa(p.Step), number(&p.TrainError), number(&p.TrainLoss), number(p.TestError), number(p.TestLoss),
			number(p.RuleLoss), strconv.Itoa(curves.TrainExamples), strconv.Itoa(curves.TestExamples))
	}
	return table.close()
}

// RowsCSV writes rows of text, of which the first is the heading.
func RowsCSV(w io.Writer, rows [][]string) error {
	table := newTable(w, rows[0]...)
	for _, row := range rows[1:] {
		cells := make([]string, len(row))
		for i, cell := range row {
			cells[i] = text(cell)
		}
		table.add(cells...)
	}
	return table.close()
}

// A table writes CSV, and keeps the first error for close.
type table struct{ writer *csv.Writer }

func newTable(w io.Writer, header ...string) table {
	t := table{csv.NewWriter(w)}
	t.add(header...)
	return t
}

func (t table) add(cells ...string) { _ = t.writer.Write(cells) }

func (t table) close() error {
	t.writer.Flush()
	return t.writer.Error()
}

func number(value *float64) string {
	if value == nil {
		return ""
	}
	return strconv.FormatFloat(*value, 'g', -1, 64)
}

// text puts an apostrophe before a cell that a spreadsheet would run as a formula.
func text(cell string) string {
	if strings.IndexAny(strings.TrimSpace(cell), "=+-@＝＋－＠") == 0 && !isSignedNumber(cell) {
		return "'" + cell
	}
	return cell
}

func isSignedNumber(cell string) bool {
	_, err := strconv.ParseFloat(cell, 64)
	return err == nil && strings.Trim(cell[1:], "0123456789.") == ""
}
