package segment

// This file finds the best span, by trying every one.

import (
	"math"

	"structlab/core/learn"
)

// Scores within tieTolerance × max(1, |best|) of the best are tied, so that
// rounding never decides.
const tieTolerance = 1e-9

// Decode implements [learn.Task]. A tie goes to the earliest offset, and then
// to the earliest onset.
func (t *Task) Decode(a float64, dst learn.Output) learn.Output {
	span, _ := t.firstAtLeast(a, tieFloor(t.best(a)))
	return append(dst[:0], span.Onset, span.Offset)
}

// Tied reports whether a tie decides ŷ^a for the bound example.
func (t *Task) Tied(a float64) bool {
	_, count := t.firstAtLeast(a, tieFloor(t.best(a)))
	return count > 1
}

// ScoreMap returns w·φ + a·ℓ for every span of the bound example. Entry [i][j]
// is that of the span from frame i to frame i+j, both included, so the rows get
// shorter.
func (t *Task) ScoreMap(a float64) [][]float64 {
	scores := make([][]float64, t.frames())
	for onset := range scores {
		scores[onset] = make([]float64, t.frames()-onset)
		for j := range scores[onset] {
			scores[onset][j] = t.adjusted(a, onset, onset+j+1)
		}
	}
	return scores
}

func tieFloor(best float64) float64 { return best - float64(tieTolerance*max(1, math.Abs(best))) }

func (t *Task) adjusted(a float64, onset, offset int) float64 {
	if a == 0 {
		return t.spanScore(onset, offset)
	}
	return t.spanScore(onset, offset) + float64(a*t.spanLoss(onset, offset))
}

func (t *Task) best(a float64) float64 {
	best := math.Inf(-1)
	for offset := 1; offset <= t.frames(); offset++ {
		for onset := range offset {
			if score := t.adjusted(a, onset, offset); score > best {
				best = score
			}
		}
	}
	return best
}

// firstAtLeast returns the first span in tie order that reaches floor, and how
// many do. It returns a valid span even when the scores have overflowed.
func (t *Task) firstAtLeast(a, floor float64) (first Span, count int) {
	first = Span{Offset: 1}
	for offset := 1; offset <= t.frames(); offset++ {
		for onset := range offset {
			if t.adjusted(a, onset, offset) >= floor {
				if count++; count == 1 {
					first = Span{onset, offset}
				}
			}
		}
	}
	return first, count
}
