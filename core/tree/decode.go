package tree

// This file reads the best tree, and the probability of each arc, from the chart.

import (
	"structlab/core/learn"
	"structlab/internal/numeric/kernel"
	"structlab/internal/numeric/lattice"
)

// Decode implements [learn.Task]. Among tied trees it takes the one with the earliest
// head for the first word, then for the second, and so on. The root is earliest of all.
func (t *Task) Decode(a float64, dst learn.Output) learn.Output {
	y, _ := t.decode(a, dst)
	return y
}

// Tied reports whether a tie decides ŷ^a for the bound example.
func (t *Task) Tied(a float64) bool {
	_, tied := t.decode(a, nil)
	return tied
}

// decode gives each word the earliest head that some best tree has. If there was a
// choice, it rules out the others and solves the chart again.
func (t *Task) decode(a float64, dst learn.Output) (y learn.Output, tied bool) {
	c := t.load(a)
	best := c.solve(larger)
	y = dst[:0]
	for word := 1; word <= c.n; word++ {
		// With huge scores, rounding may leave every head short of the best.
		floor := min(best-lattice.Tolerance(best), c.highest(word))
		chosen, choices := 0, 0
		for head := c.n; head >= 0; head-- {
			if c.through(head, word) < floor || head == word {
				continue
			}
			chosen, choices = head, choices+1
		}
		if y = append(y, chosen); choices == 1 {
			continue
		}
		for head := range c.n + 1 {
			if head != chosen {
				c.set(head, word, impossible)
			}
		}
		c.solve(larger)
		tied = true
	}
	return y, tied
}

// load gives each arc in the chart its score, plus a if it is wrong.
func (t *Task) load(a float64) *chart {
	eachArc(t.chart.n, func(head, word int) {
		score := t.ArcScore(head, word)
		if a != 0 && head != t.bound.Heads[word-1] {
			score += a
		}
		t.chart.set(head, word, score)
	})
	return &t.chart
}

// Marginals calls visit with the probability of each arc of the bound example, where a
// tree's is proportional to the exponential of its score. It returns ln Z.
func (t *Task) Marginals(visit func(head, word int, probability float64)) (logZ float64) {
	c := t.load(0)
	logZ = c.solve(logSum)
	for word := 1; word <= c.n; word++ {
		// Dividing by their own sum, and not by Z, keeps a word's chances at 1 in all when scores are huge.
		top, total := c.highest(word), 0.0
		for head := range c.n + 1 {
			total += kernel.Exp(c.through(head, word) - top)
		}
		for head := range c.n + 1 {
			if head != word {
				visit(head, word, kernel.Exp(c.through(head, word)-top)/total)
			}
		}
	}
	return logZ
}

// AddResidual implements [learn.Probabilistic], by inside–outside.
func (t *Task) AddResidual(d *learn.Direction) (logZ float64) {
	t.AddFeatures(d, 1, t.bound.Heads)
	return t.Marginals(func(head, word int, probability float64) { t.addArc(d, -probability, head, word) })
}
