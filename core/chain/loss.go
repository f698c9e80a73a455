package chain

// This file has the task losses, and adds one to the scores for decoding.

import (
	"errors"
	"slices"

	"structlab/core/learn"
	"structlab/core/score"
	"structlab/internal/numeric/lattice"
)

var errSpanF1 = errors.New("the span-f1 loss does not decompose over tokens, so Viterbi cannot find the " +
	"loss-adjusted labelling that this rule needs: choose another loss, or the perceptron, CRF or probit")

func paddedCosts(config Config, stride int) []float64 {
	costs := make([]float64, len(config.Labels)*stride)
	for gold := range config.Labels {
		row := costs[gold*stride:][:len(config.Labels)]
		for predicted := range row {
			row[predicted] = config.Cost(gold, predicted)
		}
	}
	return costs
}

// Loss implements [learn.Task].
func (t *Task) Loss(y learn.Output) float64 { return t.config.TaskLoss(t.example.Gold, y) }

// TaskLoss returns ℓ(gold, predicted) for two labellings of one sequence.
func (c Config) TaskLoss(gold, predicted []int) float64 {
	switch c.Loss {
	case ZeroOne:
		if slices.Equal(gold, predicted) {
			return 0
		}
		return 1
	case SpanF1:
		var goldNames, predictedNames [128]string // on the stack, for all but the longest sentences
		return score.SpanLoss(c.appendNames(goldNames[:0], gold), c.appendNames(predictedNames[:0], predicted))
	}
	var sum float64
	for i, label := range gold {
		if label != predicted[i] {
			sum += c.Cost(label, predicted[i])
		}
	}
	if c.Loss == MeanHamming {
		return sum / float64(len(gold))
	}
	return sum
}

func (c Config) appendNames(names []string, labels []int) []string {
	for _, label := range labels {
		names = append(names, c.Labels[label])
	}
	return names
}

// Cost returns what one token adds to the Hamming loss.
func (c Config) Cost(gold, predicted int) float64 {
	switch {
	case gold == predicted:
		return 0
	case c.Costs == nil:
		return 1
	}
	return c.Costs[gold][predicted]
}

// CheckAugmented implements [learn.AugmentChecker].
func (t *Task) CheckAugmented() error {
	if t.config.Loss == SpanF1 {
		return errSpanF1
	}
	return nil
}

// bonus expresses a × ℓ for the lattice.
func (t *Task) bonus(a float64) lattice.Bonus {
	gold := t.example.Gold
	switch {
	case a == 0:
		return lattice.Bonus{}
	case t.config.Loss == SpanF1:
		panic(errSpanF1)
	case t.config.Loss == ZeroOne:
		return lattice.Bonus{Gold: gold, Factor: a}
	case t.config.Loss == MeanHamming:
		a /= float64(len(gold))
	}
	return lattice.Bonus{Gold: gold, Factor: a, Costs: t.costs}
}
