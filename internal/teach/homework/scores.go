package homework

// This file reads the scores of a bound example, as a student sees them on paper.

import (
	"structlab/core/chain"
	"structlab/core/learn"
	"structlab/internal/lab"
	"structlab/internal/numeric/lattice"
	"structlab/internal/structure"
)

// TieRule says in words which of several equally good labellings wins.
const TieRule = "take the earliest label at the last token, then the earliest label before that, and so on backwards"

// Scores is a bound chain's tables, with a × each token's loss in its emissions.
// The zero-one loss belongs to no token, and is not in them.
type Scores struct {
	*chain.Task
	Config *chain.Config
	A      float64
}

// ScoresOf returns a bound task's scores, or false if the problem is not a chain.
func ScoresOf(p *lab.Problem, task learn.Task, a float64) (Scores, bool) {
	c, ok := p.Structure.(structure.Chain)
	if !ok {
		return Scores{}, false
	}
	return Scores{task.(*chain.Task), c.Config(), a}, true
}

// TokenLoss returns what a label at a token adds to the task loss.
func (s Scores) TokenLoss(token, label int) float64 {
	switch cost := s.Config.Cost(s.Gold()[token], label); s.Config.Loss {
	case chain.Hamming:
		return cost
	case chain.MeanHamming:
		return cost / float64(s.Tokens())
	}
	return 0
}

// Emission includes the added loss.
func (s Scores) Emission(token, label int) float64 {
	return s.Task.Emission(token, label) + s.A*s.TokenLoss(token, label)
}

// Entering returns the weight of the edge from y into a label at a token.
func (s Scores) Entering(y learn.Output, token, label int) float64 {
	if token == 0 {
		return s.Start(label)
	}
	return s.Transition(y[token-1], label)
}

// Leaving returns the weight of the edge from a label at a token on into y.
func (s Scores) Leaving(y learn.Output, token, label int) float64 {
	if token == len(y)-1 {
		return s.End(label)
	}
	return s.Transition(label, y[token+1])
}

// Objective returns what ŷ^a maximises.
func Objective(task learn.Task, a float64, y learn.Output) float64 {
	return task.Score(y) + float64(a*task.Loss(y))
}

// TiesWithBest reports whether only the tie rule can keep y from being ŷ^a.
func TiesWithBest(task learn.Task, a float64, y learn.Output) bool {
	best := Objective(task, a, task.Decode(a, nil))
	return best-Objective(task, a, y) <= lattice.Tolerance(best)
}
