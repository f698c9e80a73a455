package rpc

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"unicode/utf8"

	"structlab/internal/export"
	"structlab/internal/lab"
)

func init() { handleRun("export", exportFile) }

type exportParams struct {
	What, As string
	lab.Reading
}

// exportFile answers with a file. Predictions are of the file data, with its warnings, or else of the held-out data.
func exportFile(c *call, p exportParams) (warnings []string, _ error) {
	var out bytes.Buffer
	var err error
	switch {
	case p.As != "csv" && p.As != "json":
		err = fmt.Errorf("there is no export as %q: choose csv or json", p.As)
	case p.What == "weights":
		err = writeAs(p.As, export.WeightsCSV, export.WeightsJSON)(&out, c.run)
	case p.What == "curves":
		var curves lab.Curves
		if curves, err = c.run.Curves(c.job); err == nil {
			err = writeAs(p.As, export.CurvesCSV, export.CurvesJSON)(&out, curves)
		}
	case p.What == "predictions":
		var predictions []export.Prediction
		if predictions, warnings, err = c.predictions(p.Reading); err == nil {
			err = writeAs(p.As, export.PredictionsCSV, export.PredictionsJSON)(&out, predictions)
		}
	default:
		err = fmt.Errorf("there is no export of %q: choose predictions, weights or curves", p.What)
	}
	c.file = out.Bytes()
	if p.As == "csv" && utf8.RuneCount(c.file) < len(c.file) {
		// Without a byte-order mark, Excel garbles whatever is not ASCII.
		c.file = slices.Concat([]byte("\ufeff"), c.file)
	}
	return warnings, err
}

func writeAs[T any](form string, csv, json func(io.Writer, T) error) func(io.Writer, T) error {
	if form == "csv" {
		return csv
	}
	return json
}

func (c *call) predictions(reading lab.Reading) (_ []export.Prediction, warnings []string, err error) {
	split := c.run.Test
	if data, given := c.files["data"]; given {
		if split, err = c.run.ReadSplit(data, reading, false); err != nil {
			return nil, nil, err
		}
		warnings = split.Warnings
	}
	if split.Len() == 0 {
		return nil, nil, errors.New("there is no held-out data to label: give data, or start the run with test or holdout")
	}
	predictions, err := export.Predict(c.run, split, c.job)
	return predictions, warnings, err
}
