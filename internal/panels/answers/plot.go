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
	// Roles has the dot of each answer that plays a part in the step.
	Roles  map[rules.Role]int `json:"roles"`
	Shares []Share            `json:"shares"`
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
		Costs: l.each(m.Task.Loss), Scores: l.each(m.Task.Score), Roles: map[rules.Role]int{},
	}
	p.Hull = upperHull(p.Costs, p.Scores)
	for _, role := range lab.SingleRoles {
		if y := m.Output(role); y != nil {
			p.Roles[role] = l.Find(y)
		}
	}
	m.Afterwards(func(learn.Weights) { p.After = l.each(m.Task.Score) })
	switch m.Reports {
	case rules.Marginals:
		p.Shares = probabilities(p.Scores, p.After, m)
	case rules.Samples:
		for _, sample := range m.Samples {
			p.Shares = append(p.Shares, Share{Dot: l.Find(sample.Output), Before: float64(sample.Count) / float64(m.Rule.Draws())})
		}
	}
	return p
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
	for dot := range scores {
		share := Share{dot, kernel.Exp(min(0, scores[dot]-logSum)), kernel.Exp(min(0, after[dot]-logSumAfter))}
		if max(share.Before, share.After) >= faintestShare {
			shares = append(shares, share)
		}
	}
	return shares
}
