package lattice

// This file is about paths that are ruled out: by a score of −∞, or by a beam.

import (
	"math"
	"slices"
)

// Clone returns a lattice with the same scores, and a workspace of its own.
func (l *Lattice) Clone() *Lattice {
	return &Lattice{
		Tokens: l.Tokens, Labels: l.Labels, Stride: l.Stride,
		Emission: slices.Clone(l.Emission), Transition: slices.Clone(l.Transition), Start: slices.Clone(l.Start), End: slices.Clone(l.End),
	}
}

// DeadAt returns the first token that no path can reach, Tokens if none can
// end, and −1 if some path is possible. It leaves Best filled in.
func (l *Lattice) DeadAt() int {
	if !math.IsInf(l.Score(l.Viterbi(Bonus{}, nil)), -1) {
		return -1
	}
	for t := range l.Tokens {
		if math.IsInf(highest(l.Row(l.best, t)[:l.Labels]), -1) {
			return t
		}
	}
	return l.Tokens
}

// Beam keeps the best width cells of each column of Viterbi's table, the earliest first among ties.
// The last column is judged with its end scores. In the lattice that it returns, the other cells
// are impossible. Table has the score with which each cell was judged, less the end.
func (l *Lattice) Beam(width int) (pruned *Lattice, table []float64) {
	pruned, table = l.Clone(), make([]float64, len(l.Emission))
	scores, kept := make([]float64, l.Labels), make([]int, 0, l.Labels)
	for t := range l.Tokens {
		column, emission := l.Row(table, t), l.Row(l.Emission, t)
		for label := range scores {
			reach := l.Start[label]
			if t > 0 {
				reach = math.Inf(-1)
				for _, from := range kept {
					reach = max(reach, l.Row(table, t-1)[from]+l.Row(l.Transition, from)[label])
				}
			}
			column[label] = reach + emission[label]
			if scores[label] = column[label]; t == l.Tokens-1 {
				scores[label] += l.End[label]
			}
		}
		for kept = kept[:0]; len(kept) < width && highest(scores) > math.Inf(-1); {
			label, _ := Earliest(scores)
			kept, scores[label] = append(kept, label), math.Inf(-1)
		}
		for label, left := range scores {
			if left > math.Inf(-1) {
				pruned.Row(pruned.Emission, t)[label] = math.Inf(-1)
			}
		}
	}
	return pruned, table
}
