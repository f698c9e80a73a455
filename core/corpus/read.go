// Package corpus reads labelled sequences from the files that people really
// have, and turns their tokens into numbered attributes.
package corpus

import (
	"errors"
	"strings"
	"unicode"

	"structlab/internal/limits"
	"structlab/internal/textfile"
)

// Options says how to read a file. The zero value detects everything, and
// requires labels.
type Options struct {
	// Format is auto (or empty), columns, conllu, slash, csv, jsonl, crfsuite or svmlight.
	Format string
	// TokenColumn and LabelColumn are a number from 1, a header name, a CoNLL-U
	// field such as xpos, or a JSON key. They are detected when empty.
	TokenColumn, LabelColumn string
	// Encoding is a WHATWG label, such as windows-1250 or gbk. A byte-order mark overrides it.
	Encoding string
	// SkipBad leaves out the sentences that have a broken line, with a warning.
	SkipBad bool
	// Compared says that the file is a table of gold and predicted labels. The
	// predictions become Labels, and the gold labels are the last input column.
	Compared bool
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
	// Sample is the first few rows, with a cell for each of Columns. Long cells are shortened.
	Sample [][]string `json:"sample,omitempty"`
	// Sequences is never empty, nor is any of them. All have labels, or none has.
	Sequences []Sequence `json:"sequences"`
	Warnings  []string   `json:"warnings,omitempty"`
	// Unsure says that one of the warnings doubts whether the file was read as it was meant.
	Unsure bool `json:"unsure,omitempty"`
	// Revised says that version 1 of StructLab took this kind of file for something else.
	Revised bool `json:"revised,omitempty"`
}

// Read reads a data file, which may be gzipped. Every error is an *Error.
func Read(data []byte, opt Options) (*Corpus, error) {
	file, err := textfile.Decode(data, opt.Encoding)
	if err != nil {
		return nil, at(0, err)
	}
	// Lines are not skipped on the strength of an assumed encoding.
	if file.Damage != nil && file.Warning != "" {
		return nil, at(0, file.Damage)
	}
	r := newReader(file, newHints(opt))
	if isBlank(r.text) {
		return nil, errorAt(0, "the data is empty; give a token and its label on each line, and a blank line after each sentence")
	}
	// Even a blank line after every token does not make this many lines.
	if err := limits.Tokens(r.lineCount / 3); err != nil {
		return nil, at(0, err)
	}
	const bytesPerToken = 13 // as in CoNLL-2000
	defer pauseCollector(len(r.text) / bytesPerToken)()
	r.sample = newSample(r.text, r.hints)
	if err := r.read(); err != nil {
		return nil, r.refusal(err)
	}
	return r.finish(), nil
}

func (r *reader) read() error {
	if err := refuseForeign(r.sample); err != nil {
		return err
	}
	f, err := detect(r.sample)
	if err != nil {
		return err
	}
	r.Format, r.sample.format = f.name, f.name
	if err := r.checkStart(f); err != nil {
		return err
	}
	if err := f.read(r); err != nil {
		return err
	}
	if len(r.Sequences) == 0 && r.broken.first == nil {
		return errorAt(0, "the data has no tokens, only a header or comments; add a line for each token")
	}
	return r.settleBroken()
}

// checkStart tries the start of a large file, so that one with no sentence
// breaks or the wrong label column is refused at once. Other errors may come
// from the cut, and are left for the full reading.
func (r *reader) checkStart(f format) error {
	const size = 512 << 10
	if len(r.text) < 8*size {
		return nil
	}
	trial := newReader(textfile.File{Text: r.original[:strings.LastIndexByte(r.original[:size], '\n')+1]}, r.hints)
	trial.Format, trial.sample = r.Format, r.sample
	e, failed := errors.AsType[*Error](f.read(trial))
	if failed && (len(trial.labels) > limits.MaxLabels || e.Message == limits.SequenceLength(limits.MaxSequenceLength+1).Error()) {
		trial.Encoding = r.Encoding
		r.Corpus, r.broken = trial.Corpus, trial.broken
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
