package lattice

// This file finds the k best paths. Each one is found as Viterbi finds the first,
// by going back from the last token, while a tree of the paths already taken says
// what is left.

import (
	"math"
	"slices"
)

// ending stands for the paths that share their last labels. Only the endings of
// paths already taken are stored, so k paths need k × Tokens of them.
type ending struct {
	label int
	// top is the best score among its paths that have not been taken.
	top    float64
	longer []*ending
}

// BestPaths returns the k best paths, or all if there are fewer. Each is the one
// that Viterbi's tie rule picks once those before it are set aside.
func (l *Lattice) BestPaths(k int) [][]int {
	l.Viterbi(Bonus{}, nil)
	var paths [][]int
	root, tops := &ending{}, make([]float64, l.Labels)
	for len(paths) < k {
		top := l.extend(root, l.Tokens-1, 0, tops)
		if !(top > math.Inf(-1)) {
			break
		}
		paths = append(paths, l.take(root, top-Tolerance(top), tops))
	}
	return paths
}

// onto returns the score that joins a label at token t to the ending after it.
func (l *Lattice) onto(e *ending, t, label int) float64 {
	if t == l.Tokens-1 {
		return l.End[label]
	}
	return l.Transition[label*l.Stride+e.label]
}

// extend sets tops to the best score left with each label at token t before an
// ending, whose own score is given, and returns the highest.
func (l *Lattice) extend(e *ending, t int, score float64, tops []float64) float64 {
	for label := range tops {
		tops[label] = l.Best(t, label) + l.onto(e, t, label) + score
	}
	for _, longer := range e.longer {
		tops[longer.label] = longer.top
	}
	return highest(tops)
}

// take removes and returns the earliest path left that scores at least floor.
func (l *Lattice) take(root *ending, floor float64, tops []float64) []int {
	path := make([]int, l.Tokens)
	// endings[t] begins at token t, and scores[t] is its score from that emission on.
	endings, scores := make([]*ending, l.Tokens+1), make([]float64, l.Tokens+1)
	endings[l.Tokens] = root
	for t := l.Tokens - 1; t >= 0; t-- {
		e := endings[t+1]
		// Rounding may leave the best just under the floor that it met one token later.
		floor = min(floor, l.extend(e, t, scores[t+1], tops))
		label := max(0, slices.IndexFunc(tops, func(top float64) bool { return top >= floor }))
		path[t], endings[t] = label, e.with(label)
		scores[t] = scores[t+1] + l.onto(e, t, label) + l.Emission[t*l.Stride+label]
	}
	endings[0].top = math.Inf(-1)
	for t := 1; t < l.Tokens; t++ {
		endings[t].top = l.extend(endings[t], t-1, scores[t], tops)
	}
	return path
}

func (e *ending) with(label int) *ending {
	for _, longer := range e.longer {
		if longer.label == label {
			return longer
		}
	}
	e.longer = append(e.longer, &ending{label: label})
	return e.longer[len(e.longer)-1]
}
