package lab

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"structlab/core/chain"
	"structlab/core/corpus"
	"structlab/core/learn"
	"structlab/core/score"
	"structlab/internal/limits"
)

// Prediction is the best labelling of some tokens.
type Prediction struct {
	Labels []string `json:"labels"`
	Score  float64  `json:"score"`
	// Unseen marks the tokens that the training data lacks.
	Unseen   []bool   `json:"unseen"`
	Warnings []string `json:"warnings,omitempty"`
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
	if len(tokens) == 0 && r.Chain != nil {
		return Prediction{Labels: []string{}, Unseen: []bool{}}, nil
	}
	split, err := r.Sentence(tokens)
	if err != nil {
		return Prediction{}, cmp.Or(r.checkChain(), err)
	}
	y := split.Predict(0, r.Final(), nil)
	prediction := Prediction{Labels: split.Names(0, y), Score: split.Task.Score(y), Warnings: split.Warnings}
	for i := range tokens {
		prediction.Unseen = append(prediction.Unseen, r.unseen(split, i))
	}
	return prediction, nil
}

func (p *Problem) checkChain() error {
	if p.Chain == nil {
		return errSignals
	}
	return nil
}

// ReadSplit reads a file to label or to score. Settings that reading leaves out
// are detected, or taken from the training data where they cannot be.
func (r *Run) ReadSplit(file []byte, reading Reading, labelled bool) (*Split, error) {
	if err := r.checkChain(); err != nil {
		return nil, err
	}
	c := companion{trained: r.options.Reading, labels: r.Labels, encoder: r.Encoder}
	c.trained.Format = r.Data.Source.Format
	if !labelled {
		c.base = corpus.Options{Unlabelled: true, InputColumns: 1 + r.Input.Extra, KnownLabels: r.Labels}
	}
	read, err := c.read(file, reading)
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

// Scores sums up predictions. TaskLoss is a mean over sequences, and the rest
// are fractions. Precision, Recall and F1 are there only for span labels.
type Scores struct {
	Tokens    int               `json:"tokens"`
	Sequences int               `json:"sequences"`
	TaskLoss  float64           `json:"taskLoss"`
	Accuracy  float64           `json:"accuracy"`
	Precision *float64          `json:"precision,omitempty"`
	Recall    *float64          `json:"recall,omitempty"`
	F1        *float64          `json:"f1,omitempty"`
	ByType    []score.TypeScore `json:"byType,omitempty"`
	Warnings  []string          `json:"warnings,omitempty"`
	Confusion score.Confusion   `json:"-"`
}

func newScores(gold, predicted [][]string, totalLoss float64) Scores {
	report := score.Compare(gold, predicted)
	s := Scores{
		Tokens: report.Tokens, Sequences: len(gold), TaskLoss: totalLoss / float64(max(1, len(gold))),
		Accuracy: report.Accuracy, Confusion: report.Confusion,
	}
	if spans := report.Spans; spans != nil {
		s.Precision, s.Recall, s.F1, s.ByType = &spans.Precision, &spans.Recall, &spans.F1, spans.ByType
	}
	return s
}

// Evaluate scores the Final weights on a labelled split.
func (r *Run) Evaluate(split *Split, job Job) (Scores, error) {
	if split.Len() == 0 {
		return Scores{}, errors.New("there is no held-out data: give data to score, or start the run with test or holdout")
	}
	gold, predicted := make([][]string, split.Len()), make([][]string, split.Len())
	var totalLoss float64
	err := r.Label(split, job, func(i int, y learn.Output) {
		gold[i], predicted[i] = split.Names(i, split.Gold(i)), split.Names(i, y)
		totalLoss += split.Loss(i, y)
	})
	if err != nil {
		return Scores{}, err
	}
	scores := newScores(gold, predicted, totalLoss)
	scores.Warnings = split.Warnings
	return scores, nil
}

// Score compares labels that came from elsewhere, under the loss and costs of o.
func Score(gold, predicted [][]string, o Options) (Scores, error) {
	sequences := make([]corpus.Sequence, 0, 2*len(gold))
	for i := range gold {
		sequences = append(sequences, corpus.Sequence{Labels: gold[i]}, corpus.Sequence{Labels: predicted[i]})
	}
	labels, err := resolveLabels(&o, nil, sequences)
	if err != nil {
		return Scores{}, err
	}
	// One table of costs serves many files, which need not have all its labels.
	labels = slices.Concat(labels, labelsBeyond(labels, costLabels(o.Costs)))
	if err := limits.Labels(len(labels)); err != nil {
		return Scores{}, err
	}
	config, err := chainConfig(&o, labels)
	if err == nil {
		_, err = chain.New(config, nil) // which checks the costs
	}
	if err != nil {
		return Scores{}, err
	}
	numbered, totalLoss := numberLabels(labels, sequences), 0.0
	for i := range gold {
		totalLoss += config.TaskLoss(numbered[2*i], numbered[2*i+1])
	}
	return newScores(gold, predicted, totalLoss), nil
}

func costLabels(costs map[string]map[string]float64) (named []corpus.Sequence) {
	for gold, row := range costs {
		named = append(named, corpus.Sequence{Labels: append(sortedKeys(row), gold)})
	}
	return named
}
