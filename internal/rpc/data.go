package rpc

import (
	"bytes"
	"unicode/utf8"

	"structlab/core/corpus"
	"structlab/internal/export"
	"structlab/internal/lab"
	"structlab/internal/panels/data"
	"structlab/internal/textfile"
	"structlab/internal/userjson"
)

// The methods behind the Data and Scores tabs, and saved files in the page.
func init() {
	handle("dataPreview", func(c *call, p struct{ Options lab.Options }) (data.Preview, error) {
		return data.Look(p.Options, c.labFiles(), c.job)
	})
	handle("dataText", decodeText)
	handle("repeatedKeys", func(_ *call, p struct{ Text string }) ([]string, error) {
		return userjson.Repeated([]byte(p.Text)), nil
	})
	handle("resume", func(c *call, p opening) (runInfo, error) {
		options, err := decodeOptions(p.Options)
		if err != nil {
			return runInfo{}, err
		}
		return c.adopt(data.Resume(c.files["run"], options, c.within(p.MostBytes)))
	})
	handleRun("dataSentences", func(c *call, p sentencesParams) (data.Page, error) {
		return data.Examples(c.run.Problem, p.Side, p.Search, p.Window), nil
	})
	handleRun("dataAttributes", func(c *call, p attributesParams) ([]corpus.Attribute, error) {
		return data.Attributes(c.run.Problem, p.Position, p.Features, p.Template)
	})
	handleRun("dataFile", func(c *call, p dataFileParams) (_ none, err error) {
		c.file, err = data.File(c.run, p.Side, p.Relabel)
		return none{}, err
	})
	handleRun("dataPredictions", trainingPredictions)
	handleRun("scoreReport", func(c *call, side data.Side) (data.Report, error) {
		return data.Score(c.run, side, c.job)
	})
	handleRun("scoreCell", func(c *call, p scoreCellParams) (data.Page, error) {
		return data.Behind(c.run, p.Side, p.Cell, p.Window, c.job)
	})
}

type textParams struct {
	Encoding string
	// Test asks for the test data, and not the training data.
	Test bool
}

type textAnswer struct {
	// Doubtful says that the text may have been decoded wrongly.
	Doubtful bool `json:"doubtful"`
}

// decodeText answers with a file's text in UTF-8, damaged lines included, for an editor to show.
func decodeText(c *call, p textParams) (textAnswer, error) {
	file := c.files["data"]
	encoding := lab.Reading{Encoding: p.Encoding}.OfTraining(file, c.files["test"]).Encoding
	if p.Test {
		file, encoding = c.files["test"], textfile.Beside(c.files["test"], p.Encoding)
	}
	decoded, err := textfile.Decode(file, encoding)
	c.file = []byte(decoded.Text)
	return textAnswer{Doubtful: decoded.Warning != "" || decoded.Damage != nil}, err
}

// trainingPredictions is the export of predictions, for the training data.
func trainingPredictions(c *call, p struct{ As string }) (none, error) {
	predictions, err := export.Predict(c.run, c.run.Train, c.job)
	if err != nil {
		return none{}, err
	}
	var out bytes.Buffer
	err = writeAs(p.As, export.PredictionsCSV, export.PredictionsJSON)(&out, predictions)
	if c.file = out.Bytes(); p.As == "csv" && utf8.RuneCount(c.file) < len(c.file) {
		c.file = append([]byte("\ufeff"), c.file...) // for Excel
	}
	return none{}, err
}

type sentencesParams struct {
	data.Side
	data.Window
	Search string
}

type attributesParams struct {
	data.Position
	Features, Template string
}

type dataFileParams struct {
	data.Side
	Relabel *data.Relabelling
}

type scoreCellParams struct {
	data.Side
	data.Cell
	data.Window
}
