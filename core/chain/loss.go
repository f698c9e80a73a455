package chain

import (
	"errors"
	"slices"

	"structlab/core/learn"
	"structlab/core/score"
	"structlab/internal/lattice"
)

var errSpanF1 = errors.New("the span-f1 loss does not decompose over tokens, so Viterbi cannot find the " +
	"loss-adjusted labelling that this rule needs: choose another loss, or the perceptron, CRF or probit")

func paddedCosts(config Config, stride int) []float64 {
	costs := make([]float64, len(config.Labels)*stride)
	for gold := range config.Labels {
		row := costs[gold*stride:][:len(config.Labels)]
		for predicted := range row {
			row[predicted] = 1
		}
		if config.Costs != nil {
			copy(row, config.Costs[gold])
		}
		row[gold] = 0
	}
	return costs
}

// Loss implements [learn.Task].
func (t *Task) Loss(y learn.Output) float64 {
	gold := t.example.Gold
	switch t.config.Loss {
	case ZeroOne:
		if slices.Equal(gold, y) {
			return 0
		}
		return 1
	case SpanF1:
		t.names[0], t.names[1] = t.appendNames(t.names[0][:0], gold), t.appendNames(t.names[1][:0], y)
		return score.SpanLoss(t.names[0], t.names[1])
	case MeanHamming:
		return t.cost(y) / float64(len(gold))
	default:
		return t.cost(y)
	}
}

func (t *Task) cost(y learn.Output) (sum float64) {
	for i, gold := range t.example.Gold {
		sum += t.costs[gold*t.scores.Stride+y[i]]
	}
	return sum
}

func (t *Task) appendNames(names []string, y learn.Output) []string {
	for _, label := range y {
		names = append(names, t.config.Labels[label])
	}
	return names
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
