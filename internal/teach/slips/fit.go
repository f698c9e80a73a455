package slips

// This file chooses between slips that explain the same wrong answer.

import (
	"cmp"
	"slices"
)

const maxCauses = 3

// A Fit says how well a slip explains a trace.
type Fit struct {
	Slip
	// Left counts the differences that remain at the first wrong step, and Reach is the last step that agrees.
	Left, Reach int
}

func compareFits(a, b Fit) int { return cmp.Or(a.Left-b.Left, b.Reach-a.Reach) }

// Best returns the slips that fit best, each once.
func Best(fits []Fit) (causes []Slip) {
	slices.SortStableFunc(fits, compareFits)
	for _, f := range fits {
		if compareFits(f, fits[0]) == 0 && len(causes) < maxCauses && !slices.Contains(causes, f.Slip) {
			causes = append(causes, f.Slip)
		}
	}
	return causes
}
