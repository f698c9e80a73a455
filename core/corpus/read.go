// Package corpus reads labelled sequences from the files that people really
// have, and turns their tokens into numbered attributes.
package corpus

import (
	"errors"
	"strings"
	"unicode"

	"structlab/internal/limits"
)

// Options says how to read a file. The zero value detects everything, and
// requires labels.
type Options struct {
	// Format is auto (or empty), columns, conllu, slash, csv, jsonl, crfsuite or svmlight.
	Format string
	// TokenColumn and LabelColumn are a number from 1, a header name, a CoNLL-U
	// field such as xpos, or a JSON key. They are detected when empty.
	TokenColumn, LabelColumn string
	// Unlabelled lets labels be absent, and accepts plain sentences, one a line.
	Unlabelled bool
	// InputColumns is how many input columns, the token included, a model was
	// trained on, or 0. With Unlabelled it tells a label column from an input.
	InputColumns int
	// KnownLabels are a model's labels. They help to find the label column.
	KnownLabels []string
}

// Corpus is what was understood of a file.
type Corpus struct {
	// Format is one that Options takes, or text for plain sentences.
	Format   string `json:"format"`
	Encoding string `json:"encoding"`
	// Columns names or numbers the file's columns, in formats that have them.
	Columns []string `json:"columns,omitempty"`
	// TokenColumn and LabelColumn are among Columns, or empty.
	TokenColumn string `json:"tokenColumn,omitempty"`
	LabelColumn string `json:"labelColumn,omitempty"`
	// Sequences is never empty, nor is any of them. All have labels, or none has.
	Sequences []Sequence `json:"sequences"`
	Warnings  []string   `json:"warnings,omitempty"`
}

// The formats.
const (
	formatColumns  = "columns"
	formatCoNLLU   = "conllu"
	formatSlash    = "slash"
	formatCSV      = "csv"
	formatJSON     = "jsonl"
	formatCRFsuite = "crfsuite"
	formatSVMlight = "svmlight"
	formatText     = "text"
)

// Read reads a data file, in any encoding that Text takes. Every error is an *Error.
func Read(data []byte, opt Options) (*Corpus, error) {
	text, encoding, err := decodeFile(data)
	if err != nil {
		return nil, err
	}
	if text = withoutFence(text); strings.TrimSpace(text) == "" {
		return nil, errorAt(0, "the data is empty; give a token and its label on each line, and a blank line after each sentence")
	}
	r := newReader(text, opt)
	// Even a blank line after every token does not make this many lines.
	if err := limits.Tokens(r.lineCount / 3); err != nil {
		return nil, at(0, err)
	}
	const bytesPerToken = 13 // as in CoNLL-2000
	defer pauseCollector(len(text) / bytesPerToken)()
	r.Encoding = encoding
	if r.Format == "" || r.Format == "auto" {
		r.Format = r.detect()
	}
	if err := r.checkStart(); err != nil {
		return nil, err
	}
	if err := r.read(); err != nil {
		return nil, err
	}
	return r.finish()
}

// checkStart tries the start of a large file, so that one with no sentence
// breaks or the wrong label column is refused at once. Other errors may come
// from the cut, and are left for the full reading.
func (r *reader) checkStart() error {
	const size = 512 << 10
	if len(r.text) < 8*size {
		return nil
	}
	trial := newReader(r.text[:strings.LastIndexByte(r.text[:size], '\n')+1], r.opt)
	trial.Format = r.Format
	var e *Error
	if errors.As(trial.read(), &e) &&
		(len(trial.labels) > limits.MaxLabels || e.Message == limits.SequenceLength(limits.MaxSequenceLength+1).Error()) {
		return e
	}
	return nil
}

// withoutFence empties the lines of ``` that come with text copied from Markdown.
func withoutFence(text string) string {
	start := len(text) - len(strings.TrimLeftFunc(text, unicode.IsSpace))
	opening, rest, _ := strings.Cut(text[start:], "\n")
	body, closed := strings.CutSuffix(strings.TrimRightFunc(rest, unicode.IsSpace), "\n```")
	if !closed || !strings.HasPrefix(opening, "```") || len(strings.Fields(opening)) > 1 {
		return text
	}
	return text[:start] + "\n" + body
}

func (r *reader) read() error {
	switch r.Format {
	case formatColumns, formatCSV:
		return r.readTable()
	case formatCoNLLU:
		return r.readCoNLLU()
	case formatJSON:
		return r.readJSON()
	case formatSlash:
		return r.readSlash()
	case formatCRFsuite:
		return r.readCRFsuite()
	case formatSVMlight:
		return r.readSVMlight()
	case formatText:
		if r.opt.Unlabelled {
			return r.readSentences()
		}
	}
	return errorAt(0, "there is no format %s for labelled data; use auto, columns, conllu, slash, csv, jsonl, crfsuite or svmlight",
		quote(r.opt.Format))
}
