package lab

import (
	"slices"

	"structlab/core/chain"
)

// transitionSize stands for a token's transitions in the size of an update. One
// transition recurs all along a sequence, so it counts as several attributes.
const transitionSize = 10

// meanSquaredNorm is that of a training token's attributes: their number, when
// every value is 1.
func (p *Problem) meanSquaredNorm() float64 {
	var sum float64
	for _, x := range p.Train.Examples {
		if x.Values == nil {
			sum += float64(len(x.Attributes))
		}
		for _, value := range x.Values {
			sum += float64(value * value)
		}
	}
	return sum / float64(max(1, p.trainingTokens()))
}

func (p *Problem) trainingTokens() (tokens int) {
	for _, x := range p.Train.Examples {
		tokens += x.Len()
	}
	return tokens
}

// lossUnit is what an ordinary mistake adds to the task loss.
func (p *Problem) lossUnit() float64 {
	if p.Chain == nil || p.Chain.Loss == chain.ZeroOne || p.Chain.Loss == chain.SpanF1 {
		return 1
	}
	unit := medianCost(p.Chain.Costs)
	if p.Chain.Loss == chain.MeanHamming && p.Train.Len() > 0 {
		unit = unit * float64(p.Train.Len()) / float64(p.trainingTokens())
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

func (p *Problem) featureSize() float64 { return p.meanSquaredNorm() + transitionSize }
