// Package corpus reads labelled sequences from the files that people really
// have, and turns their tokens into numbered attributes.
package corpus

import (
	"fmt"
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
	r.Encoding = encoding
	if r.Format == "" || r.Format == "auto" {
		r.Format = r.detect()
	}
	if err := r.read(); err != nil {
		return nil, err
	}
	return r.finish()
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

// A reader gathers and checks the sequences that a format finds in text.
type reader struct {
	Corpus
	text      string
	lineCount int
	opt       Options
	known     map[string]bool
	labels    map[string]*labelUse
	tokens    int
	// firstUnlabelled and firstPadded are the first lines with a missing label,
	// and with spaces around a label.
	firstUnlabelled, firstPadded int
	padded                       int
}

// A labelUse says where a label first occurs, and how often.
type labelUse struct{ line, count int }

func newReader(text string, opt Options) *reader {
	r := &reader{text: text, opt: opt, known: map[string]bool{}, labels: map[string]*labelUse{}}
	r.lineCount = strings.Count(text, "\n") + 1
	r.Format = strings.ToLower(strings.TrimSpace(opt.Format))
	r.opt.TokenColumn, r.opt.LabelColumn = strings.TrimSpace(opt.TokenColumn), strings.TrimSpace(opt.LabelColumn)
	for _, label := range opt.KnownLabels {
		r.known[label] = true
	}
	return r
}

func (r *reader) warn(format string, args ...any) {
	r.Warnings = append(r.Warnings, fmt.Sprintf(format, args...))
}

// add checks and keeps a sequence. line gives the line of each of its tokens.
func (r *reader) add(seq Sequence, line func(token int) int) error {
	if len(seq.Tokens) == 0 {
		return nil
	}
	r.tokens += len(seq.Tokens)
	if err := limits.SequenceLength(len(seq.Tokens)); err != nil {
		return at(line(0), err)
	}
	if err := limits.Tokens(r.tokens); err != nil {
		return at(line(0), err)
	}
	for i, token := range seq.Tokens {
		if token == "" {
			return errorAt(line(i), "a token is empty; fill it in or remove it")
		}
		if err := r.noteLabel(&seq, i, line); err != nil {
			return err
		}
	}
	r.Sequences = append(r.Sequences, seq)
	return nil
}

// noteLabel trims, checks and counts the label of token i.
func (r *reader) noteLabel(seq *Sequence, i int, line func(int) int) error {
	label := ""
	if seq.Labels != nil {
		if label = strings.TrimSpace(seq.Labels[i]); len(label) != len(seq.Labels[i]) {
			if r.padded++; r.padded == 1 {
				r.firstPadded = line(i)
			}
			seq.Labels[i] = label
		}
	}
	if label == "" {
		if !r.opt.Unlabelled {
			return errorAt(line(i), "the token %s has no label; give every token one", quote(seq.Tokens[i]))
		}
		if r.firstUnlabelled == 0 {
			r.firstUnlabelled = line(i)
		}
		return nil
	}
	if use := r.labels[label]; use != nil {
		use.count++
		return nil
	}
	r.labels[label] = &labelUse{line: line(i), count: 1}
	return at(line(i), limits.Labels(len(r.labels)))
}

func (r *reader) finish() (*Corpus, error) {
	if len(r.Sequences) == 0 {
		return nil, errorAt(0, "the data has no tokens, only a header or comments; add a line for each token")
	}
	if r.firstUnlabelled > 0 {
		if len(r.labels) > 0 {
			r.warn("line %d: a token has no label, so all the labels are ignored", r.firstUnlabelled)
		}
		r.LabelColumn = ""
		for i := range r.Sequences {
			r.Sequences[i].Labels = nil
		}
	} else {
		r.warnOfLabels()
	}
	r.warnOfLengths()
	r.warnOfText()
	corpus := r.Corpus // a copy, so that the reader can be collected
	return &corpus, nil
}

// A pending sequence is being read a line at a time.
type pending struct {
	Sequence
	lines []int
}

func (p *pending) push(line int, token, label string) error {
	p.Tokens, p.Labels, p.lines = append(p.Tokens, token), append(p.Labels, label), append(p.lines, line)
	return at(p.lines[0], limits.SequenceLength(len(p.Tokens)))
}

// flush adds the pending sequence, if any, and starts another.
func (r *reader) flush(p *pending) error {
	err := r.add(p.Sequence, func(i int) int { return p.lines[i] })
	p.Sequence, p.lines = Sequence{}, p.lines[:0]
	return err
}

// onLine places every token of a sequence on one line.
func onLine(number int) func(int) int { return func(int) int { return number } }
