package lattice

// This file has the decoders that the page sets beside Viterbi.

import (
	"math"
	"slices"
)

// Earliest returns the first of the scores that ties with the highest, and
// whether another does.
func Earliest(scores []float64) (index int, tied bool) {
	top := highest(scores)
	ties := func(score float64) bool { return top-score <= Tolerance(top) }
	index = max(0, slices.IndexFunc(scores, ties))
	return index, slices.ContainsFunc(scores[index+1:], ties)
}

// Greedy labels each token in turn with what scores best after the labels
// already chosen. The last token's choice includes the end score.
func (l *Lattice) Greedy() []int {
	path, scores, into := make([]int, l.Tokens), make([]float64, l.Labels), l.Start
	for t := range path {
		for label := range scores {
			scores[label] = into[label] + l.Emission[t*l.Stride+label]
			if t == l.Tokens-1 {
				scores[label] += l.End[label]
			}
		}
		path[t], _ = Earliest(scores)
		into = l.Row(l.Transition, path[t])
	}
	return path
}

// Posterior gives each token its most probable label.
func (s LogSums) Posterior() []int {
	path, chances := make([]int, s.l.Tokens), make([]float64, s.l.Labels)
	for t := range path {
		for label := range chances {
			chances[label] = s.Node(t, label)
		}
		path[t], _ = Earliest(chances)
	}
	return path
}

// BestWhere returns the best path whose label at one token is allowed, under
// Viterbi's tie rule, or nil if there is no such path.
func (l *Lattice) BestWhere(token int, allowed func(label int) bool) []int {
	row := l.Row(l.Emission, token)[:l.Labels]
	defer copy(row, slices.Clone(row))
	for label := range row {
		if !allowed(label) {
			row[label] = math.Inf(-1)
		}
	}
	if path := l.Viterbi(Bonus{}, nil); !math.IsInf(l.Score(path), -1) {
		return path
	}
	return nil
}
