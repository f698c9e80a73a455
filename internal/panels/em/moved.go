package em

// This file picks out the numbers that the beats' sentences speak of.

import (
	"math"
	"slices"
)

// levelWithin is the share of the whole rise so far below which an iteration counts as level.
const levelWithin = 1e-4

// Moved is the emission that an iteration changes most. After is Count divided by Total, the count of its label.
type Moved struct {
	Word   string  `json:"word"`
	Label  int     `json:"label"`
	Before float64 `json:"before"`
	Count  float64 `json:"count"`
	Total  float64 `json:"total"`
	After  float64 `json:"after"`
}

// movedMost needs the emissions of all the words.
func (it *Iteration) movedMost(words []string) (most Moved) {
	furthest := -1.0
	for row, afters := range it.After.Emission {
		for label, after := range afters {
			before := it.Before.Emission[row][label]
			if move := math.Abs(after - before); move > furthest {
				furthest, most = move, Moved{Word: words[row], Label: label, Before: before, Count: it.Counts.Emission[row][label], After: after}
			}
		}
	}
	for _, counts := range it.Counts.Emission {
		most.Total += counts[most.Label]
	}
	return most
}

// Contrast is the word whose new probability differs most between two labels.
type Contrast struct {
	Word      string  `json:"word"`
	HighLabel int     `json:"highLabel"`
	LowLabel  int     `json:"lowLabel"`
	High      float64 `json:"high"`
	Low       float64 `json:"low"`
}

func (it *Iteration) sharpestContrast(words []string) (most Contrast) {
	for row, afters := range it.After.Emission {
		if high, low := slices.Max(afters), slices.Min(afters); row == 0 || high-low > most.High-most.Low {
			most = Contrast{words[row], slices.Index(afters, high), slices.Index(afters, low), high, low}
		}
	}
	return most
}

func (it *Iteration) hasLevelled() bool {
	first, before, after := it.LogLikelihood[0], it.LogLikelihood[it.Iteration-1], it.LogLikelihood[it.Iteration]
	return after-before <= levelWithin*(after-first)
}
