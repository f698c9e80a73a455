package step

// This file sets counts beside probabilities, for a rule that counts.

import (
	"slices"

	"structlab/internal/lab/counts"
)

// Tally is a weight's count and its probability, each before the step and after it.
type Tally struct {
	Counts        [2]float64 `json:"counts"`
	Probabilities [2]float64 `json:"probabilities"`
}

func tallyOf(before, after counts.Fraction) Tally {
	return Tally{[2]float64{before.Count, after.Count}, [2]float64{before.Probability, after.Probability}}
}

func (w *Weights) tally(fractions func(row, column int) (before, after counts.Fraction)) {
	for _, rows := range [][]Row{w.Emission, w.Transition} {
		for i := range rows {
			rows[i].Tallies = slices.Grow(rows[i].Tallies[:0], len(rows[i].cells))
			for _, c := range rows[i].cells {
				rows[i].Tallies = append(rows[i].Tallies, tallyOf(fractions(c.row, c.column)))
			}
		}
	}
}
