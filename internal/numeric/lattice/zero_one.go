package lattice

// This file adds the zero-one loss to Viterbi. That loss belongs to the whole
// path, so the search has to keep the gold path apart from all the others.

import (
	"math"

	"structlab/internal/numeric/kernel"
)

// splitGold scores, at each token's gold label, the gold prefix and the best
// other prefix. At any other label the best prefix is not gold already.
func (l *Lattice) splitGold(gold []int) {
	l.onGold, l.offGold = kernel.Resize(l.onGold, l.Tokens), kernel.Resize(l.offGold, l.Tokens)
	l.onGold[0], l.offGold[0] = l.best[gold[0]], math.Inf(-1)
	for t := 1; t < l.Tokens; t++ {
		into, emission := l.Transition[gold[t]:], l.Emission[t*l.Stride+gold[t]]
		other := math.Inf(-1)
		for i, score := range l.Row(l.best, t-1)[:l.Labels] {
			if i == gold[t-1] {
				score = l.offGold[t-1]
			}
			other = max(other, score+into[i*l.Stride])
		}
		l.onGold[t], l.offGold[t] = l.onGold[t-1]+into[gold[t-1]*l.Stride]+emission, other+emission
	}
}

// backtrackZeroOne is backtrack with a bonus for every path but gold. While the
// labels chosen so far are all gold, the bonus is still open.
func (l *Lattice) backtrackZeroOne(bonus Bonus, path []int) (tied bool) {
	gold := bonus.Gold
	l.splitGold(gold)
	edge, step, stillGold, slack := l.End, 1, true, 0.0
	for t := l.Tokens - 1; t >= 0; t-- {
		candidate := func(i int) float64 {
			if stillGold && i == gold[t] {
				return max(l.onGold[t], l.offGold[t]+bonus.Factor) + edge[i*step]
			}
			return l.Best(t, i) + bonus.Factor + edge[i*step]
		}
		top := math.Inf(-1)
		for i := range l.Labels {
			top = max(top, candidate(i))
		}
		if t == l.Tokens-1 {
			slack = Tolerance(top)
		}
		label, within := 0, 0
		for i := l.Labels - 1; i >= 0; i-- {
			if top-candidate(i) <= slack {
				label, within = i, within+1
			}
		}
		slack -= top - candidate(label)
		path[t], tied = label, tied || within > 1
		edge, step, stillGold = l.Transition[label:], l.Stride, stillGold && label == gold[t]
	}
	return tied
}
