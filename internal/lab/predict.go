package lab

// This file labels new input with a run's weights: a typed sentence, or a file.

import (
	"errors"
	"fmt"
	"strings"

	"golang.org/x/text/unicode/norm"

	"structlab/core/corpus"
	"structlab/core/learn"
	"structlab/internal/lab/reading"
	"structlab/internal/structure"
)

// Prediction is the best labelling of some tokens.
type Prediction struct {
	Labels []string `json:"labels"`
	Score  float64  `json:"score"`
	// Unseen marks the tokens that the training data lacks.
	Unseen   []bool   `json:"unseen"`
	Warnings []string `json:"warnings,omitempty"`
}

func refuseFiles(kind *structure.Kind) error { return kind.Refuse("so it takes no data files") }

func (p *Problem) reader() (structure.Reader, error) {
	if reader, ok := p.Structure.(structure.Reader); ok {
		return reader, nil
	}
	if p.Tables != nil {
		return nil, ErrTables
	}
	return nil, p.Kind.Refuse("so it takes no sentences or data files")
}

// NewSplit prepares more sequences for decoding.
func (p *Problem) NewSplit(sequences []corpus.Sequence) (*Split, error) {
	reader, err := p.reader()
	if err != nil {
		return nil, err
	}
	return reader.Read(sequences)
}

// Sentence prepares typed tokens as a split of one. A token may carry its other
// input columns after tabs.
func (p *Problem) Sentence(tokens []string) (*Split, error) {
	if len(tokens) == 0 {
		return nil, errors.New("there are no tokens to label")
	}
	sequence := corpus.Sequence{Tokens: make([]string, len(tokens))}
	for i, token := range tokens {
		cells := []string{norm.NFC.String(token)}
		if !p.Input.Attributes {
			cells = strings.Split(cells[0], "\t")
		}
		if i == 0 {
			sequence.Extra = make([][]string, len(cells)-1)
		}
		if len(cells) != len(sequence.Extra)+1 {
			return nil, fmt.Errorf("token %d has %d columns, but the first has %d", i+1, len(cells), len(sequence.Extra)+1)
		}
		sequence.Tokens[i] = cells[0]
		for c, cell := range cells[1:] {
			sequence.Extra[c] = append(sequence.Extra[c], cell)
		}
	}
	return p.NewSplit([]corpus.Sequence{sequence})
}

// Predict labels tokens with the Final weights.
func (r *Run) Predict(tokens []string) (Prediction, error) {
	if r.Tables != nil {
		return r.predictByTables(tokens)
	}
	reader, err := r.reader()
	if err != nil {
		return Prediction{}, err
	}
	if len(tokens) == 0 {
		return Prediction{Labels: []string{}, Unseen: []bool{}}, nil
	}
	split, err := r.Sentence(tokens)
	if err != nil {
		return Prediction{}, err
	}
	y := split.Predict(0, r.Final(), nil)
	prediction := Prediction{Labels: split.Names(0, y), Score: split.Task.Score(y), Warnings: split.Warnings}
	for i := range tokens {
		prediction.Unseen = append(prediction.Unseen, reader.Unseen(split, i))
	}
	return prediction, nil
}

// ReadSplit reads a file to label or to score. Settings that are not given
// are detected, or taken from the training data where they cannot be.
func (r *Run) ReadSplit(file []byte, given Reading, labelled bool) (*Split, error) {
	if _, err := r.reader(); err != nil {
		return nil, err
	}
	if !r.Kind.Shows(structure.SentencesView) {
		return nil, refuseFiles(r.Kind)
	}
	c := reading.Companion{Trained: r.options.Reading, Labels: r.Labels, Model: r.Structure}
	c.Trained.Format = r.Data.Source.Format
	if !labelled {
		c.Base = corpus.Options{Unlabelled: true, InputColumns: 1 + r.Input.Extra, KnownLabels: r.Labels}
	}
	read, err := c.Read(file, given)
	if err != nil {
		return nil, err
	}
	split, err := r.NewSplit(read.Sequences)
	if err != nil {
		return nil, err
	}
	split.Warnings = append(read.Warnings, split.Warnings...)
	return split, nil
}

// Label decodes every example of a split with the Final weights. While visit
// runs, the example is bound.
func (r *Run) Label(split *Split, job Job, visit func(i int, y learn.Output)) error {
	var y learn.Output
	var pace pacer
	for i := range split.Len() {
		y = split.Predict(i, r.Final(), y)
		visit(i, y)
		if pace.due() {
			if err := job.Report(Progress{Phase: "predict", Done: i + 1, Total: split.Len(), Step: r.Steps(), Epoch: r.Epoch()}); err != nil {
				return err
			}
		}
	}
	return nil
}
