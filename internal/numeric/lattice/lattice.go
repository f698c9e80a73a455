// Package lattice runs the dynamic programs of a linear chain over tables of
// scores. It knows nothing of features or weights.
package lattice

import (
	"math"

	"structlab/internal/numeric/kernel"
)

// Lattice holds the scores of one sequence, and the workspace to decode it.
// Every row has Stride entries, of which the first Labels count.
type Lattice struct {
	Tokens, Labels, Stride int
	// Emission has a row for each token.
	Emission []float64
	// Transition has a row for each label that is left.
	Transition []float64
	Start, End []float64

	viterbi
	forwardBackward
}

// New returns a lattice of no tokens, with zero scores.
func New(labels int) *Lattice {
	stride := kernel.Pad(labels)
	return &Lattice{
		Labels: labels, Stride: stride,
		Transition: make([]float64, labels*stride), Start: make([]float64, stride), End: make([]float64, stride),
	}
}

// Scores is a source of a lattice's tables, such as a bound chain task.
type Scores interface {
	Tokens() int
	Emission(token, label int) float64
	Transition(from, to int) float64
	Start(label int) float64
	End(label int) float64
}

// From copies scores into a new lattice.
func From(scores Scores, labels int) *Lattice {
	l := New(labels)
	l.Resize(scores.Tokens())
	for label := range labels {
		l.Start[label], l.End[label] = scores.Start(label), scores.End(label)
		for to := range labels {
			l.Row(l.Transition, label)[to] = scores.Transition(label, to)
		}
		for token := range l.Tokens {
			l.Row(l.Emission, token)[label] = scores.Emission(token, label)
		}
	}
	return l
}

// Resize sets the number of tokens. The caller then fills in Emission.
func (l *Lattice) Resize(tokens int) {
	l.Tokens = tokens
	l.Emission = kernel.Resize(l.Emission, tokens*l.Stride)
}

// Row returns row i of one of the lattice's tables.
func (l *Lattice) Row(table []float64, i int) []float64 { return table[i*l.Stride : (i+1)*l.Stride] }

// Score returns the sum of the scores along a path.
func (l *Lattice) Score(path []int) float64 {
	sum := l.Start[path[0]] + l.Emission[path[0]]
	for t := 1; t < len(path); t++ {
		sum = sum + l.Transition[path[t-1]*l.Stride+path[t]] + l.Emission[t*l.Stride+path[t]]
	}
	return sum + l.End[path[len(path)-1]]
}

// Tolerance returns how far below the best score another still ties with it.
// Without it, rounding would decide ties that are exact when worked by hand.
func Tolerance(best float64) float64 { return 1e-9 * max(1, math.Abs(best)) }

func highest(row []float64) float64 {
	top := row[0]
	for _, x := range row[1:] {
		if x > top {
			top = x
		}
	}
	return top
}
