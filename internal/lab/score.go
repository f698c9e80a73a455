package lab

// This file scores predictions against the right answers.

import (
	"errors"

	"structlab/core/learn"
	"structlab/core/score"
	"structlab/internal/structure/chain"
)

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
	totalLoss, err := chain.TotalLoss(gold, predicted, o.ofStructure())
	if err != nil {
		return Scores{}, err
	}
	scores := newScores(gold, predicted, totalLoss)
	scores.Warnings = chain.WarnOfCosts(o.Costs)
	return scores, nil
}
