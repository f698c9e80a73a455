package em

// This file picks out the numbers that the beats' sentences speak of.

import "slices"

// levelWithin is the share of the whole rise so far below which an iteration counts as level.
const levelWithin = 1e-4

// Worked is the emission with the largest expected count, which tends to stay the same from one iteration
// to the next. After is Count divided by Total, the count of its label.
type Worked struct {
	Word   string  `json:"word"`
	Label  int     `json:"label"`
	Before float64 `json:"before"`
	Count  float64 `json:"count"`
	Total  float64 `json:"total"`
	After  float64 `json:"after"`
}

// commonest needs the emissions of all the words.
func (it *Iteration) commonest(words []string) (most Worked) {
	for row, afters := range it.After.Emission {
		for label, after := range afters {
			if count := it.Counts.Emission[row][label]; count > most.Count {
				most = Worked{Word: words[row], Label: label, Before: it.Before.Emission[row][label], Count: count, After: after}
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
