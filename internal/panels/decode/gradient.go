package decode

// This file works out what a CRF layer sends back into the network that scored the positions.

import (
	"errors"
	"fmt"

	"structlab/internal/numeric/lattice"
)

// Gradient has the derivative of two losses by each position's score. Training moves the scores the other way.
type Gradient struct {
	Marginals [][]float64 `json:"marginals"`
	// CRF is the marginal, less 1 on the gold path. Hinge is 1 on Rival, less 1 on the gold path.
	CRF       [][]float64 `json:"crf"`
	Hinge     [][]float64 `json:"hinge"`
	LogLoss   float64     `json:"logLoss"`
	HingeLoss float64     `json:"hingeLoss"`
	// Rival is ŷ¹, the best path once each wrong label has had its cost added.
	Rival Path `json:"rival"`
}

func (s *subject) gradient() (*Gradient, error) {
	if s.noGold != nil {
		return nil, s.noGold
	}
	if len(s.gold) == 0 {
		return nil, errors.New("a gradient needs the gold path: give the right label of each token")
	}
	gold := s.path(s.gold)
	for token, link := range gold.Links {
		if at := min(token, len(s.gold)-1); float64(link) == impossible || s.emission(at, s.gold[at]) == impossible {
			return nil, fmt.Errorf("the gold path is impossible at token %d, %q, so its loss is infinite and has no gradient", at+1, s.tokens[at])
		}
	}
	cost := func(token, label int) float64 { return s.config.Cost(s.gold[token], label) }
	augmented := s.withCosts(cost)
	rival, node := augmented.Viterbi(lattice.Bonus{}, nil), marginal(s.sums)
	on := func(path []int, token, label int) float64 {
		if path[token] == label {
			return 1
		}
		return 0
	}
	return &Gradient{
		Marginals: table(s, node),
		CRF:       table(s, func(token, label int) float64 { return node(token, label) - on(s.gold, token, label) }),
		Hinge:     table(s, func(token, label int) float64 { return on(rival, token, label) - on(s.gold, token, label) }),
		LogLoss:   max(0, s.sums.LogZ-float64(gold.Score)), HingeLoss: max(0, augmented.Score(rival)-float64(gold.Score)),
		Rival: s.path(rival),
	}, nil
}

// withCosts returns a copy of the scores, with a cost added to each cell.
func (s *subject) withCosts(cost func(token, label int) float64) *lattice.Lattice {
	l := s.scores.Clone()
	for token := range l.Tokens {
		for label := range l.Labels {
			l.Row(l.Emission, token)[label] += cost(token, label)
		}
	}
	return l
}
