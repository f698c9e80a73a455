// Package answers works out the plot of every answer: each way to label a
// step's example, as a dot at its task loss and its score. When there are too
// many to draw, it picks those that matter and a sample of the rest.
package answers

import (
	"structlab/core/learn"
	"structlab/internal/lab"
	"structlab/internal/numeric/kernel"
	"structlab/internal/rules"
	"structlab/internal/structure"
)

// faintestShare is the least probability that makes a dot larger than the others.
const faintestShare = 0.002

// Plot has a dot for each answer shown. A dot is known by its place in the lists.
type Plot struct {
	// Count is the number of answers that exist.
	Count structure.Count `json:"count"`
	// All says that every answer is shown. Otherwise the dots are the upper
	// hull if HasHull, the Best highest-scoring answers, and a seeded sample.
	All     bool `json:"all"`
	HasHull bool `json:"hasHull"`
	Best    int  `json:"best"`

	Costs []float64 `json:"costs"`
	// Scores are under the weights before the step, and After under those after it.
	Scores []float64 `json:"scores"`
	After  []float64 `json:"after"`
	// Hull is the upper convex hull of the dots before the step, from left to right.
	Hull []Corner `json:"hull"`
	Cast
}

// Cast is the dots that a rule's step singles out.
type Cast struct {
	// Roles has the dot of each answer that plays a part in the step.
	Roles map[rules.Role]int `json:"roles"`
	// Shares leaves out the faintest probabilities, and any samples that the moment did not keep.
	Shares []Share `json:"shares"`
}

// Share is an answer's probability, or the share of the rule's samples that gave it.
type Share struct {
	Dot    int     `json:"dot"`
	Before float64 `json:"before"`
	// After is 0 for samples, which the step draws only once.
	After float64 `json:"after"`
}

// Plot scores the answers of the list under the weights before its step and after it.
func (l *List) Plot() Plot {
	m := l.moment
	p := Plot{
		Count: l.count, All: l.all, HasHull: l.hasHull, Best: l.best,
		Costs: l.each(m.Task.Loss), Scores: l.each(m.Task.Score),
	}
	m.Afterwards(func(learn.Weights) { p.After = l.each(m.Task.Score) })
	p.Hull, p.Cast = upperHull(p.Costs, p.Scores), l.cast(p.Scores, p.After)
	return p
}

// Cast returns that part of the plot alone.
func (l *List) Cast() Cast {
	if l.moment.Reports == rules.Marginals {
		return l.Plot().Cast
	}
	return l.cast(nil, nil)
}

// cast needs the dots' scores only for probabilities.
func (l *List) cast(scores, after []float64) Cast {
	m, c := l.moment, Cast{Roles: map[rules.Role]int{}}
	for _, role := range lab.SingleRoles {
		if y := m.Output(role); y != nil {
			c.Roles[role] = l.Find(y)
		}
	}
	switch m.Reports {
	case rules.Marginals:
		c.Shares = probabilities(scores, after, m)
	case rules.Samples:
		for _, sample := range m.Samples {
			c.Shares = append(c.Shares, Share{Dot: l.Find(sample.Output), Before: float64(sample.Count) / float64(m.Rule.Draws())})
		}
	}
	return c
}

func (l *List) each(measure func(learn.Output) float64) []float64 {
	values := make([]float64, len(l.Outputs))
	for dot, y := range l.Outputs {
		values[dot] = measure(y)
	}
	return values
}

func probabilities(scores, after []float64, m *lab.Moment) (shares []Share) {
	logSum, logSumAfter := m.LogSums()
	faintest := kernel.Log(faintestShare)
	for dot := range scores {
		if before, then := min(0, scores[dot]-logSum), min(0, after[dot]-logSumAfter); max(before, then) >= faintest {
			shares = append(shares, Share{dot, kernel.Exp(before), kernel.Exp(then)})
		}
	}
	return shares
}
