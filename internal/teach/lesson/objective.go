package lesson

// This file measures what a rule descends, so that a lesson can derive an update and check
// the derivation against differences of the loss.

import (
	"errors"
	"fmt"

	"structlab/core/learn"
	"structlab/internal/lab"
	"structlab/internal/lab/sandbox"
	"structlab/internal/rules"
	"structlab/internal/structure"
	"structlab/internal/teach/homework"
)

// lossOn is the rule's own loss on one training example under any weights. The run stays as it is.
func (r *request) lossOn(example int, weight func(row, column int) float64) (float64, error) {
	if r.Counts || r.Rule().Descriptor().Reports == rules.Samples {
		return 0, fmt.Errorf("the loss of %s is known only at its own steps: use loss(run, step)", r.Rule().Rule)
	}
	excerpt, err := sandbox.New(r.Problem, []int{example}, nil)
	if err != nil {
		return 0, err
	}
	trainer, err := learn.NewTrainer(excerpt.Task, excerpt.Model, learn.Order{})
	if err != nil {
		return 0, err
	}
	excerpt.Load(excerpt.Gather(weight))
	proposed, err := trainer.Propose(r.Rule().Learner(), nil)
	if err != nil {
		return 0, err
	}
	return proposed.Loss, nil
}

// nudged is a step's loss, had one weight been larger by a number.
func nudged(r *request, m *lab.Moment) any {
	nudgedRow, nudgedColumn := r.weight()
	loss, err := r.lossOn(m.Example, func(row, column int) float64 {
		if row == nudgedRow && column == nudgedColumn {
			return m.Weights.At(row, column) + r.numbers[0]
		}
		return m.Weights.At(row, column)
	})
	if err != nil {
		r.fail("%w", err)
	}
	return loss
}

// uses is one entry of an answer's φ.
func uses(r *request, m *lab.Moment) any {
	var y learn.Output
	if _, isChain := r.Structure.(structure.Chain); isChain {
		y = r.path(len(m.Gold))
	} else {
		y = r.answer(m)
	}
	r.texts = r.texts[1:]
	return homework.Entries(homework.Features(m.Task, y))(r.weight())
}

// size is ‖w‖² of the current weights.
func (r *request) size() (sum float64) {
	weights := r.Current()
	for row := range r.Rows {
		for column := range r.Labels {
			sum += float64(weights.At(row, column) * weights.At(row, column))
		}
	}
	return sum
}

// objective is the mean loss on the training data + λ/2 ‖w‖², for the current weights.
func objective(r *request) (any, error) {
	if r.Tables != nil {
		return nil, errors.New("tables have no rule, and so no objective: use likelihood(run, step)")
	}
	var sum float64
	examples := r.Train.Len()
	for example := range examples {
		if err := r.job.Report(lab.Progress{Phase: "predict", Done: example, Total: examples}); err != nil {
			return nil, err
		}
		loss, err := r.lossOn(example, r.Current().At)
		if err != nil {
			return nil, err
		}
		sum += loss
	}
	mean := sum / float64(examples)
	if lambda := r.Rule().Lambda; lambda != nil {
		return mean + float64(*lambda/2*r.size()), nil
	}
	return mean, nil
}
