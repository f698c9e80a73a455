package lattice

// This file sums over all paths by adding logarithms, which is slower but cannot
// underflow.

import (
	"math"

	"structlab/internal/numeric/kernel"
)

// LogSums is forward–backward in log space, which holds for any scores, −∞ included.
// It is valid until the lattice next sums or changes.
type LogSums struct {
	// LogZ is the logarithm of the sum over all paths.
	LogZ float64

	// The lattice's alpha and beta hold logarithms, from which each token's
	// entry in norms is taken out as they go, so long sequences lose no digits.
	l       *Lattice
	closing float64
}

// LogSums runs forward–backward in log space.
func (l *Lattice) LogSums() LogSums {
	l.prepareSums()
	sums, terms, last := LogSums{l: l}, l.scratch[:l.Labels], l.Tokens-1
	for t := range l.Tokens {
		alpha := l.Row(l.alpha, t)[:l.Labels]
		for j := range alpha {
			reach := l.Start[j]
			if t > 0 {
				for i := range terms {
					terms[i] = l.alpha[(t-1)*l.Stride+i] + l.Transition[i*l.Stride+j]
				}
				reach = LogSum(terms)
			}
			alpha[j] = reach + l.Emission[t*l.Stride+j]
		}
		l.norms[t] = sums.takeOut(LogSum(alpha))
		for j := range alpha {
			alpha[j] -= l.norms[t]
		}
	}
	for j := range terms {
		terms[j] = l.alpha[last*l.Stride+j] + l.End[j]
	}
	sums.closing = sums.takeOut(LogSum(terms))
	for j := range terms {
		l.beta[last*l.Stride+j] = l.End[j] - sums.closing
	}
	for t := last; t > 0; t-- {
		for i := range l.Labels {
			for j := range terms {
				terms[j] = sums.onward(t, i, j)
			}
			l.beta[(t-1)*l.Stride+i] = LogSum(terms)
		}
	}
	return sums
}

// takeOut adds a column's sum to LogZ, and returns what to subtract from its cells.
// Where no path is left, that is nothing, since −∞ less −∞ is no number.
func (s *LogSums) takeOut(sum float64) float64 {
	if s.LogZ += sum; math.IsInf(sum, -1) {
		return 0
	}
	return sum
}

// onward is the scaled log sum of the paths that go from one label into another at token t.
func (s LogSums) onward(t, from, to int) float64 {
	l := s.l
	return l.Transition[from*l.Stride+to] + l.Emission[t*l.Stride+to] - l.norms[t] + l.beta[t*l.Stride+to]
}

// Node returns the probability that a token has a label.
func (s LogSums) Node(token, label int) float64 {
	i := token*s.l.Stride + label
	return kernel.Exp(s.l.alpha[i] + s.l.beta[i])
}

// Edge returns the probability that a token has the label to, and the one
// before it the label from.
func (s LogSums) Edge(token, from, to int) float64 {
	return kernel.Exp(s.l.alpha[(token-1)*s.l.Stride+from] + s.onward(token, from, to))
}

// Forward returns ln α: the log sum over the paths that end at the token with
// the label, its emission included.
func (s LogSums) Forward(token, label int) float64 {
	return s.l.alpha[token*s.l.Stride+label] + total(s.l.norms[:token+1])
}

// Backward returns ln β: the log sum over the ways to go on from the label at
// the token, the end score included.
func (s LogSums) Backward(token, label int) float64 {
	return s.l.beta[token*s.l.Stride+label] + total(s.l.norms[token+1:]) + s.closing
}

func total(terms []float64) (sum float64) {
	for _, x := range terms {
		sum += x
	}
	return sum
}

func (l *Lattice) sumInLogSpace() (logZ float64) {
	sums := l.LogSums()
	clear(l.Marginals)
	clear(l.Expected)
	for t := range l.Tokens {
		for j := range l.Labels {
			l.Marginals[t*l.Stride+j] = sums.Node(t, j)
			for i := 0; t > 0 && i < l.Labels; i++ {
				l.Expected[i*l.Stride+j] += sums.Edge(t, i, j)
			}
		}
	}
	return sums.LogZ
}
