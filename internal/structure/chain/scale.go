package chain

// This file measures how large the features and the losses are, so that a rule's
// defaults can suit any data.

import (
	"slices"

	core "structlab/core/chain"
)

// transitionSize stands for a token's transitions in the size of an update. One
// transition recurs all along a sequence, so it counts as several attributes.
const transitionSize = 10

func (m *model) FeatureSize() float64 { return m.meanSquaredNorm() + transitionSize }

// meanSquaredNorm is that of a training token's attributes: their number, when
// every value is 1.
func (m *model) meanSquaredNorm() float64 {
	var sum float64
	for _, x := range m.train {
		if x.Values == nil {
			sum += float64(len(x.Attributes))
		}
		for _, value := range x.Values {
			sum += float64(value * value)
		}
	}
	return sum / float64(max(1, m.trainingTokens()))
}

func (m *model) trainingTokens() (tokens int) {
	for _, x := range m.train {
		tokens += x.Len()
	}
	return tokens
}

func (m *model) LossUnit() float64 {
	if m.config.Loss == core.ZeroOne || m.config.Loss == core.SpanF1 {
		return 1
	}
	unit := medianCost(m.config.Costs)
	if m.config.Loss == core.MeanHamming && len(m.train) > 0 {
		unit = unit * float64(len(m.train)) / float64(m.trainingTokens())
	}
	return min(max(unit, 1e-100), 1e100)
}

// medianCost takes the lower median of the mistakes that cost anything, so that
// one expensive mistake does not set the scale.
func medianCost(costs [][]float64) float64 {
	var positive []float64
	for gold, row := range costs {
		for predicted, cost := range row {
			if gold != predicted && cost > 0 {
				positive = append(positive, cost)
			}
		}
	}
	if len(positive) == 0 {
		return 1
	}
	slices.Sort(positive)
	return positive[(len(positive)-1)/2]
}
