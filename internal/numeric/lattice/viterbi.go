package lattice

// This file finds the best path, with or without a task loss added to the scores.

import (
	"math"

	"structlab/internal/numeric/kernel"
)

// Bonus is a task loss, times a factor, to add to the scores while decoding.
// The zero value adds nothing.
type Bonus struct {
	Gold   []int
	Factor float64
	// Costs has a row for each gold label, of the cost of each label at one
	// token. Nil means the zero-one loss: 1 for any path other than Gold.
	Costs []float64
}

type viterbi struct {
	// best[t][j] is the top score of a path that ends at token t with label j.
	best      []float64
	augmented []float64
	// Under the zero-one loss, the scores at (t, gold[t]) of the gold prefix and
	// of the best prefix that is not gold.
	onGold, offGold []float64
}

// Viterbi returns the best path in dst's memory. Among paths within Tolerance of
// the best, it takes the earliest label at the last token, then the earliest
// predecessor, and so on backwards.
func (l *Lattice) Viterbi(bonus Bonus, dst []int) []int {
	path, _ := l.decode(bonus, dst, false)
	return path
}

// ViterbiTied is Viterbi, and also reports whether another path tied.
func (l *Lattice) ViterbiTied(bonus Bonus, dst []int) (path []int, tied bool) {
	return l.decode(bonus, dst, true)
}

// Best returns, from the last decoding, the top score of a path that ends at
// the token with the label. It includes per-token costs, but not the end score.
func (l *Lattice) Best(token, label int) float64 { return l.best[token*l.Stride+label] }

func (l *Lattice) decode(bonus Bonus, dst []int, findTies bool) ([]int, bool) {
	dst = kernel.Resize(dst, l.Tokens)
	node := l.Emission
	if bonus.Factor != 0 && bonus.Costs != nil {
		l.augmented = kernel.Resize(l.augmented, len(l.Emission))
		node = l.augmented
		for t, gold := range bonus.Gold {
			kernel.AddScaled(l.Row(node, t), l.Row(l.Emission, t), l.Row(bonus.Costs, gold), bonus.Factor)
		}
	}
	l.best = kernel.Resize(l.best, len(node))
	kernel.AddScaled(l.Row(l.best, 0), l.Start, node, 1)
	for t := 1; t < l.Tokens; t++ {
		kernel.MaxPlus(l.Row(l.best, t), l.Row(l.best, t-1)[:l.Labels], l.Transition, l.Row(node, t))
	}
	if bonus.Factor != 0 && bonus.Costs == nil {
		return dst, l.backtrackZeroOne(bonus, dst)
	}
	return dst, l.backtrack(node, dst, findTies)
}

// backtrack finds the path from the scores alone, which costs less than keeping
// back-pointers. Slack is how much more score the path may give up and still tie.
func (l *Lattice) backtrack(node []float64, path []int, findTies bool) (tied bool) {
	last := l.Tokens - 1
	// The candidates at a token are from[i] + edge[i×step] + extra; top is the best of them.
	from, edge, step, extra := l.Row(l.best, last)[:l.Labels], l.End, 1, 0.0
	top := math.Inf(-1)
	for i, score := range from {
		if score += edge[i]; score > top {
			top = score
		}
	}
	slack := Tolerance(top)
	for t := last; ; t-- {
		label, gap := firstWithin(from, edge, step, extra, top, slack)
		if next := label + 1; findTies && next < l.Labels {
			_, otherGap := firstWithin(from[next:], edge[next*step:], step, extra, top, slack)
			tied = tied || otherGap >= 0
		}
		path[t] = label
		if t == 0 {
			return tied
		}
		slack -= max(gap, 0)
		top, extra = from[label], node[t*l.Stride+label]
		from, edge, step = l.Row(l.best, t-1)[:l.Labels], l.Transition[label:], l.Stride
	}
}

// firstWithin returns the first candidate within slack of top, and its gap to
// top. Without one, as when scores have overflowed, it returns 0 and −1.
func firstWithin(from, edge []float64, step int, extra, top, slack float64) (label int, gap float64) {
	for i, score := range from {
		if gap := top - (score + edge[i*step] + extra); gap <= slack {
			return i, gap
		}
	}
	return 0, -1
}
